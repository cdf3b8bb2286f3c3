"""Someone with only a phone makes a game, and hands it to a friend."""

from tests.support.browser import PHONE, open_page, runtime_folder
from tests.support.machine import coverdisc


def wait_for_scene(tab, name):
    tab.until(f"type(scene).__name__ == {name!r}")


def enter(tab, text):
    tab.page.locator("input:not([type=file]):visible").fill(text)
    tab.page.keyboard.press("Enter")
    tab.frames(5)


def test_a_disc_is_made_and_published_in_a_browser_and_opens_in_another(tmp_path):
    runtime = runtime_folder()
    assert coverdisc("export", "--out", tmp_path).returncode == 0
    with open_page(tmp_path / "index.html", runtime, PHONE) as tab:
        tab.load()
        tab.tap(tab.ask("next(c.label for c in scene.controls if 'ditor' in c.label)"))
        wait_for_scene(tab, "Editor")
        tab.swipe(*(tab.ask(f"scene.canvas.pixel(({x}, 5.5))") for x in (2.5, 4.5)))
        assert tab.ask("scene.files.revision.grid[5]") == "..TTT..........."
        tab.screenshot("editor")
        tab.tap("Disc")
        enter(tab, "Zoë's game")
        enter(tab, "Trees")
        for label in ("Cover", "Trace", "Done", "Publish"):
            tab.tap(label)
        with tab.page.expect_download() as download:
            tab.tap("The disc as a web page")
        download.value.save_as(tmp_path / "published.html")
        tab.screenshot("published")
        assert (download.value.suggested_filename, tab.problems) == ("index.html", [])
    with open_page(tmp_path / "published.html", runtime, PHONE) as friend:
        friend.load()
        friend.screenshot("received")
        assert "Zoë's game" in friend.page.title()
        assert not friend.problems
