"""The export in Chromium, on a real Pyxel web runtime. docs/publishing.md says how to get one."""

import pytest

from tests.support.browser import ADDRESS, DESKTOP, PHONE, open_page, runtime_folder
from tests.support.games import LEVEL
from tests.support.machine import FIXTURES, coverdisc
from tools.editor.link import encode_link

# The finish touches the start, so the first piece to lock wins.
INSTANT = LEVEL.replace("...F.", ".....").replace("S..H", "SF.H")
TOP = "[(s.name, s.points) for s in scene.session.scores().top]"


@pytest.fixture(scope="module")
def html(tmp_path_factory):
    runtime_folder()
    out = tmp_path_factory.mktemp("export")
    assert coverdisc("export", "--out", out).returncode == 0
    return out / "index.html"


@pytest.fixture
def desktop(html):
    with open_page(html, runtime_folder(), DESKTOP) as tab:
        yield tab
        assert not tab.problems


@pytest.fixture
def phone(html):
    with open_page(html, runtime_folder(), PHONE) as tab:
        yield tab
        assert not tab.problems


def test_each_game_is_played_by_its_keys_and_kept_over_a_reload(desktop):
    tab = desktop
    tab.load()
    tab.page.evaluate(
        "leaks = []; addEventListener('keydown', e => e.defaultPrevented || leaks.push(e.key))"
    )
    tab.screenshot("menu")
    tab.keys(
        "Escape",
        "1",
        "a",
        *["Control+l"] * 3,
        "Control+h",
        "Control+j",
        "Control+j",
        "Control+k",
        "Space",
    )
    assert tab.ask("scene.history.moves") == ["place 2 1"]
    tab.screenshot("mosaic")
    mosaic_score = tab.ask("scene.game.score")
    tab.keys("Escape", "A", "n", "n", "Enter", "Control+c")

    tab.keys("2", "Space", "z", "x", "Space", "/")
    moves = [move for move in tab.ask("scene.history.moves") if "wait" not in move]
    assert moves == ["left", "right", "rotate", "plunge"]
    tab.screenshot("roadhog")
    tab.keys("F5", "Escape", "Escape")
    assert not set(tab.page.evaluate("leaks")) & {*"hjklc/", "F5"}

    tab.keys("3", "ArrowDown", "Enter", "ArrowUp", "ArrowLeft")
    tab.until("len(scene.history.moves) == 5")
    tab.screenshot("labirint")
    maze_moves = tab.ask("scene.history.moves")

    tab.load()
    tab.keys("3")
    assert tab.ask("scene.history.moves") == maze_moves
    tab.keys("Tab")
    tab.tap("Leave Labirint")
    tab.keys("1")
    assert tab.ask(TOP) == [["Ann", mosaic_score]]
    tab.keys("Escape", "2", "Tab")
    tab.tap("Load")
    assert "plunge" in tab.ask("scene.history.moves")


def test_each_game_is_finished_by_touch_and_kept_over_a_reload(phone):
    tab, link = phone, f"{ADDRESS}#{encode_link(INSTANT.replace('1.5', '1'))}"
    tab.load(link)
    assert not tab.page.query_selector("#pyxel-gamepad-cross")
    assert tab.page.evaluate("canvas.width >= 640 && canvas.height >= 512")
    tab.swipe((320, 200), (300, 200), (256, 200))
    tab.tap_at(500, 300)
    tab.swipe((320, 200), (320, 240), (320, 300))
    moves = [move for move in tab.ask("scene.history.moves") if "wait" not in move]
    assert moves == ["left", "left", "rotate", "plunge"]
    tab.until("bool(scene.ending and scene.ending.read)")
    tab.tap_at(320, 400)
    tab.screenshot("initials")
    for label in ("Next", "Enter", "Enter", "Enter"):
        tab.tap(label, "scene.initials.controls")
    tab.tap("Quit")

    tab.tap("Mosaic")
    tab.tap("Start")
    tab.tap_at(200, 200)
    tab.tap_at(200, 200)
    mosaic_score = tab.ask("scene.game.score")
    tab.screenshot("mosaic")
    tab.tap("End")
    tab.tap("End it")
    for label in ("A", "l", "Done"):
        tab.tap(label, "scene.keyboard.controls")
    tab.tap("Top ten")
    tab.tap("Leave")

    tab.page.set_viewport_size({"width": 750, "height": 340})
    tab.frames(20)
    tab.tap("Labirint")
    tab.tap("Explore alone")
    tab.tap("Do It")
    tab.until("len(scene.history.moves) == 2")
    tab.screenshot("labirint")
    tab.tap("Game")
    tab.tap("End game")
    assert tab.ask("scene.game.outcome") == "ended"

    tab.load(link)
    assert tab.ask(TOP) == [["BAA", 11000]]
    tab.load()
    tab.tap("Mosaic")
    assert tab.ask(TOP) == [["Al", mosaic_score]]


def test_the_editor_opens_keeps_downloads_and_links_a_level(desktop):
    tab = desktop
    tab.load()
    tab.keys("e", "o")
    with tab.page.expect_file_chooser() as chooser:
        tab.keys("f")
    chooser.value.set_files(FIXTURES / "maze.yaml")
    tab.until("'Dormitory' in app.scenes[1].desk.document.revision.text")
    drop = """text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "roof.yaml"));
        dispatchEvent(new DragEvent("drop", {dataTransfer}));
    }"""
    tab.page.evaluate(drop, LEVEL)
    tab.until("'roof' in scene.desk.document.revision.text")
    tab.tap_at(400, 200)
    edited = tab.ask("scene.desk.document.revision.text")
    assert edited != LEVEL
    tab.keys("Control+s", "Enter")
    tab.screenshot("editor")
    with tab.page.expect_download() as download:
        tab.keys("d")
    assert download.value.path().read_text() == edited
    tab.keys("l")
    tab.load(tab.page.input_value("#coverdisc-link"))
    assert tab.ask("scene.history.setup.levels") == [edited]
    assert tab.ask("[app.host.shelf.read(n).decode() for n in app.host.shelf.names('levels')]") == [
        edited
    ]


def test_a_damaged_link_and_blocked_storage_get_messages_and_the_games_play_on(desktop):
    tab = desktop
    tab.page.add_init_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    tab.load(f"{ADDRESS}#{encode_link(LEVEL)[:-9]}")
    assert tab.ask("scene.title") == "This link cannot be opened"
    tab.keys("Enter", "1", "a", "Space", "ArrowDown", "ArrowDown", "Space")
    assert "storage is full" in tab.ask("app.notices[0]")
    assert len(tab.ask("scene.history.moves")) == 2


@pytest.mark.parametrize("absent", ["pyxel", "pyodide"])
def test_the_page_says_so_when_the_runtime_cannot_be_loaded(html, absent):
    with open_page(html, runtime_folder(), DESKTOP) as tab:
        tab.page.route(f"**/{absent}.js", lambda route: route.abort())
        tab.page.goto(ADDRESS)
        assert "could not be loaded" in tab.page.inner_text("#coverdisc-note.failed")
