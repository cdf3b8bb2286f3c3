"""The options and key-remapping dialogs."""

from functools import partial

from engine.settings import Option
from engine.ui.app import OPTIONS, App
from engine.ui.buttons import BACK, LEFT, RIGHT, Button
from engine.ui.dialogs import Item, Picker, Question
from engine.ui.input import Input
from engine.ui.screens import Screens


class Options(Picker):
    def __init__(self, app: App, screens: Screens | None = None) -> None:
        self.app, self._screens = app, screens
        self._options = (*(screens.options if screens else ()), *OPTIONS)
        super().__init__(app, "Options", self._lines, stay=True)

    def _lines(self) -> list[Item]:
        choice = self.app.settings.choice
        lines = [Item(o.label, partial(self._step, o, 1), choice(o), o.hint) for o in self._options]
        if self._screens and self._screens.buttons:
            lines.append(Item("Keys", partial(open_keys, self.app, self._screens.buttons), "►"))
        return lines

    def _step(self, option: Option, by: int) -> None:
        self.app.settings.cycle(option, by)
        self.app.apply_options()

    def update(self, input: Input) -> None:
        by = input.count(RIGHT) - input.count(LEFT)
        for option, control in zip(self._options, self.controls, strict=False):
            if by and control.rect == self.focus.rect:
                self._step(option, by)
                self.shown()
                return
        super().update(input)


def open_options(app: App, screens: Screens | None = None) -> None:
    app.push(Options(app, screens))


def open_keys(app: App, buttons: tuple[Button, ...]) -> None:
    def ask(button: Button) -> None:
        app.push(KeyCatcher(app, button))

    def items() -> list[Item]:
        hint = "Choose a line, then press its new key."
        rows = [Item(b.label, partial(ask, b), app.keymap.name(b) or "none", hint) for b in buttons]
        return [*rows, Item("Restore the original keys", partial(app.keymap.reset, buttons))]

    app.push(Picker(app, "Keys", items, stay=True))


class KeyCatcher(Question):
    def __init__(self, app: App, button: Button) -> None:
        text = "Press the new key. Esc, Tab and the function keys are taken."
        super().__init__(app, button.label, text, [Item("Cancel", lambda: None)])
        self._button = button

    def update(self, input: Input) -> None:
        if input.keyboard_key and not input.pressed(BACK):
            self.app.keymap.assign(self._button, input.keyboard_key)
            self.close()
        else:
            super().update(input)
