"""The editor's keys. A browser keeps Ctrl+N and Ctrl+T for itself, so most are plain letters."""

import pyxel

from engine.ui.buttons import Button
from tools.editor.model import drawing


def letter(label: str, key: str) -> Button:
    return Button(f"editor.{label.lower()}", label, (ord(key),))


def _chord(label: str, key: str, repeat: tuple[int, int] | None = None) -> Button:
    return Button(f"editor.{label.lower()}", label, ctrl=(ord(key),), repeat=repeat)


TOOLS = {tool: letter(tool, key) for tool, key in zip(drawing.TOOLS, "brfesi", strict=True)}
EARLIER = Button("editor.earlier", "Earlier", (pyxel.KEY_Z,), (pyxel.GAMEPAD1_BUTTON_X,))
LATER = Button("editor.later", "Later", (pyxel.KEY_X,), (pyxel.GAMEPAD1_BUTTON_Y,))

NEW = letter("New", "n")
OPEN = Button("editor.open", "Open", (pyxel.KEY_O,), ctrl=(pyxel.KEY_O,))
SAVE = _chord("Save", "s")
SAVE_AS = letter("Save as", "a")
EXPORT = letter("Export", "d")
DISC = letter("Disc", "k")
PUBLISH = letter("Publish", "p")
LINK = letter("Link", "l")
UNDO = _chord("Undo", "z", repeat=(20, 4))
REDO = _chord("Redo", "y", repeat=(20, 4))
COPY = _chord("Copy", "c")
CUT = _chord("Cut", "x")
PASTE = _chord("Paste", "v")
DELETE = Button("editor.delete", "Delete", (pyxel.KEY_DELETE, pyxel.KEY_BACKSPACE))
DETAILS = Button("editor.details", "Details", (pyxel.KEY_F2,))
TRIGGERS = letter("Triggers", "t")
GENERATE = letter("Generate", "g")
OWN_ART = letter("Draw", "y")
VERDICT = letter("Verdict", "v")
TRACE = letter("Trace", "t")
ROUTE = letter("Route", "h")
WATCH = letter("Watch", "w")

SETS = letter("Sets", "s")
DUPLICATE = letter("Duplicate", "c")
FROM_FILE = letter("File", "f")
IMPORT = letter("Import", "i")
SEND = letter("Send to", "m")
LABEL = Button("editor.label", "Label", (pyxel.KEY_F2,))
