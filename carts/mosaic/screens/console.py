"""The terminal's case, with a row of keys that can be tapped."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from carts.mosaic.screens.displays import DISPLAYS, HEADING, LIGHTS, SOLID, Display
from carts.mosaic.screens.keys import DISPLAY, DISPLAY_OPTION
from carts.mosaic.screens.terminal import RASTER, UNLIT, Terminal
from engine.ui.app import App
from engine.ui.art import Sprite
from engine.ui.buttons import OVERLAY, Button
from engine.ui.controls import Control, Focus
from engine.ui.input import Input
from engine.ui.layout import SCREEN, Rect
from engine.ui.palette import ink
from engine.ui.sound import Bank
from engine.ui.text import BOLD, SANS
from engine.ui.text import HEADING as LARGE

SOUNDS = Bank(Path(__file__).with_name("sounds.toml"))
CASE, CASE_LIGHT, CASE_SHADE = ink(0xD2C9B2), ink(0xEDE6D3), ink(0x9A917C)
WELL, PRINT = ink(0x2C2924), ink(0x6A5F4C)
GLASS = RASTER.inset(-6)
KEY_ROW = Rect(6, 450, 628, 54)
KEY_GAP = 3
KEY_TRAVEL = 3
BLINK_FRAMES = 32


class Key(NamedTuple):
    label: str
    action: Callable[[], object]
    shortcut: Button | None = None
    legend: str = ""
    """Printed above the label, where that is not the name of the shortcut's key."""
    width: int = 4
    """Its share of the row."""


class Console:
    """What each of Mosaic's screens is drawn on."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._focus = Focus()
        self.terminal = Terminal(self._display)

    @property
    def _display(self) -> Display:
        return DISPLAYS[self._app.settings.choice(DISPLAY_OPTION)]

    @property
    def blink(self) -> bool:
        return self._app.frame // BLINK_FRAMES % 2 == 0

    def display_key(self) -> Key:
        return Key("Display", lambda: self._app.settings.cycle(DISPLAY_OPTION), DISPLAY)

    def lay_out(self, keys: Sequence[Key]) -> list[Control]:
        unit = (KEY_ROW.width + KEY_GAP) / sum(key.width for key in keys)
        controls, used = [], 0
        for key in keys:
            left, right = round(used * unit), round((used + key.width) * unit) - KEY_GAP
            rect = Rect(KEY_ROW.left + left, KEY_ROW.top, right - left, KEY_ROW.height)
            legend = key.legend or (self._app.keymap.name(key.shortcut) if key.shortcut else "")
            controls.append(Control(rect, key.label, key.action, legend, key.shortcut))
            used += key.width
        return controls

    def update(self, input: Input, controls: Sequence[Control]) -> bool:
        return self._focus.update(input, controls, choose=None)

    def clear(self) -> Terminal:
        self.terminal.clear(self._display)
        return self.terminal

    def cursor(self, column: int, row: int) -> None:
        if self.blink:
            self.terminal.write(column, row, SOLID, HEADING)

    def draw(self, controls: Sequence[Control]) -> None:
        above, below = _case()
        above.cover(0, 0)
        below.cover(0, RASTER.bottom)
        self.terminal.draw()
        for control in controls:
            rect = control.rect
            if rect.top == KEY_ROW.top:
                down = rect == self._focus.pressed
                _key_cap(control.hint, control.label, rect.width, down).cover(rect.left, rect.top)


def menu_key(action: Callable[[], object]) -> Key:
    return Key("Menu", action, OVERLAY)


@cache
def _case() -> tuple[Sprite, Sprite]:
    """The parts above and below the characters."""
    case = Sprite(SCREEN.width, SCREEN.height)
    image = case.image
    image.cls(CASE)
    image.rect(0, 0, SCREEN.width, 2, CASE_LIGHT)
    image.rect(*GLASS.inset(-3).moved(0, 3), CASE_LIGHT)
    image.rect(*GLASS.inset(-3), CASE_SHADE)
    image.rect(*GLASS, ink(UNLIT))
    image.rect(*KEY_ROW.inset(-3).moved(0, 1), CASE_LIGHT)
    image.rect(*KEY_ROW.inset(-3), WELL)
    BOLD.draw(10, 5, "ALPHA MICRO", PRINT, image)
    for left in range(240, 400, 6):  # The vents.
        image.rect(left, 6, 2, 11, CASE_SHADE)
        image.rect(left + 2, 6, 1, 11, CASE_LIGHT)
    SANS.right(SCREEN.right - 26, 5, "ON LINE", PRINT, image)
    image.circ(SCREEN.right - 15, 11, 4, WELL)
    image.circ(SCREEN.right - 15, 11, 3, ink(LIGHTS["green"][0]))
    rows = case.pixels
    above = Sprite(SCREEN.width, RASTER.top, rows[: RASTER.top * SCREEN.width])
    below = Sprite(
        SCREEN.width, SCREEN.bottom - RASTER.bottom, rows[RASTER.bottom * SCREEN.width :]
    )
    return above, below


@lru_cache(64)
def _key_cap(legend: str, label: str, width: int, down: bool) -> Sprite:
    cap = Sprite(width, KEY_ROW.height)
    image = cap.image
    image.cls(WELL)
    skirt = Rect(0, down * KEY_TRAVEL, width, cap.height - down * KEY_TRAVEL)
    face = Rect(3, skirt.top + 2, width - 6, cap.height - 11)
    for part, colour in (
        (skirt, CASE_SHADE),
        (face, CASE_LIGHT),
        (face.inset(1).moved(0, 1), CASE),
    ):
        image.rect(part.left + 1, part.top, part.width - 2, part.height, colour)
        image.rect(part.left, part.top + 1, part.width, part.height - 2, colour)
    if legend:
        upper, lower = face.inset(1).rows(2)
        SANS.label(upper.moved(0, 2), legend, PRINT, image)
        BOLD.label(lower.moved(0, -2), label, WELL, image)
    else:
        (LARGE if len(label) == 1 else BOLD).label(face, label, WELL, image)
    return cap
