"""Drives the real screens with keys and clicks, in a Pyxel that has no window."""

import os
from pathlib import Path

import pyxel
from PIL import Image, ImageChops

import carts
from engine.host import Host
from engine.ui.app import App
from engine.ui.devices import Reading
from engine.ui.session import Launch, Session
from tools.headless import picture, start_pyxel

REFERENCES = Path(__file__).parent.parent / "references"
MODIFIER_KEYS = {"ctrl": pyxel.KEY_CTRL, "shift": pyxel.KEY_SHIFT}


def key_code(name):
    """`z`, `space`, `f5`, `я`, or `pad:a` and `pad:dpad_left` for the gamepad."""
    if len(name) == 1:
        return ord(name)
    if name.startswith("pad:"):
        return getattr(pyxel, f"GAMEPAD1_BUTTON_{name[4:].upper()}")
    return getattr(pyxel, f"KEY_{name.upper()}")


class Driver:
    """A running program. A second driver on the same home folder is a restart."""

    def __init__(self, home, host=None):
        start_pyxel()
        self.home = Path(home)
        self.has_quit = False
        self.app = App(host or Host(self.home), self._quit)
        self.x = self.y = -1

    def _quit(self, app):
        self.has_quit = True

    @property
    def scene(self):
        return self.app.scenes[-1]

    def open(self, game, **launch):
        """Do what `coverdisc play` does."""
        self.session = Session(self.app, carts.load(game), Launch(**launch))
        self.session.open()
        self.frames()
        return self

    def frame(self, pressed=(), held=(), text="", wheel=0, dropped=(), draw=True):
        held = frozenset((*pressed, *held))
        self.app.update(Reading(tuple(pressed), held, text, self.x, self.y, wheel, tuple(dropped)))
        if draw:
            self.app.draw()

    def frames(self, count=1):
        """Let time pass. Only the last frame is drawn."""
        for left in reversed(range(count)):
            self.frame(draw=not left)

    def until(self, condition, most=20_000):
        for _ in range(most):
            if condition():
                self.app.draw()
                return
            self.frame(draw=False)
        raise AssertionError(f"still waiting after {most} frames")

    def press(self, *chords):
        """One frame for each, such as `x`, `return` or `ctrl+h`."""
        for chord in chords:
            *modifiers, name = chord.split("+") if len(chord) > 1 else [chord]
            text = "" if "ctrl" in modifiers else {"space": " "}.get(name, name * (len(name) == 1))
            self.frame([key_code(name)], [MODIFIER_KEYS[m] for m in modifiers], text)

    def hold(self, name, frames):
        self.frame([key_code(name)])
        for _ in range(frames - 1):
            self.frame(held=[key_code(name)], draw=False)
        self.frame()

    def type(self, text):
        for character in text:
            self.frame([ord(character.lower())], text=character)

    def point(self, x, y):
        self.x, self.y = x, y
        self.frame()

    def click(self, x, y, button=pyxel.MOUSE_BUTTON_LEFT):
        self.drag((x, y), button=button)

    def drag(self, *points, button=pyxel.MOUSE_BUTTON_LEFT):
        for index, (self.x, self.y) in enumerate(points):
            self.frame([] if index else [button], [button])
        self.frame()

    def tap(self, label, controls=None):
        """Click the control with this label, among the top scene's `controls` by default."""
        controls = self.scene.controls if controls is None else controls
        found = [control for control in controls if control.label == label]
        assert found, f"no {label!r} among {[control.label for control in controls]}"
        self.click(found[0].rect.centre_x, found[0].rect.centre_y)

    def picture(self):
        return picture()

    def assert_looks_like(self, name):
        """Compare with tests/references/NAME.png, or rewrite that if UPDATE_REFERENCES is set."""
        path, picture = REFERENCES / f"{name}.png", self.picture()

        def difference():
            with Image.open(path) as reference:
                return ImageChops.difference(picture.convert("RGB"), reference.convert("RGB"))

        if os.environ.get("UPDATE_REFERENCES") and (not path.exists() or difference().getbbox()):
            picture.save(path, optimize=True)
        if box := difference().getbbox():
            picture.save(self.home.parent / f"{name}.png")
        assert not box, f"the screen differs within {box}; see {self.home.parent / name}.png"
