"""The lower half of the Newton: the players table, the action and direction panels, and Do It."""

from collections.abc import Callable
from functools import partial

import pyxel

from carts.labirint.mapart import BLACK, MID, PALE, draw_centred
from carts.labirint.screens import keys, newton
from carts.labirint.screens.log import ROW_HEIGHT
from carts.labirint.screens.newton import ICONS, WORK
from carts.labirint.screens.turns import Order, from_current
from carts.labirint.view import MAX_PLAYERS, Seat, View
from engine.ui.buttons import PRESS
from engine.ui.controls import Control
from engine.ui.input import Input
from engine.ui.layout import Rect
from engine.ui.text import BOLD, SANS

HISTORY = WORK._replace(height=13 * ROW_HEIGHT)
LOWER = Rect(WORK.left, HISTORY.bottom + 6, WORK.width, WORK.bottom - HISTORY.bottom - 6)
TABLE = LOWER._replace(width=152)
HEADER = TABLE._replace(height=22)
SEATS = Rect(TABLE.left + 2, HEADER.bottom + 2, TABLE.width - 4, TABLE.height - 26).rows(
    MAX_PLAYERS
)
NAME_LEFT, BOOTY_X, BOMBS_X, SHELLS_X = (TABLE.left + x for x in (19, 105, 123, 140))
ACTIONS = Rect(TABLE.right + 5, LOWER.top, LOWER.width - TABLE.width - 5, 48)
COMPASS = Rect(ACTIONS.left, ACTIONS.bottom + 5, ACTIONS.width, LOWER.bottom - ACTIONS.bottom - 5)
GRID = [row.columns(3, gap=2) for row in COMPASS.rows(3, gap=2)]
POINTS = {"north": GRID[0][1], "east": GRID[1][2], "south": GRID[2][1], "west": GRID[1][0]}
DO_IT, PASS = GRID[1][1].inset(1), GRID[2][2].inset(4)
STROKE_LENGTH = 20


class Panel:
    def __init__(self, give: Callable[[Order], None]) -> None:
        self._give = give
        self.action, self.direction = "move", "north"
        self.picked = 0

    def player(self, view: View) -> Seat | None:
        """The person at the controls: the one picked in the table, or else the next to play."""
        people = [seat for seat in from_current(view) if not seat.computer]
        return min(people, key=lambda seat: seat.number != self.picked, default=None)

    def can_act(self, view: View) -> bool:
        seat = self.player(view)
        return seat is not None and _is_open(self.action, seat, view)

    def controls(self, view: View) -> list[Control]:
        seat = self.player(view)
        if not seat:
            return []
        controls = [
            Control(rect, other.name, partial(setattr, self, "picked", other.number), shortcut=key)
            for other, rect, key in zip(view.players, SEATS, keys.ROW_KEYS, strict=False)
            if not other.computer
        ]
        for (action, key), rect in zip(
            keys.ACTION_KEYS.items(), ACTIONS.columns(3, 2), strict=True
        ):
            if _is_open(action, seat, view):
                choose = partial(setattr, self, "action", action)
                controls.append(
                    Control(rect, key.label, choose, "", key, action == self.action, action)
                )
        for way, rect in POINTS.items():
            choose = partial(setattr, self, "direction", way)
            controls.append(
                Control(rect, way.title(), choose, "", None, way == self.direction, way)
            )
        if self.can_act(view):
            controls.append(Control(DO_IT, "Do It", partial(self._do, seat), shortcut=keys.DO_IT))
        pass_turn = partial(self._pass, seat)
        return [*controls, Control(PASS, "Pass", pass_turn, shortcut=keys.PASS)]

    def steer(self, input: Input, view: View) -> None:
        """A direction key or a pen stroke acts at once. Shift keeps the turn open after a move."""
        # A weapon with no button is taken up too: the next arrow must be refused, not walked.
        for action, key in keys.ACTION_KEYS.items():
            if input.pressed(key):
                self.action = action
        ways = [way for way, key in keys.DIRECTION_KEYS.items() for _ in range(input.count(key))]
        if input.released and HISTORY.holds(*input.anchor):
            ways += _stroke(input.x - input.anchor[0], input.y - input.anchor[1])
        if seat := self.player(view):
            for self.direction in ways:
                self._do(seat, self.action == "move" and not (input.shift or input.held(PRESS)))

    def _do(self, seat: Seat, then_pass: bool = False) -> None:
        self._give(Order(seat.number, f"{self.action} {self.direction}", then_pass))
        self.action = "move"

    def _pass(self, seat: Seat) -> None:
        self._give(Order(seat.number, "pass"))
        self.action = "move"

    def draw(self, view: View, controls: list[Control]) -> None:
        newton.frame(TABLE)
        pyxel.rect(HEADER.left + 2, HEADER.top + 2, HEADER.width - 4, HEADER.height - 2, PALE)
        pyxel.rect(HEADER.left, HEADER.bottom, HEADER.width, 1, BLACK)
        SANS.draw(HEADER.left + 6, HEADER.top + 5, f"Turn {view.turn}", BLACK)
        for icon, x in (("bomb", BOMBS_X), ("shell", SHELLS_X)):
            draw_centred(ICONS[icon], x, HEADER.centre_y + 1)
        for seat, row in zip(view.players, SEATS, strict=False):
            _draw_seat(seat, row, seat == self.player(view), seat.number == view.current)
        for control in controls:
            if control.value:
                newton.picture_button(control, caption=control.rect.top == ACTIONS.top)
            elif control.rect in (DO_IT, PASS):
                newton.button(control)


def _is_open(action: str, seat: Seat, view: View) -> bool:
    if seat.number == view.current:
        return f"{seat.number} {action} north" in view.legal_moves
    return bool({"shoot": seat.shells, "explode": seat.bombs}.get(action, 1))


def _stroke(dx: int, dy: int) -> list[str]:
    if max(abs(dx), abs(dy)) < STROKE_LENGTH:
        return []
    if abs(dx) > abs(dy):
        return ["east" if dx > 0 else "west"]
    return ["south" if dy > 0 else "north"]


def _draw_seat(seat: Seat, row: Rect, selected: bool, has_turn: bool) -> None:
    top = row.centre_y - BOLD.height // 2
    if selected:
        newton.frame(row.inset(1))
    else:
        pyxel.rect(row.left + 4, row.bottom - 1, row.width - 8, 1, PALE)
    if has_turn or seat.computer:
        draw_centred(ICONS["play" if has_turn else "computer"], row.left + 10, row.centre_y)
    name = BOLD.fit(seat.name, BOOTY_X - NAME_LEFT - 8)
    (BOLD if selected else SANS).draw(NAME_LEFT + 1, top, name, BLACK)
    if seat.booty:
        draw_centred(ICONS["booty"], BOOTY_X, row.centre_y)
    for count, x in ((seat.bombs, BOMBS_X), (seat.shells, SHELLS_X)):
        BOLD.centred(x, top, str(count), BLACK if count else MID)
