"""The editor's keys. A browser keeps Ctrl+N and Ctrl+T for itself, so most are plain letters."""

import pyxel

from engine.ui.buttons import Button
from tools.editor import bench


def _letter(label: str, letter: str) -> Button:
    return Button(f"editor.{label.lower()}", label, (ord(letter),))


def _chord(label: str, letter: str, repeat: tuple[int, int] | None = None) -> Button:
    return Button(f"editor.{label.lower()}", label, ctrl=(ord(letter),), repeat=repeat)


TOOLS = {tool: _letter(tool, letter) for tool, letter in zip(bench.TOOLS, "brfesi", strict=True)}
EARLIER = Button("editor.earlier", "Earlier", (pyxel.KEY_Z,), (pyxel.GAMEPAD1_BUTTON_X,))
LATER = Button("editor.later", "Later", (pyxel.KEY_X,), (pyxel.GAMEPAD1_BUTTON_Y,))

NEW = _letter("New", "n")
OPEN = Button("editor.open", "Open", (pyxel.KEY_O,), ctrl=(pyxel.KEY_O,))
SAVE = _chord("Save", "s")
SAVE_AS = _letter("Save as", "a")
EXPORT = _letter("Export", "d")
LINK = _letter("Link", "l")
UNDO = _chord("Undo", "z", repeat=(20, 4))
REDO = _chord("Redo", "y", repeat=(20, 4))
COPY = _chord("Copy", "c")
CUT = _chord("Cut", "x")
PASTE = _chord("Paste", "v")
DELETE = Button("editor.delete", "Delete", (pyxel.KEY_DELETE, pyxel.KEY_BACKSPACE))
DETAILS = Button("editor.details", "Details", (pyxel.KEY_F2,))
TRIGGERS = _letter("Triggers", "t")
GENERATE = _letter("Generate", "g")
ROUTE = _letter("Route", "h")
WATCH = _letter("Watch", "w")

SETS = _letter("Sets", "s")
DUPLICATE = _letter("Duplicate", "c")
FROM_FILE = _letter("File", "f")
NEW_OF = {"level": _letter("Level", "r"), "maze": _letter("Maze", "m")}
