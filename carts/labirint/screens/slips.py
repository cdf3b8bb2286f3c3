"""The Newton's dialogs, which it calls slips, and its pop-up lists."""

from collections.abc import Sequence
from functools import partial

import pyxel

from carts.labirint.mapart import BLACK, BLANK, DARK, PALE
from carts.labirint.screens import newton
from carts.labirint.screens.log import Log
from carts.labirint.screens.newton import STATUS, WORK
from carts.labirint.screens.panel import HISTORY, LOWER
from engine.ui import buttons
from engine.ui.controls import Control, Focus
from engine.ui.dialogs import Item
from engine.ui.input import Input
from engine.ui.layout import Rect
from engine.ui.text import BOLD, SANS

WIDTH = 288
MARGIN = 10
HEADING_HEIGHT = 28
BUTTON_HEIGHT = 26
PICKER_ROW = 23
PICKER_ROWS = 16


class Slip:
    """Whoever shows it takes it away once it is `closed`."""

    hides_panel = False
    changes_hands = False
    """Whether the Newton is being passed round, so that no sheet may lie open."""

    def __init__(self, title: str, rect: Rect) -> None:
        self.title, self.rect = title, rect
        self.closed = False
        self.focus = Focus()
        self.close_box = Control(
            Rect(rect.right - 28, rect.bottom - 30, 28, 28), "Close", self.close
        )
        self.controls = [self.close_box]

    def close(self) -> None:
        self.closed = True

    def closing(self, item: Item, rect: Rect) -> Control:
        def choose() -> None:
            self.close()
            item.action()

        return Control(rect, item.label, choose, item.hint)

    def update(self, input: Input) -> bool:
        """Says whether a control was used."""
        if input.pressed(buttons.BACK):
            self.close()
        return not self.closed and self.focus.update(input, self.controls)

    def draw(self) -> None:
        newton.slip(self.rect)
        BOLD.label(self.rect._replace(height=HEADING_HEIGHT), self.title, BLACK)
        self.draw_body()
        newton.close_box(self.close_box)
        newton.focus_ring(self.focus)

    def draw_body(self) -> None:
        """What lies between the title and the close box."""


class Message(Slip):
    """Some text, with a column of choices under it."""

    def __init__(self, title: str, text: str, choices: Sequence[Item] = ()) -> None:
        inner = WIDTH - 2 * MARGIN
        text_height = len(SANS.wrap(text, inner)) * (SANS.height + 2) + 4
        step = BUTTON_HEIGHT + 6
        height = HEADING_HEIGHT + text_height + len(choices) * step + (10 if choices else 28)
        super().__init__(title, WORK.centred(WIDTH, height))
        self._text = text
        self._box = Rect(
            self.rect.left + MARGIN, self.rect.top + HEADING_HEIGHT, inner, text_height
        )
        first = Rect(self.rect.left + 36, self._box.bottom + 4, WIDTH - 72, BUTTON_HEIGHT)
        self.controls[:0] = [
            self.closing(c, first.moved(0, n * step)) for n, c in enumerate(choices)
        ]

    def draw_body(self) -> None:
        SANS.paragraph(self._box, self._text, BLACK)
        for control in self.controls[:-1]:
            newton.button(control)


class Picker(Slip):
    """A list that pops up from the status line. A tap anywhere else closes it."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._items = items
        rows = min(len(items), PICKER_ROWS)
        width = min(max(BOLD.width(i.label) + SANS.width(i.value) for i in items) + 40, WIDTH - 24)
        height = rows * PICKER_ROW
        super().__init__("", Rect(STATUS.left + 38, STATUS.top - height - 2, width, height))
        self._turn_to(0)

    def _turn_to(self, first: int) -> None:
        rects = self.rect.rows(self.rect.height // PICKER_ROW)
        room = len(rects) - (len(self._items) > PICKER_ROWS)
        self._shown = self._items[first : first + room]
        self.controls = [self.closing(*pair) for pair in zip(self._shown, rects, strict=False)]
        if room < len(rects):
            following = first + room if first + room < len(self._items) else 0
            self.controls.append(Control(rects[-1], "More...", partial(self._turn_to, following)))

    def update(self, input: Input) -> bool:
        if input.released and min(input.anchor) >= 0 and not self.rect.holds(*input.anchor):
            self.close()
        return super().update(input)

    def draw(self) -> None:
        newton.frame(self.rect.inset(-3).moved(2, 2), colour=DARK)
        newton.frame(self.rect.inset(-3))
        values = [item.value for item in self._shown]
        for control, value in zip(self.controls, [*values, ""], strict=False):
            rect = control.rect
            lit = rect == self.focus.rect and not self.focus.pressed
            pyxel.rect(rect.left + 2, rect.bottom - 1, rect.width - 4, 1, PALE)
            if lit:
                pyxel.rect(*rect, BLACK)
            label = BOLD.fit(control.label, rect.width - 24 - SANS.width(value))
            BOLD.draw(rect.left + 8, rect.top + 5, label, BLANK if lit else BLACK)
            SANS.right(rect.right - 8, rect.top + 5, value, PALE if lit else DARK)


class LookingBack(Slip):
    """Lets a gamepad scroll the history."""

    def __init__(self, log: Log) -> None:
        super().__init__("Up and down scroll the history", LOWER.centred(WIDTH, 56))
        self._log = log

    def update(self, input: Input) -> bool:
        self._log.scroll(input.count(buttons.UP) - input.count(buttons.DOWN), HISTORY)
        return super().update(input)
