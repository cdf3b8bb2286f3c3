"""Importing in slices, so that opening a screen for the first time drops no frame."""

import re
import sys
from importlib import import_module
from pathlib import Path

from engine.work import Work

ROOT = Path(__file__).resolve().parent.parent
TOP_LEVEL_IMPORT = re.compile(r"^(?:import ([\w.]+)|from ([\w.]+) import \(?([\w, ]*))", re.M)


def _source(name: str) -> Path | None:
    """Only our own modules have one."""
    path = ROOT.joinpath(*name.split("."))
    is_ours = name.partition(".")[0] in ("carts", "engine", "tools")
    candidates = (path.with_suffix(".py"), path / "__init__.py") if is_ours else ()
    return next((source for source in candidates if source.exists()), None)


def importing(*names: str) -> Work[None]:
    """Import these, one module to a slice, each after the modules that it imports."""
    for name in names:
        if name in sys.modules:
            continue
        source = _source(name)
        found = TOP_LEVEL_IMPORT.findall(source.read_text("utf-8")) if source else []
        for plain, package, members in found:
            inner = (f"{package}.{member}" for member in re.findall(r"\w+", members))
            yield from importing(plain or package, *filter(_source, inner))
        import_module(name)
        yield
