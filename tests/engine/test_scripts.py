import json

import pytest

from engine.scripts import Script
from engine.ui.dialogs import Question
from tests.support.games import play_screen
from tests.support.machine import ROOT, coverdisc

EXAMPLES = ROOT / "docs/examples"


def results(*arguments):
    return [json.loads(line) for line in coverdisc("bot", "--json", *arguments).stdout.splitlines()]


def test_the_mosaic_example_far_outscores_random_play():
    (game,) = results("mosaic", "--script", EXAMPLES / "mosaic_greedy.py")
    assert game["score"] > 4000


def test_the_labirint_example_wins_some_mazes():
    games = results("labirint", "--games", 5, "--script", EXAMPLES / "labirint_explorer.py")
    assert "won" in [game["outcome"] for game in games]


def test_the_roadhog_example_draws_over_the_game_and_marks_it(driver):
    script = Script(EXAMPLES / "roadhog_overlay.py")
    driver.open("roadhog", script=script).press("space", "down")
    driver.frames(40)
    assert driver.picture().convert("RGB").getpixel((60 + 18, 492)) == (255, 0, 255)
    assert len(script.names["locked"]) == 1 and driver.scene.history.assisted


@pytest.mark.parametrize(
    ("game", "example"), [("mosaic", "mosaic_greedy"), ("labirint", "labirint_explorer")]
)
def test_a_script_plays_in_the_window_too(driver, game, example):
    driver.open(game, script=Script(EXAMPLES / f"{example}.py")).press("space")
    driver.frames(200)
    assert len(play_screen(driver).history.moves) > 5


BROKEN = [
    ("def choose(view):\n    x = 1\n    return 1 / 0\n", "3: ZeroDivisionError"),
    (
        "def choose(view):\n    if view:\n        return 'place 0 0'\n    x = 1\n",
        "3: choose returned an illegal",
    ),
    ("def choose(view):\n    pass\n", "2: choose returned 'None'"),
    ("def choose(view):\n    view.tile = 'RRRR'\n", "2: FrozenInstanceError"),
    ("def choose(view):\n    return 'place 0 0'\ndef on_event(e):\n    exit()\n", "4: SystemExit"),
]


@pytest.mark.parametrize(
    ("source", "message"),
    [*BROKEN, ("\ndef choose(:\n", "2: SyntaxError"), ("x = 1", "1: a script must")],
)
def test_a_scripts_mistake_names_its_own_file_and_line(tmp_path, source, message):
    path = tmp_path / "mine.py"
    path.write_text(source)
    result = coverdisc("bot", "mosaic", "--script", path, "--record", tmp_path)
    assert result.returncode == 1 and result.stderr.startswith(f"{path}:{message}")
    assert (tmp_path / "mosaic-1.json").exists()


@pytest.mark.parametrize(
    ("source", "message"), [*BROKEN, ("def overlay(v):\n    oops\n", "2: NameError")]
)
def test_in_the_window_a_failed_script_hands_the_game_to_the_player(
    driver, tmp_path, source, message
):
    path = tmp_path / "mine.py"
    path.write_text(source)
    driver.open("mosaic", script=Script(path)).press("space")
    driver.frames(60)
    driver.frames()
    assert isinstance(driver.scene, Question) and f"{path}:{message}" in driver.scene.text
    before = len(play_screen(driver).history.moves)
    driver.press("return", "right", "right", "space")
    assert driver.scene.history.moves[before:] == ["place 2 0"]


def test_acts_are_recorded_as_moves_so_the_replay_needs_no_script(tmp_path):
    script = EXAMPLES / "roadhog_chain.py"
    level = ROOT / "levels/roadhog/12-wishing-well.yaml"
    (game,) = results("roadhog", "--level", level, "--script", script, "--record", tmp_path)
    (replay,) = tmp_path.glob("*.json")
    assert 'act say "Chain!"' in json.loads(replay.read_text())["moves"]
    again = json.loads(coverdisc("replay", replay, "--json").stdout)
    assert again["events"] == game["events"]
    assert any(event["kind"] == "points" for event in again["events"])


def test_a_refused_act_names_the_line_that_asked_for_it(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text("def on_event(event):\n    x = 1\n    act('place', [99, 0, 'tree'])\n")
    result = coverdisc("bot", "roadhog", "--script", path)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{path}:3: act was refused: X is '99'")
