"""Labirint, as the engine sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from carts.labirint.seeds import MAZE_STREAM, RIVAL_NAMES, starting_cell
from engine.cart import Cart, Player, Verdict
from engine.fault import Fault
from engine.game import Setup
from engine.history import History
from engine.rng import Rng
from engine.work import Work

if TYPE_CHECKING:
    from carts.labirint.maze import Maze
    from carts.labirint.rules import Labirint
    from carts.labirint.view import View
    from engine.levelfile import LevelFile
    from engine.ui.screens import Screens

__all__ = ["CART", "LabirintCart", "starting_cell"]


class LabirintCart(Cart):
    name = "labirint"
    title = "Labirint"
    year = 1999
    machine = "Apple Newton"
    author = "Vladimir Avdonin"
    blurb = "Map a maze you cannot see, and carry the booty out."
    seeds = 2**62
    end_reveals = True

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

    def rival(self, view: "View") -> Player:
        from carts.labirint.rival.player import Rival

        seat = view.seat(view.viewer)
        if not (seat and seat.computer and view.start):
            raise Fault(f"player {view.viewer} is not a computer rival")
        return Rival(seat.number, view.start, seat.strength)

    def rival_joins(self, setup: Setup, number: int, strength: str = "expert") -> str:
        from carts.labirint.view import join_move

        name = RIVAL_NAMES[(number - 2) % len(RIVAL_NAMES)]
        return join_move(name, starting_cell(setup.seed, number), strength)

    def rewound_length(self, history: History[Any]) -> int | None:
        from carts.labirint.undo import length_before_last_order

        return length_before_last_order(history)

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
