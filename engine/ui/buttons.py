"""Named buttons, and the ones that mean the same on every screen."""

from dataclasses import dataclass
from functools import cache

import pyxel

# Under a Russian layout a letter key reports the Cyrillic letter printed on it.
LATIN_TWIN = {
    ord(cyrillic): ord(latin)
    for cyrillic, latin in zip(
        "йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True
    )
}
FUNCTION_KEYS = range(pyxel.KEY_F1, pyxel.KEY_F12 + 1)


@dataclass(frozen=True)
class Button:
    name: str
    """`group.action`. A remapping is stored under it, and takes its key from the group's others."""
    label: str
    keys: tuple[int, ...] = ()
    """The first is the one shown and remapped. They do not fire while Ctrl is held."""
    pad: tuple[int, ...] = ()
    ctrl: tuple[int, ...] = ()
    """Keys that fire with Ctrl or Command."""
    characters: str = ""
    """Punctuation, which is read as typed text since its key differs between layouts."""
    repeat: tuple[int, int] | None = None
    """Frames before a held button first repeats, and between repeats."""


@cache
def key_name(key: int) -> str:
    if 32 < key < 0x500 and chr(key).isprintable():
        return chr(key).upper()
    names = (name for name in dir(pyxel) if name.startswith("KEY_") and getattr(pyxel, name) == key)
    name = next(names, "KEY_?").removeprefix("KEY_").replace("_", " ").title()
    return {"Escape": "Esc"}.get(name, name)


STEP = (16, 4)
UP = Button("ui.up", "Up", (pyxel.KEY_UP,), (pyxel.GAMEPAD1_BUTTON_DPAD_UP,), repeat=STEP)
DOWN = Button("ui.down", "Down", (pyxel.KEY_DOWN,), (pyxel.GAMEPAD1_BUTTON_DPAD_DOWN,), repeat=STEP)
LEFT = Button("ui.left", "Left", (pyxel.KEY_LEFT,), (pyxel.GAMEPAD1_BUTTON_DPAD_LEFT,), repeat=STEP)
RIGHT = Button(
    "ui.right", "Right", (pyxel.KEY_RIGHT,), (pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT,), repeat=STEP
)
ARROWS = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}
ENTER = Button("ui.enter", "Enter", (pyxel.KEY_RETURN, pyxel.KEY_KP_ENTER))
PRESS = Button("ui.press", "Press", pad=(pyxel.GAMEPAD1_BUTTON_A,))
CHOOSE = Button("ui.choose", "Choose", (*ENTER.keys, pyxel.KEY_SPACE), PRESS.pad)
BACK = Button("ui.back", "Back", (pyxel.KEY_ESCAPE,), (pyxel.GAMEPAD1_BUTTON_B,))
ERASE = Button("ui.erase", "Erase", (pyxel.KEY_BACKSPACE,), repeat=(20, 3))

OVERLAY = Button("ui.overlay", "Menu", (pyxel.KEY_TAB,), (pyxel.GAMEPAD1_BUTTON_START,))
REWIND = Button(
    "ui.rewind", "Rewind", (pyxel.KEY_F4,), (pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER,), repeat=(20, 8)
)
QUICK_SAVE = Button("ui.quick-save", "Quick save", (pyxel.KEY_F5,))
PAUSE = Button("ui.pause", "Pause", (pyxel.KEY_F6,))
CONTINUE = Button("ui.continue", "Continue", PAUSE.keys)
ADVANCE = Button("ui.advance", "Frame advance", (pyxel.KEY_F7,), repeat=STEP)
SLOW = Button("ui.slow", "Slow motion", (pyxel.KEY_F8,))
QUICK_LOAD = Button("ui.quick-load", "Quick load", (pyxel.KEY_F9,))
TRY_OUT = Button("ui.try-out", "Play or edit", (pyxel.KEY_F10,))
