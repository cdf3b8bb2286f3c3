import json

import pytest

from carts.labirint import wire
from carts.labirint.cart import CART
from engine.fault import IllegalMove
from engine.game import Setup
from engine.replay import checksum
from engine.work import finish
from tests.carts.labirint.table import YARD, game_of


def history_of(moves, maze=YARD):
    history = CART.begin(Setup("labirint", 1, (maze,)))
    for move in moves.split(","):
        history.play(move)
    return history


def test_a_seat_is_told_its_own_start_and_nobody_elses():
    game = game_of("join 0 0 Ann, join dark Bob, join computer 7 1 Hal, 1 move east")
    views = [game.seat_view(number) for number in range(4)]
    assert [(view.viewer, view.start) for view in views] == [
        (0, None),
        (1, (0, 0)),
        (2, None),
        (3, (7, 1)),
    ]
    assert views[0] == game.view()
    assert (game.seat_to_move, game.computer_seats) == (1, (3,))


def test_a_seats_view_is_the_same_whatever_the_seed_and_the_others_cells():
    one = game_of("join 0 0 Ann, join dark Bob, join computer 7 1 Hal", seed=1)
    other = game_of("join 0 0 Ann, join dark Bob, join computer 3 3 Hal", seed=2**61)
    assert one.seat_view(1) == other.seat_view(1)


@pytest.mark.parametrize(
    ("move", "mover", "needs_turn"),
    [
        ("2 move north", 2, True),
        (" 12  LEAVE ", 12, False),
        *[(move, 0, True) for move in ("join dark 1", "end", "act say 1", "", "² pass")],
    ],
)
def test_a_move_names_the_seat_that_makes_it(move, mover, needs_turn):
    assert (game_of().mover(move), game_of().needs_turn(move)) == (mover, needs_turn)


@pytest.mark.parametrize(
    ("move", "name", "strength"),
    [
        ("join computer Novice 1 1 Hal", "Hal", "novice"),
        ("join computer 1 1 Hal", "Hal", "expert"),
        ("join computer 1 1 novice 2 2 Hal", "novice 2 2 Hal", "expert"),
        ("join 1 1 regular Joe", "regular Joe", ""),
    ],
)
def test_a_rivals_strength_is_not_confused_with_its_name(move, name, strength):
    (seat,) = game_of(move).view().players
    assert (seat.name, seat.strength, seat.computer) == (name, strength, bool(strength))


def test_a_misspelt_strength_is_refused():
    with pytest.raises(IllegalMove, match="did you mean 'novice'"):
        game_of("join computer novise 1 1 Hal")


def test_a_game_with_a_rival_has_its_released_checksum():
    assert checksum(game_of("join 0 0 Ann, join computer 2 2 Hal, 2 explode east")) == "7d60c819"


def test_the_cart_seats_a_rival_and_plays_it():
    history = history_of("join 0 0 Ann, 1 pass")
    history.play(CART.rival_joins(history.setup, 2, "regular"))
    history.play("1 pass")
    rival = CART.rival(history.game.seat_view(2))
    for _, event in history.events:
        rival.hear(event)
    assert finish(rival.think(history.game.seat_view(2))) in history.game.view().legal_moves


RACE = "join 0 0 Ann, join computer 7 1 Hal"


@pytest.mark.parametrize(
    ("moves", "length"),
    [
        (RACE, None),
        (f"{RACE}, 1 move east, 1 pass, 2 move west, 2 pass", 2),
        (f"{RACE}, 1 shoot east, 1 move east", 3),
        (f"{RACE}, 1 pass, 2 pass, 1 pass", 4),
        ("join 0 0 Ann, 1 move east, 1 pass, 1 pass", 3),
        ("join 0 0 Ann, 1 move east, join computer 7 1 Hal, 2 move west", None),
        ("join 0 0 Ann, join 1 1 Bob, 1 move east", None),
        ("join 0 0 Ann, join 1 1 Bob, 1 move east, 2 leave", None),
        ("join 0 0 Ann, join 1 1 Bob, 2 leave, 1 move east", 3),
        ("join 0 0 Ann, 1 move east, end", None),
        ("join computer 7 1 Hal, 1 move west", None),
    ],
)
def test_undo_takes_back_a_lone_persons_last_order_and_never_a_join(moves, length):
    assert CART.rewound_length(history_of(moves)) == length


def test_views_and_events_survive_a_trip_through_json():
    script = "script: [{when: start, do: {say: Hi}}]\n"
    moves = "join 2 2 Ann, join computer 2 0 Hal, 2 shoot south, 2 explode east, 1 leave"
    history = history_of(f"{moves}, 2 move north", YARD + script)
    for move in ("2 pass", "end"):
        history.play(move)
        view = history.game.seat_view(2)
        assert wire.view_from_json(json.loads(json.dumps(wire.view_to_json(view)))) == view
    sent = [wire.event_to_json(*item) for item in history.events]
    assert sent == history.as_json()["events"]
    assert [wire.event_from_json(item) for item in json.loads(json.dumps(sent))] == history.events
