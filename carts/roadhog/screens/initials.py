"""Entering three initials."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

import pyxel

from carts.roadhog.screens import keys, look
from engine.ui.controls import Control, Focus
from engine.ui.input import Input, Keymap
from engine.ui.layout import SCREEN, Rect
from engine.ui.text import TALL

COUNT = 3
BOX = SCREEN.centred(400, 252)
SLOTS = Rect(BOX.centre_x - 108, BOX.top + 92, 216, 80).columns(COUNT, gap=12)


class Initials:
    def __init__(self, sound: Callable[[str], None]) -> None:
        self._sound = sound
        self._entered = ""
        self._letter = 0
        self._focus = Focus()
        back, on, enter = Rect(BOX.left + 16, BOX.bottom - 56, BOX.width - 32, 40).columns(3, 8)
        self.controls = [
            Control(back, "Back", partial(self._cycle, -1), shortcut=keys.LEFT),
            Control(on, "Next", partial(self._cycle, 1), shortcut=keys.RIGHT),
            Control(enter, "Enter", self._enter, shortcut=keys.ENTER),
        ]

    @property
    def done(self) -> bool:
        return len(self._entered) == COUNT

    @property
    def name(self) -> str:
        return self._entered.ljust(COUNT, "-")

    def _cycle(self, by: int) -> None:
        self._letter = (self._letter + by) % len(ascii_uppercase)
        self._sound("steer")

    def _enter(self) -> None:
        self._entered += ascii_uppercase[self._letter]
        self._letter = 0
        self._sound("score")

    def update(self, input: Input) -> None:
        self._focus.update(input, self.controls, choose=None)

    def draw(self, score: int, keymap: Keymap) -> None:
        look.plate(BOX)
        look.headline(BOX.centre_x, BOX.top + 16, "TOP TEN!", scale=2)
        TALL.centred(BOX.centre_x, BOX.top + 60, f"{score} points. Your initials?", look.CYAN)
        letters = self._entered + ascii_uppercase[self._letter]
        for index, slot in enumerate(SLOTS):
            current = index == len(self._entered)
            pyxel.rect(*slot, look.YELLOW if current else look.BLUE)
            pyxel.rect(*slot.inset(2), look.BLACK)
            if index < len(letters):
                colours = look.FLAME if current else (look.WHITE,)
                look.headline(slot.centre_x + 2, slot.top + 12, letters[index], 4, colours)
        for control in self.controls:
            look.key_cap(control, self._focus, keymap.name(control.shortcut or keys.ENTER).upper())
