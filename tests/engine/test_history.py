import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import carts
from engine.fault import IllegalMove
from engine.game import Setup
from engine.history import SNAPSHOT_EVERY
from engine.replay import Replay, checksum
from engine.rng import Rng
from tests.support.games import LEVEL, new_history, played, random_move

STEPS = st.lists(st.sampled_from(["play", "play", "save", "load", "rewind", "ticks"]), max_size=25)


def test_the_generator_gives_splitmix64s_published_numbers():
    rng = Rng(1234567)
    assert [rng.below(2**64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


@pytest.mark.parametrize("game", carts.NAMES)
@given(steps=STEPS, seed=st.integers(0, 99))
def test_after_any_mix_of_play_save_load_and_rewind_the_moves_give_the_live_state(
    game, steps, seed
):
    cart, history, chance = carts.load(game), new_history(game, seed), random.Random(seed)
    saved = Replay.of(history).encode()
    for step in steps:
        if step == "play":
            for _ in range(chance.randint(1, 20)):
                if not history.game.over:
                    history.play(random_move(history, chance))
        elif step == "save":
            saved = Replay.of(history).encode()
        elif step == "load":
            history = Replay.parse(saved, "save").restore(cart)
        elif step == "rewind":
            history.truncate(chance.randint(0, len(history.moves)))
        else:
            history.rewind_ticks(chance.randint(1, 50))
    fresh, events = cart.start(history.setup), []
    for index, move in enumerate(history.moves):
        events += [(index, event) for event in fresh.apply(move)]
    assert (checksum(fresh), fresh.view()) == (checksum(history.game), history.game.view())
    assert events == history.events


def test_neighbouring_waits_are_recorded_as_one():
    history = new_history("roadhog")
    for move in ("wait 1", "wait 2", "left", "wait 3", "wait  4"):
        history.play(move)
    assert history.moves == ["wait 3", "left", "wait 7"]


def test_a_wait_that_ends_a_level_does_not_swallow_the_next_levels_time():
    level = LEVEL.replace("...F....", "........").replace("S..H", "SF.H")
    history = carts.load("roadhog").begin(Setup("roadhog", 1, (level, LEVEL)))
    history.play("wait 5000")
    history.play("wait 5")
    assert history.moves == ["wait 5000", "wait 5"]


def test_rewinding_time_shortens_a_wait_and_takes_back_moves_made_during_it():
    history = new_history("roadhog")
    for move in ("wait 10", "left", "wait 3"):
        history.play(move)
    history.rewind_ticks(5)
    assert history.moves == ["wait 8"]


def test_going_back_replays_only_the_moves_since_the_last_snapshot(monkeypatch):
    history = new_history("roadhog")
    for _ in range(3000):
        history.play("rotate")
    applied, kind = [], type(history.game)
    apply = kind.apply
    monkeypatch.setattr(kind, "apply", lambda game, move: applied.append(move) or apply(game, move))
    history.truncate(2999)
    assert len(history.moves) == 2999
    assert len(applied) < SNAPSHOT_EVERY


@pytest.mark.parametrize("game", carts.NAMES)
@given(move=st.text(max_size=12).map(lambda text: f"x{text}"))
def test_an_illegal_move_is_not_recorded_and_changes_nothing(game, move):
    history = played(game, 3)
    before = Replay.of(history)
    with pytest.raises(IllegalMove):
        history.play(move)
    assert Replay.of(history) == before


def test_a_branch_leaves_its_source_alone():
    history = played("mosaic", 40)
    before = Replay.of(history)
    history.branch(35).play("end")
    assert Replay.of(history) == before
