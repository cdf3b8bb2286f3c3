"""A line of text, typed on a real keyboard, a phone's or one drawn on the screen."""

import re
from collections.abc import Callable
from functools import partial
from unicodedata import normalize

import pyxel

from engine.ui.buttons import ENTER, ERASE, KEYPAD_TWIN, PRESS, STEP, Button
from engine.ui.controls import Control, Focus
from engine.ui.input import Input
from engine.ui.layout import Rect, upright

PAGES = {
    "abc": ("1234567890-", "qwertyuiop'", "asdfghjkl:!", "zxcvbnm,.?&"),
    "éñü": ("àáâãäåæçčćď", "èéêëěęìíîïł", "ñńňòóôõöøœř", "ßšśùúûüýžżź"),
    "абв": ("йцукенгшщзх", "фывапролджэ", "ячсмитьбюъё", "іїєґўђјљњћџ"),
    "αβγ": ("ςερτυθιοπ;'", "ασδφγηξκλ.,", "ζχψωβνμ-!?:", "άέήίόύώϊϋΐΰ"),
    "[+]": ("1234567890-", "[]{}()<>|+#", "/\\_=*@$%^~;", "\"'`:,.!?&€№"),
}
FIELD_HEIGHT = 48
CARET_LEFT = Button("ui.caret-left", "Left", (pyxel.KEY_LEFT,), repeat=STEP)
CARET_RIGHT = Button("ui.caret-right", "Right", (pyxel.KEY_RIGHT,), repeat=STEP)
HOME = Button("ui.home", "Home", (pyxel.KEY_HOME,))
END = Button("ui.end", "End", (pyxel.KEY_END,))
DELETE = Button("ui.delete", "Delete", (pyxel.KEY_DELETE,), repeat=ERASE.repeat)


class Keyboard:
    """Five rows of keys in `rect`. The owner calls `update`, and draws `text` and `controls`.

    A phone has a keyboard of its own. There the controls are only Done and, unless the owner
    names its own `field`, a box at the top of `rect`, over which the page lays a real text box.
    """

    def __init__(
        self,
        rect: Rect,
        done: Callable[[str], object],
        text: str = "",
        longest: int = 20,
        field: Rect | None = None,
    ) -> None:
        self.text = text
        self.caret = len(text)
        self.focus = Focus()
        self._done, self._longest = done, longest
        self._page = "abc"
        self._shifted = not text
        self._touched = self._num_lock = False
        self.move(rect, field)

    def move(self, rect: Rect, field: Rect | None = None) -> None:
        """Take a new place, as after a turn."""
        self._rect, self._field = rect, field
        self.controls = self._lay_out()

    @property
    def on_phone(self) -> bool:
        return self._touched or upright()

    def update(self, input: Input) -> None:
        if self._touched != (input.device == "touch"):
            self._touched = not self._touched
            self.controls = self._lay_out()
        if self._touched and self._read_phone(input):
            self._finish()
        else:
            self._read_keys(input)

    def _box(self) -> Rect:
        return self._field or self._rect._replace(height=FIELD_HEIGHT)

    def _read_phone(self, input: Input) -> bool:
        text, entered = input.edit_text(self._box(), self.text, self._longest)
        if text != self.text:
            self.text, self.caret = "", 0
            self._type(text)
        return entered

    def _read_keys(self, input: Input) -> None:
        if text := input.text + " ".join(input.pasted().split()):
            self._type(text)
        if input.keys:  # With Num Lock on, a key of the keypad is a digit and not an arrow.
            self._num_lock = bool(text) and input.keys[-1] in KEYPAD_TWIN.values()
        for _ in range(input.count(ERASE)):
            self._erase()
        self.text = self.text[: self.caret] + self.text[self.caret + input.count(DELETE) :]
        # A keyboard's arrows move the caret, and a gamepad's step over the keys on screen.
        far = len(self.text)
        moves = ((CARET_LEFT, -1), (CARET_RIGHT, 1), (HOME, -far), (END, far))
        step = 0 if self._num_lock else sum(input.count(button) * by for button, by in moves)
        self.caret = max(0, min(self.caret + step, far))
        self.focus.update(input, self.controls, None if step or self._num_lock else PRESS)

    def _lay_out(self) -> list[Control]:
        return self._phone_controls() if self.on_phone else self._keys()

    def _phone_controls(self) -> list[Control]:
        row = self._rect._replace(height=FIELD_HEIGHT)
        if self._field:
            return [Control(row, "Done", self._finish, shortcut=ENTER)]
        done = Control(row.moved(0, FIELD_HEIGHT + 8), "Done", self._finish, shortcut=ENTER)
        return [done, Control(row, "Type here", lambda: None)]

    def _keys(self) -> list[Control]:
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
            Control(done, "Done", self._finish, shortcut=ENTER),
        ]

    def _finish(self) -> None:
        self._done(self.text.strip())

    def _type(self, text: str) -> None:
        spaced = re.sub(r"\s", " ", normalize("NFC", text))
        printable = "".join(filter(str.isprintable, spaced))
        added = printable[: max(self._longest - len(self.text), 0)]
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
