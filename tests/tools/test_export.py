import base64
import io
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pyxel

from tests.support.games import LEVEL
from tests.support.machine import FIXTURES, ROOT, coverdisc, missing, need
from tests.support.xserver import window, x_server
from tools.cli import main


def export(out, *arguments):
    assert main(["export", *map(str, arguments), "--out", str(out)]) == 0
    return (out / "index.html").read_text(encoding="utf-8"), (out / "coverdisc.pyxapp").read_bytes()


def test_the_page_is_small_and_holds_the_app_and_nothing_else(tmp_path):
    page, app = export(tmp_path)
    assert len(page.encode()) <= 600 * 1024
    assert base64.b64encode(app).decode() in page
    names = zipfile.ZipFile(io.BytesIO(app)).namelist()
    assert {"coverdisc/yaml/LICENSE", "coverdisc/engine/ui/fonts/LICENCE.txt"} <= set(names)
    assert not [name for name in names if re.search(r"tests/|docs/|cache|proofs|\.pyc|\.so", name)]


def test_two_exports_are_identical(tmp_path):
    first = export(tmp_path / "a")
    coverdisc("export", "--out", tmp_path / "b", TZ="Pacific/Auckland")
    assert (tmp_path / "b/index.html").read_text(encoding="utf-8") == first[0]


def test_a_sets_name_stays_text(tmp_path):
    name = """</script><b a="1" c='2'>$app"""
    (tmp_path / "x.yaml").write_text(LEVEL.replace("Up on the roof", name))
    page, app = export(tmp_path, "--level", tmp_path / "x.yaml")
    assert "<title>&lt;/script&gt;&lt;b a=&quot;1&quot; c=&#x27;2&#x27;&gt;$app" in page
    assert "<b a" not in page
    edition = json.loads(zipfile.ZipFile(io.BytesIO(app)).read("coverdisc/edition.json"))
    assert (edition["game"], edition["set_name"]) == ("roadhog", name)


def test_a_set_that_cannot_be_won_is_not_exported(tmp_path, capsys):
    (tmp_path / "x.yaml").write_text(LEVEL.replace("S..H", "SH.H"))
    assert main(["export", "--level", str(tmp_path), "--out", str(tmp_path / "out")]) == 1
    assert "impossible" in capsys.readouterr().err and not (tmp_path / "out").exists()


def test_the_app_runs_where_only_pyxel_is_installed(tmp_path, home):
    export(tmp_path, "roadhog")
    shutil.copytree(Path(pyxel.__file__).parent, tmp_path / "site/pyxel")
    command = [sys.executable, "-S", "-m", "pyxel", "play", "coverdisc.pyxapp"]
    with x_server() as display, window(display, command, tmp_path, PYTHONPATH="site") as game:
        game.press_until("space", (home / "saves/roadhog/continue.json").exists, "a game")
        game.keys("Escape", "Escape")
        assert game.process.wait(30) == 0


def test_the_packaged_rules_give_the_desktops_results_on_the_browsers_python(tmp_path):
    need("node")
    pyodide = os.environ.get("COVERDISC_PYODIDE") or missing("COVERDISC_PYODIDE names no Pyodide")
    export(tmp_path)
    replays = sorted([*FIXTURES.rglob("replays/*/*.json"), *FIXTURES.glob("*.json")])
    replays += sorted(ROOT.glob("levels/*/proofs/*.json"))
    runner = Path(__file__).with_name("on_pyodide.mjs")
    command = ["node", runner, pyodide, tmp_path / "coverdisc.pyxapp", *replays]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-2000:]
    summary, *games = map(json.loads, result.stdout.splitlines())
    assert summary == {"platform": "emscripten", "levels": {"roadhog": 30, "labirint": 12}}
    assert games == list(
        map(json.loads, coverdisc("replay", "--json", *replays).stdout.splitlines())
    )
    assert {game["game"] for game in games} == {"mosaic", "roadhog", "labirint"}
