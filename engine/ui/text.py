"""Bitmap text, with accents and Cyrillic."""

from functools import cached_property, lru_cache
from pathlib import Path

import pyxel

from engine.ui.layout import Rect

ELLIPSIS = "..."


class Face:
    """A font. `y` is the top of a line, and `on` an image to draw on instead of the screen."""

    def __init__(self, name: str, height: int) -> None:
        self._path = Path(__file__).with_name("fonts") / f"{name}.bdf"
        self.height = height
        self.wrap = lru_cache(256)(self._wrap)
        self.fit = lru_cache(256)(self._fit)
        self._showable = lru_cache(256)(self._mark_missing)

    @cached_property
    def _font(self) -> pyxel.Font:
        return pyxel.Font(str(self._path))

    def _mark_missing(self, text: str) -> str:
        """Pyxel would skip a character that the font lacks, and refuse a lone surrogate."""
        return "".join(c if c.isprintable() and self._font.text_width(c) else "?" for c in text)

    def width(self, text: str) -> int:
        return self._font.text_width(text if text.isascii() else self._showable(text))

    def draw(self, x: int, y: int, text: str, colour: int, on: pyxel.Image | None = None) -> None:
        shown = text if text.isascii() else self._showable(text)
        (on or pyxel.screen).text(x, y, shown, colour, self._font)

    def centred(
        self, x: int, y: int, text: str, colour: int, on: pyxel.Image | None = None
    ) -> None:
        self.draw(x - self.width(text) // 2, y, text, colour, on)

    def right(self, x: int, y: int, text: str, colour: int, on: pyxel.Image | None = None) -> None:
        self.draw(x - self.width(text), y, text, colour, on)

    def label(self, box: Rect, text: str, colour: int, on: pyxel.Image | None = None) -> None:
        """One line in the middle of a box, shortened if need be."""
        top = box.top + (box.height - self.height) // 2
        self.centred(box.centre_x, top, self.fit(text, box.width), colour, on)

    def paragraph(self, box: Rect, text: str, colour: int, on: pyxel.Image | None = None) -> None:
        """Wrapped text from the top left of a box, shortened if need be."""
        step = self.height + 2
        lines, room = self.wrap(text, box.width), (box.height + 2) // step
        for row, line in enumerate(lines[:room]):
            if row == room - 1:
                line = self.fit(" ".join(lines[row:]), box.width)
            self.draw(box.left, box.top + row * step, line, colour, on)

    def _fitting(self, text: str, width: int) -> int:
        """How many characters fit, and at least one."""
        used = 0
        for count, character in enumerate(text):
            used += self.width(character)
            if used > width:
                return max(count, 1)
        return len(text)

    def _fit(self, text: str, width: int) -> str:
        if self.width(text) <= width:
            return text
        return text[: self._fitting(text, width - self.width(ELLIPSIS))].rstrip() + ELLIPSIS

    def _wrap(self, text: str, width: int) -> tuple[str, ...]:
        lines = []
        for rest in text.split("\n"):
            while (count := self._fitting(rest, width)) < len(rest):
                space = rest.rfind(" ", 1, count + 1)
                end = space if space > 0 else count
                lines.append(rest[:end])
                rest = rest[end:].lstrip()
            lines.append(rest)
        return tuple(lines)


SANS = Face("sans", 13)
BOLD = Face("bold", 13)
HEADING = Face("heading", 18)
MONO = Face("mono", 16)
"""8×16, with line-drawing and block characters."""
TALL = Face("tall", 16)
"""8×8, with each row doubled."""
