"""Level files on disc. A folder is a set, played in natural file-name order."""

import re
from functools import cache
from pathlib import Path

from engine.fault import Fault, reason
from engine.levelfile import MAX_LEVEL_BYTES, LevelFile, decode

SHIPPED = Path(__file__).resolve().parent.parent / "levels"
SUFFIXES = (".yaml", ".yml")


def natural(name: str) -> list[int | str]:
    """A sort key that puts 2 before 10."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [int(part) if n % 2 else part for n, part in enumerate(parts)]


def is_level_name(name: str) -> bool:
    return name.lower().endswith(SUFFIXES) and not name.startswith(".")


def level_paths(path: Path) -> list[Path]:
    """The files of a set, given its folder or its only file."""
    try:
        if not path.is_dir():
            return [path]
        found = [item for item in path.iterdir() if is_level_name(item.name) and not item.is_dir()]
    except OSError as error:
        raise Fault(f"cannot be read: {reason(error)}", str(path)) from None
    return sorted(found, key=lambda item: (natural(item.stem), item.name))


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's contents, cut off just past the limit so that a huge one costs nothing."""
    try:
        with path.open("rb") as stream:
            return stream.read(limit + 1)
    except OSError as error:
        raise Fault(f"cannot be read: {reason(error)}", str(path)) from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path, MAX_LEVEL_BYTES), str(path))[0]


def read_level_file(path: Path) -> LevelFile:
    return LevelFile(read_text(path), str(path))


@cache
def shipped_texts(game: str) -> tuple[str, ...]:
    """A game's own set, unparsed: parsing is slow in a browser, and is left until needed."""
    return tuple(read_text(path) for path in level_paths(SHIPPED / game))
