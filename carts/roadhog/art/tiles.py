"""Draws a level's map, at the game's size or the editor's."""

import pyxel

from carts.roadhog.art.assets import CELL, SPRITES
from carts.roadhog.art.backdrop import backdrop
from carts.roadhog.field import EMPTY, HEIGHT, SCENERY, WIDTH, Rows, at
from carts.roadhog.pieces import OPENINGS
from engine.grid import Cell
from engine.ui.art import Sprite

CELLS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
# Scenery that has a surface of its own unless one of these lies on top of it.
COVERED_BY = {"E": "EWO", "W": "WEO#", "U": "U"}


class Tiles:
    def __init__(self, cell: int = CELL) -> None:
        self.cell = cell
        self._sprites: dict[str, Sprite] = {}
        self._backdrops: dict[str, Sprite] = {}

    def _scaled(self, sprite: Sprite) -> Sprite:
        if self.cell == CELL:
            return sprite
        return sprite.resized(sprite.width * self.cell // CELL, sprite.height * self.cell // CELL)

    def _sprite(self, name: str) -> Sprite:
        if name not in self._sprites:
            self._sprites[name] = self._scaled(SPRITES[name])
        return self._sprites[name]

    def backdrop(self, sky: str) -> Sprite:
        if sky not in self._backdrops:
            self._backdrops[sky] = self._scaled(backdrop(sky))
        return self._backdrops[sky]

    def icon(self, character: str) -> Sprite:
        """A map character standing alone."""
        alone = self.tile((character.ljust(WIDTH, EMPTY),), (0, 0))
        return alone or Sprite(self.cell, self.cell)

    def tile(self, rows: Rows, cell: Cell, spare: bool = False) -> Sprite | None:
        """A cell's picture, which joins up with its neighbours'. A spare piece is paler."""
        x, y = cell
        character = rows[y][x]
        if character == EMPTY:
            return None
        name = SCENERY.get(character, character)
        if character in COVERED_BY and (at(rows, (x, y - 1)) or EMPTY) not in COVERED_BY[character]:
            name += " top"
        elif name == "boulder" and at(rows, (x, y - 1)) == "E":
            name += " buried"
        elif spare and character in OPENINGS:
            name += " spare"
        elif name == "cloud":
            name += " left" * (at(rows, (x - 1, y)) == character)
            name += " right" * (at(rows, (x + 1, y)) == character)
        return self._sprite(name)

    def draw(
        self, rows: Rows, sky: str, left: int, top: int, on: pyxel.Image | None = None
    ) -> None:
        self.backdrop(sky).cover(left, top, on)
        for x, y in CELLS:
            if sprite := self.tile(rows, (x, y)):
                sprite.draw(left + x * self.cell, top + y * self.cell, on)

    def picture(self, rows: Rows, sky: str) -> Sprite:
        picture = Sprite(WIDTH * self.cell, HEIGHT * self.cell)
        self.draw(rows, sky, 0, 0, picture.image)
        return picture


class Scenery:
    """The field at full size, in which only the cells that change are drawn again."""

    def __init__(self) -> None:
        self._tiles = Tiles()
        self._picture = Sprite(WIDTH * CELL, HEIGHT * CELL)
        self._shown: tuple[Rows, tuple[Cell, ...]] | None = None
        self._sky = ""
        self._drawn: dict[Cell, Sprite | None] = {}

    def picture(self, rows: Rows, sky: str, road: tuple[Cell, ...]) -> Sprite:
        image, behind = self._picture.image, self._tiles.backdrop(sky)
        if sky != self._sky:
            self._sky, self._shown, self._drawn = sky, None, {}
            behind.cover(0, 0, image)
        if self._shown != (rows, road):
            self._shown = rows, road
            for cell in CELLS:
                sprite = self._tiles.tile(rows, cell, spare=cell not in road)
                if sprite is not self._drawn.get(cell):
                    self._drawn[cell] = sprite
                    left, top = cell[0] * CELL, cell[1] * CELL
                    image.blt(left, top, behind.image, left, top, CELL, CELL)
                    if sprite:
                        sprite.draw(left, top, image)
        return self._picture
