"""Each kind of map in its own game's art."""

from abc import ABC, abstractmethod
from functools import cache
from typing import Any, Generic

import pyxel

from carts.labirint import mapart
from carts.labirint.layout import SIZE, TRAP_EXITS, Layout
from carts.roadhog.field import ENTRY, Rows
from carts.roadhog.level import SKIES
from carts.roadhog.screens.fieldart import Tiles
from engine.levelfile import LevelFile
from engine.ui import theme
from engine.ui.art import Sprite
from engine.ui.layout import Rect
from engine.ui.text import SANS
from tools.editor.kind import G, Kind
from tools.editor.mazes import EXIT, MAZES, PATH, WALL
from tools.editor.revision import Revision
from tools.editor.roads import ROAD, ROADS

PAGE = Rect(0, 0, 512, 384)
THUMBNAIL = Rect(0, 0, 128, 96)


class Look(ABC, Generic[G]):
    cell: int
    origin: tuple[int, int]
    """The top left of the map, on the page."""
    swatch_size: int

    @abstractmethod
    def draw(self, grid: G, file: LevelFile, on: pyxel.Image) -> None:
        """Fill the page."""

    @abstractmethod
    def thumbnail(self, revision: Revision[G]) -> Sprite: ...

    @abstractmethod
    def draw_swatch(self, key: str, rect: Rect, on: pyxel.Image) -> None:
        """`rect` is 4 pixels less than `swatch_size` each way."""


def sky_of(file: LevelFile) -> str:
    field = file.fields.get("sky")
    word = field.node.value.strip().lower() if field and field.is_text else ""
    return word if word in SKIES else SKIES[0]


class RoadLook(Look[Rows]):
    cell, origin, swatch_size = 32, (0, 0), 30

    def __init__(self) -> None:
        self._tiles, self._small = Tiles(self.cell), Tiles(THUMBNAIL.width // ROADS.size[0])
        self._swatches = Tiles(self.swatch_size - 4)

    def draw(self, grid: Rows, file: LevelFile, on: pyxel.Image) -> None:
        self._tiles.draw(grid, sky_of(file), 0, 0, on)
        for x in range(self.cell, PAGE.width, self.cell):
            for y in range(self.cell, PAGE.height, self.cell):
                on.rect(x - 1, y - 1, 2, 2, theme.EDGE)
        x, y = (at * self.cell + self.cell // 2 for at in ENTRY)
        on.tri(x - 7, y - 5, x + 7, y - 5, x, y + 5, theme.WHITE)
        on.trib(x - 8, y - 6, x + 8, y - 6, x, y + 6, theme.NIGHT)

    def thumbnail(self, revision: Revision[Rows]) -> Sprite:
        return self._small.picture(revision.grid, sky_of(revision.file))

    def draw_swatch(self, key: str, rect: Rect, on: pyxel.Image) -> None:
        sky = self._tiles.backdrop(SKIES[0]).image
        on.blt(rect.left, rect.top, sky, 0, PAGE.centre_y, rect.width, rect.height)
        if key != ROAD:
            self._swatches.icon(key).draw(rect.left, rect.top, on)
            return
        for quarter, piece in enumerate("r-J."):
            half = self._swatches.icon(piece).resized(rect.width // 2, rect.height // 2)
            down, across = divmod(quarter, 2)
            half.draw(rect.left + across * half.width, rect.top + down * half.height, on)


class MazeLook(Look[Layout]):
    cell, origin, swatch_size = 34, (86, 28), 40
    BOARD = mapart.Board(*origin, cell)
    SMALL_BOARD = mapart.Board(19, 3, 9)
    DOT_SPACING = 7

    def __init__(self) -> None:
        self._paper = Sprite(PAGE.width, PAGE.height)
        self._paper.image.cls(mapart.PALE)
        for n in range(SIZE):
            x, y = self.BOARD.centre((n, n))
            SANS.centred(x, 1, str(n), mapart.DARK, self._paper.image)
            SANS.centred(self.BOARD.left - 26, y - 6, str(n), mapart.DARK, self._paper.image)

    def draw(self, grid: Layout, file: LevelFile, on: pyxel.Image) -> None:
        self._paper.cover(0, 0, on)
        mapart.draw_map(grid, self.BOARD, on)
        colours = (theme.EDGE, theme.RED, theme.GREEN)
        for colour, marks in zip(colours, TRAP_EXITS.items(), strict=True):
            ends = [self.BOARD.cell_rect(cell) for cell in grid.cells_marked(*marks)]
            if len(ends) == 2:
                self._link(ends[0], ends[1], colour, on)

    def _link(self, one: Rect, other: Rect, colour: int, on: pyxel.Image) -> None:
        dx, dy = other.left - one.left, other.top - one.top
        dots = max(abs(dx), abs(dy)) // self.DOT_SPACING
        for n in range(dots):
            x, y = one.centre_x + dx * n // dots, one.centre_y + dy * n // dots
            if not (one.holds(x, y) or other.holds(x, y)):
                on.rect(x - 1, y - 1, 3, 3, colour)
        for end in (one, other):
            on.rectb(*end.inset(2), colour)

    def thumbnail(self, revision: Revision[Layout]) -> Sprite:
        picture = Sprite(THUMBNAIL.width, THUMBNAIL.height)
        picture.image.cls(mapart.PALE)
        mapart.draw_map(revision.grid, self.SMALL_BOARD, picture.image)
        return picture

    def draw_swatch(self, key: str, rect: Rect, on: pyxel.Image) -> None:
        on.rect(*rect, mapart.BLANK)
        left, top, width, height = rect.inset(5)
        if key == WALL:
            on.rect(left, top, 3, height, mapart.BLACK)
            on.rect(left, rect.centre_y - 1, width, 3, mapart.BLACK)
            on.rect(left + width - 3, top, 3, height // 2, mapart.BLACK)
        elif key == EXIT:
            on.rect(left + 6, top, 3, 6, mapart.BLACK)
            on.rect(left + 6, top + height - 6, 3, 6, mapart.BLACK)
            mapart.draw_centred(mapart.SPRITES["exit-east 12"], left + 17, rect.centre_y, on)
        else:
            mapart.draw_mark(">" if key == PATH else key, rect, on)


@cache
def look_of(kind: Kind[Any]) -> Look[Any]:
    return MazeLook() if kind is MAZES else RoadLook()
