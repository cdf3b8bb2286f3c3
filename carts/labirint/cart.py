"""Labirint, as the engine sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.cart import Cart, Player, Verdict
from engine.fault import Fault
from engine.game import Setup
from engine.grid import Cell
from engine.rng import Rng
from engine.work import Work

if TYPE_CHECKING:
    from carts.labirint.maze import Maze
    from carts.labirint.rules import Labirint
    from engine.levelfile import LevelFile
    from engine.ui.screens import Screens

# Each use of the seed has a stream of its own, so that a starting cell says nothing of the maze.
MAZE_STREAM, SEAT_STREAM = 0x6D617A65 << 32, 0x73656174 << 32


def starting_cell(seed: int, number: int) -> Cell:
    """Where the computer starts as this player."""
    from carts.labirint.layout import CELLS

    return Rng(seed ^ SEAT_STREAM ^ number << 24).choice(CELLS)


class LabirintCart(Cart):
    name = "labirint"
    title = "Labirint"
    year = 1999
    machine = "Apple Newton"
    author = "Vladimir Avdonin"
    blurb = "Map a maze you cannot see, and carry the booty out."

    def new_setup(self, seed: int, levels: Sequence[str] = ()) -> Setup:
        from carts.labirint.generator import generate, maze_text

        rng = Rng(seed ^ MAZE_STREAM)
        return Setup(self.name, seed, (rng.choice(levels) if levels else maze_text(generate(rng)),))

    def start(self, setup: Setup) -> "Labirint":
        from carts.labirint.rules import Labirint
        from engine.levelfile import LevelFile

        if len(setup.levels) > 1:
            raise Fault(f"a game of Labirint has one maze, not {len(setup.levels)}; keep one")
        if setup.deal:
            raise Fault("Labirint has nothing to deal; remove 'deal'")
        (text,) = setup.levels or self.new_setup(setup.seed).levels
        return Labirint(self.read_level(LevelFile(text, "maze")), Rng(setup.seed))

    def opening(self, setup: Setup) -> list[str]:
        x, y = starting_cell(setup.seed, 1)
        return [f"join {x} {y} Theseus"]

    def computer(self, setup: Setup) -> Player:
        from carts.labirint.rival.player import Rival

        return Rival(1, starting_cell(setup.seed, 1))

    def screens(self) -> "Screens":
        from carts.labirint.screens.entry import SCREENS

        return SCREENS

    def read_level(self, file: "LevelFile") -> "Maze":
        from carts.labirint.maze import read_maze

        return read_maze(file)

    def judge(self, file: "LevelFile") -> Work[Verdict]:
        from carts.labirint.fairness import verdict

        maze = self.read_level(file)
        yield
        return verdict(maze)


CART = LabirintCart()
