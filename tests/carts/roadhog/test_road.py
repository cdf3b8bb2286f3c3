from pathlib import Path

import pytest

from carts.roadhog.cart import CART
from engine.fault import Fault
from engine.replay import Replay, checksum
from tests.carts.roadhog.building import FLAT, drop, level, of_kind, start, steer

SAMPLE = Path(__file__).parents[2] / "fixtures" / "roadhog-won-11200.json"


def test_the_sample_replay_wins_11200():
    game = Replay.parse(SAMPLE.read_bytes(), SAMPLE.name).restore(CART).game
    assert (game.outcome, game.score) == ("won", 11_200)


def test_the_road_starts_in_the_bottom_left_corner_going_east():
    view = start().view()
    assert (view.road, view.open_end, view.heading) == (((0, 11),), (1, 11), "east")


@pytest.mark.parametrize(("piece", "points"), [("-", 25), ("J", 50), ("+", 100)])
def test_a_piece_added_to_the_road_scores(piece, points):
    game = start(deal=piece)
    [score] = of_kind(drop(game, 1), "score")
    assert (score.cell, score.points, game.score) == ((1, 11), points, points)


def test_a_piece_off_the_road_scores_only_when_the_road_enters_it():
    game = start(level("S..+...F"), deal="---")
    drop(game, 2)
    assert game.score == 0
    assert [event.points for event in of_kind(drop(game, 1), "score")] == [25, 25, 100]
    drop(game, 12)
    assert game.score == 150


def test_a_crossroads_is_passed_straight_through_and_scores_once_if_crossed_twice():
    game = start(level("..r7 .r+J SJ.....F"), deal="-")
    drop(game, 12)
    view = game.view()
    assert view.road[3:] == ((2, 10), (3, 10), (3, 9), (2, 9), (2, 10))
    assert (view.open_end, view.heading, game.score) == ((2, 11), "south", 5 * 50 + 100)


@pytest.mark.parametrize(
    ("picture", "heading"),
    [("S.F", "east"), ("..F S.J", "north"), ("..r7 S.JF", "south"), ("..r-7 S.JFJ", "west")],
)
def test_the_road_can_enter_any_side_of_the_finish(picture, heading):
    game = start(level(picture), deal="-")
    drop(game, 1)
    assert (game.outcome, game.view().heading) == ("won", heading)


@pytest.mark.parametrize(
    ("picture", "piece", "cell", "reason"),
    [
        ("S..F", "7", (1, 12), "edge"),
        ("S.T.F", "-", (2, 11), "scenery"),
        ("S..F", "|", (1, 11), "piece"),
        ("S.L.F", "-", (2, 11), "piece"),
        ("..T S..TF", "-", (2, 11), "unreachable"),
    ],
)
def test_a_dead_end_ends_the_game_and_tells_where_it_went_wrong(picture, piece, cell, reason):
    game = start(level(picture), deal=piece)
    [end] = of_kind(drop(game, 1), "dead-end")
    assert (game.outcome, end.cell, end.reason) == ("dead-end", cell, reason)
    assert end.road == ((0, 11), (1, 11))[: 1 if piece == "|" else 2]


def test_a_road_that_runs_back_into_the_start_is_a_dead_end():
    game = start(level("r7 SJ.F"))
    [end] = of_kind(drop(game, 12), "dead-end")
    assert (end.cell, end.reason) == ((0, 11), "start")


def test_an_end_that_could_only_be_reached_by_moving_up_is_dead():
    game = start(level("...T .r-.T SJT...F"))
    assert of_kind(drop(game, 12), "dead-end")[0].cell == (3, 10)


def test_a_spare_that_seals_off_the_end_makes_a_dead_end():
    game = start(level(".T S...F"))
    assert of_kind(drop(game, 2), "dead-end")[0].reason == "unreachable"


def test_an_end_with_nothing_under_it_is_alive_and_can_be_scaffolded():
    game = start(level(".r.F SJ"), deal="|7-")
    drop(game, 12, 2)
    assert not game.over
    drop(game, 2)
    assert game.outcome == "won"


@pytest.mark.parametrize(("deal", "outcome"), [("L7", "won"), ("77", "dead-end")])
def test_a_road_goes_down_only_through_a_piece_laid_in_advance(deal, outcome):
    game = start(level(".r-. SJT.F"), deal=deal)
    drop(game, 3, 3)
    assert game.outcome == outcome


def test_pieces_piled_to_the_top_end_the_game():
    game = start()
    drop(game, *[3] * 11)
    assert not game.over
    assert drop(game, 3)[-1].as_json() == {"kind": "piled-up", "cell": (3, 0)}
    assert game.outcome == "piled-up"


@pytest.mark.parametrize(("piece", "outcome"), [("7", "won"), ("-", "piled-up")])
def test_a_win_comes_before_piling_up_and_piling_up_before_a_dead_end(piece, outcome):
    game = start(level("F " + ".| " * 10 + "SJ"), deal=piece)
    drop(game, 1)
    assert game.outcome == outcome


def test_a_complete_level_pays_1000_shows_its_road_and_leads_to_the_next():
    game = start(level("S.F", "sky: dusk", "One"), level("S..F", name="Two"), deal="-")
    done = drop(game, 1)[-1]
    assert (done.kind, done.number, done.name, done.sky) == ("level-complete", 1, "One", "dusk")
    assert (done.road, done.rows[11][:4]) == (((0, 11), (1, 11), (2, 11)), "S-F.")
    view = game.view()
    assert (view.score, view.level_score, view.pieces_locked) == (1025, 0, 0)
    assert (view.level_number, view.level_count, view.level_name) == (2, 2, "Two")
    assert (view.rows[11][:4], view.outcome) == ("S..F", "playing")


def test_ticks_left_at_the_end_of_a_level_are_dropped():
    game = start(level("S.F"), FLAT, deal="-")
    steer(game, 1)
    assert game.apply("wait 5000")[-1].cuts_wait
    assert (game.view().cell, game.view().ticks_to_fall) == ((8, 0), 40)


@pytest.mark.parametrize("count", [1, 3])
def test_completing_all_the_levels_pays_10000_more(count):
    game = start(*[level("S.F")] * count, deal="-" * count)
    assert len(of_kind(drop(game, *[1] * count), "game-complete")) == 1
    assert (game.outcome, game.score) == ("won", count * 1025 + 10_000)


@pytest.mark.parametrize(("picture", "outcome"), [("S-F", "won"), ("S-TF", "dead-end")])
def test_a_level_that_is_decided_from_the_start_is_judged_at_the_first_lock(picture, outcome):
    game = start(level(picture))
    game.apply("wait 479")
    assert (game.outcome, game.score) == ("playing", 0)
    assert of_kind(game.apply("wait 1"), "score")[0].points == 25
    assert game.outcome == outcome


def test_a_broken_later_level_is_a_fault_when_play_gets_to_it_and_changes_nothing():
    game = start(level("S.F"), level("S.."), deal="-")
    steer(game, 1)
    before = game.view(), checksum(game)
    with pytest.raises(Fault, match="level 2:3: there is no finish"):
        game.apply("settle")
    assert (game.view(), checksum(game)) == before
