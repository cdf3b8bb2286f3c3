"""Stored records, kept safe: trouble becomes a message, and the game goes on."""

import os
import time
from collections.abc import Callable
from typing import TypeVar

from engine.fault import Fault, NewerVersion, reason
from engine.record import MAX_RECORD_BYTES, Record
from engine.shelf import Shelf

T = TypeVar("T")


def new_id() -> str:
    """A file name that sorts by age, and that two running copies will not share."""
    milliseconds = time.time_ns() // 1_000_000 % 1000
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{milliseconds:03}{os.urandom(2).hex()}"


class Storage:
    def __init__(self, shelf: Shelf, tell: Callable[[str], None]) -> None:
        self.shelf = shelf
        self._tell = tell
        self._told: set[str] = set()
        self._understood: dict[str, int] = {}  # A hash of each file as we last saw it.

    def load(self, name: str, parse: Callable[[bytes, str], T]) -> T | None:
        """None if the file is missing, newer, or damaged. A damaged one is set aside."""
        try:
            return self._load(name, parse)
        except NewerVersion:
            self._warn(f"{name} is from a newer Coverdisc, so it is left alone.")
        except OSError as error:
            self._cannot("read saved data", error)
        return None

    def save(self, name: str, data: bytes) -> bool:
        """Write a record, unless that would destroy one from a newer release."""
        if len(data) > MAX_RECORD_BYTES:
            self._warn(f"Cannot save {name}: it would be larger than 8 MB.")
            return False
        return self._change(name, lambda: self.shelf.write(name, data), hash(data))

    def remove(self, name: str) -> bool:
        return self._change(name, lambda: self.shelf.remove(name), 0)

    def names(self, folder: str) -> list[str]:
        try:
            return [name for name in self.shelf.names(folder) if name.endswith(".json")]
        except OSError as error:
            self._cannot("read saved data", error)
            return []

    def _load(self, name: str, parse: Callable[[bytes, str], T]) -> T | None:
        data = self.shelf.read(name)
        try:
            return None if data is None else parse(data, self.shelf.locate(name))
        except NewerVersion:
            raise
        except Fault:
            aside = f"{name}.damaged-{new_id()}"
            self.shelf.rename(name, aside)
            self._warn(f"{name} is damaged, and was set aside as {aside}.")
            return None

    def _change(self, name: str, change: Callable[[], None], result: int) -> bool:
        known = self._understood.get(name)
        try:
            self._load(name, lambda old, file: hash(old) == known or Record(old, file))
            change()
        except NewerVersion:
            self._warn(f"{name} is from a newer Coverdisc, so it is left alone.")
            return False
        except OSError as error:
            self._cannot("save", error)
            return False
        self._understood[name] = result
        return True

    def _cannot(self, what: str, error: OSError) -> None:
        place = f" in {home}" if (home := self.shelf.locate("")) else ""
        self._warn(f"Cannot {what}{place}: {reason(error)}. Play goes on without it.")

    def _warn(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._tell(message)
