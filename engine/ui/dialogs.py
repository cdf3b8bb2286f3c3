"""Questions, lists and prompts, drawn over whatever asked them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pyxel

from engine.fault import Fault
from engine.ui import theme
from engine.ui.app import App, Scene
from engine.ui.art import Sprite
from engine.ui.buttons import BACK, Button
from engine.ui.controls import Control, Focus
from engine.ui.input import Input
from engine.ui.keyboard import Keyboard
from engine.ui.layout import SCREEN, Rect
from engine.ui.text import BOLD, HEADING, SANS

MARGIN = 14
ROW_HEIGHT = 30
HINT_HEIGHT = 22
PAGE_ROWS = 10
PAGE_UP = Button("ui.page-up", "Previous page", (pyxel.KEY_PAGEUP,))
PAGE_DOWN = Button("ui.page-down", "Next page", (pyxel.KEY_PAGEDOWN,))


@dataclass(frozen=True)
class Item:
    """A line of a list, or an answer to a question."""

    label: str
    action: Callable[[], object]
    value: str = ""
    hint: str = ""
    shortcut: Button | None = None

    def at(self, rect: Rect) -> Control:
        return Control(
            rect, self.label, self.action, self.hint, self.shortcut, False, self.value, True
        )


class Dialog(Scene):
    """A titled window over a dimmed, still picture of the screen beneath. Escape closes it."""

    opaque = False

    def __init__(self, app: App, title: str, width: int, height: int) -> None:
        """The size is that of `body`, the space for a subclass to fill."""
        super().__init__(app)
        self.title = title
        outer_height = theme.TITLE_HEIGHT + MARGIN + height + 6 + HINT_HEIGHT
        self.rect = SCREEN.centred(width + 2 * MARGIN, outer_height)
        top = self.rect.top + theme.TITLE_HEIGHT + MARGIN
        self.body = Rect(self.rect.left + MARGIN, top, width, height)
        self.focus = Focus()
        self.controls: list[Control] = []
        self._backdrop: Sprite | None = None

    def lay_out(self) -> list[Control]:
        """The controls. This is asked again each time one of them has been used."""
        return []

    def draw_body(self) -> None:
        """Whatever is not a control."""

    def close(self) -> None:
        self.app.close(self)

    def then(self, action: Callable[[], object]) -> Callable[[], None]:
        """An action that closes the dialog first."""

        def run() -> None:
            self.close()
            action()

        return run

    def shown(self) -> None:
        cross = Rect(self.rect.right - 40, self.rect.top + 4, 34, 24)
        self.controls = [*self.lay_out(), Control(cross, "×", self.close, "Close (Esc)")]
        if current := self.focus.current(self.controls):
            self.focus.rect = current.rect
        self._backdrop = None

    def update(self, input: Input) -> None:
        if input.pressed(BACK):
            self.close()
        elif self.focus.update(input, self.controls) and self.app.scenes[-1:] == [self]:
            self.shown()

    def draw(self) -> None:
        if self._backdrop:
            self._backdrop.cover(0, 0)
        else:
            self._draw_still_parts()
            self._backdrop = Sprite.of_screen()
        self.draw_body()
        theme.buttons(self.controls, self.focus, self.app.keymap)
        if current := self.focus.current(self.controls):
            hint = SANS.fit(current.hint, self.body.width)
            SANS.draw(self.body.left, self.rect.bottom - HINT_HEIGHT + 2, hint, theme.DIM)

    def _draw_still_parts(self) -> None:
        beneath = next((scene for scene in reversed(self.app.scenes) if scene.opaque), None)
        if beneath:
            beneath.draw()
        for y in range(0, SCREEN.height, 2 if beneath else 1):
            pyxel.rect(0, y, SCREEN.width, 1, theme.NIGHT)
        theme.window(self.rect, self.title)


class Question(Dialog):
    """A message and a row of answers. With none given, the answer is OK."""

    WIDTH = 460

    def __init__(self, app: App, title: str, text: str, answers: Sequence[Item] = ()) -> None:
        height = min(len(BOLD.wrap(text, self.WIDTH)), 22) * (BOLD.height + 2)
        super().__init__(app, title, self.WIDTH, height + MARGIN + ROW_HEIGHT)
        self.text = text
        self._answers = answers or [Item("OK", lambda: None)]

    def lay_out(self) -> list[Control]:
        row = self.body._replace(top=self.body.bottom - ROW_HEIGHT, height=ROW_HEIGHT)
        return [
            Control(rect, item.label, self.then(item.action), item.hint, item.shortcut)
            for item, rect in zip(self._answers, row.columns(len(self._answers), 8), strict=True)
        ]

    def draw_body(self) -> None:
        box = self.body._replace(height=self.body.height - ROW_HEIGHT)
        BOLD.paragraph(box, self.text, theme.PAPER)


class Picker(Dialog):
    """A list in pages. With `stay`, it stays open and asks for its items again after each use."""

    def __init__(
        self,
        app: App,
        title: str,
        items: Callable[[], Sequence[Item]],
        stay: bool = False,
        width: int = 440,
    ) -> None:
        self._items, self._stay, self._page = items, stay, 0
        count = len(items())
        self._rows = max(count, 1) if count <= PAGE_ROWS + 2 else PAGE_ROWS + 1
        super().__init__(app, title, width, self._rows * (ROW_HEIGHT + 2) - 2)
        self._pages = 1

    def lay_out(self) -> list[Control]:
        items = self._items()
        rects = self.body.rows(self._rows, gap=2)
        each = self._rows if len(items) <= self._rows else max(self._rows - 1, 1)
        self._pages = max(-(-len(items) // each), 1)
        self._page %= self._pages
        page = items[self._page * each :][:each]
        controls = [item.at(rect) for item, rect in zip(page, rects, strict=False)]
        if not self._stay:
            for control in controls:
                control.action = self.then(control.action)
        if self._pages > 1:
            back, _, on = rects[-1].columns(3, gap=8)
            controls.append(Control(back, "Previous", partial(self._turn, -1), shortcut=PAGE_UP))
            controls.append(Control(on, "Next", partial(self._turn, 1), shortcut=PAGE_DOWN))
        return controls

    def _turn(self, by: int) -> None:
        self._page += by

    def update(self, input: Input) -> None:
        if input.wheel and 0 <= self._page - input.wheel < self._pages:
            self._turn(-input.wheel)
            self.shown()
        super().update(input)

    def draw_body(self) -> None:
        if self._pages > 1:
            last = self.body.rows(self._rows, gap=2)[-1]
            SANS.label(last, f"{self._page + 1} of {self._pages}", theme.DIM)


class Prompt(Dialog):
    """Asks for a line of text. `done` gets it once the dialog has closed.

    `check` may refuse the text with a `Fault`, which is shown while the text stays to be corrected.
    """

    FIELD_HEIGHT = 32

    def __init__(
        self,
        app: App,
        title: str,
        done: Callable[[str], object],
        text: str = "",
        longest: int = 60,
        hint: str = "",
        check: Callable[[str], object] = str,
    ) -> None:
        super().__init__(app, title, 460, 216)
        self._hint, self._done, self._check = hint, done, check
        self.problem = ""
        keys = self.body._replace(top=self.body.top + 46, height=170)
        self.keyboard = Keyboard(keys, self._finish, text, longest)

    def _finish(self, text: str) -> None:
        try:
            self._check(text)
        except Fault as fault:
            self.problem = f"{fault.message[:1].upper()}{fault.message[1:]}."
            self.controls[-1].hint = ""
        else:
            self.close()
            self._done(text)

    def update(self, input: Input) -> None:
        if input.pressed(BACK):
            self.close()
        elif not self.focus.update(input, self.controls, choose=None):
            self.keyboard.update(input)

    def shown(self) -> None:
        super().shown()
        self.focus.rect = None
        self.controls[-1].hint = self._hint

    def draw_body(self) -> None:
        field = self.body._replace(height=self.FIELD_HEIGHT)
        theme.rounded(field, theme.PAPER)
        text, inside = self.keyboard.text, field.inset(4)
        before = HEADING.width(text[: self.keyboard.caret])
        left = inside.left + 4 - max(before - (inside.width - 40), 0)
        pyxel.clip(*inside)
        HEADING.draw(left, field.top + 7, text, theme.NIGHT)
        pyxel.rect(left + before, field.top + 6, 2, 20, theme.RED)
        pyxel.clip()
        problem = BOLD.fit(self.problem, field.width)
        BOLD.draw(field.left, self.rect.bottom - HINT_HEIGHT + 2, problem, theme.GOLD)
        theme.buttons(self.keyboard.controls, self.keyboard.focus)
