"""What a player may know."""

from dataclasses import dataclass

Cell = tuple[int, int]

SIDE = 4
CELLS = [(x, y) for y in range(SIDE) for x in range(SIDE)]


@dataclass(frozen=True)
class View:
    lit: frozenset[Cell]
    presses: int
    legal_moves: tuple[str, ...]
