"""The one screen. `PlayScreen` adds the overlay menu, saving, rewind and replays."""

from functools import partial

import pyxel

from carts.lights.rules import Lights
from carts.lights.view import CELLS, SIDE
from engine.history import History
from engine.ui import buttons, theme
from engine.ui.controls import Control, Focus
from engine.ui.input import Input
from engine.ui.layout import screen
from engine.ui.play import PlayScreen
from engine.ui.session import Session
from engine.ui.text import HEADING


class LightsPlay(PlayScreen[Lights]):
    turns = True

    def __init__(self, session: Session, history: History[Lights]) -> None:
        super().__init__(session, history)
        self.focus = Focus()
        self.turned()

    def turned(self) -> None:
        self.board = screen().centred(320, 320)
        rects = [rect for row in self.board.rows(SIDE, 8) for rect in row.columns(SIDE, 8)]
        self.lights = [
            Control(rect, f"{x} {y}", partial(self._press, x, y))
            for (x, y), rect in zip(CELLS, rects, strict=True)
        ]
        menu, leave = self.board._replace(top=self.board.bottom + 16, height=44).columns(2, 8)
        self.buttons = [
            Control(menu, "Menu", self.open_overlay, shortcut=buttons.OVERLAY),
            Control(leave, "Leave", self.close, shortcut=buttons.BACK),
        ]
        self.controls = self.lights + self.buttons

    def _press(self, x: int, y: int) -> None:
        if not self.game.over:
            self.play(f"press {x} {y}")

    def control(self, input: Input) -> None:
        self.focus.update(input, self.controls)

    def draw_game(self) -> None:
        view = self.game.view()
        pyxel.cls(theme.NIGHT)
        status = f"All out in {view.presses}!" if self.game.over else f"Presses: {view.presses}"
        HEADING.centred(self.board.centre_x, self.board.top - 36, status, theme.PAPER)
        for cell, light in zip(CELLS, self.lights, strict=True):
            if light.rect == self.focus.rect:
                theme.rounded(light.rect.inset(-3), theme.WHITE)
            theme.rounded(light.rect, theme.GOLD if cell in view.lit else theme.KEY)
        theme.buttons(self.buttons, self.focus, self.app.keymap)
