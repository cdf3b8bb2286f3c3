import pytest

from carts.roadhog.cart import CART
from engine.fault import Fault, IllegalMove
from engine.replay import Replay
from tests.carts.roadhog.building import FLAT, dealt, drop, level, of_kind, script, start
from tests.support.machine import ROOT


def scripted(picture, *triggers, deal=""):
    return start(level(picture, script(*triggers)), deal=deal)


def said(events):
    return [event.text for event in of_kind(events, "say")]


def test_start_triggers_act_at_once_and_report_with_the_first_legal_move():
    game = scripted("S..F", ("start", "say: Hi, speed: 6, deal: '7', place: [5, 5, Tree]"))
    view = game.view()
    assert (view.message, view.interval, view.piece, view.rows[5][5]) == ("Hi", 10, "7", "T")
    with pytest.raises(IllegalMove):
        game.apply("jump")
    assert [event.kind for event in game.apply("left")] == ["say", "place", "steer"]
    assert said(game.apply("left")) == []


def test_the_next_levels_start_triggers_report_with_the_next_move():
    game = start(level("S.F"), level("S.F", script(("start", "say: Two"))), deal="-")
    assert said(drop(game, 1)) == []
    assert said(game.apply("wait 1")) == ["Two"]


def test_pieces_counts_locks_and_fires_once_before_the_next_piece_appears():
    game = scripted("S..F", ("{pieces: 2}", "say: Rush hour!, speed: 4, deal: [l, '|']"))
    assert said(drop(game, 12)) == []
    assert said(drop(game, 12)) == ["Rush hour!"]
    assert (game.view().piece, game.next_piece, game.view().ticks_to_fall) == ("L", "|", 15)
    assert said(drop(game, 12)) == []


def test_scripted_pieces_come_before_the_setups_deal():
    game = scripted("S..F", ("{pieces: 1}", "deal: 'L r'"), deal="+|7")
    assert dealt(game, 5) == "+Lr|7"


def test_score_and_pieces_count_from_the_start_of_the_level():
    second = level("S.....F", script(("{score: 60}", "say: score"), ("{pieces: 3}", "say: pieces")))
    game = start(level("S.F"), second, deal="----")
    assert said(drop(game, 1, 1, 2)) == []
    assert said(drop(game, 3)) == ["score", "pieces"]


def test_reaches_fires_when_the_road_enters_the_cell_not_when_a_piece_lands_there():
    game = scripted("S.....F", ("{reaches: [3, 11]}", "say: Here"), deal="---")
    assert said(drop(game, 3, 1)) == []
    assert said(drop(game, 2)) == ["Here"]


def test_reaches_does_not_fire_for_the_open_end():
    game = scripted("S.....F", ("{reaches: [2, 11]}", "say: Here"), deal="--")
    assert said(drop(game, 1)) == []


def test_a_gate_that_opens_as_the_road_meets_it_is_no_dead_end():
    game = scripted("S.XF", ("{reaches: [2, 11]}", "remove: [2, 11]"), deal="--")
    assert drop(game, 1)[-1].as_json() == {"kind": "remove", "cell": (2, 11), "scenery": "X"}
    drop(game, 2)
    assert game.outcome == "won"


def test_scenery_placed_on_the_open_end_makes_a_dead_end():
    game = scripted("S..F", ("{pieces: 1}", "place: [1, 11, o]"))
    assert of_kind(drop(game, 12), "dead-end")[0].reason == "scenery"


def test_place_needs_an_empty_cell_and_remove_takes_only_scenery():
    places = ", ".join(f"place: [{x}, 11, wall]" for x in (0, 1, 3, 4))
    removes = ", ".join(f"remove: [{x}, 11]" for x in (0, 1, 2, 3))
    game = scripted("S..FT", ("{pieces: 1}", f"{places}, {removes}"), deal="-")
    assert [event.kind for event in drop(game, 1)] == ["lock", "score"]
    assert game.view().rows[11][:5] == "S-.FT"


def test_a_piece_stays_put_when_its_support_is_removed():
    game = scripted("S..FT", ("{pieces: 1}", "remove: [4, 11]"), deal="+")
    drop(game, 4, 12)
    assert [row[4] for row in game.view().rows[10:]] == ["+", "."]


def test_a_scripts_speed_message_and_pieces_end_with_its_level():
    first = level("S.F", script(("start", "say: Hi, speed: 6, deal: '-||'")))
    game = start(first, FLAT, deal="L")
    drop(game, 1)
    view = game.view()
    assert (view.message, view.speed, view.piece, view.fired) == ("", 1.5, "L", ())


