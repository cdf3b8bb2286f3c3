"""Where a game's save states and replays are kept."""

import re
import zlib
from pathlib import PurePosixPath
from typing import Any

from engine.cart import Cart
from engine.game import Setup
from engine.history import History
from engine.replay import Replay
from engine.storage import Storage

CONTINUE = "continue"
SLOTS = ("quick", "1", "2", "3")
UNFINISHED = "unfinished"
"""The note on a game that another displaced from Continue, and that may still be finished."""


def stored_id(replay: Replay) -> str:
    """The game's id, if the notes hold one that is safe as a file name."""
    value = replay.notes.get("id")
    return value if isinstance(value, str) and re.fullmatch(r"[\w-]{1,60}", value) else ""


def table_name(cart: Cart, setup: Setup) -> str:
    """Each level set has its own scores. The shipped set keeps its table in every release."""
    if not setup.levels:
        return cart.name
    from engine.levelsets import shipped_texts  # A title screen does not wait for PyYAML.

    if setup.levels == shipped_texts(cart.name):
        return cart.name
    return f"{cart.name}-{zlib.crc32(' '.join(' '.join(setup.levels).split()).encode()):08x}"


class Saves:
    def __init__(self, storage: Storage, cart: Cart) -> None:
        self._storage, self._cart = storage, cart

    def slot(self, slot: str) -> str:
        return f"saves/{self._cart.name}/{slot}.json"

    def replay(self, game_id: str) -> str:
        return f"replays/{self._cart.name}/{game_id}.json"

    def replay_ids(self) -> list[str]:
        """Newest first."""
        names = self._storage.names(f"replays/{self._cart.name}")
        return [PurePosixPath(name).stem for name in reversed(names)]

    def peek(self, name: str) -> Replay | None:
        """A stored file, without the time it takes to play its moves."""
        return self._storage.load(name, Replay.parse)

    def open(self, name: str) -> tuple[Replay, History[Any]] | None:
        def restore(data: bytes, file: str) -> tuple[Replay, History[Any]]:
            replay = Replay.parse(data, file)
            return replay, replay.restore(self._cart)

        return self._storage.load(name, restore)
