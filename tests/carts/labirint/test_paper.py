import json

import pytest

from carts.labirint.paper.geometry import Lens
from carts.labirint.paper.page import Page
from carts.labirint.paper.tools import ERASER, PENCIL, SLIDE, Cursor, Stroke
from carts.labirint.paper.trails import Trails
from tests.carts.labirint.table import game_of, play

LENS = Lens(0, 0, half=10)


def trails_of(moves):
    trails = Trails()
    game = game_of()
    for index, move in enumerate(moves.split(",")):
        for event in play(game, move):
            trails.hear(index, event)
    return trails


def page_of(moves):
    page = Page(1)
    page.arrange(trails_of(moves), None)
    return page


def draw(page, tool, start, *points):
    stroke = Stroke(page, tool, LENS, *start)
    lenses = [stroke.drag(*point) for point in (start, *points)]
    stroke.lift()
    return lenses[-1]


def test_a_trail_counts_from_where_it_began_and_shows_the_walls_met():
    (fragment,) = trails_of("join 4 2 Ann, 1 move west, 1 move west").fragments[1]
    assert fragment.marks == {
        (0, 0): "start",
        (-1, 0): "stride",
        (-2, 0): "stride",
        (-3, 0): "wall",
    }


def test_everyones_movements_are_drawn():
    trails = trails_of("join 5 5 Ann, join 0 0 Bob, 2 move north")
    assert trails.fragments[2][0].marks[0, -1] == "wall"


@pytest.mark.parametrize(
    "moves",
    [
        "join 8 0 Ann, 1 move east",
        "join 4 6 Ann, 1 move south, 1 move south",
        "join 5 5 Ann, join 6 5 Bob, 2 shoot west",
    ],
)
def test_a_trap_the_path_or_a_shot_starts_a_new_fragment(moves):
    assert [len(f.marks) == 1 for f in trails_of(moves).fragments[1]][1:] == [True]


def test_the_path_fools_the_trail():
    trails = trails_of("join 1 6 Ann" + ", 1 move south" * 4)
    assert trails.fragments[1][0].at == (0, 8)


def test_a_wall_met_outside_is_not_drawn():
    trails = trails_of("join 4 0 Ann, 1 move north, 1 move east")
    assert "wall" not in trails.fragments[1][0].marks.values()


def test_loose_fragments_keep_clear_of_each_other():
    page = page_of("join 8 0 Ann, join 0 9 Bob, 1 move east" + ", 2 move north, 1 move south" * 5)
    boxes = [page.box(fragment) for fragment in page.shown]
    assert len(boxes) == 3
    assert not any(a.is_near(b, 2) for n, a in enumerate(boxes) for b in boxes[:n])


def test_a_fragment_dragged_onto_another_stays_there():
    trails, page = trails_of("join 8 0 Ann, 1 move east"), Page(1)
    page.arrange(trails, None)
    draw(page, SLIDE, LENS.pixel(page.places["1.1"]), LENS.pixel(page.places["1.0"]))
    page.arrange(trails, None)
    assert page.places["1.1"] == page.places["1.0"]


def test_dragging_bare_paper_moves_the_view():
    assert draw(Page(1), SLIDE, (5, 5), (45, -25)) == Lens(40, -30, 10)


def test_the_pencil_rules_walls_along_the_lines_and_the_eraser_takes_them_off():
    page = Page(1)
    draw(page, PENCIL, (11, 9), (52, 12), (49, 31))
    assert page.marks == {(2, 1): "wall", (4, 1): "wall", (5, 2): "wall"}
    draw(page, ERASER, (20, 10), (40, 10))
    assert page.marks == {(5, 2): "wall"}


def test_tapping_a_square_steps_through_its_marks():
    page = Page(1)
    for mark in ("dot", "cross", "query"):
        draw(page, PENCIL, (21, 39))
        assert page.marks == {(2, 4): mark}


def test_the_keys_can_pick_up_a_fragment_and_put_it_down():
    page = page_of("join 5 5 Ann")
    cursor = Cursor(page, (0, 0))
    cursor.use(SLIDE)
    cursor.step(1, 0)
    cursor.use(SLIDE)
    cursor.step(1, 0)
    assert (page.places["1.0"], cursor.at) == ((2, 0), (3, 0))


def test_a_page_comes_back_from_its_json():
    page = page_of("join 5 5 Ann")
    draw(page, PENCIL, (10, 0))
    again = Page.from_json(1, json.loads(json.dumps(page.as_json())))
    assert (again.marks, again.places, again.pinned) == ({(1, 0): "wall"}, {"1.0": (0, 0)}, {"1.0"})


def test_marks_made_on_a_fragment_slide_with_it_and_those_it_passes_over_stay():
    page = page_of("join 5 5 Ann")
    draw(page, PENCIL, (10, 0))
    draw(page, PENCIL, (100, 0))
    draw(page, SLIDE, (0, 0), (100, 0))
    draw(page, SLIDE, (100, 0), (100, 60))
    assert page.marks == {(11, 6): "wall", (10, 0): "dot"}
    again = Page.from_json(1, json.loads(json.dumps(page.as_json())))
    draw(again, ERASER, (110, 60))
    assert again.marks == {(10, 0): "dot"}