def written(picture, *triggers, deal=""):
    """A game whose triggers are each written out in full."""
    lines = "".join(f"  - {{{trigger}}}\n" for trigger in triggers)
    return start(level(picture, f"script:\n{lines}"), deal=deal)


def test_two_messages_are_both_kept_in_order():
    game = scripted("S..F", ("start", "say: First, say: Second"), ("{pieces: 1}", "say: Third"))
    assert game.view().messages == ("First", "Second")
    assert said(game.apply("settle")) == ["First", "Second", "Third"]
    assert game.view().messages == ("Third",)


def test_a_guarded_counter_opens_a_gate_in_the_pass_that_fills_it():
    game = written(
        "S..XF",
        "when: {every: 2}, unless: {keys: 3}, do: [add: [keys, 1], show: Keys]",
        "when: {count: [keys, 3]}, do: [remove: [3, 11]]",
    )
    drop(game, 9, 10, 11, 12, 13)
    assert (game.view().counters, game.view().rows[11][3]) == ((("keys", 2),), "X")
    drop(game, 14)
    assert (game.view().rows[11][3], game.script_state.just_fired) == (".", (0, 1))
    drop(game, 9, 10)
    assert game.view().counters == (("keys", 3),)


def test_counters_start_at_zero_on_each_level():
    counting = level("S.F", script(("start", "add: [n, 5], show: n")))
    game = start(counting, counting, deal="-")
    drop(game, 1)
    assert (game.level_number, game.view().counters) == (2, (("n", 5),))


def test_lands_fires_for_a_spare_and_again_only_if_it_repeats():
    game = written(
        "S..F",
        "when: {lands: [9, 11]}, do: [say: once]",
        "when: {lands: [9, 11]}, repeat: true, do: [say: again, clear: [9, 11]]",
    )
    assert game.view().watched == ((9, 11),)
    assert said(drop(game, 9, 10, 9)) == ["once", "again", "again"]


def test_seconds_fires_at_its_tick_without_a_lock():
    game = scripted("S..F", ("{seconds: 2}", "say: Now, speed: 6"))
    assert (said(game.apply("wait 119")), game.view().next_alarm) == ([], 120)
    assert said(game.apply("wait 1")) == ["Now"]
    assert (game.view().pieces_locked, game.view().interval, game.view().next_alarm) == (
        0,
        10,
        None,
    )


def test_settling_takes_the_time_that_the_fall_does():
    game = scripted("S..F", ("{seconds: 8}", "say: Eight"), ("{seconds: 9}", "say: Nine"))
    assert said(game.apply("settle")) == ["Eight"]  # 12 rows at 40 ticks are 8 seconds.
    assert game.view().ticks == 480


def test_a_repeating_timer_counts_down_to_a_loss():
    game = written(
        "S..F",
        "when: start, do: [set: [time, 3]]",
        "when: {seconds: 1}, repeat: true, do: [add: [time, -1]]",
        "when: {seconds: 1}, unless: {time: 1}, do: [lose: Too slow]",
    )
    assert game.apply("wait 1000")[-1].as_json() == {"kind": "lost", "text": "Too slow"}
    assert (game.outcome, game.view().ticks, game.view().script.why_lost) == (
        "lost",
        180,
        "Too slow",
    )


def test_nothing_is_placed_on_the_falling_piece():
    game = scripted("S..F", ("{seconds: 1}", "place: [8, 1, O], finish: [8, 1], place: [8, 2, O]"))
    game.apply("wait 60")
    assert (game.view().cell, [row[8] for row in game.view().rows[:3]]) == ((8, 1), [".", ".", "O"])


def test_a_timer_can_block_the_road_or_finish_it_at_once():
    blocked = scripted("S.F", ("{seconds: 1}", "place: [1, 11, O]"))
    finished = scripted("S.F", ("{seconds: 1}", "place: [1, 11, '-']"))
    blocked.apply("wait 60")
    finished.apply("wait 60")
    assert (blocked.outcome, finished.outcome, finished.score) == ("dead-end", "won", 11_025)


def test_a_placed_piece_scores_and_later_triggers_see_the_longer_road():
    game = scripted(
        "S....F",
        ("{pieces: 1}", "place: [2, 11, +]"),
        ("{reaches: [2, 11]}", "say: Seen"),
        deal="-",
    )
    assert said(drop(game, 1)) == ["Seen"]
    assert (game.score, game.view().open_end) == (125, (3, 11))


