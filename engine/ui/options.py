"""The options and key-remapping dialogs."""

from functools import partial

from engine.settings import Option
from engine.ui.app import OPTIONS, App
from engine.ui.buttons import BACK, ENTER, LEFT, PRESS, RIGHT, Button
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
        current = self.focus.current(self.controls) if by else None
        if current and (
            option := next((o for o in self._options if o.label == current.label), None)
        ):
            self._step(option, by)
            self.shown()
        else:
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
        super().__init__(app, button.label, text, [Item("Cancel", lambda: None, shortcut=BACK)])
        self._button = button

    def shown(self) -> None:
        """Cancel is not lit, since Return here is a key like any other."""
        super().shown()
        self.focus.rect = None

    def update(self, input: Input) -> None:
        on_cancel = self.focus.rect is not None and input.pressed(ENTER)
        if input.pressed(BACK) or input.pressed(PRESS) or on_cancel:
            self.close()
        elif input.keyboard_key:
            self._assign(input.keyboard_key)
        else:
            self.focus.update(input, self.controls, choose=None)

    def _assign(self, key: int) -> None:
        keymap, button = self.app.keymap, self._button
        if other := keymap.assign(button, key):
            self.app.tell(
                f"Swapped: {button.label} is now {keymap.name(button)}, "
                f"and {other.label} is {keymap.name(other)}."
            )
        self.close()
