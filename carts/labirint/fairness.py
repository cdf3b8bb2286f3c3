"""Whether every part of a maze can be reached and left, and the shortest way to win it."""

from collections.abc import Iterable

from carts.labirint.layout import CELLS, TRAP_EXITS, Layout, inside
from carts.labirint.maze import Maze, booty_cell, walk
from carts.labirint.script import OPEN, TAKEN
from engine.cart import Verdict
from engine.grid import DIRECTIONS, Cell, name_cells, neighbour
from engine.levelfile import Flaw
from engine.triggers import Trigger

Links = dict[Cell, list[Cell]]

POCKETS = "cells with no way back"


def outside_spots(layout: Layout) -> list[Cell]:
    return [neighbour(cell, side) for side in DIRECTIONS for cell in layout.exits(side)]


def _links(layout: Layout) -> Links:
    """Where one move can lead, from each place where a move can end."""
    places = [cell for cell in CELLS if layout.mark(cell) not in TRAP_EXITS]
    return {
        place: [walk(layout, place, direction)[1] for direction in DIRECTIONS]
        for place in places + outside_spots(layout)
    }


def _reversed(links: Links) -> Links:
    back: Links = {place: [] for place in links}
    for place, targets in links.items():
        for target in targets:
            back[target].append(place)
    return back


def _flood(links: Links, start: Cell) -> dict[Cell, Cell]:
    """Each place that can be reached, nearest first, with the place before it."""
    before = {start: start}
    queue = [start]
    for place in queue:
        for target in links[place]:
            if target not in before:
                before[target] = place
                queue.append(target)
    return before


def _main_part(links: Links, back: Links) -> Cell:
    """A place in the largest part whose places can all reach each other."""
    largest: list[Cell] = []
    sorted_out: set[Cell] = set()
    for place in links:
        if place not in sorted_out and len(largest) < len(links) - len(sorted_out):
            returning = _flood(back, place)
            part = [other for other in _flood(links, place) if other in returning]
            sorted_out.update(part)
            largest = max(largest, part, key=len)
    return largest[0]


def unfairness(layout: Layout) -> list[Flaw]:
    """Why a layout with no flaws is unfair; nothing if it is fair."""
    links = _links(layout)
    back = _reversed(links)
    hub = _main_part(links, back)
    reached, returning = _flood(links, hub), _flood(back, hub)
    cells = [place for place in links if inside(place)]
    traps = layout.cells_marked(*TRAP_EXITS)
    findings = {
        "cells that cannot be reached": [c for c in cells if c not in reached],
        POCKETS: [c for c in cells if c in reached and c not in returning],
        "walled-in traps": [c for c in traps if all(layout.has_wall(c, d) for d in DIRECTIONS)],
    }
    return [
        Flaw(f"{what}: {name_cells(found)}", tuple(found))
        for what, found in findings.items()
        if found
    ]


def _route(links: Links, start: Cell, goals: list[Cell]) -> list[Cell]:
    before = _flood(links, start)
    route = [place for place in before if place in goals][:1]
    while route and route[-1] != start:
        route.append(before[route[-1]])
    return route[::-1]


def shortest_solution(layout: Layout, start: Cell | None = None) -> list[Cell]:
    """The places of the shortest win with no bombs, or none if there is no such win.

    It begins at `start`, or else outside the best exit, and ends outside.
    """
    links = _links(layout)
    booty, spots = booty_cell(layout), outside_spots(layout)
    if start is not None:
        links[start] = [walk(layout, start, direction)[1] for direction in DIRECTIONS]
    ways_in = [_route(links, place, [booty]) for place in (spots if start is None else [start])]
    way_in = min(filter(None, ways_in), key=len, default=[])
    way_out = _route(links, booty, spots)
    return way_in + way_out[1:] if way_in and way_out else []


def _opened(layout: Layout, triggers: Iterable[Trigger]) -> Layout:
    for action in (a for trigger in triggers for a in trigger.do if a.name == OPEN.name):
        layout = layout.with_wall(action.value, standing=False)
    return layout


def judged_layout(maze: Maze) -> Layout:
    """Walls that a script is sure to open count as open."""
    return _opened(maze.layout, (t for t in maze.triggers if t.when.name != TAKEN.name))


def verdict(maze: Maze) -> Verdict:
    layout = judged_layout(maze)
    reasons = "; ".join(flaw.message for flaw in unfairness(layout))
    if not reasons:
        moves = len(shortest_solution(layout)) - 1
        return Verdict("winnable", f"fair; in, to the booty and out again takes {moves} moves")
    if not unfairness(_opened(layout, maze.triggers)):
        return Verdict("undecided", f"fair only once the booty is taken; until then, {reasons}")
    return Verdict("impossible", f"unfair; {reasons}; open a wall, or move a trap or the path")
