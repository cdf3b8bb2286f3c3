"""A computer player or script playing a whole game, with no window."""

from typing import Any

from engine.cart import Cart, Player
from engine.game import Setup
from engine.history import History
from engine.match import Match
from engine.scripts import Script
from engine.work import finish


def autoplay(cart: Cart, setup: Setup, player: Player | None = None) -> History[Any]:
    history = cart.begin(setup, assisted=True)
    play_out(cart, history, player or cart.computer(setup))
    return history


def play_out(cart: Cart, history: History[Any], player: Player) -> None:
    """Play a new game until it is over or one level has taken too many moves."""
    match = Match(cart, history)
    match.hand_to(player)
    match.script = player if isinstance(player, Script) else None
    finish(match.play_out())
