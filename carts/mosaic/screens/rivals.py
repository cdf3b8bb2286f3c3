"""The computer's games on the deal that the player has just finished."""

from typing import NamedTuple

from carts.mosaic.computer import Improviser, Planner
from carts.mosaic.rules import Mosaic
from engine.game import Setup
from engine.work import Task, Work


class Result(NamedTuple):
    player: str
    remark: str
    game: Mosaic


class Rivals:
    """`results` holds the player's game, then the computer's as far as `task` has taken them."""

    def __init__(self, setup: Setup, own: Mosaic) -> None:
        improvised, planned = Mosaic(setup), Mosaic(setup)
        self.results = (
            Result("You", "Up and Down show the computer's boards", own),
            Result("Computer, improvising", "It takes each tile as it comes", improvised),
            Result("Computer, with a plan", "It keeps a place for each tile, in any deal", planned),
        )
        self.shown = 0
        self.task = Task(_play_out((Improviser(), improvised), (Planner(), planned)))

    @property
    def result(self) -> Result:
        return self.results[self.shown]

    def show(self, index: int) -> None:
        self.shown = index % len(self.results)


def _play_out(*tables: tuple[Improviser, Mosaic]) -> Work[None]:
    for player, game in tables:
        while not game.over:
            game.apply((yield from player.think(game.view())))
