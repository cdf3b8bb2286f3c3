"""Where stored files lie. Names are relative paths with forward slashes."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from engine.record import MAX_RECORD_BYTES


class Shelf(Protocol):
    """Every method may raise `OSError`."""

    def read(self, name: str) -> bytes | None:
        """None if there is no such file. A huge file is cut off just past the largest limit."""

    def write(self, name: str, data: bytes) -> None:
        """Replace the whole file or, on failure, leave the old one."""

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def names(self, folder: str) -> list[str]:
        """The full names of the files in a folder and the folders below it, sorted."""

    def locate(self, name: str) -> str:
        """Where to tell a user that the file is."""


def write_atomically(path: Path, data: bytes) -> None:
    path = path.resolve()  # Write through a link instead of replacing it.
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with partial.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            partial.chmod(path.stat().st_mode)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


class FolderShelf:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()

    def read(self, name: str) -> bytes | None:
        with suppress(FileNotFoundError), (self.root / name).open("rb") as stream:
            return stream.read(min(os.fstat(stream.fileno()).st_size, MAX_RECORD_BYTES + 1))
        return None

    def write(self, name: str, data: bytes) -> None:
        write_atomically(self.root / name, data)

    def rename(self, name: str, new_name: str) -> None:
        (self.root / name).replace(self.root / new_name)

    def remove(self, name: str) -> None:
        (self.root / name).unlink(missing_ok=True)

    def names(self, folder: str) -> list[str]:
        files = (self.root / folder).rglob("[!.]*")
        return sorted(path.relative_to(self.root).as_posix() for path in files if path.is_file())

    def locate(self, name: str) -> str:
        return str(self.root / name)
