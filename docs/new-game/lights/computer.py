"""The computer player, for `bot` and the menu's demo."""

from carts.lights.view import View
from engine.game import Event
from engine.work import Work


class Chaser:
    """Presses below the highest light. On a board of four by four, that alone puts them all out."""

    def think(self, view: View) -> Work[str]:
        yield
        x, y = min(view.lit, key=lambda cell: cell[::-1])
        return f"press {x} {y + 1}"

    def hear(self, event: Event) -> None:
        """The view says all that it needs."""
