"""Reading the levels and replays that a command is given."""

from argparse import Namespace
from pathlib import Path
from typing import Any

import carts
from engine.cart import Cart
from engine.fault import Fault
from engine.history import History
from engine.levelsets import level_paths, read_bytes, read_level_file
from engine.record import MAX_RECORD_BYTES
from engine.replay import MAX_LEVELS, Replay

MAX_SET_BYTES = 3_000_000


def set_paths(path: Path) -> list[Path]:
    if paths := level_paths(path):
        return paths
    raise Fault("this folder has no .yaml or .yml files", str(path))


def set_name(path: Path) -> str:
    """A folder's name, or the name of the level in a file."""
    return path.resolve().name if path.is_dir() else read_level_file(path).name


def read_set(cart: Cart, path: Path) -> tuple[str, ...]:
    """The texts of a level or of a folder of them, all playable and few enough to be recorded."""
    paths = set_paths(path)
    if len(paths) > MAX_LEVELS:
        raise Fault(f"a set holds at most {MAX_LEVELS} levels; split this one", str(path))
    texts, size = [], 0
    for file in map(read_level_file, paths):
        cart.read_level(file)
        texts.append(file.text)
        size += len(file.text.encode())
        if size > MAX_SET_BYTES:
            raise Fault("a set holds at most 3 MB of levels; split this one", str(path))
    return tuple(texts)


def given_levels(cart: Cart, arguments: Namespace) -> tuple[str, ...]:
    if arguments.level and not cart.has_levels:
        arguments.usage_error(f"{cart.title} has no levels")
    return read_set(cart, arguments.level) if arguments.level else ()


def open_replay(path: Path) -> tuple[Cart, Replay, History[Any]]:
    replay = Replay.parse(read_bytes(path, MAX_RECORD_BYTES), str(path))
    cart = carts.for_replay(replay)
    return cart, replay, replay.restore(cart)
