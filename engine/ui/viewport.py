"""A window on a grid that two fingers zoom and move."""

from collections.abc import Sequence

from engine.ui.input import Input
from engine.ui.layout import Rect


class Viewport:
    """Shows `columns` by `rows` cells in `window`. The owner clips its drawing to the window.

    A cell is always one of `sizes`, in pixels, so that art can be scaled once for each and kept.
    It starts at the first. A grid smaller than the window lies in its middle.
    """

    def __init__(self, window: Rect, columns: int, rows: int, sizes: Sequence[int]) -> None:
        self.window, self.columns, self.rows, self._sizes = window, columns, rows, sizes
        self.cell = sizes[0]
        self._wanted = float(self.cell)
        self._left, self._top = float(window.left), float(window.top)
        self._pinched_here: bool | None = None
        self.pan(0, 0)

    @property
    def grid(self) -> Rect:
        """Where the whole grid lies on the screen, which may be beyond the window."""
        width, height = self.columns * self.cell, self.rows * self.cell
        return Rect(round(self._left), round(self._top), width, height)

    def rect_of(self, column: int, row: int) -> Rect:
        grid, cell = self.grid, self.cell
        return Rect(grid.left + column * cell, grid.top + row * cell, cell, cell)

    def cell_at(self, x: int, y: int) -> tuple[int, int] | None:
        grid = self.grid
        if not (self.window.holds(x, y) and grid.holds(x, y)):
            return None
        return (x - grid.left) // self.cell, (y - grid.top) // self.cell

    def update(self, input: Input) -> bool:
        """Follow a pinch that began in the window, and say whether there is one."""
        pinch = input.pinch
        if not pinch:
            self._pinched_here, self._wanted = None, self.cell
            return False
        if self._pinched_here is None:
            self._pinched_here = self.window.holds(round(pinch.x), round(pinch.y))
        if self._pinched_here:
            self._left, self._top = self._left + pinch.dx, self._top + pinch.dy
            self.zoom(self._wanted * pinch.scale, pinch.x, pinch.y)
        return self._pinched_here

    def zoom(self, size: float, x: float, y: float) -> None:
        """Take the size nearest to this, keeping what lies at a point of the screen in place."""
        self._wanted = max(min(self._sizes), min(size, max(self._sizes)))
        cell = min(self._sizes, key=lambda offered: abs(offered - self._wanted))
        self._left = x - (x - self._left) * cell / self.cell
        self._top = y - (y - self._top) * cell / self.cell
        self.cell = cell
        self.pan(0, 0)

    def pan(self, dx: float, dy: float) -> None:
        window, grid = self.window, self.grid
        self._left = _within(self._left + dx, grid.width, window.left, window.width)
        self._top = _within(self._top + dy, grid.height, window.top, window.height)

    def reveal(self, rect: Rect) -> None:
        """Move as little as brings a rectangle of the screen, such as a cell's, into the window."""
        window = self.window
        dx = max(window.left - rect.left, min(window.right - rect.right, 0))
        dy = max(window.top - rect.top, min(window.bottom - rect.bottom, 0))
        self.pan(dx, dy)


def _within(start: float, length: int, window_start: int, window_length: int) -> float:
    spare = window_length - length
    if spare >= 0:
        return window_start + spare // 2
    return max(window_start + spare, min(start, window_start))
