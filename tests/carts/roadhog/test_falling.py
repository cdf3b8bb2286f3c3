from collections import Counter

import pytest

from engine.fault import Fault, IllegalMove
from engine.game import MAX_WAIT
from tests.carts.roadhog.building import FLAT, dealt, drop, level, of_kind, play, start, steer


def test_pieces_appear_at_8_0_as_soon_as_the_last_one_locks():
    game = start(deal="-J")
    assert (game.view().piece, game.view().cell) == ("-", (8, 0))
    [lock] = game.apply("settle")
    assert lock.as_json() == {"kind": "lock", "cell": (8, 11), "piece": "-"}
    assert (game.view().piece, game.view().cell, game.view().rows[11][8]) == ("J", (8, 0), "-")


@pytest.mark.parametrize(("speed", "ticks"), [(None, 40), (1, 60), (3.5, 17), (2.6, 23), (6, 10)])
def test_a_piece_falls_a_row_every_sixty_over_speed_ticks(speed, ticks):
    game = start(level("S..F", f"speed: {speed}" if speed else ""))
    assert game.apply(f"wait {ticks - 1}") == []
    assert (game.view().cell, game.view().ticks_to_fall) == ((8, 0), 1)
    assert game.apply("wait 1") == []
    assert (game.view().cell, game.view().ticks_to_fall) == ((8, 1), ticks)


def test_a_piece_locks_only_when_it_is_due_to_fall_and_cannot():
    game = start()
    assert game.apply(f"wait {12 * 40 - 1}") == []
    assert game.view().cell == (8, 11)
    assert play(game, "left", "wait 1")[-1].cell == (7, 11)


def test_steering_and_rotating_do_not_reset_the_count():
    game = start()
    play(game, "wait 39", "left", "left", "right", "rotate", "wait 1")
    assert game.view().cell == (7, 1)


def test_steering_into_an_edge_or_scenery_does_nothing():
    game = start(level(".......T S..F"))
    steer(game, 15)
    assert game.apply("right") == []
    game.apply("wait 400")
    steer(game, 8)
    assert game.apply("left") == []
    assert game.view().cell == (8, 10)


@pytest.mark.parametrize("cycle", ["Lr7JL", "-|-"])
def test_pieces_rotate_clockwise(cycle):
    game = start(deal=cycle[0])
    assert "".join(event.piece for event in play(game, *["rotate"] * len(cycle[1:]))) == cycle[1:]
    assert game.view().piece == cycle[-1]


def test_rotating_a_crossroads_changes_nothing():
    game = start(deal="+")
    assert game.apply("rotate") == []
    assert game.view().piece == "+"


def test_only_the_first_plunge_restarts_the_count_at_three_ticks():
    game = start()
    assert [event.kind for event in play(game, "wait 39", "plunge", "wait 2")] == ["plunge"]
    assert game.view().cell == (8, 0)
    assert play(game, "plunge", "wait 1") == []
    assert game.view().cell == (8, 1)


def test_a_plunging_piece_can_still_be_controlled():
    game = start(deal="-")
    [lock] = of_kind(play(game, "plunge", "wait 15", "left", "rotate", "wait 21"), "lock")
    assert (lock.cell, lock.piece) == ((7, 11), "|")


def test_ticks_left_at_a_lock_pass_to_the_next_piece_which_is_not_plunging():
    game = start()
    play(game, "plunge", f"wait {12 * 3 + 45}")
    view = game.view()
    assert (view.cell, view.ticks_to_fall, view.interval, view.plunging) == ((8, 1), 35, 40, False)


def test_the_longest_wait_plays_on_to_the_end():
    game = start()
    assert len(of_kind(game.apply(f"wait {MAX_WAIT}"), "lock")) == 12


@pytest.mark.parametrize("solid", "TH#F+CW")
def test_pieces_rest_on_anything_solid_even_if_it_floats(solid):
    game = start(level(f".....{solid} . . S..{'.' if solid == 'F' else 'F'}"))
    assert drop(game, 5)[0].cell == (5, 7)


def test_a_piece_can_be_slid_under_an_overhang():
    game = start(level(".......H S..F"))
    assert play(game, "wait 440", "left", "settle")[-1].cell == (7, 11)


def test_each_seven_pieces_are_three_straights_three_curves_and_a_crossroads():
    pieces = dealt(start(), 28)
    bags = [pieces[n : n + 7] for n in range(0, 28, 7)]
    assert all(Counter(bag) == {"-": 3, "J": 3, "+": 1} for bag in bags)
    assert len(set(bags)) > 1


def test_a_level_can_fill_the_bag_differently():
    game = start(level("S..F", "bag: {curve: 1, crossroads: 2}"))
    assert Counter(dealt(game, 9)) == {"J": 3, "+": 6}


def test_the_seed_decides_the_pieces():
    assert dealt(start(seed=5), 14) == dealt(start(seed=5), 14) != dealt(start(seed=6), 14)


def test_a_deal_comes_before_the_bag_and_runs_on_across_levels():
    game = start(level("S.F"), FLAT, deal="-R|l")
    drop(game, 1)
    assert dealt(game, 10) == "r|L" + dealt(start(), 7)


def test_the_preview_is_true_and_disturbs_nothing():
    game, previews, pieces = start(deal="|r"), "", ""
    for number in range(16):
        previews += game.next_piece
        pieces += game.view().piece
        drop(game, 9 + number % 2)
    assert pieces == dealt(start(deal="|r"), 16)
    assert previews[:-1] == pieces[1:]


@pytest.mark.parametrize(
    "move", ["", "up", "left 2", "wait", "wait 0", "wait -1", "wait 1.5", f"wait {MAX_WAIT + 1}"]
)
def test_an_illegal_move_changes_nothing(move):
    game = start()
    with pytest.raises(IllegalMove):
        game.apply(move)
    assert game.fingerprint() == start().fingerprint()


def test_every_listed_move_is_legal_and_none_is_listed_after_the_end():
    for move in start().view().legal_moves:
        start().apply(move)
    game = start()
    game.apply("end")
    assert (game.outcome, game.view().legal_moves, game.view().piece) == ("ended", (), "")


def test_a_deal_of_something_that_is_not_a_piece_is_a_fault():
    with pytest.raises(Fault, match="'T' in the deal"):
        start(deal="-T")
