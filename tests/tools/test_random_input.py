"""A monkey at the keys, over every screen and the editor."""

import os
import random

import pytest
import pyxel

from engine import shelf
from engine.ui.devices import PAD_BUTTONS
from tests.support.driver import key_code
from tools.menu.disc import Menu

FRAMES = int(os.environ.get("COVERDISC_MONKEY_FRAMES", 25_000))
COMMON = "left right up down space return z x"
OTHERS = "tab backspace delete pageup pagedown " + " ".join(f"f{n}" for n in range(1, 11))
KEYS = [key_code(name) for name in (COMMON.split() * 6 + OTHERS.split())]
KEYS += [*map(ord, "abcdefghilmnopqrstuvwy123/я"), *PAD_BUTTONS, pyxel.KEY_ESCAPE]


@pytest.fixture(autouse=True)
def fenced(tmp_path, monkeypatch):
    """The editor saves wherever it is told, and the monkey may tell it anything."""
    write = shelf.write_atomically

    def write_inside(path, data):
        if not path.resolve().is_relative_to(tmp_path):
            raise PermissionError("outside the test's folder")
        write(path, data)

    monkeypatch.setattr(shelf, "write_atomically", write_inside)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "start", ["1", "2", "3", "e"], ids=["mosaic", "roadhog", "labirint", "editor"]
)
def test_random_keys_and_clicks_raise_nothing(driver, start):
    chance, seen, held = random.Random(start), set(), []
    menu = Menu(driver.app)
    for frame in range(FRAMES):
        if driver.app.scenes in ([], [menu]):
            driver.app.scenes[:] = [menu]
            driver.press(start)
        pressed, text, roll = [], "", chance.random()
        if roll < 0.3:
            pressed = [chance.choice(KEYS)]
            text = chr(pressed[0]) if 31 < pressed[0] < 0x500 and pressed[0] != 127 else ""
            held = [*pressed, *[pyxel.KEY_CTRL] * (roll < 0.02)]
        elif roll < 0.45:
            driver.x, driver.y = chance.randint(-9, 650), chance.randint(-9, 520)
            if roll < 0.4:
                pressed = held = [
                    pyxel.MOUSE_BUTTON_RIGHT if roll < 0.31 else pyxel.MOUSE_BUTTON_LEFT
                ]
        elif roll < 0.9:
            held = []
        driver.frame(
            pressed, held, text, wheel=(roll > 0.99) * chance.choice((-1, 1)), draw=frame % 4 == 0
        )
        seen.update(type(scene).__name__ for scene in driver.app.scenes)
    assert len(seen) >= 6, seen
