"""A computer player or script playing a whole game, with no window."""

from typing import Any

from engine.cart import Cart, Player
from engine.game import Setup
from engine.history import History
from engine.work import finish

MAX_MOVES_A_LEVEL = 5_000


def autoplay(cart: Cart, setup: Setup, player: Player | None = None) -> History[Any]:
    history = cart.begin(setup, assisted=True)
    play_out(cart, history, player or cart.computer(setup))
    return history


def play_out(cart: Cart, history: History[Any], player: Player) -> None:
    """Play a new game until it is over or one level has taken too many moves."""
    game = history.game

    def play(move: str) -> None:
        for event in history.play(move):
            player.hear(event)

    for move in cart.opening(history.setup):
        play(move)
    level, moves = game.level_number, len(history.moves)
    while not game.over and moves < MAX_MOVES_A_LEVEL:
        play(finish(player.think(game.view())))
        level, moves = game.level_number, moves + 1 if game.level_number == level else 0
