from statistics import fmean

import pytest

from carts.mosaic.cart import CART
from carts.mosaic.computer import Improviser, Planner
from carts.mosaic.survey import Survey
from engine.autoplay import autoplay
from engine.game import Setup
from engine.work import finish
from tests.carts.mosaic.reference import GRID, SPARSE_GRID, flood_fill_scores, lay
from tools import tune_mosaic


def play_out(game, player):
    while not game.over:
        game.apply(finish(player.think(game.view())))


def score_of(placements):
    cells = {}
    for tile, x, y in placements:
        lay(cells, tile, x, y)
    return sum(flood_fill_scores(cells))


@pytest.mark.parametrize("seed", range(1, 6))
def test_the_computer_beats_what_people_recall_as_a_high_score(seed):
    history = autoplay(CART, CART.new_setup(seed))
    placed = [(e.tile, e.x, e.y) for _, e in history.events if e.kind == "place"]
    assert len(placed) == 81
    assert history.game.score == score_of(placed) > 17_000


def test_the_computer_does_not_build_the_same_board_on_every_deal():
    boards = {autoplay(CART, CART.new_setup(seed)).game.board for seed in range(1, 6)}
    assert len(boards) > 1


def test_improvising_beats_what_people_recall_as_an_average_score():
    scores = [autoplay(CART, CART.new_setup(seed), Improviser()).game.score for seed in (1, 2, 3)]
    assert fmean(scores) > 15_000


def test_the_computer_takes_over_a_board_that_follows_no_plan():
    game = CART.start(CART.new_setup(1))
    game.apply("place 11 11")
    game.apply("place 13 11")
    play_out(game, Planner())
    assert game.outcome == "finished" and game.score > 14_000


def test_the_computer_plays_on_until_there_is_no_room():
    game = CART.start(CART.new_setup(1))
    for x, y in SPARSE_GRID[:62]:
        game.apply(f"place {x} {y}")
    play_out(game, Planner())
    assert game.outcome == "no-room"


def test_the_improviser_joins_two_large_regions():
    tiles = ("RRRR", "RRRG", "RRGG")
    game = CART.start(Setup("mosaic", 1, deal=tiles))
    game.apply("place 8 10")
    game.apply("place 12 10")
    game.apply(finish(Improviser().think(game.view())))
    assert game.board.scores[0] == (4 + 2 + 3) ** 2


def test_the_computers_survey_scores_as_the_rules_do():
    game, cells = CART.start(CART.new_setup(2)), {}
    for x, y in GRID[:81]:
        tile = game.view().tile
        survey = Survey.of(game.board).place(tile, 25 * y + x)
        game.apply(f"place {x} {y}")
        lay(cells, tile, x, y)
        assert tuple(colour.score for colour in survey.colours) == flood_fill_scores(cells)


def test_a_short_annealing_already_beats_the_best_immediate_gain():
    plan = tune_mosaic.anneal(seed=1, swaps=20_000)
    slots = [(slot % 25, slot // 25) for slot in tune_mosaic.SLOTS]
    assert len(set(plan)) == 81
    assert score_of((tile, *slot) for tile, slot in zip(plan, slots, strict=True)) > 10_000


def test_evolution_moves_the_weights_towards_the_better_of_two_opposite_nudges(monkeypatch):
    monkeypatch.setattr(tune_mosaic, "_score", lambda weights, seed: -abs(weights.area - 0.5))
    assert tune_mosaic.evolve().area == pytest.approx(0.5, abs=0.05)
