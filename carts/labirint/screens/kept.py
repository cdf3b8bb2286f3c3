"""Parts of the screen that are drawn once and then copied, which is many times quicker."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pyxel

from engine.ui.art import Sprite
from engine.ui.layout import Rect

MOST_KEPT = 96


class KeptPictures:
    def __init__(self) -> None:
        self._pictures: OrderedDict[Hashable, Sprite] = OrderedDict()

    def clear(self) -> None:
        self._pictures.clear()

    def draw(self, rect: Rect, look: Hashable, paint: Callable[[], object]) -> None:
        """`look` must hold all that decides how the rectangle looks once it has been painted."""
        key = rect.width, rect.height, look
        if picture := self._pictures.get(key):
            self._pictures.move_to_end(key)
            picture.cover(rect.left, rect.top)
            return
        paint()
        picture = self._pictures[key] = Sprite(rect.width, rect.height)
        picture.image.blt(0, 0, pyxel.screen, *rect)
        if len(self._pictures) > MOST_KEPT:
            self._pictures.popitem(last=False)
