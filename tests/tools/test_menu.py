import pytest

import carts
from tests.support.machine import FIXTURES
from tools.menu.demo import Demo
from tools.menu.disc import IDLE_FRAMES, Menu


@pytest.fixture
def menu(driver):
    driver.app.push(Menu(driver.app))
    driver.frames()
    return driver.scene


def test_the_menu_looks_right_and_escape_quits(driver, menu):
    driver.assert_looks_like("menu")
    driver.press("escape")
    assert driver.has_quit


@pytest.mark.parametrize("game", carts.NAMES)
def test_leaving_a_game_returns_to_the_menu(driver, menu, game):
    driver.press(*["right"] * carts.NAMES.index(game), "return")
    assert driver.scene.session.cart.name == game
    driver.press("tab")
    driver.tap(f"Leave {game.title()}")
    assert driver.scene is menu and not driver.has_quit


def test_left_alone_the_menu_shows_each_computer_player_and_stores_nothing(driver, menu, home):
    seen = set()
    for _ in carts.NAMES:
        driver.frames(IDLE_FRAMES + 1)
        assert isinstance(driver.scene, Demo)
        history = driver.scene.screen.history
        driver.until(lambda history=history: len(history.moves) > 8 or history.game.over)
        seen.add(history.setup.game)
        driver.press("a")
        assert driver.scene is menu
    assert seen == set(carts.NAMES)
    assert not (home.exists() or driver.app.audio.recent or driver.app.audio.muted)


def test_a_level_dropped_on_the_menu_is_played(driver, menu):
    driver.frame(dropped=[str(FIXTURES / "level.yaml")])
    driver.press("space")
    assert driver.scene.game.view().level_name == "Up on the roof"
