"""How many pieces a good player needs for a level."""

from carts.roadhog.computer.player import Computer
from carts.roadhog.level import read_level
from carts.roadhog.rules import WON
from carts.roadhog.solver.obstacle import find_obstacle
from carts.roadhog.solver.verdict import A_GAME, lone_setup, solve
from engine.levelfile import LevelFile
from engine.work import Work

DEALS = 5


def par(file: LevelFile) -> Work[int | None]:
    """The solver's median over a few deals, or None if it cannot win at all."""
    if (yield from find_obstacle(read_level(file))):
        return None
    counts = []
    for seed in range(1, DEALS + 1):
        computer = Computer(lone_setup(file, seed))
        history = yield from computer.effort.within(A_GAME, computer.play_out())
        if history and history.game.outcome == WON:
            counts.append(history.game.view().pieces_locked)
    if counts:
        return sorted(counts)[len(counts) // 2]
    solution = yield from solve(file)
    return solution.pieces if solution.setup else None
