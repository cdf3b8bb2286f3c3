"""A computer player or script playing a whole game, with no window."""

from typing import Any

from engine.cart import Cart, Player
from engine.game import Setup
from engine.history import History
from engine.work import finish

MAX_MOVES_A_LEVEL = 5_000


def autoplay(cart: Cart, setup: Setup, player: Player | None = None) -> History[Any]:
    """Play until the game is over or one level has taken too many moves."""
    player = player or cart.computer(setup)
    history = cart.begin(setup, assisted=True)
    game = history.game

    def play(move: str) -> None:
        for event in history.play(move):
            player.hear(event)

    for move in cart.opening(setup):
        play(move)
    level, moves = game.level_number, len(history.moves)
    while not game.over and moves < MAX_MOVES_A_LEVEL:
        play(finish(player.think(game.view())))
        level, moves = game.level_number, moves + 1 if game.level_number == level else 0
    return history
