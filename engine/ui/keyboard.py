"""A line of text, typed on a real keyboard or an on-screen one."""

from collections.abc import Callable
from functools import partial

from engine.ui.buttons import ENTER, ERASE, PRESS
from engine.ui.controls import Control, Focus
from engine.ui.input import Input
from engine.ui.layout import Rect

PAGES = {
    "abc": ("1234567890-", "qwertyuiop'", "asdfghjkl:!", "zxcvbnm,.?&"),
    "éñü": ("àáâãäåæçčćď", "èéêëěęìíîïł", "ñńňòóôõöøœř", "ßšśùúûüýžżź"),
    "абв": ("йцукенгшщзх", "фывапролджэ", "ячсмитьбюъё", "іїєґўђјљњћџ"),
    "[+]": ("1234567890-", "[]{}()<>|+#", "/\\_=*@$%^~;", "\"'`:,.!?&€№"),
}


class Keyboard:
    """Five rows of keys in `rect`. The owner calls `update`, and draws `text` and `controls`."""

    def __init__(
        self, rect: Rect, done: Callable[[str], object], text: str = "", longest: int = 20
    ) -> None:
        self.text = text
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
        self.focus.update(input, self.controls, PRESS)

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
        self.text = (self.text + "".join(filter(str.isprintable, text)))[: self._longest]
        if self._shifted:
            self._shift()

    def _erase(self) -> None:
        self.text = self.text[:-1]

    def _shift(self) -> None:
        self._shifted = not self._shifted
        self.controls = self._lay_out()

    def _turn_to(self, page: str) -> None:
        self._page = page
        self.controls = self._lay_out()
