"""Roadhog's rules: the falling piece, the three endings and the run of levels."""

from copy import copy
from dataclasses import replace
from typing import Self

from carts.roadhog.dealer import Dealer
from carts.roadhog.events import (
    DeadEnd,
    GameComplete,
    LevelComplete,
    PiledUp,
    Plunge,
    Rotate,
    Steer,
)
from carts.roadhog.field import EMPTY, ENTRY, at
from carts.roadhog.level import level_of_set
from carts.roadhog.pieces import CLOCKWISE, OPENINGS, SPELLINGS
from carts.roadhog.road import DEAD_ENDS, FINISHED
from carts.roadhog.site import Site
from carts.roadhog.view import View
from engine.fault import Fault, IllegalMove, quoted
from engine.game import MAX_WAIT, Event, Game, Setup, whole_number
from engine.grid import neighbour
from engine.rng import MASK

WON, DEAD_END, PILED_UP = "won", "dead-end", "piled-up"
LEVEL_POINTS = 1_000
GAME_POINTS = 10_000
TICKS_A_SECOND = 60
PLUNGE_INTERVAL = 3
MOVES = ("left", "right", "rotate", "plunge", "wait 1", "settle")


def fall_interval(speed: float) -> int:
    return round(TICKS_A_SECOND / speed)


class Roadhog(Game[View]):
    def __init__(self, setup: Setup) -> None:
        if not setup.levels:
            raise Fault("a game of Roadhog needs at least one level")
        for piece in setup.deal:
            if piece not in SPELLINGS:
                raise Fault(f"{quoted(piece)} in the deal is not one of {' '.join(OPENINGS)}")
        self._texts = setup.levels
        self._dealer = Dealer(setup.seed & MASK, "".join(SPELLINGS[p] for p in setup.deal))
        self._begin_level(1)

    @property
    def next_piece(self) -> str:
        """The piece after the falling one, unless this lock makes a level script deal another."""
        return self._site.dealt[:1] or self._dealer.draw(self._site.level.bag)[0]

    def _begin_level(self, number: int) -> None:
        self._site = Site.of(level_of_set(self._texts[number - 1], number))
        self.level_number = number
        self._unreported = tuple(self._site.begin())
        self._dealer = replace(self._dealer, shuffled="")
        self._appear()

    def _appear(self) -> None:
        site = self._site
        if site.dealt:
            self._piece, site.dealt = site.dealt[0], site.dealt[1:]
        else:
            self._piece, self._dealer = self._dealer.draw(site.level.bag)
        self._cell = ENTRY
        self._plunging = False
        self._ticks_to_fall = self._interval = fall_interval(site.speed)

    def _apply(self, words: list[str]) -> list[Event]:
        before = self.copy()
        self._unreported = ()
        try:
            return [*before._unreported, *self._move(words)]
        except Fault:  # The next level's file may prove broken in the middle of a wait.
            self.__dict__ = before.__dict__
            raise

    def _move(self, words: list[str]) -> list[Event]:
        match words:
            case ["left"]:
                return self._steer("west")
            case ["right"]:
                return self._steer("east")
            case ["rotate"]:
                return self._rotate()
            case ["plunge"]:
                return self._plunge()
            case ["wait", ticks]:
                return self._wait(whole_number(ticks, 1, MAX_WAIT))
            case ["settle"]:
                return self._settle()
        known = "left, right, rotate, plunge, wait TICKS, settle or end"
        raise IllegalMove(f"{quoted(' '.join(words))} is not a move; use {known}")

    def _shift(self, direction: str) -> bool:
        cell = neighbour(self._cell, direction)
        if at(self._site.rows, cell) != EMPTY:
            return False
        self._cell = cell
        return True

    def _steer(self, direction: str) -> list[Event]:
        return [Steer(self._cell)] if self._shift(direction) else []

    def _rotate(self) -> list[Event]:
        before, self._piece = self._piece, CLOCKWISE[self._piece]
        return [Rotate(self._piece)] if self._piece != before else []

    def _plunge(self) -> list[Event]:
        if self._plunging:
            return []
        self._plunging = True
        self._ticks_to_fall = self._interval = PLUNGE_INTERVAL
        return [Plunge()]

    def _wait(self, ticks: int) -> list[Event]:
        events: list[Event] = []
        level_number = self.level_number
        while ticks >= self._ticks_to_fall:
            ticks -= self._ticks_to_fall
            self._ticks_to_fall = self._interval
            if not self._shift("south"):
                events += self._lock()
                if self.over or self.level_number != level_number:
                    return events
        self._ticks_to_fall -= ticks
        return events

    def _settle(self) -> list[Event]:
        while self._shift("south"):
            pass
        self._ticks_to_fall = self._interval
        return self._lock()

    def _lock(self) -> list[Event]:
        site, earned = self._site, self._site.score
        events = site.lock(self._cell, self._piece)
        self.score += site.score - earned
        road = site.road
        if road.state == FINISHED:
            events += self._complete_level()
        elif self._cell[1] == 0:
            self.outcome = PILED_UP
            events.append(PiledUp(self._cell))
        elif road.state in DEAD_ENDS:
            self.outcome = DEAD_END
            events.append(DeadEnd(road.cells, road.end, road.state))
        else:
            self._appear()
        return events

    def _complete_level(self) -> list[Event]:
        site, number = self._site, self.level_number
        complete = LevelComplete(
            number, site.level.name, site.level.sky, site.rows, site.road.cells, LEVEL_POINTS
        )
        self.score += LEVEL_POINTS
        if number < len(self._texts):
            self._begin_level(number + 1)
            return [complete]
        self.score += GAME_POINTS
        self.outcome = WON
        return [complete, GameComplete(GAME_POINTS)]

    def view(self) -> View:
        site = self._site
        return View(
            rows=site.rows,
            piece="" if self.over else self._piece,
            cell=self._cell,
            ticks_to_fall=self._ticks_to_fall,
            interval=self._interval,
            plunging=self._plunging,
            speed=site.speed,
            bag=site.level.bag,
            road=site.road.cells,
            open_end=site.road.end,
            heading=site.road.heading,
            pieces_locked=site.locked,
            message=site.message,
            fired=site.fired,
            score=self.score,
            level_score=site.score,
            level_number=self.level_number,
            level_count=len(self._texts),
            level_name=site.level.name,
            sky=site.level.sky,
            outcome=self.outcome,
            legal_moves=() if self.over else MOVES,
        )

    def copy(self) -> Self:
        twin = copy(self)
        twin._site = copy(self._site)
        return twin

    def fingerprint(self) -> object:
        site, dealer = self._site, self._dealer
        return [
            [self.outcome, self.score, self.level_number],
            [list(site.rows), site.locked, list(site.fired), fall_interval(site.speed)],
            [self._piece, list(self._cell), self._ticks_to_fall, self._interval],
            [site.dealt, dealer.fixed, dealer.shuffled, dealer.seed],
        ]
