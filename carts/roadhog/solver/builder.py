"""Where each piece goes: into the route, else under it, else out of the way."""

from collections.abc import Iterator

from carts.roadhog.bits import ROW, bit, cells, mask, resting
from carts.roadhog.field import ENTRY
from carts.roadhog.level import Level
from carts.roadhog.levelstate import LevelState
from carts.roadhog.road import FINISHED, OPEN, trace
from carts.roadhog.solver.flight import Landing
from carts.roadhog.solver.hand import Hand
from carts.roadhog.solver.outlook import Outlook, outlook
from carts.roadhog.solver.route import NO_ROUTE, Route, find_route
from carts.roadhog.view import View
from engine.grid import Cell
from engine.work import Work

MAX_RESCUES = 12


class Builder:
    """Keeps to one route for as long as the field turns out as it expects."""

    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self._route = NO_ROUTE
        self._expected: object = None

    def choose(self, level: Level, view: View) -> Work[Landing]:
        site = _site_of(level, view)
        if self._expected != (level, site.rows, site.script.fired):
            self._route = (yield from find_route(site, self._hand)) or NO_ROUTE
        yield
        landing = yield from self._best(_Choice(site, view, self._hand, self._route))
        self._expected = (level, _after(site, landing).rows, site.script.fired)
        return landing

    def _best(self, choice: "_Choice") -> Work[Landing]:
        for landing in choice.by_merit():
            yield
            if choice.is_harmless(landing):
                return landing
        survivable = []
        for landing in choice.everything():
            yield
            if _survives(after := _after(choice.site, landing), landing):
                survivable.append((landing, after))
        for landing, after in survivable[:MAX_RESCUES]:
            if route := (yield from find_route(after, self._hand)):
                self._route = route
                return landing
        self._route = NO_ROUTE
        return survivable[0][0] if survivable else next(choice.everything())


class _Choice:
    """The landings open to one piece, weighed on the field as it is and as it will be."""

    def __init__(self, site: LevelState, view: View, hand: Hand, route: Route) -> None:
        self.site, self._view, self._hand, self._route = site, view, hand, route
        self._now = outlook(site, hand)
        self._later = outlook(site, hand, route.triggers)
        self._road = mask(route.needs)
        self._wanted = route.works & (self._now.empty | self._later.empty)
        self._spots = hand.reach_now(self._now.empty, view) & resting(self._now.empty)

    def by_merit(self) -> Iterator[Landing]:
        view, needs = self._view, self._route.needs
        on_route = [cell for cell in needs if bit(cell) & self._spots]
        for cell in sorted(on_route, key=lambda c: (c != view.open_end, -self._load(c))):
            for piece in self._hand.turnings(view, cell[1]):
                if piece in needs[cell]:
                    yield Landing(cell, piece)
        scaffolding = cells(self._spots & self._wanted & ~self._road)
        for cell in sorted(scaffolding, key=lambda c: (-self._load(c), c)):
            yield Landing(cell, view.piece)
        for cell in sorted(cells(self._spots & ~self._wanted), key=self._nuisance):
            yield Landing(cell, view.piece)

    def everything(self) -> Iterator[Landing]:
        for cell in sorted(cells(self._spots), key=self._nuisance):
            for piece in self._hand.turnings(self._view, cell[1]):
                yield Landing(cell, piece)

    def is_harmless(self, landing: Landing) -> bool:
        """Whether the game goes on with the rest of the route still within reach."""
        if self._cut_off(self._later, landing.cell) & self._wanted:
            return False
        after = _after(self.site, landing)
        lost = self._now.reach & ~outlook(after, self._hand).reach & ~bit(landing.cell)
        return _survives(after, landing) and not lost & self._wanted

    def _cut_off(self, ahead: Outlook, cell: Cell) -> int:
        reach = self._hand.reach(ahead.empty & ~bit(cell), ahead.speed)
        return ahead.reach & ~reach & ~bit(cell)

    def _load(self, cell: Cell) -> int:
        """How many pieces are waiting to be stacked on this cell."""
        above, load = bit(cell), 0
        while above := above >> ROW & self._wanted:
            load += 1
        return load

    def _nuisance(self, cell: Cell) -> tuple[int, ...]:
        beside_the_works = bool((self._wanted << 1 | self._wanted >> 1) & bit(cell))
        x, y = cell
        return self._cut_off(self._now, cell).bit_count(), beside_the_works - y, -abs(x - ENTRY[0])


def _site_of(level: Level, view: View) -> LevelState:
    locked = view.pieces_locked
    paid = len(view.road) if locked else 0
    road = trace(view.rows)
    return LevelState(
        level, view.rows, road, view.speed, locked, view.level_score, paid, view.script
    )


def _after(site: LevelState, landing: Landing) -> LevelState:
    site = site.copy()
    site.lock(landing.cell, landing.piece)
    return site


def _survives(after: LevelState, landing: Landing) -> bool:
    return after.road.state == FINISHED or (after.road.state == OPEN and landing.cell[1] > 0)
