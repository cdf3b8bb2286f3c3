"""Each player's trail, drawn from the announcements alone. The path fools it, like a person."""

from dataclasses import dataclass, field
from typing import NamedTuple

from carts.labirint import events
from engine.game import Event
from engine.grid import STEP

# In half squares: a cell has two even coordinates, and an edge one odd.
Point = tuple[int, int]

WALL, STRIDE, BLAST = "wall", "stride", "blast"


class Box(NamedTuple):
    """The outermost cells of a drawing."""

    left: int
    top: int
    right: int
    bottom: int

    def moved(self, by: Point) -> "Box":
        return Box(self.left + by[0], self.top + by[1], self.right + by[0], self.bottom + by[1])

    def including(self, point: Point) -> "Box":
        x, y = point
        return Box(min(self.left, x), min(self.top, y), max(self.right, x), max(self.bottom, y))

    def is_near(self, other: "Box", gap: int) -> bool:
        """Whether there is less than this gap between them."""
        return (
            self.left - other.right < gap
            and other.left - self.right < gap
            and self.top - other.bottom < gap
            and other.top - self.bottom < gap
        )


@dataclass(eq=False)
class Fragment:
    """A stretch of one player's trail. Its points count from where it began."""

    player: int
    serial: int
    marks: dict[Point, str]
    at: Point = (0, 0)
    box: Box = field(default=Box(0, 0, 0, 0))
    outside: bool = False
    edition: int = 0

    @property
    def key(self) -> str:
        return f"{self.player}.{self.serial}"

    def mark(self, direction: str, reach: int, mark: str) -> Point:
        dx, dy = STEP[direction]
        point = self.at[0] + dx * reach, self.at[1] + dy * reach
        self.marks[point] = mark
        self.edition += 1
        return point

    def stride(self, direction: str, mark: str = "") -> None:
        """Go one cell on. With no mark, whatever that cell has is kept."""
        dx, dy = STEP[direction]
        self.mark(direction, 1, STRIDE)
        ahead = self.at[0] + 2 * dx, self.at[1] + 2 * dy
        self.at = self.mark(direction, 2, mark or self.marks.get(ahead, STRIDE))
        self.box = self.box.including(self.at)


class Trails:
    def __init__(self) -> None:
        self.fragments: dict[int, list[Fragment]] = {}

    def hear(self, event: Event) -> None:
        match event:
            case events.Joined():
                self._begin(event.player, "start")
            case events.Hit():
                self._end(event.victim, "booty" if event.dropped_booty else "cross", "start")
            case events.Found(booty=True):
                self.fragments[event.player][-1].mark("north", 0, "booty")
            case events.Action():
                self._follow(event, self.fragments[event.player][-1])

    def _follow(self, event: events.Action, fragment: Fragment) -> None:
        way = event.direction
        match event:
            case events.Ok() | events.Inside():
                fragment.stride(way)
                fragment.outside = False
            case events.Outside() | events.Win():
                fragment.stride(way, way)
                fragment.outside = True
            case events.Trap():
                fragment.stride(way)
                self._end(event.player, "trap", "landing")
            case events.OffPath():
                self._end(event.player, "query", "path")
            case events.Blocked() if not fragment.outside:
                fragment.mark(way, 1, WALL)
            case events.Boom() if not fragment.outside:
                fragment.mark(way, 1, BLAST)

    def _end(self, player: int, last_mark: str, first_mark: str) -> None:
        self.fragments[player][-1].mark("north", 0, last_mark)
        self._begin(player, first_mark)

    def _begin(self, player: int, mark: str) -> None:
        fragments = self.fragments.setdefault(player, [])
        fragments.append(Fragment(player, len(fragments), {(0, 0): mark}))
