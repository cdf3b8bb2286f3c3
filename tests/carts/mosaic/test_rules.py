import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from carts.mosaic.cart import CART
from engine.fault import Fault, IllegalMove
from engine.game import Setup
from tests.carts.mosaic.reference import GRID, SPARSE_GRID, flood_fill_scores, free_places, lay


def game_with(*tiles, seed=1):
    return CART.start(Setup("mosaic", seed, deal=tiles))


def place_all(game, places):
    return [event for x, y in places for event in game.apply(f"place {x} {y}")]


@pytest.mark.parametrize(
    ("places", "points"),
    [([(0, 2), (3, 2)], 8), ([(0, 2), (2, 2)], 10), ([(0, 2), (2, 2), (0, 0)], 30)],
)
def test_the_manuals_examples(places, points):
    game = game_with("RGGC", "GCRG", "RGRG")
    place_all(game, places)
    assert game.score == points


def test_the_view_divides_the_figures_by_colour():
    game = game_with("RGGC", "GCRG", "RGRG")
    events = place_all(game, [(0, 2), (2, 2), (0, 0)])
    view = game.view()
    assert [row[:5] for row in view.board.rows[:4]] == ["RG...", "RG...", "RGGC.", "GCRG."]
    assert view.board.segments == (4, 6, 2)
    assert view.board.scores == (9 + 1, 16 + 1 + 1, 1 + 1)
    assert view.gains == (9 - 1, 16 - 4, 0)
    assert events[-1].as_json() == {"kind": "place", "tile": "RGRG", "x": 0, "y": 0, "points": 20}


@pytest.mark.parametrize("places", [[(0, 0), (2, 2)], [(22, 0), (0, 1)]], ids=["corner", "edges"])
def test_only_shared_sides_connect(places):
    game = game_with("RRRR", "RRRG")
    place_all(game, places)
    assert game.score == 16 + 9 + 1


def test_the_81st_tile_finishes_the_game():
    game = game_with()
    place_all(game, GRID[:80])
    assert game.outcome == "playing"
    assert [event.kind for event in place_all(game, GRID[80:81])] == ["place", "finished"]
    assert (game.outcome, game.view().board.segments) == ("finished", (108, 108, 108))
    assert game.view().legal_moves == ()


def test_64_tiles_can_leave_no_room():
    game = game_with()
    place_all(game, SPARSE_GRID[:63])
    assert game.outcome == "playing"
    assert [event.kind for event in place_all(game, SPARSE_GRID[63:])] == ["place", "no-room"]
    assert (game.outcome, len(game.view().remaining)) == ("no-room", 17)


@settings(max_examples=15)
@given(st.integers(0, 10**6), st.lists(st.integers(0, 60), min_size=81, max_size=81))
def test_running_scores_and_legal_moves_match_a_plain_flood_fill(seed, picks):
    game, cells = game_with(seed=seed), {}
    for pick in picks:
        view, free = game.view(), free_places(cells)
        if not free:
            break
        assert view.legal_moves == (*(f"place {x} {y}" for x, y in free), "end")
        x, y = free[pick % len(free)]
        game.apply(f"place {x} {y}")
        lay(cells, view.tile, x, y)
        scores = flood_fill_scores(cells)
        assert game.view().board.scores == scores
        assert game.score == sum(scores) == view.score + view.gain(x, y)
    assert game.outcome == ("finished" if len(cells) == 4 * 81 else "no-room")


@pytest.mark.parametrize(
    "move",
    ["place 5 5", "place 4 4", "place 6 6", "place 23 0", "place 0 -1", "place 1", "", "wait 1"],
)
def test_an_illegal_move_changes_nothing(move):
    game = game_with()
    game.apply("place 5 5")
    before = game.view()
    with pytest.raises(IllegalMove):
        game.apply(move)
    assert game.view() == before


@pytest.mark.parametrize("place", [(1, 1), (-1, 5), (23, 5), (25, 5), (5, -1), (5, 23)])
def test_a_place_where_the_tile_cannot_go_gains_nothing(place):
    game = game_with()
    game.apply("place 0 0")
    assert game.view().gain(*place) == 0


def test_a_copy_is_independent():
    game = game_with()
    game.copy().apply("place 0 0")
    assert game.fingerprint() == game_with().fingerprint()


def test_a_new_setup_holds_each_of_the_81_tiles_once_in_the_seeds_order():
    deal = CART.new_setup(7).deal
    assert len(deal) == len(set(deal)) == 3**4
    assert {len(tile) for tile in deal} == {4} and set("".join(deal)) == set("RGC")
    assert deal == game_with(seed=7).deal != CART.new_setup(8).deal


def test_a_partial_deal_comes_first_and_the_seed_orders_the_rest():
    rest = tuple(tile for tile in CART.new_setup(7).deal if tile not in ("CCCC", "RGGC"))
    assert game_with("cccc", " RGgc ", seed=7).deal == ("CCCC", "RGGC", *rest)


@pytest.mark.parametrize(
    ("tile", "cause"),
    [("RGB", "four of the letters"), ("", "four of the letters"), ("rggc", "repeats tile 1")],
)
def test_a_bad_deal_is_a_fault_that_names_the_tile(tile, cause):
    with pytest.raises(Fault, match=f"tile 2 of the deal.*{cause}"):
        game_with("RGGC", tile)


def test_the_view_hides_the_order_of_the_tiles_to_come():
    assert game_with("RGGC", seed=1).view() == game_with("RGGC", seed=2).view()
    assert len(game_with().view().remaining) == 80
