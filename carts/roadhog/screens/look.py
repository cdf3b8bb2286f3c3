"""The colours, lettering and buttons that Roadhog's screens share."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import pyxel

from engine.ui.art import Sprite, lettering
from engine.ui.controls import Control, Focus
from engine.ui.dialogs import Item
from engine.ui.input import Keymap
from engine.ui.layout import Rect
from engine.ui.palette import ink
from engine.ui.text import TALL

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

LINE = TALL.height + 2
BUTTON_PADDING = 12

Spans = Sequence[tuple[str, int]]
"""A line of text, as runs that each have a colour."""


def even(y: int) -> int:
    """MODE 15's pixels are two rows tall."""
    return y & ~1


def plate(rect: Rect, face: int = NAVY, edge: int = STEEL) -> None:
    """A raised panel."""
    pyxel.rect(*rect, BLACK)
    pyxel.rect(rect.left, rect.top, rect.width - 2, rect.height - 2, edge)
    pyxel.rect(rect.left + 2, rect.top + 2, rect.width - 4, rect.height - 4, face)


def frame(rect: Rect, colour: int, thickness: int = 2) -> None:
    for inset in range(thickness):
        pyxel.rectb(*rect.inset(inset), colour)


def outlined(x: int, y: int, text: str, colour: int) -> None:
    """Centred text that can be read over anything."""
    for dx, dy in ((-1, 0), (1, 0), (0, -2), (0, 2), (1, 2)):
        TALL.centred(x + dx, y + dy, text, BLACK)
    TALL.centred(x, y, text, colour)


def width(line: Spans) -> int:
    return sum(TALL.width(text) for text, _ in line)


def write(x: int, y: int, line: Spans) -> None:
    for text, colour in line:
        TALL.draw(x, y, text, colour)
        x += TALL.width(text)


def write_centred(box: Rect, line: Spans) -> None:
    write(box.centre_x - width(line) // 2, even(box.centre_y - TALL.height // 2), line)


@lru_cache(maxsize=64)
def _headline(text: str, scale: int, colours: tuple[int, ...]) -> Sprite:
    return lettering(TALL, text, colours, scale)


def headline(x: int, y: int, text: str, scale: int = 3, colours: tuple[int, ...] = FLAME) -> None:
    sprite = _headline(text, scale, colours)
    sprite.draw(x - sprite.width // 2, y)


def _caption(control: Control | Item, keymap: Keymap) -> Spans:
    key = keymap.label(control.shortcut).upper() if control.shortcut else ""
    return (f"{key} " * bool(key), YELLOW), (control.label, WHITE)


def row_of(items: Sequence[Item], row: Rect, keymap: Keymap, gap: int = 0) -> list[Control]:
    """Buttons that fill a row, each with the same room round its caption."""
    widths = [width(_caption(item, keymap)) for item in items]
    spare = row.width + gap - sum(widths)
    controls, left = [], row.left
    for count, (item, needed) in enumerate(zip(items, widths, strict=True), 1):
        share = spare * count // len(items) - spare * (count - 1) // len(items)
        controls.append(item.at(row._replace(left=left, width=needed + share - gap)))
        left += needed + share
    return controls


def rows_of(items: Sequence[Item], box: Rect, across: int, gap: int = 4) -> list[Control]:
    """Buttons in rows that fill a box. Any short row comes first."""
    count = -(-len(items) // across)
    controls: list[Control] = []
    for index, row in enumerate(box.rows(count, gap)):
        end = len(items) - (count - 1 - index) * across
        some = items[len(controls) : end]
        rects = row._replace(top=even(row.top), height=even(row.height)).columns(len(some), gap)
        controls += [item.at(rect) for item, rect in zip(some, rects, strict=True)]
    return controls


def draw_buttons(controls: Iterable[Control], focus: Focus, keymap: Keymap) -> None:
    """Each starts with the name of its key, where the device has one and there is room."""
    for control in controls:
        rect = control.rect
        hovered = focus.rect == rect and not focus.by_keys and keymap.device != "touch"
        lit = hovered or focus.pressed == rect
        face = BLUE if lit or control.selected else NAVY
        plate(rect, face, WHITE if lit else YELLOW if control.selected else STEEL)
        caption = _caption(control, keymap)
        write_centred(rect, caption if width(caption) <= rect.width - 4 else caption[1:])
