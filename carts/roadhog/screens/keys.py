"""The 1992 keys, and Roadhog's options."""

import pyxel

from engine.settings import Option
from engine.ui import buttons
from engine.ui.buttons import Button

HELD = (10, 3)
# The key in Z's place is Y on a German keyboard and W on a French one.
LEFT = Button(
    "roadhog.left",
    "Left",
    (pyxel.KEY_Z, pyxel.KEY_Y, pyxel.KEY_W, pyxel.KEY_LEFT),
    buttons.LEFT.pad,
    repeat=HELD,
)
RIGHT = Button(
    "roadhog.right", "Right", (pyxel.KEY_X, pyxel.KEY_RIGHT), buttons.RIGHT.pad, repeat=HELD
)
ROTATE = Button(
    "roadhog.rotate",
    "Rotate",
    (pyxel.KEY_SPACE, pyxel.KEY_UP),
    (pyxel.GAMEPAD1_BUTTON_A, pyxel.GAMEPAD1_BUTTON_X),
)
# The key in the slash's place types "-" in German, "!" in French and "." in Russian.
PLUNGE = Button(
    "roadhog.plunge",
    "Plunge",
    (pyxel.KEY_SLASH, pyxel.KEY_DOWN),
    (*buttons.DOWN.pad, pyxel.GAMEPAD1_BUTTON_B),
    characters="/-!.",
)
SOUND_ON = Button("roadhog.sound-on", "Sound on", (pyxel.KEY_S,))
SOUND_OFF = Button("roadhog.sound-off", "Sound off", (pyxel.KEY_Q,))
PAUSE = Button("roadhog.pause", "Pause", (pyxel.KEY_P,), (pyxel.GAMEPAD1_BUTTON_BACK,))
RESUME = Button("roadhog.resume", "Resume", (pyxel.KEY_O,), PAUSE.pad)
REMAPPABLE = (LEFT, RIGHT, ROTATE, PLUNGE, SOUND_ON, SOUND_OFF, PAUSE, RESUME)

START = Button("roadhog.start", "Start", (pyxel.KEY_SPACE,), buttons.PRESS.pad)
ESCAPE = Button("roadhog.escape", "Escape", (pyxel.KEY_ESCAPE,))
ENTER = Button("roadhog.enter", "Enter", buttons.ENTER.keys, buttons.PRESS.pad)
WATCH = Button("roadhog.watch", "Watch", buttons.ENTER.keys, (pyxel.GAMEPAD1_BUTTON_Y,))
PRACTISE = Button("roadhog.practise", "Practise", (pyxel.KEY_F2,))
LEVEL_SET = Button("roadhog.level-set", "Level set", (pyxel.KEY_F3,))

SOUND = Option("roadhog.sound", "Sound", ("on", "off"))
PREVIEW = Option("roadhog.preview", "Show the next piece", hint="Marks the game as assisted.")
GUIDE = Option("roadhog.guide", "Outline where the piece will land")
