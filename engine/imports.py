"""Importing a screen's modules a few at a time, since all together they would drop frames."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from pathlib import Path

from engine.work import Work

OURS = ("carts", "engine", "tools")
IMPORT = re.compile(r"^(?:import ([\w.]+)|from ([\w.]+) import (\([^)]*|.*))", re.MULTILINE)
"""Only those at the top level, which importing the module would run."""
PARTS = {
    "tomllib": ("string", "datetime"),
    "zipfile": ("shutil", "threading"),
    "yaml": ("yaml.reader", "yaml.resolver", "yaml.constructor", "yaml.emitter"),
}
"""The slow parts of the slowest libraries."""
_deferred: set[str] = set()


def import_unsliceable() -> None:
    """Call it before the first frame. One pattern in this module takes a whole frame to compile."""
    with deferred("yaml"):
        import_module("yaml.reader")


def importing(*names: str) -> Work[None]:
    """Import these modules, and what they import before them. One that is not there is skipped."""
    seen: set[str] = set()
    for name in names:
        for module in _needed(name, seen):
            import_module(module)
            yield


def _needed(name: str, seen: set[str]) -> Iterator[str]:
    """Each must be imported before the next is asked for."""
    if name in seen or (name in sys.modules and name not in _deferred):
        return
    seen.add(name)
    package = name.rpartition(".")[0]
    if name == "yaml":
        with deferred(name):
            yield from PARTS[name]
        hasattr(sys.modules[name], "load")  # Asking for anything imports the rest.
    elif name in PARTS:
        yield from PARTS[name]
    elif name.partition(".")[0] in OURS:
        if package:
            yield from _needed(package, seen)
        in_package = not package or hasattr(sys.modules.get(package), "__path__")
        if not (in_package and (spec := find_spec(name)) and spec.origin):
            return
        for plain, source, items in IMPORT.findall(Path(spec.origin).read_text(encoding="utf-8")):
            yield from _needed(plain or source, seen)
            if source.partition(".")[0] in OURS:
                for item in re.findall(r"\b[a-z_]+\b", items):  # Some of them may be modules.
                    yield from _needed(f"{source}.{item}", seen)
    yield name


@contextmanager
def deferred(name: str) -> Iterator[None]:
    """For importing some modules of a large package, whose `__init__` would import them all.

    That is run when anything is first asked of the package itself.
    """
    if name not in sys.modules and (spec := find_spec(name)) and (loader := spec.loader):
        package = sys.modules[name] = module_from_spec(spec)

        def complete(attribute: str) -> object:
            _deferred.remove(name)
            del vars(package)["__getattr__"]
            loader.exec_module(package)
            return getattr(package, attribute)

        vars(package)["__getattr__"] = complete
        _deferred.add(name)
    yield
