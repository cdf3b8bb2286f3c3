"""The status panel, and the messages and hints drawn over the field."""

import pyxel

from carts.roadhog.art.assets import CELL, SPRITES
from carts.roadhog.field import EMPTY, FINISH, at
from carts.roadhog.screens import look
from carts.roadhog.screens.look import FIELD, PANEL
from carts.roadhog.view import View
from engine.grid import STEP
from engine.ui.layout import Rect
from engine.ui.text import TALL

MENU_SPOT = Rect(PANEL.right - 88, PANEL.top, 88, PANEL.height)
SCORE_LEFT, LEVEL_LEFT, HIGH_LEFT = 10, 128, 454
NAME_WIDTH = 232
MESSAGE_WIDTH = 256
MOST_CELLS_HIDDEN = 4
PREVIEW = Rect(FIELD.left + 6, FIELD.top + 6, 54, 72)


def draw_panel(score: int, level: int, name: str, high: int) -> None:
    pyxel.rect(*PANEL, look.NAVY)
    pyxel.rect(PANEL.left, PANEL.bottom - 2, PANEL.width, 2, look.BLUE)
    for left, label, value in (
        (SCORE_LEFT, "SCORE ", f"{score:06}"),
        (LEVEL_LEFT, f"LEVEL {level} ", TALL.fit(name, NAME_WIDTH)),
        (HIGH_LEFT, "HIGH ", f"{high:06}"),
    ):
        pyxel.rect(left - 12, PANEL.top, 2, PANEL.height, look.BLUE)
        TALL.draw(left, PANEL.top + 8, label, look.AMBER)
        TALL.draw(left + TALL.width(label), PANEL.top + 8, value, look.WHITE)


def draw_player_marks(marks: list[str]) -> None:
    """What concerns only someone who is playing, and not watching."""
    look.outlined(FIELD.left + 160, FIELD.top + 4, ", ".join(marks), look.WHITE)
    look.plate(MENU_SPOT)
    TALL.draw(MENU_SPOT.left + 11, PANEL.top + 8, "TAB Menu", look.WHITE)
    TALL.draw(MENU_SPOT.left + 11, PANEL.top + 8, "TAB", look.YELLOW)


def draw_message(view: View) -> None:
    """At the right, where few pieces are steered at first, unless it would hide too much."""
    lines = TALL.wrap(view.message, MESSAGE_WIDTH)
    height = len(lines) * (TALL.height + 2) + 14
    behind = "".join(row[9:] for row in view.rows[: height // CELL + 1]).replace(EMPTY, "")
    hides_much = FINISH in behind or len(behind) > MOST_CELLS_HIDDEN
    left = FIELD.left + 16 if hides_much else FIELD.right - MESSAGE_WIDTH - 10
    box = Rect(left - 10, FIELD.top + 6, MESSAGE_WIDTH + 16, height)
    look.plate(box)
    TALL.paragraph(Rect(left, box.top + 8, MESSAGE_WIDTH, height), view.message, look.WHITE)


def draw_preview(piece: str) -> None:
    look.plate(PREVIEW)
    TALL.centred(PREVIEW.centre_x, PREVIEW.top + 6, "NEXT", look.AMBER)
    SPRITES[piece].draw(PREVIEW.left + 7, PREVIEW.top + 24)


def draw_landing(view: View) -> None:
    x, y = view.cell
    while at(view.rows, (x, y + 1)) == EMPTY:
        y += 1
    left, top = look.corner((x, y))
    pyxel.rectb(left, top, CELL, CELL, look.WHITE)
    pyxel.rectb(left + 1, top + 1, CELL - 2, CELL - 2, look.NAVY)


def draw_open_end(view: View, frame: int) -> None:
    """An arrow that nudges into the cell the road needs next."""
    (dx, dy), (left, top) = STEP[view.heading], look.corner(view.open_end)
    back = 14 - 2 * (frame // 20 % 2)
    arrow = SPRITES[view.heading]
    x, y = left + CELL // 2 - dx * back, top + CELL // 2 - dy * back
    arrow.draw(x - arrow.width // 2, y - arrow.height // 4 * 2)
