import pytest
import pyxel

from engine.ui.play import PlayScreen
from engine.ui.watch import Watcher
from tests.tools.editor.hands import LEVEL, Hands, editing

SKY = "." * 16


@pytest.fixture
def hands(home):
    return Hands(home)


def test_a_level_is_built_saved_reopened_and_played_by_pointer_alone(hands, home):
    hands.choose("House")
    hands.draw((3, 11))
    hands.choose("Finish")
    hands.draw((3, 10))
    hands.choose("Earth", "Box")
    hands.draw((12, 10), (15, 11))
    hands.choose("Save")
    for key in ("H", "i", "l", "l", "Done"):
        hands.tap(key, hands.scene.keyboard.controls)

    again = Hands(home)
    again.choose("Open", "hill.yaml")
    assert again.grid == (SKY,) * 10 + ("...F........EEEE", "S..H........EEEE")
    assert again.verdict().answer == "winnable"
    again.choose("Play")
    assert isinstance(again.scene, PlayScreen)
    assert again.scene.game.view().rows == again.grid
    assert "name: Hill\n" in again.scene.history.setup.levels[0]


def test_a_level_is_built_saved_reopened_and_played_by_keys_alone(hands, home):
    hands.keys("down*5 x*3 shift+right*2")  # From the middle, three houses.
    hands.keys("z*5 up space")  # The finish is the last swatch but one.
    hands.keys("ctrl+s")
    hands.enter("Terrace")

    again = Hands(home)
    again.keys("o return f10")
    assert again.scene.game.view().rows[10:] == ("..........F.....", "S.......HHH.....")
    again.keys("f10")
    assert again.scene is again.editor


def test_tab_gives_the_arrows_to_the_buttons(hands):
    hands.keys("space tab right*6 return")
    assert hands.grid[6] == SKY
    assert len(hands.editor.desk.document.future) == 1


def test_a_fast_drag_leaves_no_gap_and_is_one_step_to_undo(hands):
    hands.draw((1, 3), (14, 3))
    assert hands.grid[3] == ".TTTTTTTTTTTTTT."
    hands.keys("ctrl+z")
    assert hands.grid[3] == SKY
    hands.keys("ctrl+shift+z")
    assert hands.grid[3] == ".TTTTTTTTTTTTTT."


def test_a_drag_ends_where_the_button_is_let_go(hands):
    hands.point(*hands.pixel(1.5, 3.5))
    hands.frame([pyxel.MOUSE_BUTTON_LEFT])
    hands.point(*hands.pixel(3.5, 3.5))
    assert hands.grid[3][:5] == ".TTT."


def test_escape_abandons_a_stroke(hands):
    hands.press("shift+left", "shift+left", "shift+escape")
    hands.frames()
    assert hands.grid[6] == SKY
    assert hands.scene is hands.editor


def test_a_gamepad_draws_and_steps_through_the_palette(hands):
    hands.keys("pad:y pad:dpad_left pad:a")
    assert hands.grid[6] == ".......P........"


def test_fill_stops_at_other_things_and_spares_the_start(hands):
    hands.draw((0, 9), (2, 9), (2, 11))
    hands.choose("Water", "Fill")
    hands.draw((1, 10))
    assert [row[:4] for row in hands.grid[8:]] == ["....", "TTT.", "WWT.", "SWT."]
    hands.choose("Erase")
    hands.draw((0, 11), (2, 11))
    assert hands.grid[11][:4] == "S..."


def test_right_click_picks(home):
    hands, _ = editing(home, LEVEL)
    hands.right_click(3, 11)
    hands.draw((5, 11))
    assert hands.grid[11] == "S..H.H......T..H"


def test_the_road_swatch_lays_joined_pieces_and_crosses_itself(hands):
    hands.choose("Road")
    hands.draw((1, 11), (2, 11), (2, 8), (3, 8), (3, 9), (1, 9))
    assert [row[:5] for row in hands.grid[8:]] == ["..r7.", ".-+J.", "..|..", "S-J.."]


def test_a_selection_floats_over_what_it_is_moved_across(home):
    hands, _ = editing(home, LEVEL)
    hands.keys("s")
    hands.draw((3, 10), (3, 11))
    hands.draw((3, 10), (12, 10))
    assert hands.grid[10:] == ("............F...", "S...........H..H")
    hands.draw((12, 10), (7, 11))  # It cannot go below the map.
    assert hands.grid[10:] == (".......F....T...", "S......H....T..H")


def test_copy_paste_and_delete(home):
    hands, _ = editing(home, LEVEL)
    hands.keys("s")
    hands.draw((12, 10), (15, 11))
    hands.choose("Copy", "Clear")
    hands.point(*hands.pixel(5.5, 10.5))
    hands.keys("ctrl+v")
    assert hands.grid[10:] == ("...F.T..........", "S..H.T..H.......")


def test_a_fault_shows_on_its_cell_and_keeps_the_level_from_play(hands):
    hands.draw((8, 0))
    report = hands.verdict()
    assert (report.answer, report.blamed) == ("unfinished", ((8, 0),))
    hands.keys("f10")
    assert "leave that cell empty" in hands.scene.text


def test_a_walled_off_finish_is_impossible(hands):
    hands.draw((14, 11), (14, 10), (15, 10))
    report = hands.verdict()
    assert (report.answer, report.blamed) == ("impossible", ((15, 11),))


def test_the_solvers_win_can_be_watched(home):
    hands, _ = editing(home, LEVEL)
    route = hands.verdict().route
    assert (route[0][0], route[-1][1]) == ((0, 11), (3, 10))
    hands.keys("w")
    assert isinstance(hands.scene, Watcher)
    hands.until(lambda: hands.scene.at_end)
    assert hands.scene.screen.game.outcome == "won"


def test_details_change_only_their_own_lines(home):
    hands, _ = editing(home, LEVEL)
    hands.choose("Details", "Author")
    hands.enter("No: 1")
    hands.keys("down right return down*2 return escape")
    added = "speed: 2\nauthor: 'No: 1'\nbag: {straight: 4, curve: 3, crossroads: 1}\n"
    assert hands.text == LEVEL.replace("speed: 1.5\n", added)


def test_a_mistyped_speed_opens_and_can_be_mended(home):
    hands, _ = editing(home, LEVEL.replace("1.5", "1,5"))
    assert hands.verdict().summary.startswith("line 5: speed")
    hands.choose("Details", "+", "×")
    assert hands.verdict().answer == "winnable"


def test_the_look_of_a_level(home):
    hands, _ = editing(home, LEVEL)
    hands.until(lambda: hands.editor.judge.report.difficulty)
    hands.assert_looks_like("editor-level")
