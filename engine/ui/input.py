"""What a screen asks about the player's hands."""

import pyxel

from engine.settings import Settings
from engine.ui.buttons import FUNCTION_KEYS, LATIN_TWIN, OVERLAY, Button, key_name
from engine.ui.devices import MOUSE_BUTTONS, PAD_BUTTONS, Reading

MODIFIERS = frozenset(
    getattr(pyxel, f"KEY_{side}{name}")
    for side in ("", "L", "R")
    for name in ("CTRL", "SHIFT", "ALT", "GUI")
)
NOT_ANY_KEY = frozenset(
    (*MODIFIERS, *FUNCTION_KEYS, *OVERLAY.keys, *OVERLAY.pad, *MOUSE_BUTTONS, pyxel.KEY_CAPSLOCK)
)


class Keymap:
    """The player's remapping. A chosen key stands in for a button's first key."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._keys: dict[str, tuple[int, ...]] = {}
        self._groups: dict[str, tuple[Button, ...]] = {}

    def register(self, buttons: tuple[Button, ...]) -> None:
        self._groups |= {button.name: buttons for button in buttons}
        self._keys.clear()

    def chosen(self, button: Button) -> int:
        return self._settings.get(f"key.{button.name}", 0)

    def keys(self, button: Button) -> tuple[int, ...]:
        if button.name not in self._groups:
            return button.keys
        if button.name not in self._keys:
            taken = [self.chosen(other) for other in self._groups[button.name]]
            own = self.chosen(button)
            usual = [key for key in button.keys[1 if own else 0 :] if key not in taken]
            self._keys[button.name] = (own, *usual) if own else tuple(usual)
        return self._keys[button.name]

    def reads_text(self, button: Button, pressed: tuple[int, ...]) -> bool:
        """Whether its characters count: not once it, or the key that typed them, is remapped."""
        taken = map(self.chosen, self._groups.get(button.name, ()))
        return not self.chosen(button) and not any(key in pressed for key in taken)

    def assign(self, button: Button, key: int) -> None:
        """Taking another button's main key gives that button this one's."""
        for other in self._groups[button.name]:
            if other != button and self.keys(other)[:1] == (key,) and self.keys(button):
                self._settings.set(f"key.{other.name}", self.keys(button)[0])
        self._settings.set(f"key.{button.name}", key)
        self._keys.clear()

    def reset(self, buttons: tuple[Button, ...]) -> None:
        for button in filter(self.chosen, buttons):
            self._settings.set(f"key.{button.name}", 0)
        self._keys.clear()

    def name(self, button: Button) -> str:
        """What to call the button's key on screen."""
        if keys := self.keys(button):
            return key_name(keys[0])
        return f"Ctrl+{key_name(button.ctrl[0])}" if button.ctrl else ""


class Input:
    def __init__(self, keymap: Keymap) -> None:
        self.keymap = keymap
        self.reading = Reading()
        self.keys: tuple[int, ...] = ()
        """Keys and buttons pressed in this frame."""
        self.x = self.y = -1
        self.moved = self.released = self.ctrl = self.shift = False
        self.anchor = (-1, -1)
        """Where the pointer last went down."""
        self._age: dict[int, int] = {}

    def advance(self, reading: Reading) -> None:
        before, self.reading = self.reading, reading
        self.keys = tuple(LATIN_TWIN.get(key, key) for key in reading.pressed)
        held = (LATIN_TWIN.get(key, key) for key in reading.held)
        self._age = {key: self._age[key] + 1 for key in held if key in self._age}
        self._age |= dict.fromkeys(self.keys, 0)
        # AltGr, which types letters on many layouts, is reported as Ctrl with Alt.
        commands = pyxel.KEY_CTRL in reading.held or pyxel.KEY_GUI in reading.held
        self.ctrl = commands and pyxel.KEY_RALT not in reading.held
        self.shift = pyxel.KEY_SHIFT in reading.held
        self.x, self.y = reading.x, reading.y
        self.moved = (reading.x, reading.y) != (before.x, before.y)
        self.released = pyxel.MOUSE_BUTTON_LEFT in before.held and not self.down
        if self.tapped:
            self.anchor = (self.x, self.y)

    def forget(self) -> None:
        """Keep whatever is held now from acting on the next screen."""
        self._age.clear()
        self.anchor = (-1, -1)

    def _codes(self, button: Button) -> tuple[int, ...]:
        return (*(button.ctrl if self.ctrl else self.keymap.keys(button)), *button.pad)

    def count(self, button: Button) -> int:
        """Presses in this frame, a held button's repeats included."""
        if not self._age:
            return 0
        codes = self._codes(button)
        if presses := sum(map(self.keys.count, codes)):
            return presses
        if button.characters and self.keys and self.keymap.reads_text(button, self.keys):
            # With no fresh key, typed text is the system repeating a held one.
            return int(any(character in button.characters for character in self.text))
        if button.repeat:
            delay, every = button.repeat
            ages = [self._age[code] for code in codes if code in self._age]
            return int(bool(ages) and min(ages) >= delay and (min(ages) - delay) % every == 0)
        return 0

    def pressed(self, button: Button) -> bool:
        return self.count(button) > 0

    def held(self, button: Button) -> bool:
        return any(code in self._age for code in self._codes(button))

    @property
    def any_key(self) -> bool:
        """A key or gamepad button, other than modifiers, function keys and the overlay's."""
        return pyxel.KEY_ALT not in self._age and not NOT_ANY_KEY.issuperset(self.keys)

    @property
    def keyboard_key(self) -> int:
        """The key behind `any_key`, or 0 if there is none or it is on a gamepad."""
        return next((k for k in self.keys if k not in NOT_ANY_KEY and k not in PAD_BUTTONS), 0)

    @property
    def text(self) -> str:
        return "" if self.ctrl else self.reading.text

    @property
    def wheel(self) -> int:
        return self.reading.wheel

    @property
    def tapped(self) -> bool:
        return pyxel.MOUSE_BUTTON_LEFT in self.keys

    @property
    def down(self) -> bool:
        return pyxel.MOUSE_BUTTON_LEFT in self.reading.held

    @property
    def right_clicked(self) -> bool:
        return pyxel.MOUSE_BUTTON_RIGHT in self.keys
