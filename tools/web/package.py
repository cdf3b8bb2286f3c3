"""Gathering the files that the games, the menu and the editor need, and packing them."""

import ast
import base64
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

import pyxel
import yaml

from engine.work import Work, finish
from tools.web.edition import EDITION, Edition

ROOT = Path(__file__).resolve().parents[2]
CARRIED = ("engine", "carts", "levels", "tools/__init__.py", "tools/menu", "tools/editor")
WEB = ("__init__.py", "boot.py", "links.py", "edition.py")
PUBLISHING = (
    "publish.py",
    "package.py",
    "page.py",
    "floppy.py",
    "page.html",
    "page.css",
    "loader.js",
)
LEFT_OUT = ("__pycache__", ".*", "*~", "proofs", "*.so", "*.pyd", "cyaml.py")
MAIN = """\
from pathlib import Path

from tools.web.boot import main

main(Path(__file__).resolve().parent)
"""
SLICE = 16_384


def _files_in(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
        return
    for child in sorted(path.iterdir()):
        if not any(fnmatch(child.name, pattern) for pattern in LEFT_OUT):
            yield from _files_in(child)


def _yaml_licence() -> bytes:
    from importlib.metadata import files

    if (ROOT / "yaml").is_dir():  # This is an exported app, run by `pyxel play`.
        return (ROOT / "yaml/LICENSE").read_bytes()
    return next(file.read_binary() for file in files("PyYAML") or () if file.name == "LICENSE")


def app_files() -> Work[dict[str, bytes]]:
    """Everything but the edition, by its path in the app."""
    files = {"main.py": MAIN.encode()}
    for name in (*CARRIED, *(f"tools/web/{name}" for name in WEB + PUBLISHING)):
        for path in _files_in(ROOT / name):
            files[path.relative_to(ROOT).as_posix()] = path.read_bytes()
            yield
    # The runtime could fetch PyYAML, but carrying it saves a download and works offline.
    for path in _files_in(Path(yaml.__file__).parent):
        files[f"yaml/{path.name}"] = path.read_bytes()
    files["yaml/LICENSE"] = _yaml_licence()
    return files


def build_app(edition: Edition) -> bytes:
    """What `pyxel play` runs. Pyxel's own packager would stamp each file with its time."""
    files = finish(app_files())
    files |= {EDITION: edition.encode().encode(), pyxel.APP_STARTUP_SCRIPT_FILE: b"main.py"}
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as app:
        for name in sorted(files):
            app.writestr(zipfile.ZipInfo(f"coverdisc/{name}"), files[name], zipfile.ZIP_DEFLATED)
    return result.getvalue()


def without_prose(source: bytes) -> bytes:
    """Python with its docstrings and lines of comment emptied. Every line keeps its number."""
    lines = source.splitlines()
    in_strings: set[int] = set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Expr(ast.Constant(str()), lineno=first, end_lineno=int(last)):
                indent, rest = lines[first - 1][: node.col_offset], lines[last - 1]
                if not indent.strip() and len(rest) == node.end_col_offset:
                    lines[first - 1 : last] = [indent + b'""', *[b""] * (last - first)]
            case (
                ast.Constant(lineno=first, end_lineno=int(last))
                | ast.JoinedStr(lineno=first, end_lineno=int(last))
            ):
                in_strings.update(range(first, last))
    comment = re.compile(rb"\s*#")
    return b"\n".join(
        b"" if number not in in_strings and comment.match(line) else line
        for number, line in enumerate(lines)
    )


def packed_app() -> Work[str]:
    """The app as the page holds it: a line of names and sizes, then the files, as one stream.

    That is a fifth smaller than a zip, which squeezes each file alone, and the browser can undo it.
    """
    files = yield from app_files()
    for name in files:
        if name.endswith(".py"):
            files[name] = without_prose(files[name])
            yield
    names = sorted(files, key=lambda name: (Path(name).suffix, name))
    index = json.dumps([(name, len(files[name])) for name in names]).encode()
    whole = b"".join([index, b"\n", *map(files.__getitem__, names)])
    packer, pieces = zlib.compressobj(9, memLevel=9), []
    for start in range(0, len(whole), SLICE):
        pieces.append(packer.compress(whole[start : start + SLICE]))
        yield
    return base64.b64encode(b"".join(pieces) + packer.flush()).decode()
