"""Places on the paper, in half squares: a cell has two even coordinates, and an edge one odd."""

from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[int, int]

REACH = 400
"""How far the paper goes from its middle."""


def is_cell(point: Point) -> bool:
    return not (point[0] % 2 or point[1] % 2)


def on_paper(x: int, y: int) -> Point:
    return int(max(-REACH, min(x, REACH))), int(max(-REACH, min(y, REACH)))


def plus(a: Point, b: Point) -> Point:
    return a[0] + b[0], a[1] + b[1]


def minus(a: Point, b: Point) -> Point:
    return a[0] - b[0], a[1] - b[1]


class Box(NamedTuple):
    """The outermost cells of a drawing."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        """There must be a point. One on an edge takes in the cells on both sides."""
        across, down = zip(*points, strict=True)
        left, top, right, bottom = min(across), min(down), max(across), max(down)
        return cls(left - left % 2, top - top % 2, right + right % 2, bottom + bottom % 2)

    @classmethod
    def joining(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def middle(self) -> Point:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def moved(self, by: Point) -> "Box":
        return Box(self.left + by[0], self.top + by[1], self.right + by[0], self.bottom + by[1])

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def including(self, point: Point) -> "Box":
        x, y = point
        return Box(min(self.left, x), min(self.top, y), max(self.right, x), max(self.bottom, y))

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def is_near(self, other: "Box", gap: int) -> bool:
        """Whether there is less than this gap between them."""
        return (
            self.left - other.right < gap
            and other.left - self.right < gap
            and self.top - other.bottom < gap
            and other.top - self.bottom < gap
        )


class Lens(NamedTuple):
    """Between half squares and pixels. `x` and `y` are the pixel of point 0 0."""

    x: int
    y: int
    half: int

    def pixel(self, point: Point) -> tuple[int, int]:
        return self.x + point[0] * self.half, self.y + point[1] * self.half

    def cell(self, x: int, y: int) -> Point:
        size = 2 * self.half
        return (x - self.x + self.half) // size * 2, (y - self.y + self.half) // size * 2

    def point(self, x: int, y: int, reach: float = 0.5) -> Point:
        """The nearest edge if that is within `reach` half squares, or else the cell."""
        cell = self.cell(x, y)
        across, down = (x - self.x) / self.half - cell[0], (y - self.y) / self.half - cell[1]
        if 1 - max(abs(across), abs(down)) >= reach:
            return cell
        if abs(across) > abs(down):
            return cell[0] + (1 if across > 0 else -1), cell[1]
        return cell[0], cell[1] + (1 if down > 0 else -1)

    def corner(self, x: int, y: int) -> Point:
        size = 2 * self.half
        return (x - self.x) // size * 2 + 1, (y - self.y) // size * 2 + 1

    def moved(self, dx: int, dy: int) -> "Lens":
        return Lens(self.x + dx, self.y + dy, self.half)

    def zoomed(self, half: int, x: int, y: int) -> "Lens":
        """With what lies under this pixel staying there."""
        scale = half / self.half
        return Lens(round(x + (self.x - x) * scale), round(y + (self.y - y) * scale), half)
