"""Drawing the board: its segments, its regions' sizes, and the outlines of the tile and hint."""

import pyxel

from carts.mosaic import regions
from carts.mosaic.board import SIZE, Board, ByColour
from carts.mosaic.screens import layout
from carts.mosaic.screens.cursor import tile_rect
from carts.mosaic.screens.displays import HEADING, PLAIN, Display
from carts.mosaic.screens.layout import CELL_HEIGHT
from carts.mosaic.screens.terminal import UNLIT, Terminal
from engine.grid import Cell
from engine.ui.layout import Rect
from engine.ui.palette import ink
from engine.ui.viewport import Viewport

SEGMENT_SIZES = (CELL_HEIGHT, 20, 24, 32, 40, 48)
NOTHING_LIT: ByColour = (0, 0, 0)
DASH = 4


def new_viewport() -> Viewport:
    return Viewport(layout.pixels(layout.current().board), SIZE, SIZE, SEGMENT_SIZES)


def write_board(terminal: Terminal, board: Board, lit: ByColour, laid: bool, sizes: bool) -> None:
    left, top = terminal.layout.board[:2]
    terminal.segments(left, top, regions.rows_with(board, lit), laid)
    for label in regions.labels(board) if sizes else ():
        column, row = left + 2 * label.x, top + label.y
        style = terminal.style_at(column, row)._replace(reverse=True)
        terminal.write(column, row, f"{label.area:2}", style)


def write_tile(terminal: Terminal, tile: str, place: Cell) -> None:
    board = terminal.layout.board
    terminal.tile(board.left + 2 * place[0], board.top + place[1], tile)


def draw_outline(viewport: Viewport, display: Display, place: Cell, fits: bool) -> None:
    """The cursor round the tile, which is broken where the tile cannot be put down."""
    rect, dark = tile_rect(viewport, place), ink(UNLIT)
    pyxel.clip(*viewport.window.inset(-2))
    for inset, colour in enumerate((dark, *[ink(display.light(PLAIN))] * 2, dark), -2):
        pyxel.rectb(*rect.inset(inset), colour)
    if not fits:
        for along in range(DASH // 2, rect.width, 2 * DASH):
            for across in (-1, rect.width - 1):
                pyxel.rect(rect.left + along, rect.top + across, DASH, 2, dark)
                pyxel.rect(rect.left + across, rect.top + along, 2, DASH, dark)
    pyxel.clip()


def draw_hint(viewport: Viewport, display: Display, place: Cell) -> None:
    """Brackets at the corners of a place, far enough out to show round the tile's outline."""
    rect, arm = tile_rect(viewport, place).inset(-5), viewport.cell * 3 // 4
    arms = [
        each
        for left, right in ((rect.left, rect.left), (rect.right - arm, rect.right - 3))
        for top, bottom in ((rect.top, rect.top), (rect.bottom - arm, rect.bottom - 3))
        for each in (Rect(left, bottom, arm, 3), Rect(right, top, 3, arm))
    ]
    pyxel.clip(*viewport.window.inset(-5))
    for inset, colour in ((-1, UNLIT), (0, display.light(HEADING))):
        for each in arms:
            pyxel.rect(*each.inset(inset), ink(colour))
    pyxel.clip()
