"""What a trail proves about the maze, and whether two such proofs agree when laid together."""

from collections.abc import Callable, Iterator

from carts.labirint.paper.geometry import Point, plus

# Given an edge, the move that met a wall there and a later one that walked through it, says
# whether a bomb can account for both.
Excuse = Callable[[Point, int, int], bool]

PATH_END = "the path's end"
LANDMARK_WORTH = 4


class Evidence:
    """Steps that the one-way path may have falsified are no part of it."""

    def __init__(self) -> None:
        self.walked: dict[Point, int] = {}
        """Edges, each with the first move that crossed it."""
        self.walls: dict[Point, int] = {}
        """Edges, each with the last move that it stopped."""
        self.blasts: dict[int, Point] = {}
        """The edge at which each of these moves set off a bomb."""
        self.floor: set[Point] = set()
        """Cells inside the maze that were stepped on, and so hold no trap."""
        self.traps: dict[int, Point] = {}
        """The cell at which each of these moves fell into a trap."""
        self.landings: dict[int, Point] = {}
        """The cell at which each of these moves came out of one."""
        self.landmarks: dict[str, Point] = {}
        """Places of which the maze has only one. The spot outside an exit is named by its side."""

    def add(self, other: "Evidence", by: Point) -> None:
        """Take in other evidence, whose point 0 0 lies at `by`."""
        dx, dy = by
        for (x, y), move in other.walked.items():
            edge = x + dx, y + dy
            self.walked[edge] = min(self.walked.get(edge, move), move)
        for (x, y), move in other.walls.items():
            edge = x + dx, y + dy
            self.walls[edge] = max(self.walls.get(edge, move), move)
        self.floor.update((x + dx, y + dy) for x, y in other.floor)
        self.blasts.update((move, plus(edge, by)) for move, edge in other.blasts.items())
        self.traps.update((move, plus(cell, by)) for move, cell in other.traps.items())
        self.landings.update((move, plus(cell, by)) for move, cell in other.landings.items())
        self.landmarks.update((name, plus(cell, by)) for name, cell in other.landmarks.items())

    def clashes(self, other: "Evidence", by: Point, excused: Excuse) -> Iterator[Point]:
        """The points at which other evidence, laid at `by`, says the opposite of this."""
        dx, dy = by

        def is_explained(edge: Point, stopped: int, walked: int) -> bool:
            return stopped < walked and excused(edge, stopped, walked)

        for (x, y), walked in other.walked.items():
            edge = x + dx, y + dy
            if edge in self.walls and not is_explained(edge, self.walls[edge], walked):
                yield edge
        for (x, y), stopped in other.walls.items():
            edge = x + dx, y + dy
            if edge in self.walked and not is_explained(edge, stopped, self.walked[edge]):
                yield edge
        yield from self.floor.intersection(plus(cell, by) for cell in other.traps.values())
        yield from ((x, y) for x, y in self.traps.values() if (x - dx, y - dy) in other.floor)

    def agreement(self, other: "Evidence", by: Point) -> int:
        """How much of other evidence, laid at `by`, says the same as this."""
        edges = sum(plus(edge, by) in self.walls for edge in other.walls)
        edges += sum(plus(edge, by) in self.walked for edge in other.walked)
        places = sum(self.landmarks.get(n) == plus(at, by) for n, at in other.landmarks.items())
        for ours, theirs in ((self.traps, other.traps), (self.landings, other.landings)):
            places += len({plus(cell, by) for cell in theirs.values()} & set(ours.values()))
        return edges + LANDMARK_WORTH * places
