import pytest

from carts.labirint.screens.layout import NEWTON_PAGE, WIDE
from tests.carts.labirint.driving import seated, taps
from tests.carts.labirint.table import YARD
from tests.support.driver import Driver


def test_every_page_and_dialog_fits_fingers(phone):
    def visit(*steps):
        for label in steps:
            phone.tap(label)
            phone.assert_fits_fingers()

    phone.open("labirint", seed=1, levels=(YARD,)).assert_fits_fingers()
    visit("Maze", "Yard", "Rival", "Novice", "Play with friends")
    phone.type_on_phone("Zoë")
    visit("Start in the dark", "Add computer rival", "Novice", "Begin", "i", "Close")
    for n in range(4):
        phone.scene.play(f"join dark Friend {n}")
    visit("Paper", "Look", "More", "What the marks mean", "Close", "Newton")
    visit("Game", "End game", "End game", "Paper")
    assert phone.scene.history.moves[0] == "join dark Zoë"


def test_a_game_is_won_from_the_paper_page_which_then_turns_to_the_map(phone):
    screen = seated(phone, "2 1 Ann")
    taps(phone, "Paper", "South", "Shoot", "East", "North", "North", "East")
    phone.assert_looks_like("labirint-upright-paper")
    taps(phone, "East", "North")
    assert (screen.game.outcome, screen.frontend.places) == ("won", NEWTON_PAGE)


def test_a_pinch_zooms_about_the_fingers_and_draws_nothing(phone):
    sheet = seated(phone, "5 5 Ann").frontend.paper.sheet
    taps(phone, "Paper", "Pencil")
    zoom, under = sheet.page.zoom, sheet.lens.cell(200, 250)
    x, y = sheet.lens.pixel(under)
    phone.pinch(x, y, scale=1.5, dx=30)
    assert sheet.page.zoom == pytest.approx(zoom * 1.5, abs=1)
    assert (sheet.lens.cell(x + 30, y), sheet.page.marks) == (under, {})


def test_turning_the_phone_keeps_a_half_typed_name(phone):
    screen = seated(phone, "5 5 Ann")
    phone.tap("Names")
    phone.type_on_phone("Bo", enter=False)
    phone.turn()
    taps(phone, "Done", "Start in the dark")
    assert (screen.frontend.places, screen.history.moves[-1]) == (WIDE, "join dark Bo")


def test_paper_starts_no_cursor_under_a_finger(home):
    sideways = Driver(home, touch=True)
    screen = seated(sideways, "5 5 Ann")
    sideways.tap("Paper")
    assert not screen.frontend.paper.sheet.cursor
