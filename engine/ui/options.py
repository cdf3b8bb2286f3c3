"""The options and key-remapping dialogs."""

from functools import partial

from engine.settings import Option
from engine.ui.app import OPTIONS, App
from engine.ui.buttons import BACK, Button
from engine.ui.dialogs import Item, Picker, Question
from engine.ui.input import Input
from engine.ui.screens import Screens


def open_options(app: App, screens: Screens | None = None) -> None:
    def change(option: Option) -> None:
        app.settings.cycle(option)
        app.apply_options()

    def items() -> list[Item]:
        options = (*(screens.options if screens else ()), *OPTIONS)
        rows = [Item(o.label, partial(change, o), app.settings.choice(o), o.hint) for o in options]
        if screens and screens.buttons:
            rows.append(Item("Keys", partial(open_keys, app, screens.buttons), "►"))
        return rows

    app.push(Picker(app, "Options", items, stay=True))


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
