"""Mosaic, as the engine sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from carts.mosaic.rules import Mosaic
from carts.mosaic.tiles import deal
from engine.cart import Cart, Player
from engine.game import Setup

if TYPE_CHECKING:
    from engine.ui.screens import Screens


class MosaicCart(Cart):
    name = "mosaic"
    title = "Mosaic"
    year = 1990
    machine = "Alpha Micro terminal"
    author = "Erik Petrich"
    blurb = "Lay 81 tiles so that each colour joins up. A region scores the square of its area."
    has_levels = False

    def new_setup(self, seed: int, levels: Sequence[str] = ()) -> Setup:
        return Setup(self.name, seed, deal=deal(seed))

    def start(self, setup: Setup) -> Mosaic:
        return Mosaic(setup)

    def computer(self, setup: Setup) -> Player:
        from carts.mosaic.computer import Planner

        return Planner()

    def screens(self) -> "Screens":
        from carts.mosaic.screens import MosaicScreens

        return MosaicScreens()


CART = MosaicCart()
