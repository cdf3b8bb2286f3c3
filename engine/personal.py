"""A player's own levels: `levels/GAME/` in the home folder, and each folder in it, is a set."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from engine.cart import Cart
from engine.fault import Fault, reason
from engine.levelfile import LevelFile, decode
from engine.levelsets import is_level_name, natural
from engine.shelf import Shelf

LOOSE_LEVELS = "My levels"


@dataclass(frozen=True)
class PersonalSet:
    title: str
    folder: str
    names: tuple[str, ...]
    """Its files on the shelf, in playing order."""


def personal_folder(cart: Cart) -> str:
    return f"levels/{cart.name}"


def personal_sets(shelf: Shelf, cart: Cart) -> list[PersonalSet]:
    root = personal_folder(cart)
    try:
        paths = [PurePosixPath(name) for name in shelf.names(root)]
    except OSError as error:
        raise Fault(f"Cannot read your levels: {reason(error)}.") from None
    folders: dict[str, list[str]] = {}
    for path in sorted(paths, key=lambda path: (natural(str(path.parent)), natural(path.stem))):
        if is_level_name(path.name):
            folders.setdefault(str(path.parent), []).append(str(path))
    return [
        PersonalSet(folder[len(root) + 1 :] or LOOSE_LEVELS, folder, tuple(names))
        for folder, names in folders.items()
    ]


def read_set(shelf: Shelf, cart: Cart, levels: PersonalSet) -> tuple[list[LevelFile], list[Fault]]:
    """The playable levels, and what is wrong with the others: one bad level hides no good one."""
    files, faults = [], []
    for name in levels.names:
        short = PurePosixPath(name).name
        try:
            file = LevelFile(decode(shelf.read(name) or b"", short)[0], short)
            cart.read_level(file)
            files.append(file)
        except Fault as fault:
            faults.append(fault)
        except OSError as error:
            faults.append(Fault(f"cannot be read: {reason(error)}", short))
    return files, faults
