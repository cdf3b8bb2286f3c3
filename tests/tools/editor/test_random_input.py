from random import Random

import pytest
import pyxel

from engine.shelf import write_atomically
from tests.support.driver import MODIFIER_KEYS, key_code
from tests.tools.editor.designer import LEVEL, MAZE, editing
from tools.editor.model.revision import read_revision
from tools.editor.screens.editor import Editor
from tools.editor.start import open_editor

NAMED = "up down left right " * 4 + "return space " * 3 + "escape tab delete f2 f10 pagedown"
KEYS = [*NAMED.split(), *"abcdefghilmnorstvwxyz25"]


def flail(user, rng, frames):
    held = set()
    for _ in range(frames):
        if not user.app.scenes:
            open_editor(user.app)
        pressed, text = [], ""
        if rng.random() < 0.3:
            user.x, user.y = rng.randrange(-20, 660), rng.randrange(-20, 530)
        if rng.random() < 0.3:
            name = rng.choice(KEYS)
            pressed, text = [key_code(name)], name * (len(name) == 1)
        for key in (pyxel.MOUSE_BUTTON_LEFT, pyxel.MOUSE_BUTTON_RIGHT, *MODIFIER_KEYS.values()):
            if key in held and rng.random() < 0.4:
                held.remove(key)
            elif key not in held and rng.random() < (
                0.3 if key == pyxel.MOUSE_BUTTON_LEFT else 0.04
            ):
                held.add(key)
                pressed.append(key)
        user.frame(pressed, held, text, wheel=rng.choice([0] * 40 + [1, -1]))
        if rng.random() < 0.01 and any(isinstance(s, Editor) for s in user.app.scenes):
            assert read_revision(user.text, "level").grid == user.grid
            user.app.cut_to(user.app.scenes.index(user.editor) + 1)


@pytest.mark.parametrize("text", [LEVEL, MAZE], ids=["level", "maze"])
def test_random_keys_and_clicks_raise_nothing_and_the_text_follows_the_map(home, monkeypatch, text):
    # Random typing can name any path.
    monkeypatch.chdir(home.parent)
    monkeypatch.setattr(
        "engine.shelf.write_atomically",
        lambda path, data: path.is_relative_to(home.parent) and write_atomically(path, data),
    )
    user, _ = editing(home, text)
    flail(user, Random(1), 2_000)
