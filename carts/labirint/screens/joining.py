"""Adding a player: a name, and then a starting cell chosen in private."""

from collections.abc import Callable
from functools import partial

import pyxel

from carts.labirint.layout import CELLS
from carts.labirint.mapart import BLACK, BLANK, DARK, MID, PALE, Board, draw_centred
from carts.labirint.screens import newton
from carts.labirint.screens.newton import ICONS, STATUS, WORK
from carts.labirint.screens.slips import BUTTON_HEIGHT, HEADING_HEIGHT, MARGIN, WIDTH, Slip
from engine.grid import Cell
from engine.ui.buttons import BACK
from engine.ui.controls import Control
from engine.ui.input import Input
from engine.ui.keyboard import Keyboard
from engine.ui.layout import Rect
from engine.ui.text import BOLD, HEADING, SANS

LONGEST_NAME = 16
NAME_SLIP = Rect(WORK.centre_x - WIDTH // 2, WORK.top + 70, WIDTH, 104)
NAME_LINE = Rect(NAME_SLIP.left + 60, NAME_SLIP.top + 42, WIDTH - 80, 22)
KEYS = Rect(WORK.centre_x - 147, STATUS.top - 164, 295, 153)
CELL_SLIP = WORK.centred(WIDTH, 356)
BOARD = Board(CELL_SLIP.centre_x - 125, CELL_SLIP.top + 66, 25)
JOIN = Rect(BOARD.left, BOARD.rect.bottom + 8, 210, BUTTON_HEIGHT)


class NameSlip(Slip):
    hides_panel = changes_hands = True

    def __init__(self, usual: str, done: Callable[[str], None]) -> None:
        super().__init__("Add player", NAME_SLIP)
        self._usual, self._done = usual, done
        self._keyboard = Keyboard(KEYS, self._finish, longest=LONGEST_NAME)
        self._take_keys()

    def _take_keys(self) -> None:
        self.focus = self._keyboard.focus
        self.controls = [*self._keyboard.controls, self.close_box]

    def _finish(self, name: str) -> None:
        self.close()
        self._done(name or self._usual)

    def update(self, input: Input) -> bool:
        before = self._keyboard.text
        box = self.close_box.rect
        if input.pressed(BACK) or (input.released and box.holds(*input.anchor)):
            self.close()
        else:
            self._keyboard.update(input)
            self._take_keys()
        return self._keyboard.text != before

    def draw_body(self) -> None:
        name = self._keyboard.text
        BOLD.draw(NAME_SLIP.left + MARGIN, NAME_LINE.top + 5, "Name", BLACK)
        shown = HEADING.fit(name or self._usual, NAME_LINE.width)
        HEADING.draw(NAME_LINE.left + 3, NAME_LINE.top, shown, BLACK if name else MID)
        before = shown[: self._keyboard.caret]
        caret = NAME_LINE.left + (HEADING.width(before) + 4 if before else 0)
        pyxel.rect(caret, NAME_LINE.top, 2, HEADING.height, BLACK)
        for x in range(NAME_LINE.left, NAME_LINE.right, 3):
            pyxel.pset(x, NAME_LINE.bottom, DARK)
        newton.slip(KEYS.inset(-3))
        for key in self._keyboard.controls:
            pyxel.rect(*key.rect, BLACK if key.selected else PALE)
            pyxel.rectb(*key.rect, DARK)
            BOLD.label(key.rect, key.label, BLANK if key.selected else BLACK)


class CellSlip(Slip):
    """Every cell is offered, and the grid is blank: anything else would give the map away."""

    changes_hands = True

    def __init__(self, name: str, done: Callable[[Cell | None], None]) -> None:
        super().__init__(f"Where does {name} start?", CELL_SLIP)
        self._cell: Cell | None = None
        self._done = done
        self._join = Control(JOIN, "Start in the dark", self._finish)
        cells = [
            Control(BOARD.cell_rect(cell), f"{cell[0]} {cell[1]}", partial(self._pick, cell))
            for cell in CELLS
        ]
        self.controls[:0] = [*cells, self._join]
        self.focus.rect = JOIN

    def _pick(self, cell: Cell) -> None:
        self._cell = None if cell == self._cell else cell
        self._join.label = "Start there" if self._cell else "Start in the dark"
        self.focus.rect = JOIN

    def _finish(self) -> None:
        self.close()
        self._done(self._cell)

    def draw_body(self) -> None:
        advice = Rect(CELL_SLIP.left + MARGIN, CELL_SLIP.top + HEADING_HEIGHT, WIDTH - 20, 32)
        text = "Everyone else, look away. Pick a cell, or start in the dark and not know where."
        SANS.paragraph(advice, text, BLACK)
        grid = BOARD.rect
        for step in range(BOARD.cell_size, grid.width, BOARD.cell_size):
            pyxel.rect(grid.left + step, grid.top, 1, grid.height, MID)
            pyxel.rect(grid.left, grid.top + step, grid.width, 1, MID)
        pyxel.rectb(*grid, BLACK)
        pyxel.rectb(*grid.inset(-1), BLACK)
        if self._cell:
            newton.frame(BOARD.cell_rect(self._cell), 3)
            draw_centred(ICONS["person"], *BOARD.centre(self._cell))
        newton.button(self._join)
