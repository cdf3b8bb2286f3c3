"""A drag across a map, measured in cells."""

from dataclasses import dataclass
from math import ceil, dist, floor

from engine.grid import DIRECTIONS, Cell, neighbour

Point = tuple[float, float]
Spot = tuple[int, int]
"""A place in half cells: both odd for a cell's middle, both even for a corner, else an edge."""

SAMPLES_A_CELL = 6
EDGE_REACH = 0.25
CORNER_REACH = 0.2


def cell_of(point: Point) -> Cell:
    return floor(point[0]), floor(point[1])


def corner_of(point: Point) -> Cell:
    return floor(point[0] + 0.5), floor(point[1] + 0.5)


def edge_of(point: Point) -> Spot:
    (x, y), (corner_x, corner_y) = cell_of(point), corner_of(point)
    upright = abs(point[0] - corner_x) <= abs(point[1] - corner_y)
    return (2 * corner_x, 2 * y + 1) if upright else (2 * x + 1, 2 * corner_y)


def spot_of(point: Point) -> Spot:
    (x, y), (corner_x, corner_y) = cell_of(point), corner_of(point)
    near, far = sorted((abs(point[0] - corner_x), abs(point[1] - corner_y)))
    if far < CORNER_REACH:
        return 2 * corner_x, 2 * corner_y
    return edge_of(point) if near < EDGE_REACH else (2 * x + 1, 2 * y + 1)


def heading(cell: Cell, onto: Cell) -> str:
    return next(way for way in DIRECTIONS if neighbour(cell, way) == onto)


@dataclass(frozen=True)
class Box:
    """A rectangle of cells, its right column and bottom row included."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def spanning(cls, one: Cell, other: Cell) -> "Box":
        (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
        return cls(left, top, right, bottom)

    @property
    def cells(self) -> list[Cell]:
        columns = range(self.left, self.right + 1)
        return [(x, y) for y in range(self.top, self.bottom + 1) for x in columns]

    def holds(self, cell: Cell) -> bool:
        return self.left <= cell[0] <= self.right and self.top <= cell[1] <= self.bottom

    def moved(self, dx: int, dy: int, size: Cell) -> "Box":
        """As far as it can go on a map of this size."""
        dx = max(-self.left, min(dx, size[0] - 1 - self.right))
        dy = max(-self.top, min(dy, size[1] - 1 - self.bottom))
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)


def _steps(start: Cell, goal: Cell) -> list[Cell]:
    """From a cell to one that touches it, never diagonally."""
    return [cell for cell in dict.fromkeys([(goal[0], start[1]), goal]) if cell != start]


class Stroke:
    """What a drag has passed over, with no gaps however fast it went."""

    def __init__(self, point: Point) -> None:
        self.first = self.last = point
        self.trail = [cell_of(point)]
        """Each cell is next to the one before. Going back along the trail takes it up again."""
        self.cells = {cell_of(point)}
        self.spots = {spot_of(point)}
        self.edges: set[Spot] = set()
        """The edges that it ran along."""

    @property
    def box(self) -> Box:
        return Box.spanning(cell_of(self.first), cell_of(self.last))

    def extend(self, point: Point) -> None:
        (x, y), count = self.last, ceil(dist(self.last, point) * SAMPLES_A_CELL)
        for n in range(1, count):
            self._reach((x + (point[0] - x) * n / count, y + (point[1] - y) * n / count))
        self._reach(point)

    def _reach(self, point: Point) -> None:
        for cell in _steps(cell_of(self.last), cell_of(point)):
            self.cells.add(cell)
            if self.trail[-2:-1] == [cell]:
                self.trail.pop()
            else:
                self.trail.append(cell)
        corner = corner_of(self.last)
        for onward in _steps(corner, corner_of(point)):
            self.edges.add((corner[0] + onward[0], corner[1] + onward[1]))
            corner = onward
        self.spots.add(spot_of(point))
        self.last = point
