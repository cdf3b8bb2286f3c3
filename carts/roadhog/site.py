"""One level as it is being built: what a lock does to the field, the road and the script."""

from collections.abc import Iterator
from dataclasses import dataclass

from carts.roadhog.events import Lock, Place, Remove, Score
from carts.roadhog.field import EMPTY, SCENERY, Rows, at, put
from carts.roadhog.level import Level
from carts.roadhog.pieces import KIND, POINTS
from carts.roadhog.road import Road, trace
from engine.game import Event, Say
from engine.grid import Cell
from engine.triggers import Clause


@dataclass(slots=True)
class Site:
    """Every field is immutable, so that a shallow copy is independent."""

    level: Level
    rows: Rows
    road: Road
    speed: float
    locked: int = 0
    score: int = 0
    scored: int = 0
    """How many cells of the road have been paid for."""
    fired: tuple[int, ...] = ()
    message: str = ""
    dealt: str = ""
    """Pieces that the script has dealt and that have yet to appear."""

    @classmethod
    def of(cls, level: Level) -> "Site":
        return cls(level, level.rows, trace(level.rows), level.speed)

    def begin(self) -> list[Event]:
        events = list(self._run_script())
        self.road = trace(self.rows)
        return events

    def lock(self, cell: Cell, piece: str) -> list[Event]:
        self.rows = put(self.rows, cell, piece)
        self.locked += 1
        self.road = trace(self.rows)
        events = [Lock(cell, piece), *self._score_road()]
        # A script only changes scenery, so it can block or free the road's end but not move it.
        rows = self.rows
        events += self._run_script()
        if self.rows != rows:
            self.road = trace(self.rows)
        return events

    def _score_road(self) -> Iterator[Event]:
        cells = self.road.cells
        for index in range(self.scored, len(cells)):
            kind = KIND.get(at(self.rows, cells[index]))
            if kind and cells.index(cells[index]) == index:
                self.score += POINTS[kind]
                yield Score(cells[index], POINTS[kind])
        self.scored = len(cells)

    def _run_script(self) -> Iterator[Event]:
        for number, trigger in enumerate(self.level.triggers):
            if number not in self.fired and self._holds(trigger.when):
                yield from self.fire(number)

    def fire(self, number: int) -> list[Event]:
        """Perform a trigger's actions, leaving the road to be traced again."""
        self.fired += (number,)
        return [event for do in self.level.triggers[number].do for event in self._perform(do)]

    def _holds(self, condition: Clause) -> bool:
        match condition.name, condition.value:
            case "pieces", int(count):
                return self.locked >= count
            case "score", int(points):
                return self.score >= points
            case "reaches", cell:
                meets = cell == self.road.end and at(self.rows, cell) in SCENERY
                return self.locked > 0 and (meets or cell in self.road.cells)
        return True

    def _perform(self, action: Clause) -> Iterator[Event]:
        match action.name, action.value:
            case "say", text:
                self.message = text
                yield Say(text)
            case "speed", speed:
                self.speed = speed
            case "deal", pieces:
                self.dealt += pieces
            case "place", (cell, scenery) if at(self.rows, cell) == EMPTY:
                self.rows = put(self.rows, cell, scenery)
                yield Place(cell, scenery)
            case "remove", cell if (scenery := at(self.rows, cell)) in SCENERY:
                self.rows = put(self.rows, cell, EMPTY)
                yield Remove(cell, scenery)
