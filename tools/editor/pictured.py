"""Dialogs whose choices are things on a road map, shown as they look there."""

from collections.abc import Callable, Mapping
from functools import partial

import pyxel

from carts.roadhog.pieces import KIND, OPENINGS
from carts.roadhog.script import MAX_DEAL
from engine.ui import buttons, theme
from engine.ui.app import App
from engine.ui.controls import Control
from engine.ui.dialogs import ROW_HEIGHT, Dialog, Item
from engine.ui.layout import Rect
from engine.ui.text import SANS
from tools.editor.looks import look_of
from tools.editor.roads import ROADS

WIDTH = 420
ICON = 26
GAP = 4
ROW = ICON + 10
COLUMNS = 3
STRIP_LENGTH = 13


def _draw_icon(character: str, left: int, middle: int) -> None:
    rect = Rect(left, middle - ICON // 2 - 1, ICON, ICON)
    look_of(ROADS).draw_swatch(character, rect, pyxel.screen)


class Gallery(Dialog):
    """Offers one item for each map character."""

    def __init__(self, app: App, title: str, items: Mapping[str, Item]) -> None:
        rows = -(-len(items) // COLUMNS)
        super().__init__(app, title, WIDTH, rows * (ROW + GAP) - GAP)
        self._items = items
        self._rects = [r for row in self.body.rows(rows, GAP) for r in row.columns(COLUMNS, GAP)]

    def lay_out(self) -> list[Control]:
        return [
            Control(rect, item.label, self.then(item.action))
            for rect, item in zip(self._rects, self._items.values(), strict=False)
        ]

    def draw(self) -> None:
        super().draw()
        for rect, character in zip(self._rects, self._items, strict=False):
            _draw_icon(character, rect.left + GAP, rect.centre_y)


class Dealer(Dialog):
    """Asks for a run of pieces."""

    def __init__(self, app: App, pieces: str, done: Callable[[str], object]) -> None:
        super().__init__(app, "Deal these pieces next", WIDTH, 2 * (ROW + 2 * GAP) + ROW_HEIGHT)
        self.pieces, self._done = pieces, done
        self._strip = self.body._replace(height=ROW)
        self._keys = self._strip.moved(0, ROW + 2 * GAP).columns(len(OPENINGS), GAP)

    def lay_out(self) -> list[Control]:
        bottom = self.body._replace(top=self.body.bottom - ROW_HEIGHT, height=ROW_HEIGHT)
        erase, done = bottom.columns(2, GAP)
        controls = [
            Control(rect, piece, partial(self._add, piece), f"Add this {KIND[piece]}.")
            for rect, piece in zip(self._keys, OPENINGS, strict=True)
        ]
        if self.pieces:
            finish = self.then(partial(self._done, self.pieces))
            controls.append(Control(erase, "Take one off", self._erase, shortcut=buttons.ERASE))
            controls.append(Control(done, "Done", finish))
        return controls

    def _add(self, piece: str) -> None:
        self.pieces = (self.pieces + piece)[:MAX_DEAL]

    def _erase(self) -> None:
        self.pieces = self.pieces[:-1]

    def draw(self) -> None:
        super().draw()
        strip = self._strip
        theme.rounded(strip, theme.NIGHT)
        for n, piece in enumerate(self.pieces[-STRIP_LENGTH:]):
            _draw_icon(piece, strip.left + GAP + n * (ICON + 2), strip.centre_y + 1)
        count = str(len(self.pieces)) if self.pieces else "None yet. Choose them in order."
        SANS.right(strip.right - 10, strip.centre_y - SANS.height // 2, count, theme.DIM)
        for rect, piece in zip(self._keys, OPENINGS, strict=True):
            _draw_icon(piece, rect.centre_x - ICON // 2, rect.centre_y)
