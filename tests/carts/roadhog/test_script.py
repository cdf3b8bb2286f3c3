import pytest

from engine.fault import IllegalMove
from tests.carts.roadhog.building import FLAT, dealt, drop, level, of_kind, script, start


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
