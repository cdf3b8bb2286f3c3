"""A press switches a light and its four neighbours. Put them all out."""

from copy import copy
from typing import Self

from carts.lights.events import Pressed
from carts.lights.view import CELLS, SIDE, Cell, View
from engine.fault import IllegalMove
from engine.game import Event, Game, whole_number
from engine.rng import Rng

MOVES = tuple(f"press {x} {y}" for x, y in CELLS)
SCRAMBLE = 3
TOP_SCORE = 100


def switched(lit: frozenset[Cell], x: int, y: int) -> frozenset[Cell]:
    return lit ^ {(a, b) for a, b in CELLS if abs(a - x) + abs(b - y) <= 1}


class Lights(Game[View]):
    def __init__(self, seed: int) -> None:
        self.lit: frozenset[Cell] = frozenset()
        self.presses = 0
        for cell in Rng(seed).shuffled(CELLS)[:SCRAMBLE]:  # So it can always be undone.
            self.lit = switched(self.lit, *cell)

    def _apply(self, words: list[str]) -> list[Event]:
        if len(words) != 3 or words[0] != "press":
            raise IllegalMove("the only move is 'press X Y'")
        x, y = (whole_number(word, 0, SIDE - 1) for word in words[1:])
        self.lit = switched(self.lit, x, y)
        self.presses += 1
        if not self.lit:
            self.outcome, self.score = "won", max(TOP_SCORE - self.presses, 1)
        return [Pressed(x, y)]

    def view(self) -> View:
        return View(self.lit, self.presses, () if self.over else MOVES)

    def copy(self) -> Self:
        return copy(self)

    def fingerprint(self) -> object:
        return [sorted(map(list, self.lit)), self.presses]
