"""What to expect at each point of a sheet, given all the other sheets."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from carts.labirint.layout import SIZE
from carts.labirint.rival.jigsaw import Placing
from carts.labirint.rival.sheet import (
    DOUBT,
    TO_EDGE,
    TRAP_SHARE,
    USUAL,
    WALL_SHARE,
    Fact,
    Odds,
    Point,
    Sheet,
)

FAINT = 0.015
USUAL_EXIT = 0.12


@dataclass(frozen=True, slots=True)
class Edge:
    open: float
    exit: float
    internal: float


@dataclass(frozen=True, slots=True)
class Floor:
    trap: float
    path: float
    """This grows past 1 for a cell that has led onto the path again and again."""
    falls: float
    unsearched: float


class Outlook:
    def __init__(self, sheet: Sheet, placing: Placing) -> None:
        self.sheet = sheet
        self.placing = placing
        self._overlays = [
            (other, strong)
            for other, shifts in placing.shifts.items()
            if (strong := [item for item in shifts.items() if item[1] > FAINT])
        ]
        self._floors: dict[Point, Floor] = {}
        self._inside: Odds = {}

    def locate(self, sheet: Sheet, at: Point) -> Odds:
        """Where on this sheet a point of another one is."""
        return {shift + at: odds for shift, odds in self.placing.shifts.get(sheet, {}).items()}

    def _share(self, points: Collection[Point], at: Point) -> float:
        return sum([odds for origin, odds in self.placing.origins.items() if origin + at in points])

    def inside(self, at: Point) -> float:
        if at not in self._inside:
            self._inside[at] = self._share(USUAL[Fact.FLOOR], at)
        return self._inside[at]

    def _seen(self, at: Point) -> list[float]:
        """The chance that some sheet has each fact here."""
        seen = [0.0] * (len(Fact) + 1)
        for sheet, shifts in self._overlays:
            for shift, odds in shifts:
                if fact := sheet.facts.get(at - shift):
                    seen[fact] += odds
        return [min(odds, 1.0) for odds in seen]

    def edge(self, at: Point, side_has_exit: bool = False) -> Edge:
        """`side_has_exit` says that the one exit in this direction has been found."""
        drawn = self.sheet.facts.get(at)
        if drawn == Fact.OPEN:
            return Edge(open=1.0, exit=0.0, internal=1.0)
        if drawn in (Fact.EXIT, Fact.EXTERNAL):
            return Edge(open=0.0, exit=float(drawn == Fact.EXIT), internal=0.0)
        internal = self._share(USUAL[Fact.OPEN], at)
        if drawn:
            return Edge(internal if drawn == Fact.BLASTED else 0.0, 0.0, internal)
        seen = self._seen(at)
        opened = max(seen[Fact.OPEN], seen[Fact.BLASTED] * internal)
        unseen = max(DOUBT, 1 - opened - seen[Fact.WALL] - seen[Fact.EXIT] - seen[Fact.EXTERNAL])
        untried = DOUBT if side_has_exit else USUAL_EXIT
        return Edge(
            open=min(1.0, opened + unseen * internal * (1 - WALL_SHARE)),
            exit=seen[Fact.EXIT] + unseen * untried * self._share(USUAL[Fact.EXIT], at),
            internal=internal,
        )

    def floor(self, at: Point) -> Floor:
        if at not in self._floors:
            seen = self._seen(at)
            unsearched, path, falls = 1.0, 0.0, 0.0
            for sheet, shifts in self._overlays:
                searched = 0.0
                for shift, odds in shifts:
                    searched += odds * sheet.searched.get(at - shift, 0.0)
                    path += odds * sheet.path.get(at - shift, 0.0)
                    falls += odds * sheet.falls.get(at - shift, 0.0)
                unsearched *= 1 - searched
            unsafe = 1 - seen[Fact.FLOOR]
            trap = seen[Fact.TRAP] + (1 - seen[Fact.TRAP]) * TRAP_SHARE
            self._floors[at] = Floor(trap * unsafe, path * max(unsafe, 0.1), falls, unsearched)
        return self._floors[at]

    def line_of_fire(self, at: Point, direction: str) -> Odds:
        """The chance that a shot gets as far as each cell."""
        line, clear = {}, 1.0
        for _ in range(SIZE - 1):
            clear *= self.edge(at + TO_EDGE[direction]).open
            at += 2 * TO_EDGE[direction]
            line[at] = clear
        return line

    def path_ends(self, cells: list[Point], moves: int) -> Iterator[tuple[Point, float]]:
        """Where a path through these cells may be after more moves, and how likely each way is."""
        if not moves:
            yield cells[-1], 1.0
        elif self.sheet.facts.get(cells[-1]) is None:
            for half in TO_EDGE.values():
                if (ahead := cells[-1] + 2 * half) not in cells:
                    taken = self.edge(cells[-1] + half).open / 2
                    for end, chance in self.path_ends([*cells, ahead], moves - 1):
                        yield end, taken * chance
