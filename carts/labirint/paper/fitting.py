"""How well the fragments on a sheet agree where they have been laid."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from carts.labirint.paper.evidence import LANDMARK_WORTH, Evidence
from carts.labirint.paper.geometry import Box, Point, minus, plus
from carts.labirint.paper.page import Laid, Page
from carts.labirint.paper.trails import WALL, Fragment
from engine.grid import DIRECTIONS, STEP

SNAP_GAIN = 2
"""How much better a place must agree to draw a fragment from one that contradicts nothing."""


class Fit(NamedTuple):
    clashes: int
    agreement: int


class Findings(NamedTuple):
    """What some fragments prove together, and where they deny each other."""

    evidence: Evidence
    certain: set[Point]
    unless_bombed: set[Point]


def contradictions(page: Page) -> set[Point]:
    """Where one thing on the sheet denies another, and no bomb drawn there explains it."""
    placed = [f for f in page.shown if f.key in page.pinned or len(page.group(f)) > 1]
    growing = page.laid(f for f in placed if f in page.growing)
    finished = page.laid(f for f in placed if f not in page.growing)
    old = _settled(finished, frozenset(_pencilled(page).walls), page.edge)
    new = _compare(growing, Evidence(), page.edge, beside=old.evidence)
    blasts = {*old.evidence.blasts.values(), *new.evidence.blasts.values()}
    return old.certain | new.certain | (old.unless_bombed | new.unless_bombed) - blasts


@lru_cache(2)
def _settled(finished: Laid, ruled: frozenset[Point], edge: Box | None) -> Findings:
    return _compare(finished, _ruled(ruled), edge)


def _compare(
    laid: Laid, whole: Evidence, edge: Box | None, beside: Evidence | None = None
) -> Findings:
    found = Findings(whole, set(), set())

    def might_be_bombed(point: Point, stopped: int, walked: int) -> bool:
        found.unless_bombed.add(point)
        return True

    for fragment, at in laid:
        for other in filter(None, (whole, beside)):
            found.certain.update(other.clashes(fragment.evidence, at, might_be_bombed))
        found.certain.update(_through_the_outline(edge, fragment.evidence, at))
        whole.add(fragment.evidence, at)
    return found


class Fitting:
    """A fragment, with any that are joined to it, being tried against the rest of a sheet."""

    def __init__(self, page: Page, fragment: Fragment) -> None:
        group, origin = page.group(fragment), page.places[fragment.key]
        self._edge = None if page.holds_outline(fragment) else page.edge
        self._held = _gathered(page, group, Evidence(), origin)
        others = (other for other in page.shown if other not in group)
        self._rest = _gathered(page, others, _pencilled(page, but=group), (0, 0))

    def at(self, place: Point) -> Fit:
        held, rest = self._held, self._rest
        blasts = {*rest.blasts.values(), *(plus(edge, place) for edge in held.blasts.values())}
        clashes = {
            *rest.clashes(held, place, lambda edge, *_: edge in blasts),
            *_through_the_outline(self._edge, held, place),
        }
        exits = sum(_is_exit(self._edge, side, plus(at, place)) for side, at in _exits(held))
        return Fit(len(clashes), rest.agreement(held, place) + LANDMARK_WORTH * exits)

    def snapped(self, place: Point) -> Point:
        """A place within a square of this one at which it plainly fits better, or else this."""
        here = self.at(place)
        best, needed = place, 1 if here.clashes else here.agreement + SNAP_GAIN
        for step in product((0, -2, 2), repeat=2):
            fit = self.at(plus(place, (step[0], step[1])))
            if not fit.clashes and fit.agreement >= needed:
                best, needed = plus(place, (step[0], step[1])), fit.agreement + 1
        return best


def _gathered(page: Page, fragments: Iterable[Fragment], into: Evidence, origin: Point) -> Evidence:
    for fragment in fragments:
        into.add(fragment.evidence, minus(page.places[fragment.key], origin))
    return into


def _pencilled(page: Page, but: Iterable[Fragment] = ()) -> Evidence:
    marks = page.marks_apart_from({fragment.key for fragment in but})
    return _ruled(point for point, mark in marks.items() if mark == WALL)


def _ruled(walls: Iterable[Point]) -> Evidence:
    """A ruled wall counts as one that was met before the game began."""
    evidence = Evidence()
    evidence.walls = dict.fromkeys(walls, -1)
    return evidence


def _exits(evidence: Evidence) -> list[tuple[str, Point]]:
    return [(side, evidence.landmarks[side]) for side in DIRECTIONS if side in evidence.landmarks]


def _is_exit(edge: Box | None, side: str, spot: Point) -> bool:
    """Whether this spot is just outside the maze, on this side of it."""
    within = spot[0] - 2 * STEP[side][0], spot[1] - 2 * STEP[side][1]
    return bool(edge and edge.holds(within) and not edge.holds(spot))


def _through_the_outline(edge: Box | None, evidence: Evidence, at: Point) -> Iterator[Point]:
    """Steps across the maze's edge that met no exit, and exits that lie within it."""
    if not edge:
        return
    spots = {side: plus(spot, at) for side, spot in _exits(evidence)}
    yield from (spot for spot in spots.values() if edge.holds(spot))
    doors = {minus(spot, STEP[side]) for side, spot in spots.items() if _is_exit(edge, side, spot)}
    walls = edge.grown(1)
    for step in evidence.walked:
        point = plus(step, at)
        if walls.holds(point) and not edge.holds(point) and point not in doors:
            yield point
