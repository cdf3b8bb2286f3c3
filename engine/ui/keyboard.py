"""A line of text, typed on a real keyboard or an on-screen one."""

from collections.abc import Callable
from functools import partial

import pyxel

from engine.ui.buttons import ENTER, ERASE, PRESS, STEP, Button
from engine.ui.controls import Control, Focus
from engine.ui.input import Input
from engine.ui.layout import Rect

PAGES = {
    "abc": ("1234567890-", "qwertyuiop'", "asdfghjkl:!", "zxcvbnm,.?&"),
    "éñü": ("àáâãäåæçčćď", "èéêëěęìíîïł", "ñńňòóôõöøœř", "ßšśùúûüýžżź"),
    "абв": ("йцукенгшщзх", "фывапролджэ", "ячсмитьбюъё", "іїєґўђјљњћџ"),
    "[+]": ("1234567890-", "[]{}()<>|+#", "/\\_=*@$%^~;", "\"'`:,.!?&€№"),
}
CARET_LEFT = Button("ui.caret-left", "Left", (pyxel.KEY_LEFT,), repeat=STEP)
CARET_RIGHT = Button("ui.caret-right", "Right", (pyxel.KEY_RIGHT,), repeat=STEP)
HOME = Button("ui.home", "Home", (pyxel.KEY_HOME,))
END = Button("ui.end", "End", (pyxel.KEY_END,))
DELETE = Button("ui.delete", "Delete", (pyxel.KEY_DELETE,), repeat=ERASE.repeat)


class Keyboard:
    """Five rows of keys in `rect`. The owner calls `update`, and draws `text` and `controls`."""

    def __init__(
        self, rect: Rect, done: Callable[[str], object], text: str = "", longest: int = 20
    ) -> None:
        self.text = text
        self.caret = len(text)
        self.focus = Focus()
        self._rect, self._done, self._longest = rect, done, longest
        self._page = "abc"
        self._shifted = not text
        self.controls = self._lay_out()

    def update(self, input: Input) -> None:
        if input.text:
            self._type(input.text)
        for _ in range(input.count(ERASE)):
            self._erase()
        self.text = self.text[: self.caret] + self.text[self.caret + input.count(DELETE) :]
        # A keyboard's arrows move the caret, and a gamepad's step over the keys on screen.
        far = len(self.text)
        moves = ((CARET_LEFT, -1), (CARET_RIGHT, 1), (HOME, -far), (END, far))
        step = sum(input.count(button) * by for button, by in moves)
        self.caret = max(0, min(self.caret + step, far))
        self.focus.update(input, self.controls, None if step else PRESS)

    def _lay_out(self) -> list[Control]:
        *rows, bottom = self._rect.rows(5, gap=2)
        controls = []
        for row, keys in zip(rows, PAGES[self._page], strict=True):
            for rect, key in zip(row.columns(len(keys), gap=2), keys, strict=True):
                letter = key.upper() if self._shifted and len(key.upper()) == 1 else key
                controls.append(Control(rect, letter, partial(self._type, letter)))
        shift, page, space, erase, done = bottom.columns(5, gap=2)
        pages = list(PAGES)
        following = pages[(pages.index(self._page) + 1) % len(pages)]
        return [
            *controls,
            Control(shift, "Shift", self._shift, selected=self._shifted),
            Control(page, following, partial(self._turn_to, following)),
            Control(space, "Space", partial(self._type, " ")),
            Control(erase, "Del", self._erase),
            Control(done, "Done", lambda: self._done(self.text.strip()), shortcut=ENTER),
        ]

    def _type(self, text: str) -> None:
        added = "".join(filter(str.isprintable, text))[: max(self._longest - len(self.text), 0)]
        self.text = self.text[: self.caret] + added + self.text[self.caret :]
        self.caret += len(added)
        if self._shifted:
            self._shift()

    def _erase(self) -> None:
        before = self.text[: self.caret][:-1]
        self.text, self.caret = before + self.text[self.caret :], len(before)

    def _shift(self) -> None:
        self._shifted = not self._shifted
        self.controls = self._lay_out()

    def _turn_to(self, page: str) -> None:
        self._page = page
        self.controls = self._lay_out()
