"""Whether a level can be won."""

from dataclasses import dataclass

from carts.roadhog.field import Rows
from carts.roadhog.level import read_level
from carts.roadhog.rules import WON
from carts.roadhog.solver.driver import Driver
from carts.roadhog.solver.obstacle import find_obstacle
from engine.cart import Verdict
from engine.game import Setup
from engine.grid import Cell
from engine.levelfile import LevelFile
from engine.work import Work

DEALS = 8


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    cells: tuple[Cell, ...] = ()
    """If winnable, the winning road from start to finish; if impossible, the cells to blame."""
    rows: Rows = ()
    """If winnable, the field at the end of the win."""
    setup: Setup | None = None
    """If winnable, the game that `moves` win."""
    moves: tuple[str, ...] = ()
    pieces: int = 0
    """If winnable, how many pieces `moves` lay."""


def lone_setup(file: LevelFile, seed: int) -> Setup:
    return Setup("roadhog", seed, (file.text,))


def solve(file: LevelFile) -> Work[Solution]:
    """Raises `Fault` if the level cannot be played at all."""
    level = read_level(file)
    yield
    if obstacle := (yield from find_obstacle(level)):
        return Solution(Verdict("impossible", obstacle.message), obstacle.cells)
    for seed in range(1, DEALS + 1):
        history = yield from Driver(lone_setup(file, seed)).play_out()
        end = history.game.view()
        if end.outcome == WON:
            pieces = f"{end.pieces_locked} piece{'s' * (end.pieces_locked != 1)}"
            verdict = Verdict("winnable", f"the solver won with {pieces}")
            moves = tuple(history.moves)
            return Solution(verdict, end.road, end.rows, history.setup, moves, end.pieces_locked)
    summary = f"the solver lost {DEALS} deals, but cannot prove that there is no way"
    return Solution(Verdict("undecided", summary))
