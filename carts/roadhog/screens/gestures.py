"""Steering by finger or mouse: drag sideways to steer, tap to rotate, pull down to plunge."""

from carts.roadhog.screens.look import FIELD
from carts.roadhog.view import View
from engine.ui.input import Input

DRAG_A_COLUMN = 32
PULL_TO_PLUNGE = 56
TAP_SLACK = 12


class Gestures:
    def __init__(self) -> None:
        self._origin: int | None = None
        self._dragged = False

    def cancel(self) -> None:
        """A finger that is still down must not steer the next piece."""
        self._origin = None

    def moves(self, input: Input, view: View) -> list[str]:
        column = view.cell[0]
        if input.tapped and FIELD.holds(input.x, input.y):
            self._origin, self._dragged = column, False
        if self._origin is None:
            return []
        across, down = input.x - input.anchor[0], input.y - input.anchor[1]
        self._dragged |= max(abs(across), abs(down)) > TAP_SLACK
        steps = self._origin + round(across / DRAG_A_COLUMN) - column
        moves = ["right" if steps > 0 else "left"] * abs(steps)
        if down > PULL_TO_PLUNGE and not view.plunging:
            moves.append("plunge")
        if not input.down:
            self.cancel()
            moves += [] if self._dragged else ["rotate"]
        return moves
