"""A rival's turn: shoot if someone is in line, blast a short cut, and move."""

from collections import deque
from collections.abc import Callable
from functools import partial

from carts.labirint import events
from carts.labirint.rival.notebook import Notebook
from carts.labirint.rival.outlook import Outlook
from carts.labirint.rival.planner import Aim, Planner
from carts.labirint.rival.sheet import DOUBT, TO_EDGE, Odds, Point
from carts.labirint.view import EXPERT, Seat, View
from engine.game import Event
from engine.grid import DIRECTIONS, Cell
from engine.work import Work

# The chance of a hit that is worth a shell.
SHOOT_CARRIER, SHOOT_ANYONE = 0.15, 0.6
WORTH_CHASING = 0.2
# The worth of stepping outside, where that of a cell not yet searched is 1.
ESCAPING, RELOADING, RESTOCKING = 4.0, 20.0, 1.5
# In moves. In company a blast shares its turn with the move, and so costs less.
BOMB_COST_ALONE, BOMB_COST_IN_COMPANY = 2.5, 1.0
STALE_AFTER = 300
RIM_BONUS, ISLAND_SHARE = 0.25, 0.3


class Rival:
    def __init__(self, number: int, start: Cell, strength: str = EXPERT) -> None:
        self.number = number
        self.strength = strength
        self._notebook = Notebook(number, start)
        self._unread: deque[Event] = deque()
        self._fruitless_moves = 0

    def hear(self, event: Event) -> None:
        self._unread.append(event)

    def think(self, view: View) -> Work[str]:
        while self._unread:
            yield from self._read(self._unread.popleft())
            yield
        return f"{self.number} {(yield from self._action(view))}"

    def _read(self, event: Event) -> Work[None]:
        yield from self._notebook.read(event)
        if isinstance(event, events.Found) and event.booty:
            self._fruitless_moves = 0
        elif isinstance(event, events.Move) and event.player == self.number:
            self._fruitless_moves += 1
            # By now it has seen everything twice, so a mistake on some sheet is hiding the way.
            if self._fruitless_moves % STALE_AFTER == 0:
                self._notebook.start_afresh()

    def _action(self, view: View) -> Work[str]:
        me = next(seat for seat in view.players if seat.number == self.number)
        walker = self._notebook.walkers[self.number]
        alone = len(view.players) == 1
        done = () if alone else view.done
        if walker.way_in:
            return "pass" if "move" in done else f"move {walker.way_in}"
        outlook = yield from self._notebook.outlook(walker.sheet)
        if "shoot" not in done and (way := (yield from self._target(view, me, outlook))):
            return f"shoot {way}"
        if "move" in done:
            return "pass"
        planner = Planner(outlook, self._aim(view, me, outlook), self._notebook.exits)
        if me.bombs and "explode" not in done:
            planner.bomb_cost = BOMB_COST_ALONE if alone else BOMB_COST_IN_COMPANY
        return (yield from planner.first_action(walker.at))

    def _aim(self, view: View, me: Seat, outlook: Outlook) -> Aim:
        def unsearched(at: Point) -> float:
            return outlook.floor(at).unsearched

        carrier = next((seat for seat in view.players if seat.booty), None)
        if carrier is me:
            return Aim(lambda at: DOUBT * unsearched(at), outside=ESCAPING)
        if carrier:
            # With no idea where the carrier is, more of the map is the way to find out.
            odds = self._whereabouts(carrier, outlook)
            is_placed = me.shells and max(odds.values(), default=0.0) > WORTH_CHASING
            return Aim(_scaled(odds) if is_placed else unsearched, 0.0 if me.shells else RELOADING)
        if dropped := self._notebook.dropped:
            there = _scaled({at: p * unsearched(at) for at, p in outlook.locate(*dropped).items()})
            return Aim(lambda at: max(there(at), DOUBT * unsearched(at)), outside=0.0)
        return Aim(partial(_promise, outlook), outside=0.0 if me.bombs else RESTOCKING)

    def _whereabouts(self, seat: Seat, outlook: Outlook) -> Odds:
        walker = self._notebook.walkers[seat.number]
        return {} if walker.way_in else outlook.locate(walker.sheet, walker.at)

    def _target(self, view: View, me: Seat, outlook: Outlook) -> Work[str]:
        """The direction of a shot that is worth its shell, if there is one."""
        # The last shell is kept for whoever has the booty.
        targets = [s for s in view.players if s is not me and me.shells > (0 if s.booty else 1)]
        best, choice = 1.0, ""
        for way in DIRECTIONS if targets else ():
            line = outlook.line_of_fire(self._notebook.walkers[self.number].at, way)
            for seat in targets:
                there = self._whereabouts(seat, outlook)
                odds = sum(clear * there.get(at, 0.0) for at, clear in line.items())
                merit = odds / (SHOOT_CARRIER if seat.booty else SHOOT_ANYONE)
                if merit > best:
                    best, choice = merit, way
            yield
        return choice


def _promise(outlook: Outlook, at: Point) -> float:
    """The rim tells a lost player where it is, and a cell among searched ones leads nowhere new."""
    if (worth := outlook.floor(at).unsearched) < DOUBT:
        return worth
    around = [at + 2 * half for half in TO_EDGE.values()]
    worth *= 1 + RIM_BONUS * sum(1 - outlook.inside(cell) for cell in around)
    onward = sum(outlook.inside(cell) * outlook.floor(cell).unsearched for cell in around)
    return worth if onward >= 1 / 2 else worth * ISLAND_SHARE


def _scaled(odds: Odds) -> Callable[[Point], float]:
    """A worth of 1 for the likeliest cell, and less for the others."""
    most = max([*odds.values(), DOUBT])
    return lambda at: odds.get(at, 0.0) / most
