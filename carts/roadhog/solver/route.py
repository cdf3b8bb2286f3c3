"""Finding a cheap route from the open end to the finish.

Any route whose cells are all within reach can be built: lay it and its scaffolding from the bottom
row upwards, and each row from its far ends inwards. So the search need not think about order.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from carts.roadhog.bits import TOP_ROW, bit, with_scaffolding
from carts.roadhog.field import FINISH, at, is_scenery
from carts.roadhog.level import Level
from carts.roadhog.levelstate import LevelState
from carts.roadhog.pieces import KIND, OPENINGS, POINTS, way_out
from carts.roadhog.road import FINISHED
from carts.roadhog.solver.hand import Hand
from carts.roadhog.solver.outlook import Outlook, Triggers, outlook, pending, scripted
from engine.grid import DIRECTIONS, Cell, neighbour
from engine.work import Work

# Costs are in tenths of a piece dealt. Scaffolding is cheap because it uses up the misfits.
PIECE_COST = 10
SCAFFOLD_COST = 6
SCRIPTED_PIECE_COST = 200
HEADROOM_COSTS = {0: 100, 1: 30, 2: 10}
SOON = 40
"""Triggers due within this many pieces are planned for."""
VISITS = (1, 5)
"""How many routes may arrive at a cell the same way. More are tried when the first fails."""
MAX_STEPS = 12_000
STEPS_A_SLICE = 40


@dataclass(frozen=True)
class Route:
    needs: dict[Cell, str]
    """For each cell still to be laid, in the road's order, the pieces that fit."""
    works: int
    """Those cells and their scaffolding."""
    triggers: Triggers
    """The triggers that the route expects to fire."""


NO_ROUTE = Route({}, 0, ())


class Way(NamedTuple):
    """One way of leaving an empty cell."""

    heading: str
    pieces: str
    cost: int


class _Stub(NamedTuple):
    """A road under consideration, about to enter `cell`."""

    cost: int
    cell: Cell
    heading: str
    triggers: Triggers
    points: int
    laid: tuple[tuple[Cell, str], ...] = ()
    used: int = 0
    filled: int = 0


def ways_on(level: Level) -> dict[str, list[Way]]:
    """By heading, the ways through an empty cell that this level's pieces allow."""
    dealt = {KIND[piece] for pieces in scripted(level, "deal") for piece in pieces}
    kinds = dealt | {KIND[piece] for piece in level.bag.pieces}
    available = [piece for piece in OPENINGS if KIND[piece] in kinds]
    return {
        heading: [
            Way(onward, pieces, _wait_for(pieces, level))
            for onward in DIRECTIONS
            if (pieces := "".join(p for p in available if way_out(p, heading) == onward))
        ]
        for heading in DIRECTIONS
    }


def _wait_for(pieces: str, level: Level) -> int:
    kinds, bag = {KIND[piece] for piece in pieces}, level.bag.pieces
    fitting = sum(KIND[piece] in kinds for piece in bag)
    return PIECE_COST * len(bag) // fitting if fitting else SCRIPTED_PIECE_COST


def find_route(site: LevelState, hand: Hand) -> Work[Route | None]:
    if site.road.state == FINISHED:
        return NO_ROUTE
    timed = pending(site, "pieces")
    soon = tuple(number for due, number in timed if due - site.locked <= SOON)
    search = _Search(site, hand)
    for visits in VISITS:
        # Failing the likely future, outwait every trigger, or else outrun them all.
        for expected in dict.fromkeys([soon, tuple(number for _, number in timed), ()]):
            if route := (yield from search.run(expected, visits)):
                return route
    return None


class _Search:
    """Dijkstra's search over cells and headings, firing the triggers that each road would."""

    def __init__(self, site: LevelState, hand: Hand) -> None:
        self._site, self._hand = site, hand
        self._ways = ways_on(site.level)
        self._switches = pending(site, "reaches")
        self._tolls = pending(site, "score")
        # Longer roads are worth telling apart only while their points might open a way.
        self._enough = max(
            (
                due
                for due, n in self._tolls
                for do in site.level.triggers[n].do
                if do.name == "remove"
            ),
            default=0,
        )
        self._outlooks: dict[Triggers, Outlook] = {}

    def run(self, expected: Triggers, visits: int) -> Work[Route | None]:
        road, order = self._site.road, count(1)
        start = _Stub(0, road.end, road.heading, expected, self._site.score)
        for cell in road.cells:
            start = self._fire(start, cell)
        queue = [(0, 0, start)]
        seen: Counter[object] = Counter()
        for step in range(MAX_STEPS):
            if not queue:
                break
            if step % STEPS_A_SLICE == 0:
                yield
            stub = heappop(queue)[2]
            if at(self._site.rows, stub.cell) == FINISH:
                return Route(dict(stub.laid), stub.filled, stub.triggers)
            points = min(stub.points, self._enough)
            state = (stub.cell, stub.heading, stub.triggers, points, stub.used & TOP_ROW > 0)
            seen[state] += 1
            if seen[state] <= visits:
                for longer in self._extend(stub):
                    heappush(queue, (longer.cost, next(order), longer))
        return None

    def _outlook(self, triggers: Triggers) -> Outlook:
        if triggers not in self._outlooks:
            self._outlooks[triggers] = outlook(self._site, self._hand, triggers)
        return self._outlooks[triggers]

    def _fire(self, stub: _Stub, cell: Cell) -> _Stub:
        due = [number for switch, number in self._switches if switch == cell]
        due += [number for points, number in self._tolls if points <= stub.points]
        new = [number for number in due if number not in stub.triggers]
        return stub._replace(triggers=(*stub.triggers, *new)) if new else stub

    def _extend(self, stub: _Stub) -> Iterator[_Stub]:
        cell = stub.cell
        found = at(self._outlook(stub.triggers).rows, cell)
        if found in OPENINGS:
            if onward := way_out(found, stub.heading):
                points = stub.points + POINTS[KIND[found]]
                passed = stub._replace(cell=neighbour(cell, onward), heading=onward, points=points)
                yield self._fire(passed, cell)
        elif found:
            for longer in self._lay(self._fire(stub, cell) if is_scenery(found) else stub):
                yield self._fire(longer, cell)

    def _lay(self, stub: _Stub) -> Iterator[_Stub]:
        cell, here, ahead = stub.cell, bit(stub.cell), self._outlook(stub.triggers)
        if stub.used & here:
            yield from self._cross(stub)
        # A piece in the top row ends the game, so only the last piece may go there.
        elif ahead.reach & here and not (here & TOP_ROW and stub.used & TOP_ROW):
            filled = stub.filled | with_scaffolding(here, ahead.empty)
            scaffolding = (filled ^ stub.filled).bit_count() - 1
            cost = stub.cost + SCAFFOLD_COST * scaffolding + HEADROOM_COSTS.get(cell[1], 0)
            for way in self._ways[stub.heading]:
                yield _Stub(
                    cost + way.cost,
                    neighbour(cell, way.heading),
                    way.heading,
                    stub.triggers,
                    stub.points + POINTS[KIND[way.pieces[0]]],
                    (*stub.laid, (cell, way.pieces)),
                    stub.used | here,
                    filled,
                )

    def _cross(self, stub: _Stub) -> Iterator[_Stub]:
        if "+" in dict(stub.laid)[stub.cell]:
            yield stub._replace(
                cost=stub.cost + _wait_for("+", self._site.level),
                cell=neighbour(stub.cell, stub.heading),
                laid=(*stub.laid, (stub.cell, "+")),
            )
