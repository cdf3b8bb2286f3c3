import json
import random

import pytest
import pyxel

from carts.labirint.screens.layout import WIDE
from engine.replay import Replay
from engine.saves import SLOTS
from engine.ui.watch import Watcher
from tests.carts.labirint.table import YARD, yard_text
from tests.support.driver import Driver, key_code

PAGE, HISTORY = WIDE.paper.page, WIDE.newton.history
WAY_TO_WIN = ("down", "up", "up", "right", "right", "up")


def seated(driver, *joins, maze=YARD, seed=1):
    driver.open("labirint", seed=seed, levels=(maze,)).press("escape")
    for join in joins:
        driver.scene.play(f"join {join}")
    driver.frames()
    return driver.scene


def taps(driver, *labels):
    for label in labels:
        driver.tap(label)


def pick(driver, cell):
    driver.click(*driver.scene.frontend.dialogs[-1].board.centre(cell))


def labels(driver):
    return [control.label for control in driver.scene.controls]


def test_one_key_starts_a_race_and_one_more_makes_a_move(driver):
    driver.open("labirint", seed=7)
    driver.assert_looks_like("labirint-welcome")
    driver.press("return", "up")
    screen = driver.scene
    assert [seat.computer for seat in screen.frontend.view.players] == [False, True]
    assert screen.history.moves[2:] == ["1 move north", "1 pass"]
    driver.until(lambda: screen.frontend.view.turn == 2)
    assert screen.history.moves[-1] == "2 pass"


def test_a_game_is_set_up_played_and_won_by_pointer_alone(driver):
    driver.open("labirint", seed=1, levels=(YARD,))
    taps(driver, "Play with friends", "éñü", "абв", "Ж", "а", "н")
    driver.assert_looks_like("labirint-name")
    driver.tap("Done")
    pick(driver, (3, 2))
    driver.assert_looks_like("labirint-start-cell")
    taps(driver, "Start there", "Begin", "West", "Do It", "Explode", "Do It", "Do It")
    taps(driver, "Shoot", "South", "Do It", "North", "Do It", "Do It", "Do It")
    driver.assert_looks_like("labirint-playing")
    screen = driver.scene
    assert screen.history.moves[:3] == ["join 3 2 Жан", "1 move west", "1 explode west"]
    x, y = HISTORY.centre_x, HISTORY.centre_y
    for dx, dy in ((40, 5), (40, -9), (3, -40)):
        driver.drag((x, y), (x + dx, y + dy))
    assert screen.game.outcome == "won"
    taps(driver, "First", "On", "On", "On")
    driver.frames(20)
    driver.assert_looks_like("labirint-reveal")


def test_a_game_is_set_up_played_and_won_by_gamepad_alone(driver):
    def pad(names):
        driver.press(*(f"pad:{name}" for name in names.replace("+", "dpad_").split()))

    driver.open("labirint", seed=1, levels=(YARD,))
    pad("b back +down +down a")  # Add player.
    pad("+down a +down +down +down" + " +right" * 4 + " a")  # Q, Done.
    pad("+up +left +left +up +up +up a")
    screen = driver.scene
    assert screen.history.moves == ["join 2 1 Q"]
    pad("x +left y +left b rightshoulder x +right a b +down +up +up +right +right +up")
    assert screen.history.moves[1:4] == ["1 shoot west", "1 explode west", "1 pass"]
    assert list(screen.frontend.paper.sheet.page.marks.values()) == ["wall"]
    assert screen.game.outcome == "won"


def test_do_it_and_shift_leave_the_turn_open_and_what_is_used_up_is_hidden(driver):
    screen = seated(driver, "5 5 Ann", "7 5 Bob")
    driver.press("shift+up")
    assert (screen.frontend.view.current, screen.frontend.view.done) == (1, ("move",))
    assert not {"Move", "Do It"}.intersection(labels(driver))
    driver.press("up")
    assert "only once" in driver.app.notices[0]
    driver.press("space", "return")
    assert (screen.frontend.view.current, screen.frontend.view.done) == (2, ("move",))


def test_picking_a_later_player_never_skips_a_computer(driver):
    screen = seated(driver, "5 5 Ann", "computer 0 0 Hal", "7 5 Bob")
    taps(driver, "Bob", "Do It")
    driver.until(lambda: "3 move north" in screen.history.moves)
    assert screen.history.moves[3] == "1 pass"
    assert screen.history.moves[4].startswith("2 move")


def test_players_are_added_and_removed_in_the_middle_of_a_game(driver):
    screen = seated(driver, "5 5 Ann")
    driver.press("up", "a")
    driver.type("Zoë")
    driver.press("return", "return")
    taps(driver, "Game", "Add computer rival", "Regular", "Game", "Remove player", "Ann", "Remove")
    assert [seat.name for seat in screen.frontend.view.players] == ["Zoë", "Ariadne"]
    assert "join dark Zoë" in screen.history.moves


