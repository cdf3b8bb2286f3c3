"""Each player's trail, drawn from the announcements alone. The path fools it, like a person."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from carts.labirint import events
from engine.game import Event
from engine.grid import neighbour

# In half squares: a cell has two even coordinates, and an edge one odd.
Point = tuple[int, int]

WALL, STRIDE, BLAST = "wall", "stride", "blast"
# The announcements after which a player no longer knows where they are.
FIRST_MARKS = {"joined": "start", "hit": "start", "trap": "landing", "off-path": "path"}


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
    first_move: int
    first_mark: str
    heard: list[tuple[int, Event]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.marks = {(0, 0): self.first_mark}
        self.at: Point = (0, 0)
        self.box = Box(0, 0, 0, 0)
        self._outside = False
        for _, event in self.heard:
            self._draw(event)

    @property
    def key(self) -> str:
        return f"{self.player}.{self.serial}"

    def hear(self, move: int, event: Event) -> None:
        self.heard.append((move, event))
        self._draw(event)

    def _draw(self, event: Event) -> None:
        match event:
            case events.Ok() | events.Inside():
                self._stride(event.direction)
                self._outside = False
            case events.Outside() | events.Win():
                self._stride(event.direction)
                self.marks[self.at], self._outside = event.direction, True
            case events.Trap():
                self._stride(event.direction)
                self.marks[self.at] = "trap"
            case events.OffPath():
                self.marks[self.at] = "query"
            case events.Hit():
                self.marks[self.at] = "booty" if event.dropped_booty else "cross"
            case events.Found(booty=True):
                self.marks[self.at] = "booty"
            case events.Blocked() if not self._outside:
                self.marks[neighbour(self.at, event.direction)] = WALL
            case events.Boom() if not self._outside:
                self.marks[neighbour(self.at, event.direction)] = BLAST

    def _stride(self, direction: str) -> None:
        edge = neighbour(self.at, direction)
        self.at = neighbour(edge, direction)
        self.marks[edge] = STRIDE
        self.marks.setdefault(self.at, STRIDE)
        self.box = self.box.including(self.at)


class Trails:
    def __init__(self) -> None:
        self.fragments: dict[int, list[Fragment]] = {}

    def hear(self, move: int, event: Event) -> None:
        if not isinstance(event, events.Announcement):
            return
        player = event.victim if isinstance(event, events.Hit) else event.player
        fragments = self.fragments.setdefault(player, [])
        if fragments:
            fragments[-1].hear(move, event)
        if event.kind in FIRST_MARKS:
            fragments.append(Fragment(player, len(fragments), move, FIRST_MARKS[event.kind]))

    def truncate(self, count: int) -> None:
        """Keep what the first `count` moves drew."""
        for player, fragments in list(self.fragments.items()):
            while fragments and fragments[-1].first_move >= count:
                fragments.pop()
            if fragments:
                kept = [item for item in fragments[-1].heard if item[0] < count]
                fragments[-1] = replace(fragments[-1], heard=kept)
            else:
                del self.fragments[player]
