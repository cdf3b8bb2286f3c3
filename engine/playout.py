"""The one loop in which a computer plays a game out, in a match or in a cart's own what-ifs."""

from collections.abc import Callable
from typing import Any

from engine.game import Game
from engine.work import Work

MAX_MOVES_A_LEVEL = 5_000


def play_out(
    game: Game[Any],
    think: Callable[[], Work[str]],
    play: Callable[[str], object],
    most: int = MAX_MOVES_A_LEVEL,
    moves: int = 0,
) -> Work[None]:
    """Until the game is over, or one level has taken `most` moves, with the `moves` so far."""
    level = game.level_number
    while not game.over and moves < most:
        yield
        play((yield from think()))
        level, moves = game.level_number, moves + 1 if game.level_number == level else 0
