"""Where the tile being placed stands, and how a mouse or a finger moves it."""

import pyxel

from carts.mosaic.board import LAST_PLACE, SIZE
from carts.mosaic.screens.displays import PLAIN, Display
from carts.mosaic.screens.terminal import CELL_HEIGHT, UNLIT, pixels
from engine.ui.input import Input
from engine.ui.layout import Rect
from engine.ui.palette import ink

BOARD = pixels(Rect(0, 0, 2 * SIZE, SIZE))
SEGMENT = CELL_HEIGHT
DRAG_PIXELS = 8
DASH = 4


class Hand:
    def __init__(self) -> None:
        self.x = self.y = 0
        self._pressed_on_tile = False

    @property
    def rect(self) -> Rect:
        return pixels(Rect(2 * self.x, self.y, 4, 2))

    def move_to(self, x: int, y: int) -> None:
        self.x, self.y = max(0, min(x, LAST_PLACE)), max(0, min(y, LAST_PLACE))

    def step(self, dx: int, dy: int) -> None:
        self.move_to(self.x + dx, self.y + dy)

    def follow(self, input: Input, can_hover: bool) -> bool:
        """Move with the pointer, and say whether it has just clicked on the tile.

        A mouse carries the tile, so one click puts it down. A finger needs a second tap.
        """
        if input.tapped:
            self._pressed_on_tile = self.rect.holds(input.x, input.y)
        if input.down and BOARD.holds(*input.anchor):
            strayed = max(abs(input.x - input.anchor[0]), abs(input.y - input.anchor[1]))
            self._pressed_on_tile &= strayed < DRAG_PIXELS
            if not self._pressed_on_tile:
                self._centre_on(input)
        elif input.released:
            return self._pressed_on_tile and self.rect.holds(*input.anchor)
        elif can_hover and input.moved and not input.down and BOARD.holds(input.x, input.y):
            self._centre_on(input)
        return False

    def _centre_on(self, input: Input) -> None:
        left, top = input.x - BOARD.left - SEGMENT // 2, input.y - BOARD.top - SEGMENT // 2
        self.move_to(left // SEGMENT, top // SEGMENT)

    def draw_outline(self, display: Display, fits: bool) -> None:
        """The cursor round the tile, which is broken where the tile cannot be put down."""
        rect, dark = self.rect, ink(UNLIT)
        for inset, colour in enumerate((dark, *[ink(display.light(PLAIN))] * 2, dark), -2):
            pyxel.rectb(*rect.inset(inset), colour)
        if not fits:
            for along in range(DASH // 2, rect.width, 2 * DASH):
                for across in (-1, rect.width - 1):
                    pyxel.rect(rect.left + along, rect.top + across, DASH, 2, dark)
                    pyxel.rect(rect.left + across, rect.top + along, 2, DASH, dark)
