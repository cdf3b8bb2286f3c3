"""Staging the app, packaging it, and wrapping it in a page."""

import base64
import html
import io
import json
import shutil
import zipfile
from contextlib import chdir, redirect_stdout
from dataclasses import asdict, dataclass
from importlib.metadata import files
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

import pyxel
import pyxel.cli
import yaml

from tools.web.boot import EDITION

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ("engine", "carts", "levels", "tools/menu", "tools/editor")
FILES = ("tools/__init__.py", "tools/web/__init__.py", "tools/web/boot.py")
LEFT_OUT = shutil.ignore_patterns("__pycache__", ".*", "*~", "proofs", "*.so", "*.pyd", "cyaml.py")
MAIN = """\
import sys
from pathlib import Path

# Pyxel's web runtime slows each import by looking for the module on the server. All are here.
sys.meta_path[:] = [hook for hook in sys.meta_path if type(hook).__name__ != "ImportHook"]

from tools.web.boot import main

main(Path(__file__).resolve().parent)
"""


@dataclass(frozen=True)
class Edition:
    """What an export opens on. An empty `game` is the menu."""

    title: str = "Coverdisc"
    game: str = ""
    levels: tuple[str, ...] = ()
    set_name: str = ""


def _stage(folder: Path, edition: Edition) -> None:
    for name in FOLDERS:
        shutil.copytree(ROOT / name, folder / name, ignore=LEFT_OUT, copy_function=shutil.copyfile)
    (folder / "tools/web").mkdir()
    for name in FILES:
        shutil.copyfile(ROOT / name, folder / name)
    # Pyxel's web runtime has no third-party packages, so PyYAML travels inside the app.
    shutil.copytree(Path(yaml.__file__).parent, folder / "yaml", ignore=LEFT_OUT)
    for file in files("PyYAML") or ():
        if file.name == "LICENSE":
            (folder / "yaml/LICENSE").write_bytes(file.read_binary())
    (folder / EDITION).write_text(json.dumps(asdict(edition)), encoding="utf-8")
    (folder / "main.py").write_text(MAIN, encoding="utf-8")


def _without_dates(package: Path) -> bytes:
    """Pyxel's packager stamps each file with its time, so no two packages would be alike."""
    result = io.BytesIO()
    with zipfile.ZipFile(package) as dated, zipfile.ZipFile(result, "w") as plain:
        for name in sorted(dated.namelist()):
            plain.writestr(zipfile.ZipInfo(name), dated.read(name), zipfile.ZIP_DEFLATED, 9)
    return result.getvalue()


def build_app(edition: Edition) -> bytes:
    with TemporaryDirectory() as scratch, chdir(scratch), redirect_stdout(io.StringIO()):
        _stage(Path("coverdisc"), edition)
        pyxel.cli.package_pyxel_app("coverdisc", "coverdisc/main.py")
        return _without_dates(Path("coverdisc.pyxapp"))


def build_page(edition: Edition, app: bytes) -> bytes:
    template = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    page = template.substitute(
        title=html.escape(edition.title), version=pyxel.VERSION, app=base64.b64encode(app).decode()
    )
    return page.encode(errors="replace")
