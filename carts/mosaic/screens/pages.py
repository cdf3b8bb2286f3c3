"""Pages that take over the terminal until a key is pressed: help, and the tiles to come."""

from collections.abc import Sequence

from carts.mosaic.board import EMPTY, Board
from carts.mosaic.screens import keys
from carts.mosaic.screens.console import Console, Key, menu_key
from carts.mosaic.screens.displays import DIM, HEADING, HUES
from carts.mosaic.screens.terminal import RASTER, WHOLE, Terminal
from engine.ui.app import Scene
from engine.ui.buttons import Button
from engine.ui.controls import Control
from engine.ui.input import Input
from engine.ui.session import CartScene

MARGIN = 3
RULES = (
    "There are 81 tiles, no two alike, each with four coloured segments. They",
    "come one at a time, in any order. Put each on any empty part of the board.",
    "Segments of one colour that share a side form a region, and every region",
    "scores its area times itself. So one large region beats many small ones.",
)
EXAMPLES = {
    "Apart: 8×1": (("RGGC", 0, 2), ("GCRG", 3, 2)),
    "Together: 2×2 + 6×1": (("RGGC", 0, 2), ("GCRG", 2, 2)),
    "4×4 + 3×3 + 5×1": (("RGGC", 0, 2), ("GCRG", 2, 2), ("RGRG", 0, 0)),
}
RULES_ROW, EXAMPLE_ROW, CONTROLS_ROW = 2, 7, 16
EXAMPLE_LEFT, EXAMPLE_WIDTH = 7, 24
CONTROLS = (
    ("Keys", "Arrows or Control-H, J, K, L move the tile. Space puts it down."),
    ("", "Escape ends the game, and Control-C leaves Mosaic."),
    ("Mouse", "Point, and click."),
    ("Touch", "Tap or drag to move the tile, then tap the tile itself."),
    ("Gamepad", "A puts it down, X shows points, Y the tiles, Start the menu."),
    ("Top ten", "Not for a game with a hint or a rewind, or one chosen by number."),
)
TILES_ACROSS, TILE_WIDTH, TILE_HEIGHT = 12, 6, 3


class Page(Scene):
    opened_by: Button

    def __init__(self, owner: CartScene) -> None:
        super().__init__(owner.app)
        self.owner = owner
        self.console = Console(self.app)
        self.controls = self.lay_out()

    def lay_out(self) -> list[Control]:
        back = Key("Back", self.close, self.opened_by, "Any key", width=16)
        row = [self.console.display_key(), back, menu_key(self._open_overlay)]
        return [Control(RASTER, "", self.close), *self.console.lay_out(row)]

    def read(self, input: Input) -> None:
        """Use the input that no control has taken."""
        if input.any_key:
            self.close()

    def write(self, terminal: Terminal) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.app.close(self)

    def _open_overlay(self) -> None:
        self.close()
        self.owner.open_overlay()

    def update(self, input: Input) -> None:
        if input.pressed(keys.QUIT):
            self.owner.session.leave()
        elif not self.console.update(input, self.controls):
            self.read(input)

    def draw(self) -> None:
        self.write(self.console.clear())
        self.console.draw(self.controls)


class Help(Page):
    opened_by = keys.HELP

    def __init__(self, owner: CartScene) -> None:
        super().__init__(owner)
        self._examples = [_example(tiles) for tiles in EXAMPLES.values()]

    def write(self, terminal: Terminal) -> None:
        terminal.box(WHOLE, "HOW TO PLAY")
        for row, line in enumerate(RULES, RULES_ROW):
            terminal.write(MARGIN, row, line)
        for at, (sum_, (rows, score)) in enumerate(zip(EXAMPLES, self._examples, strict=True)):
            left = EXAMPLE_LEFT + at * EXAMPLE_WIDTH
            terminal.segments(left, EXAMPLE_ROW, rows)
            terminal.write(left, EXAMPLE_ROW + len(rows) + 1, sum_, DIM)
            terminal.write(left, EXAMPLE_ROW + len(rows) + 2, f"{score} points", HEADING)
        terminal.rule(WHOLE, CONTROLS_ROW - 1)
        for row, (device, line) in enumerate(CONTROLS, CONTROLS_ROW):
            terminal.write(MARGIN, row, device, HEADING)
            terminal.write(MARGIN + 9, row, line)
        terminal.status("The game ends with the 81st tile, or when no hole is big enough for one")


def _example(tiles: Sequence[tuple[str, int, int]]) -> tuple[list[str], int]:
    board = Board()
    for tile, x, y in tiles:
        board = board.place(tile, x, y)
    return [row.replace(EMPTY, " ").rstrip() for row in board.rows[:4]], board.score


class TilesToCome(Page):
    opened_by = keys.TILES

    def __init__(self, owner: CartScene, remaining: Sequence[str]) -> None:
        super().__init__(owner)
        self._remaining = remaining

    def write(self, terminal: Terminal) -> None:
        terminal.box(WHOLE, f"TILES TO COME: {len(self._remaining)}")
        left = (WHOLE.width - TILES_ACROSS * TILE_WIDTH) // 2 + 1
        for at, tile in enumerate(self._remaining):
            down, across = divmod(at, TILES_ACROSS)
            terminal.tile(left + across * TILE_WIDTH, 2 + down * TILE_HEIGHT, tile)
        letters = "".join(self._remaining)
        counts = ", ".join(f"{letters.count(letter)} {hue}" for letter, hue in HUES.items())
        terminal.status("Sorted, not in their order of coming", f"Segments: {counts}")
