"""Proofs that a level cannot be won.

Every doubt goes the player's way: all scenery that the script might remove is gone, none is
placed, the hand is infinitely fast, and one cell may hold different pieces on different visits.
"""

from collections import deque
from dataclasses import replace

from carts.roadhog.bits import TOP_ROW, bit, empty_cells, reachable
from carts.roadhog.dealer import Bag
from carts.roadhog.field import EMPTY, FINISH, SCENERY, START_CELL, Rows, at, find, put
from carts.roadhog.level import Level
from carts.roadhog.pieces import OPENINGS, way_out
from carts.roadhog.road import DEAD_ENDS, trace
from carts.roadhog.solver.outlook import scripted
from carts.roadhog.solver.route import STEPS_A_SLICE, ways_on
from engine.grid import Cell, name_cells, neighbour
from engine.levelfile import Flaw
from engine.work import Work


def find_obstacle(level: Level) -> Work[Flaw | None]:
    """Why no deal and no player can win this level, if that can be proved."""
    rows = level.rows
    for cell in scripted(level, "remove"):
        if at(rows, cell) in SCENERY:
            rows = put(rows, cell, EMPTY)
    level = replace(level, rows=rows)
    if (yield from _new_cells(level, reachable(empty_cells(rows)), top_pieces=1)) is not None:
        return None
    return (yield from _explain(level))


def _explain(level: Level) -> Work[Flaw]:
    """Lift one restriction after another, and blame the one whose lifting opens a way."""
    road, empty = trace(level.rows), empty_cells(level.rows)
    if road.state in DEAD_ENDS:
        cell = road.end if at(level.rows, road.end) else road.cells[-1]
        return Flaw(f"{DEAD_ENDS[road.state]} at {name_cells([cell])}", (cell,))
    reach = reachable(empty)
    level = replace(level, bag=Bag())
    if cells := (yield from _new_cells(level, reach, top_pieces=1)):
        return Flaw("every route needs a kind of piece that is not in the bag", cells)
    if cells := (yield from _new_cells(level, reach)):
        top = tuple(cell for cell in cells if bit(cell) & TOP_ROW)
        return Flaw("every route needs two or more pieces in the top row, where one piles up", top)
    if cells := (yield from _new_cells(level, empty)):
        shut = tuple(cell for cell in cells if not bit(cell) & reach)
        return Flaw(f"no falling piece can reach {name_cells(shut)}, which the road needs", shut)
    return Flaw("the finish is walled off from the start", find(level.rows, FINISH))


def _new_cells(
    level: Level, usable: int, top_pieces: int | None = None
) -> Work[tuple[Cell, ...] | None]:
    """The empty cells along a shortest road to the finish, or None if there is no such road."""
    ways = {heading: [way.heading for way in ways] for heading, ways in ways_on(level).items()}
    queue: deque[tuple[Cell, str, int, tuple[Cell, ...]]] = deque([(START_CELL, "east", 0, ())])
    seen = set()
    while queue:
        last, heading, in_top_row, laid = queue.popleft()
        cell = neighbour(last, heading)
        found = at(level.rows, cell)
        if found == FINISH:
            return laid
        if found == EMPTY and usable & bit(cell):
            laid += (cell,)
            in_top_row += top_pieces is not None and cell[1] == 0
        if in_top_row > (top_pieces or 0) or (cell, heading, in_top_row) in seen:
            continue
        seen.add((cell, heading, in_top_row))
        if len(seen) % STEPS_A_SLICE == 0:
            yield
        onward = ways[heading] if laid[-1:] == (cell,) else _through(level.rows, cell, heading)
        queue.extend((cell, way, in_top_row, laid) for way in onward)
    return None


def _through(rows: Rows, cell: Cell, heading: str) -> list[str]:
    found = at(rows, cell)
    onward = way_out(found, heading) if found in OPENINGS else None
    return [onward] if onward else []
