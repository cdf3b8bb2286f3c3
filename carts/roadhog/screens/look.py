"""The colours, sprites and lettering that Roadhog's screens share."""

from functools import lru_cache

import pyxel

from carts.roadhog.art.assets import CELL
from engine.grid import Cell
from engine.ui.art import Sprite, lettering
from engine.ui.controls import Control, Focus
from engine.ui.layout import Rect
from engine.ui.palette import ink
from engine.ui.text import TALL

PANEL = Rect(0, 0, 640, 32)
FIELD = Rect(0, PANEL.bottom, 640, 480)


# MODE 15 has the colours whose three hex digits leave the same remainder when divided by four.
BLACK = ink(0x000000)
NAVY = ink(0x000044)
BLUE = ink(0x004488)
STEEL = ink(0x5599DD)
CYAN = ink(0xBBFFFF)
WHITE = ink(0xFFFFFF)
YELLOW = ink(0xFFFF33)
AMBER = ink(0xFFBB33)
ORANGE = ink(0xFF7733)
RED = ink(0xFF3333)
LIME = ink(0xBBFF77)
FLAME = (WHITE, YELLOW, YELLOW, AMBER, AMBER, ORANGE, RED, RED)


def plate(rect: Rect, on: pyxel.Image | None = None) -> None:
    """A raised blue panel."""
    image = on or pyxel.screen
    image.rect(*rect, BLACK)
    image.rect(rect.left, rect.top, rect.width - 2, rect.height - 2, STEEL)
    image.rect(rect.left + 2, rect.top + 2, rect.width - 4, rect.height - 4, NAVY)


def outlined(x: int, y: int, text: str, colour: int) -> None:
    """Centred text that can be read over anything."""
    for dx, dy in ((-1, 0), (1, 0), (0, -2), (0, 2), (1, 2)):
        TALL.centred(x + dx, y + dy, text, BLACK)
    TALL.centred(x, y, text, colour)


@lru_cache(maxsize=64)
def _headline(text: str, scale: int, colours: tuple[int, ...]) -> Sprite:
    return lettering(TALL, text, colours, scale)


def headline(x: int, y: int, text: str, scale: int = 3, colours: tuple[int, ...] = FLAME) -> None:
    sprite = _headline(text, scale, colours)
    sprite.draw(x - sprite.width // 2, y)


def corner(cell: Cell) -> tuple[int, int]:
    return FIELD.left + cell[0] * CELL, FIELD.top + cell[1] * CELL


def key_cap(control: Control, focus: Focus, key: str = "") -> None:
    """A button, which may start with the name of its key."""
    rect = control.rect
    plate(rect)
    if focus.rect == rect and not focus.by_keys:
        pyxel.rect(*rect.inset(2), BLUE)
    label = f"{key} {control.label}".strip()
    left, top = rect.centre_x - TALL.width(label) // 2, rect.centre_y - 8 & ~1
    TALL.draw(left, top, label, WHITE)
    TALL.draw(left, top, key, YELLOW)
