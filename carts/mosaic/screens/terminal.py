"""A character screen: 80 columns by 24 rows, and a status line."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from carts.mosaic.screens.displays import (
    FRAME,
    GRAPHICS,
    HEADING,
    LIGHTS,
    PLAIN,
    STATUS,
    Character,
    Display,
    Style,
)
from engine.ui.art import Sheet, Sprite
from engine.ui.layout import Rect
from engine.ui.palette import ink
from engine.ui.text import MONO

COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT = 8, 16
RASTER = Rect(0, 30, COLUMNS * CELL_WIDTH, (ROWS + 1) * CELL_HEIGHT)
WHOLE = Rect(0, 0, COLUMNS, ROWS)
BLANK = Character(" ", PLAIN)
UNLIT = 0x080A0C
BLOCKS = Sheet(Path(__file__).with_name("glyphs.txt"))
SCAN_LINE = 0.86
"""How bright every other row of pixels is."""


def pixels(cells: Rect) -> Rect:
    """Where some character cells are on the screen."""
    left, top = RASTER.left + cells.left * CELL_WIDTH, RASTER.top + cells.top * CELL_HEIGHT
    return Rect(left, top, cells.width * CELL_WIDTH, cells.height * CELL_HEIGHT)


class Terminal:
    """A screen writes all its text on every frame; only the characters that differ are drawn."""

    def __init__(self, display: Display) -> None:
        self.display = display
        self._rows = _blank_rows()
        self._drawn = _blank_rows()
        self._picture = Sprite(RASTER.width, RASTER.height)
        self._picture.image.cls(ink(UNLIT))

    @property
    def lines(self) -> list[str]:
        """The text on the screen. The last line is the status line."""
        return ["".join(character.glyph for character in row) for row in self._rows]

    def clear(self, display: Display) -> None:
        if display is not self.display:
            self._drawn = _blank_rows()
            self._picture.image.cls(ink(UNLIT))
        self.display, self._rows = display, _blank_rows()

    def write(self, column: int, row: int, text: str, style: Style = PLAIN) -> None:
        self._put(column, row, _characters(text, style))

    def centre(self, within: Rect, row: int, text: str, style: Style = PLAIN) -> None:
        self.write(within.left + (within.width - len(text)) // 2, row, text, style)

    def segments(self, column: int, row: int, rows: Iterable[str], laid: bool = False) -> None:
        """Rows of R, G and C, two columns to a letter. A dot is empty board; a space is blank."""
        for down, letters in enumerate(rows):
            self._put(column, row + down, _segments(self.display, letters, laid))

    def tile(self, column: int, row: int, tile: str, scale: int = 1) -> None:
        halves = ("".join(letter * scale for letter in half) for half in (tile[:2], tile[2:]))
        self.segments(column, row, (half for half in halves for _ in range(scale)))

    def box(self, cells: Rect, title: str) -> None:
        for row in range(cells.top + 1, cells.bottom - 1):
            self.write(cells.left, row, "│", FRAME)
            self.write(cells.right - 1, row, "│", FRAME)
        self.rule(cells, cells.top, "┌┐")
        self.rule(cells, cells.bottom - 1, "└┘")
        self.centre(cells, cells.top, f" {title} ", HEADING)

    def rule(self, box: Rect, row: int, ends: str = "├┤") -> None:
        self.write(box.left, row, ends[0] + "─" * (box.width - 2) + ends[1], FRAME)

    def status(self, left: str, right: str = "") -> None:
        self.write(0, ROWS, f" {left}".ljust(COLUMNS - len(right) - 1) + f"{right} ", STATUS)

    def _put(self, column: int, row: int, characters: Sequence[Character]) -> None:
        shown = characters[: COLUMNS - column]
        self._rows[row][column : column + len(shown)] = shown

    def draw(self) -> None:
        for row, (wanted, drawn) in enumerate(zip(self._rows, self._drawn, strict=True)):
            if wanted != drawn:
                for column, character in enumerate(wanted):
                    if character != drawn[column]:
                        cell = _cell(self.display, character)
                        cell.cover(column * CELL_WIDTH, row * CELL_HEIGHT, self._picture.image)
                drawn[:] = wanted
        self._picture.cover(RASTER.left, RASTER.top)


def _blank_rows() -> list[list[Character]]:
    return [[BLANK] * COLUMNS for _ in range(ROWS + 1)]


@lru_cache(512)
def _characters(text: str, style: Style) -> list[Character]:
    return [Character(glyph, style) for glyph in text]


@lru_cache(512)
def _segments(display: Display, letters: str, laid: bool) -> list[Character]:
    pairs = ([BLANK] * 2 if each == " " else display.segment(each, laid) for each in letters)
    return [character for pair in pairs for character in pair]


@lru_cache(2048)
def _cell(display: Display, character: Character) -> Sprite:
    glyph, style = character
    light, cell = display.light(style), Sprite(CELL_WIDTH, CELL_HEIGHT)
    mark, ground = (UNLIT, light) if style.reverse else (light, UNLIT)
    cell.image.cls(ink(ground))
    if glyph in GRAPHICS:
        cell.image.pal(ink(LIGHTS["white"][0]), ink(mark))
        BLOCKS[glyph].draw(0, 0, cell.image)
    else:
        MONO.draw(0, 0, glyph, ink(mark), cell.image)
    even = cell.pixels
    odd = even.translate(_scan_line(light))
    lines = ((odd if y % 2 else even)[y * CELL_WIDTH :][:CELL_WIDTH] for y in range(CELL_HEIGHT))
    return Sprite(CELL_WIDTH, CELL_HEIGHT, b"".join(lines))


@cache
def _scan_line(light: int) -> bytes:
    fainter = bytes(round(part * SCAN_LINE) for part in light.to_bytes(3))
    return bytes.maketrans(bytes([ink(light)]), bytes([ink(int.from_bytes(fainter))]))
