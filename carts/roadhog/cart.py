"""Roadhog, as the engine sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.cart import Cart, Player, Verdict
from engine.fault import counted
from engine.game import Setup
from engine.work import Work

if TYPE_CHECKING:
    from carts.roadhog.level import Level
    from carts.roadhog.rules import Roadhog
    from engine.history import History
    from engine.levelfile import LevelFile
    from engine.ui.screens import Screens

# Only the first try counts, so no day is hard. Past days must stay as they were: do not change it.
DAILY_DIFFICULTIES = ("easy", "tricky", "easy")


class RoadhogCart(Cart):
    name = "roadhog"
    title = "Roadhog"
    year = 1992
    machine = "Acorn Archimedes"
    author = "Michael Cook"
    blurb = "Steer falling pieces into a road from start to finish."
    scores_as_it_goes = True

    def new_setup(self, seed: int, levels: Sequence[str] = ()) -> Setup:
        from engine.levelsets import shipped_texts

        return Setup(self.name, seed, tuple(levels) or shipped_texts(self.name))

    def start(self, setup: Setup) -> "Roadhog":
        from carts.roadhog.rules import Roadhog

        return Roadhog(setup)

    def computer(self, setup: Setup) -> Player:
        from carts.roadhog.computer.player import Computer

        return Computer(setup)

    def screens(self) -> "Screens":
        from carts.roadhog.screens.entry import SCREENS

        return SCREENS

    def generate(self, seed: int, difficulty: str | None = None) -> Work[str]:
        from carts.roadhog.generator.levels import generate

        return generate(seed, difficulty)

    def daily(self, seed: int) -> Work[Setup]:
        text = yield from self.generate(seed, DAILY_DIFFICULTIES[seed % len(DAILY_DIFFICULTIES)])
        return Setup(self.name, seed, (text,))

    def result(self, history: "History[Roadhog]") -> list[str]:
        view = history.game.view()
        pieces = sum(event.kind == "lock" for _, event in history.events)
        laid = counted(pieces, "piece")
        if view.outcome == "won":
            how = f"Road open in {laid}"
        elif view.level_count > 1:
            how = f"Stopped on level {view.level_number} of {view.level_count}"
        else:
            how = f"Road closed after {laid}"
        return [how, f"{view.score:,} points"]

    def rate(self, file: "LevelFile") -> Work[str | None]:
        from carts.roadhog.solver.rating import rate

        return (yield from rate(file)).word

    def read_level(self, file: "LevelFile") -> "Level":
        from carts.roadhog.level import read_level

        return read_level(file)

    def judge(self, file: "LevelFile") -> Work[Verdict]:
        from carts.roadhog.solver.verdict import solve

        return (yield from solve(file)).verdict


CART = RoadhogCart()
