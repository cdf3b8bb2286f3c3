import pytest

from carts.labirint.layout import INTERNAL_WALLS
from engine.ui.play import PlayScreen
from tests.tools.editor.hands import MAZE, Hands, editing

MARKS = {
    "Booty": (5, 5),
    "Trap 1": (1, 1),
    "Trap 1 exit": (8, 8),
    "Trap 2": (8, 1),
    "Trap 2 exit": (1, 8),
    "Trap 3": (5, 7),
    "Trap 3 exit": (5, 1),
}


@pytest.fixture
def hands(home):
    hands = Hands(home)
    hands.choose("New", "Labirint maze")
    return hands


def walls(hands):
    return hands.grid.walls.intersection(INTERNAL_WALLS)


def test_a_maze_is_built_saved_reopened_and_played_by_pointer(hands, home):
    hands.trace((2, 3), (4, 3), (4, 4))
    for name, cell in MARKS.items():
        assert hands.verdict().answer == "unfinished"
        hands.choose(name)
        hands.draw(cell)
    hands.choose("One-way path")
    hands.draw((1, 5), (3, 5), (3, 6), (4, 6))
    hands.choose("Exit")
    hands.trace((5.5, -0.1))
    hands.keys("ctrl+s")
    hands.enter("Hall")

    again = Hands(home, home / "levels/labirint/hall.yaml")
    assert walls(again) == {((2, 2), (2, 3)), ((3, 2), (3, 3)), ((3, 3), (4, 3))}
    assert again.grid.exits("north") == ((5, 0),)
    assert [again.grid.mark(cell) for cell in MARKS.values()] == list("$1a2b3c")
    assert [again.grid.mark(cell) for cell in ((1, 5), (2, 5), (3, 5), (3, 6))] == list(">>v>")
    assert again.verdict().answer == "winnable"
    again.keys("f10")
    assert isinstance(again.scene, PlayScreen)
    assert again.scene.history.setup.levels == (hands.text,)
    again.keys("f10")
    assert again.scene is again.editor


def test_a_maze_is_built_by_keys(home):
    hands = Hands(home)
    hands.keys("n m up space")  # Half a cell up from the middle of 5 5.
    hands.keys("right shift+down*4")
    assert walls(hands) == {((5, 4), (5, 5)), ((5, 5), (6, 5)), ((5, 6), (6, 6))}
    hands.keys("x*2 left*6 space")
    for _ in range(6):
        hands.keys("x up space")
    hands.keys("x right*2 shift+down*4")
    assert "".join(hands.grid.mark((0, y)) for y in range(1, 8)) == "cba321$"
    assert [hands.grid.mark((2, y)) for y in range(1, 6)] == list("vvvv ")
    assert "west exit" in hands.verdict().summary
    hands.keys("x*3 right*5 space ctrl+s")
    hands.enter("Keys")
    again = Hands(home, home / "levels/labirint/keys.yaml")
    again.keys("f10")
    assert again.scene.history.setup.levels == (hands.text,)


def test_a_click_on_a_wall_takes_it_down_but_a_drag_over_it_does_not(hands):
    hands.trace((3.5, 2.05))
    hands.trace((3.1, 2), (5, 2.3))
    assert walls(hands) == {((3, 1), (3, 2)), ((4, 1), (4, 2))}
    hands.trace((3.5, 1.9))
    assert walls(hands) == {((4, 1), (4, 2))}


def test_a_filled_maze_is_carved_with_the_eraser(hands):
    hands.choose("Fill")
    hands.draw((0, 0))
    hands.choose("Erase")
    hands.draw((0, 0), (2, 0), (2, 1))
    assert set(INTERNAL_WALLS) - walls(hands) == {
        ((0, 0), (1, 0)),
        ((1, 0), (2, 0)),
        ((2, 0), (2, 1)),
    }


def test_a_selection_carries_walls_and_marks(hands):
    hands.trace((1.5, 1))
    hands.choose("Booty")
    hands.draw((1, 1))
    hands.choose("Select")
    hands.draw((1, 1))
    hands.draw((1, 1), (4, 3))
    assert (walls(hands), hands.grid.cells_marked("$")) == ({((4, 2), (4, 3))}, ((4, 3),))


def test_a_generated_maze_is_fair_and_can_be_undone(hands):
    hands.keys("g")
    report = hands.verdict()
    assert report.answer == "winnable"
    assert report.route[-1][1] == report.way_back[0][0] == hands.grid.cells_marked("$")[0]
    hands.keys("ctrl+z")
    assert not walls(hands)


def test_a_sealed_room_is_unreachable_and_one_with_a_trap_exit_is_a_pocket(home):
    hands, _ = editing(home, MAZE)
    hands.choose("Box")
    hands.draw((0, 9))
    hands.draw((2, 7))
    report = hands.verdict()
    assert report.answer == "impossible"
    assert (0, 9) in report.blamed
    assert report.pockets == ((2, 7),)
    hands.assert_looks_like("editor-maze")