def test_clear_takes_scenery_and_spares_but_not_the_road_or_its_ends():
    clears = ", ".join(f"clear: [{x}, 11]" for x in range(6))
    game = scripted("S..+FT", ("{pieces: 1}", clears), deal="-")
    drop(game, 1)
    assert game.view().rows[11][:6] == "S-..F."


def test_a_finish_that_runs_away_leaves_a_cell_that_scores_like_any_other():
    game = scripted("S.F.T", ("{reaches: [2, 11]}", "finish: [4, 11], finish: [3, 11]"), deal="--")
    drop(game, 1)
    assert (game.outcome, game.view().rows[11][:5]) == ("playing", "S-.FT")
    drop(game, 2)
    assert (game.outcome, game.score) == ("won", 11_050)


def test_points_count_for_the_game_and_for_the_score_condition():
    game = scripted("S..F", ("start", "points: 40"), ("{score: 65}", "say: Rich"), deal="-")
    assert (game.score, said(drop(game, 1)), game.score) == (40, ["Rich"], 65)


def test_win_completes_the_level_with_its_bonus_and_stops_the_pass():
    first = level("S..F", script(("{pieces: 1}", "win, points: 5"), ("{pieces: 1}", "lose: No")))
    game = start(first, FLAT)
    drop(game, 12)
    assert (game.outcome, game.level_number, game.score) == ("playing", 2, 1005)


def test_lose_comes_before_the_finish_that_the_same_piece_makes():
    game = written("S.F", "when: {reaches: [2, 11]}, unless: {keys: 1}, do: [lose: Shut]", deal="-")
    drop(game, 1)
    assert game.outcome == "lost"


@pytest.mark.parametrize("move", ["left", "wait 500", "settle"])
def test_an_ending_at_the_start_comes_with_the_first_move(move):
    game = scripted("S..F", ("start", "lose: Never"))
    assert "lost" in [event.kind for event in game.apply(move)]
    assert (game.outcome, game.view().pieces_locked) == ("lost", 0)


def test_act_is_a_move_that_performs_any_action():
    game = start(level("S.F"))
    assert said(game.apply('act say "Level #2"')) == ["Level #2"]
    before = game.fingerprint()
    game.apply('act add ["keys", 2]')
    assert game.fingerprint() != before
    game.apply("act place [1, 11, '-']")
    assert game.outcome == "won"


@pytest.mark.parametrize(
    "move", ["act", "act fly", "act place", "act place [99, 0, T]", "act say [a"]
)
def test_a_bad_act_is_refused_and_changes_nothing(move):
    game = start()
    before = game.fingerprint()
    with pytest.raises(IllegalMove):
        game.apply(move)
    assert game.fingerprint() == before


KEY = "scenery:\n  key:\n    letter: k\n    picture: |\n      .aa.\n      a..a\n"


def test_a_levels_own_scenery_is_solid_and_scripts_know_it_by_name():
    triggers = script(("{reaches: [2, 11]}", "remove: [2, 11], place: [5, 5, Key]"))
    game = start(level("S.k.F....K", KEY + triggers), deal="--")
    drop(game, 9, 1)
    view = game.view()
    assert (view.rows[11][:5], view.rows[10][9], view.rows[5][5]) == ("S-..F", "-", "K")
    assert view.scenery[0].picture.rows[1].startswith("a..a..")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("letter: k", "letter: T", "'T' is not a free letter; use one of D I K"),
        ("key:", "tree:", "already has a tree"),
        ("    letter: k\n", "", "needs both"),
        (".aa.", ".a?.", "is not a colour"),
    ],
)
def test_a_mistake_in_scenery_is_explained(old, new, message):
    with pytest.raises(Fault, match=message):
        start(level("S..F", KEY.replace(old, new)))


def test_the_countdown_is_to_a_loss_and_never_to_a_levels_own_ticking():
    hello, limit = "when: {seconds: 2}, do: [say: Hi]", "when: {seconds: 9}, do: [lose: Late]"
    tick = "when: {seconds: 1}, repeat: true, do: [add: [n, 1]]"
    scripts = ([hello], [hello, limit], [tick, limit], [tick])
    assert [written("S.F", *s).view().countdown for s in scripts] == [120, 540, 540, None]


def test_a_stored_game_with_counters_timers_scenery_and_acts_still_matches_its_checksum():
    path = ROOT / "tests/fixtures/scripted-with-acts.json"
    replay = Replay.parse(path.read_bytes(), path.name)
    game = replay.restore(CART).game
    assert (game.outcome, game.view().counters) == ("won", (("keys", 2),))
    assert "act points 500" in replay.moves
