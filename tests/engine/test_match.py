import json

import pytest

import carts
from engine.fault import IllegalMove
from engine.match import Match
from engine.replay import checksum
from engine.work import finish
from tests.support.games import MAZE
from tests.support.machine import coverdisc


def table(*joins, strict=True):
    cart = carts.load("labirint")
    match = Match(cart, cart.begin(cart.new_setup(1, (MAZE,))), strict=strict)
    for join in joins:
        match.play(join)
    return match


@pytest.mark.parametrize(
    ("seat", "move"),
    [
        (2, "2 move north"),
        (2, "1 move north"),
        (1, "2 pass"),
        (1, "2 leave"),
        (1, "end"),
        (0, "end"),
        (1, "join dark Eve"),
        (1, "act win"),
        (3, "3 pass"),
    ],
)
def test_a_strict_match_takes_a_move_only_from_its_own_seat_and_in_turn(seat, move):
    match = table("join 1 1 Ann", "join 2 2 Bob")
    before = checksum(match.game)
    with pytest.raises(IllegalMove):
        match.play(move, seat)
    assert checksum(match.game) == before


def test_in_a_strict_match_anyone_may_leave_at_any_time_and_nobody_may_rewind():
    match = table("join 1 1 Ann", "join 2 2 Bob")
    match.play("2 leave", 2)
    match.play("1 pass", 1)
    match.rewind()
    assert match.history.moves[2:] == ["2 leave", "1 pass"]


def test_a_seat_alone_is_told_where_it_started():
    match = table("join 1 2 Ann", "join dark Bob")
    assert [match.view(seat).start for seat in (0, 1, 2)] == [None, (1, 2), None]


def test_rivals_play_a_match_out_with_no_window():
    match = table("join computer 1 1 Minos", "join computer 8 8 Icarus")
    finish(match.play_out())
    assert match.game.outcome == "won"


def test_a_thought_that_a_move_interrupts_is_begun_again():
    undisturbed, match = (table("join computer 1 1 Minos", "join 8 8 Ann") for _ in range(2))
    next(match.computers.think())
    for each in (undisturbed, match):
        each.play("join dark Bob")
    assert finish(match.computers.think()) == finish(undisturbed.computers.think())


def test_a_new_maze_has_a_seed_of_at_least_sixty_bits(driver):
    session = driver.open("labirint").session
    assert max(session.new_history().setup.seed for _ in range(20)).bit_length() >= 60


def test_the_bot_plays_against_rivals_and_says_who_won():
    result = coverdisc("bot", "labirint", "--rivals", "2", "--json")
    game = json.loads(result.stdout)
    names = {e["player"]: e["name"] for e in game["events"] if e["kind"] == "joined"}
    (win,) = [event for event in game["events"] if event["kind"] == "win"]
    assert len(names) == 3 and game["winner"] == names[win["player"]]
    assert f"wins: {game['winner']} 1" in result.stderr


@pytest.mark.parametrize(("game", "rivals"), [("mosaic", "1"), ("labirint", "6")])
def test_too_many_rivals_is_wrong_usage(game, rivals):
    result = coverdisc("bot", game, "--rivals", rivals)
    assert result.returncode == 2 and "rivals" in result.stderr
