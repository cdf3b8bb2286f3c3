"""Where the tile being placed stands, and how a mouse or a finger moves it."""

from carts.mosaic.board import LAST_PLACE
from engine.grid import Cell
from engine.ui.input import Input
from engine.ui.layout import Rect
from engine.ui.viewport import Viewport

DRAG_PIXELS = 8


def tile_rect(viewport: Viewport, place: Cell) -> Rect:
    return viewport.rect_of(*place)._replace(width=2 * viewport.cell, height=2 * viewport.cell)


class Cursor:
    """A mouse carries the tile, and a click puts it down. A finger only ever moves it."""

    def __init__(self, place: Cell = (0, 0)) -> None:
        self.place = self._before_press = place
        self._grip: tuple[int, int] | None = None
        """How far from its middle the tile is being held."""
        self._dragged = False

    def move_to(self, x: int, y: int) -> None:
        self.place = max(0, min(x, LAST_PLACE)), max(0, min(y, LAST_PLACE))

    def step(self, dx: int, dy: int) -> None:
        self.move_to(self.place[0] + dx, self.place[1] + dy)

    def follow(self, input: Input, viewport: Viewport) -> bool:
        """Move with the pointer, and say whether a mouse has just clicked on the tile."""
        by_mouse, window = input.device != "touch", viewport.window
        if input.cancelled and self._grip is not None:
            self.place = self._before_press
        if input.tapped and window.holds(input.x, input.y):
            self._press(input, viewport)
        if self._grip is None:
            if by_mouse and input.moved and not input.down and window.holds(input.x, input.y):
                self._centre(viewport, input.x, input.y)
        elif input.down:
            strayed = max(abs(input.x - input.anchor[0]), abs(input.y - input.anchor[1]))
            self._dragged |= strayed >= DRAG_PIXELS
            if self._dragged:
                self._centre(viewport, input.x - self._grip[0], input.y - self._grip[1])
        else:
            self._grip = None
            if input.released and not self._dragged:
                if by_mouse:
                    return True
                self._centre(viewport, *input.anchor)
        return False

    def _press(self, input: Input, viewport: Viewport) -> None:
        tile, self._before_press = tile_rect(viewport, self.place), self.place
        self._dragged = not tile.holds(input.x, input.y)
        self._grip = (0, 0) if self._dragged else (input.x - tile.centre_x, input.y - tile.centre_y)

    def _centre(self, viewport: Viewport, x: int, y: int) -> None:
        grid, size = viewport.grid, viewport.cell
        self.move_to((x - grid.left - size // 2) // size, (y - grid.top - size // 2) // size)
