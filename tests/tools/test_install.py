"""A built wheel and a git URL, each in a new environment outside the checkout."""

import shutil
import subprocess
import sys

import pytest

from tests.support.machine import FIXTURES, ROOT, environment, need, need_package
from tests.support.xserver import window, x_server

UV = [sys.executable, "-m", "uv", "--quiet"]


def call(*command, cwd=None):
    env = environment(PYTHONPATH="")
    result = subprocess.run(
        list(map(str, command)), cwd=cwd, env=env, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def wheel(folder):
    call(*UV, "build", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    need("git")
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "tests", "__pycache__"))
    call("git", "init", cwd=folder)
    call("git", "add", ".", cwd=folder)
    call("git", "-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-m.", cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_checks_exports_plays_and_edits(source, tmp_path, home):
    need_package("uv")
    call(*UV, "venv", "--python", sys.executable, tmp_path / "env")
    call(*UV, "pip", "install", "--python", tmp_path / "env", source(tmp_path / "source"))
    coverdisc = next((tmp_path / "env").glob("*/coverdisc*"))
    assert "winnable" in call(coverdisc, "check", FIXTURES / "level.yaml", cwd=tmp_path)
    assert "index.html" in call(coverdisc, "export", cwd=tmp_path)
    with x_server() as display:
        for arguments, key, result in (
            ("play mosaic", "space", home / "replays/mosaic"),
            ("play roadhog", "space", home / "replays/roadhog"),
            ("play labirint", "Return", home / "replays/labirint"),
            ("edit new.yaml", "ctrl+s", tmp_path / "new.yaml"),
        ):
            with window(display, [coverdisc, *arguments.split()], tmp_path, PYTHONPATH="") as app:
                app.press_until(key, result.exists, arguments)
