"""The whole program in a real window, with real key events."""

import json
import subprocess
import sys

import pytest

from tests.support.machine import COMMAND, FIXTURES, coverdisc, wait_for
from tests.support.xserver import window, x_server

LEFT, RIGHT, SPACE, SLASH = 52, 53, 65, 61  # X's codes for the places of the 1992 keys.


@pytest.fixture
def display():
    with x_server() as name:
        yield name


def moves(path):
    return [move for move in json.loads(path.read_bytes())["moves"] if "wait" not in move]


@pytest.mark.parametrize("layout", ["us", "de", "fr", "ru"])
def test_roadhog_is_played_by_the_same_keys_under_each_layout(display, tmp_path, layout):
    subprocess.run(["setxkbmap", "-display", display, layout], check=True)
    record = tmp_path / "game.json"
    command = [
        *COMMAND,
        "play",
        "roadhog",
        "--level",
        FIXTURES / "level.yaml",
        "--record",
        record.name,
    ]
    with window(display, command, cwd=tmp_path, SDL_AUDIODRIVER="no-such-device") as game:
        game.press_until("space", record.exists, "the game to start")
        game.keys(LEFT, RIGHT, SPACE, SLASH, "Escape", "Escape")
        assert game.process.wait(30) == 0
        assert game.process.stderr.read() == ""
    assert moves(record)[-5:] == ["left", "right", "rotate", "plunge", "end"]


def test_a_game_from_the_menu_survives_the_window_closing(display, home):
    save = home / "saves/mosaic/continue.json"
    with window(display, COMMAND) as game:
        game.press_until("space", save.exists, "the first tile")
        game.keys("ctrl+l", "ctrl+l", "ctrl+j", "space", "Shift_L")
        game.process.terminate()
        wait_for(lambda: game.process.poll() is not None, "the program to end")
    assert moves(save) == ["place 0 0", "place 2 1"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_the_user_gets_one_clear_line():
    result = coverdisc("play", "roadhog")
    assert result.returncode == 1 and result.stderr.count("\n") == 1
    assert "a display with OpenGL is needed" in result.stderr


def test_with_no_opengl_the_user_gets_one_clear_line():
    with x_server("-extension", "GLX") as display:
        result = coverdisc(DISPLAY=display)
    assert result.returncode == 1 and result.stderr.count("\n") == 1
    assert "a display with OpenGL is needed" in result.stderr
