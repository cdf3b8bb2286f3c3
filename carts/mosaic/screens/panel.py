"""The right-hand 32 columns of the game's screen."""

from collections.abc import Iterable, Sequence

from carts.mosaic.rules import FINISHED, NO_ROOM
from carts.mosaic.screens.displays import DIM, HEADING, HUES, PLAIN, REVERSE, Style
from carts.mosaic.screens.rivals import Result
from carts.mosaic.screens.terminal import Terminal
from carts.mosaic.tiles import TILES
from carts.mosaic.view import MosaicView
from engine.game import ENDED
from engine.ui.layout import Rect

PANEL = Rect(48, 0, 32, 24)
LEFT, WIDTH = PANEL.left + 2, PANEL.width - 4
TILE_ROW, BESIDE_TILE = 2, LEFT + 12
TABLE_ROW, LOWER_ROW = 8, 16
ENDINGS = {FINISHED: "All 81 tiles are down", NO_ROOM: "No room for another tile", ENDED: "Ended"}


def write_panel(terminal: Terminal, view: MosaicView, remark: str) -> None:
    terminal.box(PANEL, "M O S A I C")
    if view.tile:
        terminal.tile(LEFT + 1, TILE_ROW, view.tile, scale=2)
        terminal.write(BESIDE_TILE, TILE_ROW, f"Tile {view.placed + 1} of {len(TILES)}")
        terminal.write(BESIDE_TILE, TILE_ROW + 3, remark, HEADING)
    else:
        stopped = f" at tile {view.placed + 1} of {len(TILES)}" if view.outcome == ENDED else ""
        terminal.centre(PANEL, TILE_ROW, " GAME OVER ", REVERSE)
        terminal.centre(PANEL, TILE_ROW + 2, ENDINGS[view.outcome] + stopped)
    terminal.rule(PANEL, TABLE_ROW - 1)
    _write_table(terminal, view)
    terminal.rule(PANEL, LOWER_ROW - 1)


def _write_table(terminal: Terminal, view: MosaicView) -> None:
    columns = view.board.segments, view.gains, view.board.scores
    terminal.write(LEFT, TABLE_ROW, "Last".rjust(WIDTH - 7), DIM)
    terminal.write(LEFT, TABLE_ROW + 1, "Segments  turn  Score".rjust(WIDTH), DIM)
    for at, (letter, hue) in enumerate(HUES.items()):
        row = TABLE_ROW + 2 + at
        terminal.write(LEFT, row, _line(f"   {hue.title()}", [c[at] for c in columns]), Style(hue))
        terminal.segments(LEFT, row, [letter])
    terminal.write(LEFT, TABLE_ROW + 5, "─" * WIDTH, DIM)
    terminal.write(LEFT, TABLE_ROW + 6, _line("Total", map(sum, columns)), HEADING)


def _line(name: str, numbers: Iterable[int]) -> str:
    segments, gain, score = numbers
    return f"{name:9}{segments:6}{gain:6}{score:7}"


def write_keys(terminal: Terminal, keys: Sequence[tuple[str, str]]) -> None:
    for row, (key, effect) in enumerate(keys, LOWER_ROW):
        terminal.write(LEFT, row, key[:9])
        terminal.write(LEFT + 10, row, effect, DIM)


def result_line(index: int) -> Rect:
    return Rect(LEFT - 1, LOWER_ROW + 2 + 2 * index, WIDTH + 2, 1)


def write_results(terminal: Terminal, results: Sequence[Result], shown: int) -> None:
    terminal.centre(PANEL, LOWER_ROW, "The same deal, played by", DIM)
    for index, result in enumerate(results):
        line, style = result_line(index), REVERSE if index == shown else PLAIN
        terminal.write(line.left, line.top, f" {result.player:22}{result.game.score:6} ", style)
