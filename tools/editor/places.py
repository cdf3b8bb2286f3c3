"""Where levels are kept: in the player's sets, among the shipped ones, or anywhere on a disc."""

import os
import re
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any

from engine.host import Host
from engine.levelsets import SHIPPED, level_paths
from engine.personal import LOOSE_LEVELS, personal_folder, personal_sets
from engine.shelf import FolderShelf, Shelf
from tools.editor.kind import Kind

LONGEST_STEM = 50
NUMBER = re.compile(r"^([0-9]+)[-_ ]+")


@dataclass(frozen=True)
class Place:
    """A file. Reading and writing may raise `OSError`."""

    host: Host = field(compare=False)
    address: str
    """A name on the host's shelf, or an absolute path."""

    @classmethod
    def of_path(cls, host: Host, path: Path) -> "Place":
        """A file has one address, however it was reached."""
        path, home = Path(os.path.realpath(path)), Path(host.shelf.locate(""))
        is_own = not host.in_browser and path.is_relative_to(home)
        return cls(host, path.relative_to(home).as_posix() if is_own else str(path))

    @property
    def name(self) -> str:
        return Path(self.address).name

    @property
    def location(self) -> str:
        shelf, name = self._on_shelf()
        return shelf.locate(name)

    @property
    def is_protected(self) -> bool:
        """Shipped levels are changed only in a checkout: an upgrade would replace any others."""
        in_checkout = not self.host.in_browser and (SHIPPED.parent / "pyproject.toml").exists()
        return Path(self.address).is_relative_to(SHIPPED) and not in_checkout

    def read(self) -> bytes | None:
        shelf, name = self._on_shelf()
        return shelf.read(name)

    def write(self, data: bytes) -> None:
        shelf, name = self._on_shelf()
        shelf.write(name, data)

    def _on_shelf(self) -> tuple[Shelf, str]:
        path = Path(self.address)
        if path.is_absolute():
            return FolderShelf(path.parent), path.name
        return self.host.shelf, self.address


@dataclass(frozen=True)
class Folder:
    """A set of levels, in playing order."""

    kind: Kind[Any]
    title: str
    address: str
    """Empty for the shipped set."""
    places: tuple[Place, ...] = ()


def own_folders(host: Host, kind: Kind[Any]) -> list[Folder]:
    """The loose levels come first, even if there are none. Raises `Fault`."""
    root = personal_folder(kind.cart)
    folders = {root: Folder(kind, LOOSE_LEVELS, root)}
    for found in personal_sets(host.shelf, kind.cart):
        places = tuple(Place(host, name) for name in found.names)
        folders[found.folder] = Folder(kind, found.title, found.folder, places)
    return list(folders.values())


def shipped_folder(host: Host, kind: Kind[Any]) -> Folder:
    paths = level_paths(SHIPPED / kind.cart.name)
    return Folder(kind, "On the disc", "", tuple(Place(host, str(path)) for path in paths))


def file_stem(name: str) -> str:
    """A level's name, made fit for a file on any system."""
    return "-".join(re.findall(r"\w+", name.lower()))[:LONGEST_STEM] or "level"


def free_place(host: Host, folder: str, stem: str) -> Place:
    taken = {name.casefold() for name in host.shelf.names(folder)}
    names = (f"{folder}/{stem}{f'-{n}' * (n > 1)}.yaml" for n in count(1))
    return Place(host, next(name for name in names if name.casefold() not in taken))


def next_place(host: Host, kind: Kind[Any], folder: str, stem: str) -> Place:
    """A new file. In a named set it is numbered, to come last."""
    if folder != personal_folder(kind.cart):
        numbers = (NUMBER.match(PurePosixPath(name).name) for name in host.shelf.names(folder))
        stem = f"{max((int(found[1]) for found in numbers if found), default=0) + 1:02}-{stem}"
    return free_place(host, folder, stem)


def numbered(host: Host, place: Place, number: int) -> Place:
    """Rename a file to come at this point in its set. No other file is ever replaced."""
    path = PurePosixPath(place.address)
    stem = f"{number:02}-{NUMBER.sub('', path.stem)}"
    if stem == path.stem:
        return place
    renamed = free_place(host, str(path.parent), stem)
    host.shelf.rename(place.address, renamed.address)
    return renamed
