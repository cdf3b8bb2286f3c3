"""Roadhog, as the engine sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.cart import Cart, Player, Verdict
from engine.game import Setup
from engine.work import Work

if TYPE_CHECKING:
    from carts.roadhog.level import Level
    from carts.roadhog.rules import Roadhog
    from engine.levelfile import LevelFile
    from engine.ui.screens import Screens


class RoadhogCart(Cart):
    name = "roadhog"
    title = "Roadhog"
    year = 1992
    machine = "Acorn Archimedes"
    author = "Michael Cook"
    blurb = "Steer falling pieces into a road from start to finish."

    def new_setup(self, seed: int, levels: Sequence[str] = ()) -> Setup:
        from engine.levelsets import shipped_texts

        return Setup(self.name, seed, tuple(levels) or shipped_texts(self.name))

    def start(self, setup: Setup) -> "Roadhog":
        from carts.roadhog.rules import Roadhog

        return Roadhog(setup)

    def computer(self, setup: Setup) -> Player:
        from carts.roadhog.solver.driver import Driver

        return Driver(setup)

    def screens(self) -> "Screens":
        from carts.roadhog.screens.front import SCREENS

        return SCREENS

    def read_level(self, file: "LevelFile") -> "Level":
        from carts.roadhog.level import read_level

        return read_level(file)

    def judge(self, file: "LevelFile") -> Work[Verdict]:
        from carts.roadhog.solver.verdict import solve

        return (yield from solve(file)).verdict


CART = RoadhogCart()
