"""Drawing a Roadhog level."""

from functools import cache, lru_cache

import pyxel

from carts.roadhog.art.tiles import Tiles
from carts.roadhog.field import ENTRY, HEIGHT, WIDTH, Rows, find
from carts.roadhog.scenery import read_scenery
from engine.levelfile import LevelFile
from engine.ui import theme
from engine.ui.art import Sprite
from engine.ui.palette import ink
from tools.editor.roadhog.kind import KIND, ROAD
from tools.editor.roadhog.settings import sky_of
from tools.editor.screens.look import THUMBNAIL, Look
from tools.editor.screens.pictures import sprite_of


@cache
def _tiles(cell: int) -> Tiles:
    return Tiles(cell)


@lru_cache(8)
def _own(file: LevelFile, cell: int) -> dict[str, Sprite]:
    return {own.letter: sprite_of(own.picture).resized(cell, cell) for own in read_scenery(file)}


def _draw_field(rows: Rows, file: LevelFile, cell: int, on: pyxel.Image) -> None:
    own = _own(file, cell)
    _tiles(cell).draw(KIND.without(rows, set(own)), sky_of(file), 0, 0, on)
    for letter, sprite in own.items():
        for x, y in find(rows, letter):
            sprite.draw(x * cell, y * cell, on)


class RoadLook(Look[Rows]):
    wide_cells, upright_cells, swatch_size = (32, 40), (25, 32, 40), 30
    behind_swatches = ink(0x66AAEE)

    def draw(self, grid: Rows, file: LevelFile, cell: int, on: pyxel.Image) -> None:
        _draw_field(grid, file, cell, on)
        for x in range(1, WIDTH):
            for y in range(1, HEIGHT):
                on.rect(x * cell - 1, y * cell - 1, 2, 2, theme.EDGE)
        x, y = (at * cell + cell // 2 for at in ENTRY)
        on.tri(x - 7, y - 5, x + 7, y - 5, x, y + 5, theme.WHITE)
        on.trib(x - 8, y - 6, x + 8, y - 6, x, y + 6, theme.NIGHT)

    def thumbnail(self, grid: Rows, file: LevelFile) -> Sprite:
        picture = Sprite(THUMBNAIL.width, THUMBNAIL.height)
        _draw_field(grid, file, THUMBNAIL.width // WIDTH, picture.image)
        return picture

    def swatch(self, key: str, file: LevelFile, size: int) -> Sprite:
        if key != ROAD:
            return _own(file, size).get(key) or _tiles(size).icon(key)
        road, half = Sprite(size, size), size // 2
        for quarter, piece in enumerate("r-J."):
            down, across = divmod(quarter, 2)
            _tiles(half).icon(piece).draw(across * half, down * half, road.image)
        return road


LOOK = RoadLook()
