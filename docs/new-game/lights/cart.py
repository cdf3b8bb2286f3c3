"""Lights, as the engine sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from carts.lights.computer import Chaser
from carts.lights.rules import Lights
from engine.cart import Cart, Player
from engine.game import Setup

if TYPE_CHECKING:
    from engine.ui.screens import Screens


class LightsCart(Cart):
    name = "lights"
    title = "Lights"
    year = 2026
    machine = "Pyxel"
    author = "Coverdisc"
    blurb = "A press switches a light and its neighbours. Put them all out."
    has_levels = False

    def new_setup(self, seed: int, levels: Sequence[str] = ()) -> Setup:
        return Setup(self.name, seed)

    def start(self, setup: Setup) -> Lights:
        return Lights(setup.seed)

    def computer(self, setup: Setup) -> Player:
        return Chaser()

    def screens(self) -> "Screens":
        from carts.lights.screens.entry import SCREENS  # `bot` and `replay` need no Pyxel.

        return SCREENS


CART = LightsCart()