def test_end_game_asks_and_then_shows_the_map(driver):
    screen = seated(driver, "5 5 Ann")
    driver.press("up")
    taps(driver, "Game", "End game", "Play on")
    assert not screen.frontend.revealed
    taps(driver, "Game", "End game", "End game")
    driver.until(lambda: not screen.frontend.revealed.playing)
    assert screen.frontend.revealed.now.cells == {1: (5, 4)}


def test_the_reveal_follows_the_true_route_along_the_path(driver):
    screen = seated(driver, "1 6 Ann")
    driver.press("down", "down", "down")
    screen.play("end")
    driver.press("home", "right")
    route = []
    for _ in range(3):
        driver.press("right")
        route.append(screen.frontend.revealed.now.cells[1])
    assert route == [(1, 7), (2, 7), (3, 7)]


def test_new_game_offers_shipped_and_personal_mazes_and_the_same_players(driver, home):
    (home / "levels/labirint").mkdir(parents=True)
    (home / "levels/labirint/bad.yaml").write_text("game: labirint")
    for n in range(5):
        (home / f"levels/labirint/{n}.yml").write_text(YARD.replace("Yard", f"Mine {n}"))
    seated(driver, "5 5 Ann", "computer 0 0 Hal")
    taps(driver, "Game", "New game", "Maze")
    assert {"A fresh maze", "Yard", "Knossos"} <= set(labels(driver))
    assert "bad.yaml:1" in driver.app.notices[0]
    taps(driver, "My levels...", "Mine 4")
    driver.frames()
    driver.tap("Same players again")
    assert driver.scene.game.maze.name == "Mine 4"
    assert [seat.computer for seat in driver.scene.frontend.view.players] == [False, True]


def test_the_tutorial_speaks_in_the_history(driver):
    driver.open("labirint", seed=1).tap("Learn the game")
    driver.press("l", "up", "left", "down", "down")
    driver.assert_looks_like("labirint-tutorial-backlit")
    assert driver.app.audio.recent.count("say") == 2


def test_in_company_a_sheet_is_covered_again_when_the_turn_moves_on(driver):
    screen = seated(driver, "5 5 Ann", "dark Bob")
    driver.assert_looks_like("labirint-covered")
    driver.click(PAGE.centre_x, PAGE.centre_y)
    assert not screen.frontend.paper.covered
    driver.press("up")
    assert (screen.frontend.paper.sheet.page.owner, screen.frontend.paper.covered) == (2, True)


def test_no_sheet_lies_open_while_the_newton_is_passed_round(home):
    def pictures(cell):
        driver = Driver(home / str(cell)).open("labirint", seed=1, levels=(YARD,))
        taps(driver, "Play with friends", "Done")
        pick(driver, cell)
        driver.tap("Start there")
        driver.point(0, 0)
        seen = []
        for label in ("Add player", "Done", "Start in the dark", "Begin"):
            seen.append(driver.picture().tobytes())
            driver.tap(label)
        driver.press("p", "p", "a")
        seen.append(driver.picture().tobytes())
        driver.press("escape")
        return [*seen, driver.picture().tobytes()]

    assert pictures((1, 1)) == pictures((7, 8))


def test_a_save_states_thumbnail_shows_no_private_sheet(home):
    def thumbnail(cell):
        driver = Driver(home / cell)
        screen = seated(driver, f"{cell} Ann", "dark Bob")
        driver.press("p", "p", "f5")
        assert not screen.frontend.paper.covered
        saves = driver.session.saves
        return saves.peek(saves.slot(SLOTS[0])).notes["thumbnail"]

    assert thumbnail("1 1") == thumbnail("7 8")


def test_an_arrow_after_a_weapon_that_cannot_be_used_is_refused_and_not_walked(driver):
    screen = seated(driver, "5 5 Ann")
    driver.press(*["s", "up"] * 4)
    assert screen.history.moves[1:] == ["1 shoot north"] * 3
    assert "no shells" in driver.app.notices[0]
    driver.press("up")
    assert "1 move north" in screen.history.moves


def test_a_person_who_left_cannot_be_rewound_back_in(driver):
    screen = seated(driver, "5 5 Ann", "7 5 Bob")
    taps(driver, "Game", "Remove player", "Bob", "Remove")
    driver.press("up", "f4", "f4")
    assert screen.history.moves[-1] == "2 leave"


def test_a_game_and_its_paper_survive_closing_the_window(driver, home):
    screen = seated(driver, "5 5 Ann", "computer 0 0 Hal")
    driver.press("up")
    driver.until(lambda: screen.frontend.view.turn == 2)
    driver.tap("Pencil")
    driver.drag((PAGE.left + 40, PAGE.top + 300), (PAGE.left + 100, PAGE.top + 300))
    driver.app.suspend()
    again = Driver(home).open("labirint")
    assert again.scene.history.moves == screen.history.moves
    assert (
        again.scene.frontend.paper.sheet.page.marks == screen.frontend.paper.sheet.page.marks != {}
    )
    again.press("up")
    again.until(lambda: again.scene.frontend.view.turn == 3)
    assert not again.scene.history.assisted


