"""The line that runs along the road, with the hog driving at its head."""

from itertools import pairwise
from math import cos, pi, sin

import pyxel

from carts.roadhog.art.assets import CELL, SPRITES
from carts.roadhog.screens import look
from carts.roadhog.screens.look import FIELD
from engine.grid import Cell

POINTS_A_CELL = 10
LONGEST_RUN_FRAMES = 170
Point = tuple[float, float]


def _through(before: Cell, cell: Cell, after: Cell) -> list[Point]:
    """Points from the side where the road enters a cell to the side where it leaves."""
    ax, ay = (before[0] - cell[0]) / 2, (before[1] - cell[1]) / 2
    bx, by = (after[0] - cell[0]) / 2, (after[1] - cell[1]) / 2
    points = []
    for step in range(POINTS_A_CELL):
        part = step / POINTS_A_CELL
        if (ax + bx, ay + by) == (0, 0):
            a, b = 1 - part, part
        else:  # A quarter circle round the corner between the two sides.
            a, b = 1 - sin(part * pi / 2), 1 - cos(part * pi / 2)
        points.append((cell[0] + a * ax + b * bx, cell[1] + a * ay + b * by))
    return points


def _between(start: Point, end: Point) -> list[Point]:
    parts = (step / (POINTS_A_CELL // 2) for step in range(POINTS_A_CELL // 2))
    return [(start[0] + (end[0] - start[0]) * p, start[1] + (end[1] - start[1]) * p) for p in parts]


def _edge(a: Cell, b: Cell) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


class Run:
    """Along `cells`, from the start to the finish or to the edge of the cell that went wrong."""

    def __init__(self, cells: tuple[Cell, ...], crashes: bool) -> None:
        self.crashes = crashes
        points = _between(cells[0], _edge(cells[0], cells[1]))
        for before, cell, after in zip(cells, cells[1:], cells[2:], strict=False):
            points += _through(before, cell, after)
        last = _edge(cells[-2], cells[-1])
        points += [last] if crashes else [*_between(last, cells[-1]), cells[-1]]
        self._points = [
            (round(FIELD.left + (x + 0.5) * CELL), round(FIELD.top + (y + 0.5) * CELL) & ~1)
            for x, y in points
        ]
        self._pace = max(1.2, len(points) / LONGEST_RUN_FRAMES)
        self._reached = 1.0

    @property
    def arrived(self) -> bool:
        return self._reached >= len(self._points)

    @property
    def head(self) -> tuple[int, int]:
        return self._points[-1]

    def advance(self) -> None:
        self._reached += self._pace

    def skip(self) -> None:
        self._reached = len(self._points)

    def draw(self) -> None:
        points = self._points[: int(self._reached)]
        for x, y in points:
            pyxel.rect(x - 3, y - 4, 6, 8, look.BLACK)
        for (x, y), (next_x, next_y) in pairwise(points):
            box = min(x, next_x) - 2, min(y, next_y) - 2, abs(x - next_x) + 4, abs(y - next_y) + 4
            pyxel.rect(*box, look.RED if self.crashes else look.YELLOW)
        x, y = points[-1]
        if self.arrived and self.crashes:
            SPRITES["crash"].draw(x - CELL // 2, y - CELL // 2)
        else:
            westward = next((x < earlier for earlier, _ in reversed(points) if earlier != x), False)
            SPRITES["car"].draw(x - CELL // 2, y - 22, flip=westward)
