"""One palette for everything, filled as modules ask for colours."""

from pathlib import Path

import pyxel

SIZE = 255
CLEAR = 0
"""The index that sprites leave undrawn."""

_colours = [0x000000]
_indices: dict[int, int] = {}
_shown = 0


def ink(rgb: int) -> int:
    """The index that draws 0xRRGGBB. It may be asked for before Pyxel has started."""
    if rgb not in _indices:
        if len(_colours) == SIZE:
            return nearest(rgb)
        _indices[rgb] = len(_colours)
        _colours.append(rgb)
    return _indices[rgb]


def nearest(rgb: int) -> int:
    """The closest colour in use, for pictures that must not use up the palette."""

    def distance(other: int) -> int:
        return sum(((rgb >> shift & 255) - (other >> shift & 255)) ** 2 for shift in (0, 8, 16))

    return _indices.get(rgb) or _indices[min(_indices, key=distance)]


def as_bytes() -> bytes:
    """Red, green and blue for each of the 255 indices."""
    return b"".join(rgb.to_bytes(3) for rgb in _colours).ljust(3 * SIZE, b"\0")


def show() -> None:
    """Hand Pyxel the colours that were added since the last frame."""
    global _shown
    if not _shown:
        # Loading a file is the one way to lengthen the palette on both desktop and web.
        pyxel.load_pal(str(Path(__file__).with_name("blank.pyxpal")))
    for index in range(_shown, len(_colours)):
        pyxel.colors[index] = _colours[index]
    _shown = len(_colours)