def test_rewind_takes_back_a_persons_move_and_is_refused_in_company(driver):
    screen = seated(driver, "5 5 Ann", "computer 0 0 Hal")
    driver.press("up")
    driver.until(lambda: screen.frontend.view.turn == 2)
    driver.tap("Undo")
    assert len(screen.history.moves) == 2
    screen.play("join dark Bob")
    driver.press("f4")
    assert len(screen.history.moves) == 3


def test_after_any_rewind_the_history_and_trails_are_those_of_the_shorter_game(driver):
    def drawn(screen):
        fragments = screen.frontend.transcript.trails.fragments
        return screen.frontend.transcript.rows, {
            n: [(f.marks, f.at) for f in fragments[n]] for n in fragments
        }

    screen = seated(driver, "8 0 Ann", "computer 3 6 Hal")
    for key in ("right", "down", "down", "down", "left", "left", "left", "left", "s", "up"):
        driver.press(key)
        driver.until(lambda: screen.frontend.view.current == 1)
    assert len(screen.frontend.transcript.trails.fragments[1]) > 2
    while screen.can_rewind:
        screen.rewind()
        assert drawn(screen) == drawn(driver.session.screens.play(driver.session, screen.history))


class TestSecrecy:
    """The same announcements, from mazes, seeds and cells that have little else in common."""

    OTHER = yard_text(
        marks={(2, 2): " ", (8, 2): "$", (9, 0): " ", (7, 1): "1", (6, 4): " ", (5, 6): "a"},
        walls=[(6, 1, "north"), (3, 3, "east")],
    )
    KEYS = ("up", "space", "right", "space", "down", "s", "right", "e", "left", "space", "g")

    def record(self, home, maze, seed, ann, bob):
        driver = Driver(home)
        screen = seated(driver, ann, bob, maze=maze, seed=seed)
        frames = []
        for key in self.KEYS:
            driver.press(key)
            frames.append((screen.game.view(), driver.picture().tobytes()))
        return driver, frames

    def test_views_pixels_and_sounds_are_identical(self, home):
        one, frames = self.record(home / "1", YARD, 1, "8 0 Ann", "0 0 Bob")
        two, others = self.record(home / "2", self.OTHER, 2, "6 1 Ann", "9 5 Bob")
        heard = [event.kind for _, event in one.scene.history.events]
        assert {"wall", "trap", "ok", "miss", "boom"} <= set(heard)
        assert one.scene.history.events == two.scene.history.events
        assert frames == others
        assert one.app.audio.recent == two.app.audio.recent

    def test_so_is_an_open_sheet_and_so_is_the_replay_viewer(self, home):
        pictures = []
        for maze, ann in ((YARD, "8 0 Ann"), (self.OTHER, "6 1 Ann")):
            driver, _ = self.record(home / ann, maze, 1, ann, "0 0 Bob")
            driver.press("escape")
            driver.tap("Look")
            assert not driver.scene.frontend.paper.covered
            sheet = driver.picture().tobytes()
            replay = driver.scene.match.replay()
            driver.app.push(Watcher(driver.session, replay, driver.scene.history))
            driver.until(lambda watcher=driver.scene: watcher.at_end)
            pictures.append((sheet, driver.picture().tobytes()))
        assert pictures[0] == pictures[1]


@pytest.mark.parametrize("damage", [{"paper": 3}, {"paper": {"1": {"marks": [[0, 0, "?"]]}}}])
def test_damaged_paper_is_left_out_and_the_game_goes_on(driver, damage):
    screen = seated(driver, "2 1 Ann")
    saved = json.loads(screen.match.replay().encode())
    saved["notes"]["screen"] = damage
    screen.adopt(Replay.parse(json.dumps(saved).encode(), "save"))
    driver.press(*WAY_TO_WIN)
    assert "damaged" in driver.app.notices[0]
    assert screen.game.outcome == "won"


def test_random_keys_and_strokes_raise_nothing_and_reach_a_game(driver):
    chance = random.Random(1)
    names = ["up", "down", "left", "right"] * 4 + ["return", "space", "escape", *"gpatse12", "f4"]
    driver.open("labirint", seed=1)
    longest = 0
    for _ in range(1200):
        if chance.random() < 0.3:
            driver.drag(*((chance.randrange(640), chance.randrange(470)) for _ in range(2)))
        else:
            driver.frame([key_code(chance.choice(names))], [pyxel.KEY_SHIFT] * chance.randrange(2))
        longest = max(longest, len(driver.app.scenes[0].history.moves))
    assert longest > 20
