import errno
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from engine.fault import Fault
from engine.host import Host
from engine.levelsets import SHIPPED
from tests.tools.editor.hands import LEVEL, MAZE, Hands, editing
from tools.editor import places
from tools.editor.link import decode_link
from tools.editor.start import prepare

HERE = Path(__file__).parent
WITH_TREE = LEVEL.replace("S..H.", "S..HT")


class Page(Host):
    """A browser's side of things, on a folder."""

    in_browser = True

    def __init__(self, home):
        super().__init__(home)
        self.links, self.downloads, self.picked = [], {}, []

    def share_link(self, fragment):
        self.links.append(fragment)

    def hand_over(self, name, data):
        self.downloads[name] = data
        return "your downloads"

    def pick_file(self):
        self.picked.append(("maze.yml", MAZE.encode()))

    def incoming(self):
        picked, self.picked = self.picked, []
        return picked


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def with_set(home, *stems):
    folder = home / "levels/roadhog/tour"
    folder.mkdir(parents=True)
    for stem in stems:
        (folder / f"{stem}.yaml").write_text(LEVEL.replace("Up on the roof", stem))
    return folder


def test_saving_keeps_the_files_encoding_and_line_endings(home):
    hands, path = editing(home, LEVEL.replace("\n", "\r\n").encode("utf-16"), "mon été.yml")
    hands.draw((4, 11))
    hands.keys("ctrl+s")
    assert path.read_bytes() == WITH_TREE.replace("\n", "\r\n").encode("utf-16")


def test_a_path_that_does_not_exist_is_where_a_new_unfinished_maze_is_saved(home, tmp_path):
    path = tmp_path / "new" / "maze.yaml"
    Hands(home, path).keys("n m ctrl+s")
    assert "no booty" in Hands(home, path).verdict().summary


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LEVEL.replace("S..H.", "S..H"), r"level.yaml:18: this row has 15 cells"),
        (LEVEL.replace("roadhog", "mosaic"), r"level.yaml:3: unknown game"),
        ("\0", "level.yaml:1: "),
    ],
    ids=["short row", "no levels", "not text"],
)
def test_a_file_that_cannot_be_shown_is_refused_before_the_window_opens(tmp_path, text, message):
    (tmp_path / "level.yaml").write_text(text)
    with pytest.raises(Fault, match=message):
        prepare(tmp_path / "level.yaml")


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(Fault, match="cannot be read"):
        prepare(tmp_path)


def test_a_change_from_outside_is_noticed_before_it_is_overwritten(home):
    hands, path = editing(home, LEVEL)
    hands.draw((4, 11))
    path.write_text(MAZE)
    hands.keys("ctrl+s return")
    assert path.read_text() == MAZE
    hands.choose("Save", "Overwrite")
    assert path.read_text() == WITH_TREE


def test_a_failed_save_says_why_and_keeps_the_work_and_the_file(home, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    hands, path = editing(home, LEVEL)
    hands.draw((4, 11))
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        hands.choose("Leave", "Save")
        assert "No space left" in hands.scene.text
    assert (path.read_text(), hands.text, hands.has_quit) == (LEVEL, WITH_TREE, False)
    hands.choose("OK", "Leave", "Save")
    assert (path.read_text(), hands.has_quit) == (WITH_TREE, True)


def test_discarded_work_does_not_come_back(home):
    hands, path = editing(home, LEVEL)
    hands.draw((4, 11))
    hands.frames(30)
    hands.choose("Leave", "Cancel")
    assert not hands.has_quit
    hands.choose("Leave", "Discard")
    assert hands.has_quit
    assert Hands(home, path).text == LEVEL


def test_work_comes_back_after_a_closed_window_and_undo_leads_to_the_saved_file(home):
    hands, path = editing(home, LEVEL)
    hands.draw((4, 11))
    hands.app.suspend()
    assert editing(home, MAZE, "other.yaml")[0].text == MAZE
    again = Hands(home, path)
    assert again.text == WITH_TREE
    again.keys("ctrl+z")
    assert again.text == LEVEL


def test_a_draft_still_notices_a_change_from_outside(home):
    hands, path = editing(home, LEVEL)
    hands.draw((4, 11))
    hands.app.suspend()
    path.write_text(LEVEL + "# Newer.\n")
    again = Hands(home)
    again.keys("ctrl+s")
    assert "changed by something else" in again.scene.text


def test_work_comes_back_after_a_kill(home):
    program = f"""
from tests.tools.editor.hands import Hands
hands = Hands({str(home)!r})
hands.draw((2, 5), (4, 5))
hands.frames(30)
print("drawn", flush=True)
input()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], cwd=HERE.parents[2], **pipes) as child:
        assert child.stdout.readline().strip() == b"drawn"
        child.kill()
    assert Hands(home).grid[5] == "..TTT..........."


def test_two_editors_keep_a_draft_each(home):
    one, other = Hands(home), Hands(home)
    for hands, cell in ((one, (1, 1)), (other, (2, 2))):
        hands.draw(cell)
        hands.frames(30)
    recovered = set()
    for _ in range(2):
        hands = Hands(home)
        recovered.add(hands.text)
        hands.choose("Leave", "Discard")
    assert recovered == {one.text, other.text}


def test_a_draft_is_kept_while_a_dialog_is_open(home):
    hands = Hands(home)
    hands.draw((1, 1))
    hands.choose("Details")
    assert len(names(home / "drafts")) == 1
    hands.choose("Author")
    hands.enter("Zoë")
    assert Hands(home).text == hands.text


def test_a_draft_that_a_second_editor_discards_is_kept_again_by_the_first(home):
    first = Hands(home)
    first.draw((1, 1))
    first.frames(30)
    Hands(home).choose("Leave", "Discard")
    first.frames(120)
    assert Hands(home).text == first.text


def test_exporting_replaces_no_earlier_export(home):
    hands = Hands(home)
    hands.keys("d d")
    hands.draw((1, 1))
    hands.keys("d")
    assert names(home / "shared") == ["untitled-2.yaml", "untitled.yaml"]


def test_a_draft_stored_by_the_first_release_opens(home):
    (home / "drafts").mkdir(parents=True)
    shutil.copy(HERE / "draft.json", home / "drafts")
    hands = Hands(home)
    assert hands.grid[11] == "S..HT.......T..H"
    hands.keys("ctrl+s")
    assert (home / "levels/roadhog/roof.yaml").read_text() == hands.text


def test_a_damaged_draft_is_set_aside(home):
    (home / "drafts").mkdir(parents=True)
    (home / "drafts/cut.json").write_bytes((HERE / "draft.json").read_bytes()[:90])
    assert "set aside" in Hands(home).app.notices[0]


def test_saving_as_never_replaces_a_level_and_puts_it_last_in_its_set(home):
    folder = with_set(home, "1-a", "9-b")
    hands = Hands(home)
    hands.choose("Save as", "tour")
    hands.enter("Côte d'Azur")
    assert names(folder) == ["1-a.yaml", "10-côte-d-azur.yaml", "9-b.yaml"]
    for _ in range(2):
        hands.choose("Save as", "My levels")
        hands.enter("")
    assert names(folder.parent) == ["côte-d-azur-2.yaml", "côte-d-azur.yaml", "tour"]


def test_a_set_is_reordered_and_the_open_level_follows_its_file(home):
    folder = with_set(home, "a", "b", "c")
    hands = Hands(home, folder / "c.yaml")
    hands.draw((4, 11))
    hands.keys("o z*2 escape ctrl+s")
    assert names(folder) == ["01-c.yaml", "02-a.yaml", "03-b.yaml"]
    assert (folder / "01-c.yaml").read_text() == WITH_TREE.replace("Up on the roof", "c")


def test_duplicate_and_delete(home):
    folder = with_set(home, "a", "b")
    hands = Hands(home)
    hands.choose("Open", "Duplicate")
    assert (folder / "a-copy.yaml").read_bytes() == (folder / "a.yaml").read_bytes()
    hands.choose("b.yaml", "Delete", "Delete it")
    assert names(folder) == ["a-copy.yaml", "a.yaml"]


def test_one_bad_level_hides_no_other(home):
    folder = with_set(home, "1-first", "3-third")
    (folder / "2-bad.yaml").write_text(LEVEL.replace("S..H.", "S..H"))
    (folder / "4-maze.yaml").write_text(MAZE)
    hands = Hands(home)
    hands.keys("o")
    hands.frames(30)
    hands.assert_looks_like("editor-browser")
    hands.keys("right return")
    assert "2-bad.yaml:18" in hands.scene.text
    hands.keys("return right return")
    assert "name: 3-third" in hands.text


@pytest.mark.parametrize("is_checkout", [True, False])
def test_a_shipped_level_is_saved_in_place_only_in_a_checkout(home, monkeypatch, is_checkout):
    shipped = home.parent / "site/levels/roadhog/01-roof.yaml"
    shipped.parent.mkdir(parents=True)
    shipped.write_text(LEVEL)
    if is_checkout:
        (home.parent / "site/pyproject.toml").touch()
    monkeypatch.setattr(places, "SHIPPED", shipped.parents[1])
    hands = Hands(home, shipped)
    hands.draw((4, 11))
    hands.keys("ctrl+s")
    if not is_checkout:
        hands.enter("")
        assert (home / "levels/roadhog/up-on-the-roof.yaml").read_text() == WITH_TREE
    assert shipped.read_text() == (WITH_TREE if is_checkout else LEVEL)


def test_a_dropped_file_opens_once_unsaved_work_is_dealt_with(home, tmp_path):
    (tmp_path / "maze.yaml").write_text(MAZE)
    hands = Hands(home)
    hands.draw((1, 1))
    hands.frame(dropped=[str(tmp_path / "maze.yaml")])
    hands.choose("Discard")
    assert hands.text == MAZE


def test_in_a_browser_a_picked_file_is_downloaded_and_linked_unchanged(home):
    page = Page(home)
    hands = Hands(home, host=page)
    hands.keys("o f d l")
    assert page.downloads == {"dormitory.yaml": MAZE.encode()}
    assert [decode_link(link) for link in page.links] == [MAZE]


def test_in_a_browser_a_shipped_level_becomes_a_personal_copy(home):
    hands = Hands(home, host=Page(home))
    hands.keys("o return")
    assert hands.editor.desk.document.place is None
    hands.keys("ctrl+s return")
    (copy,) = (home / "levels/roadhog").iterdir()
    assert copy.read_bytes() == min((SHIPPED / "roadhog").glob("*.yaml")).read_bytes()


def test_an_unfinished_level_gets_no_link(home):
    page = Page(home)
    hands = Hands(home, host=page)
    hands.keys("n m l")
    assert (page.links, "unfinished" in hands.scene.text) == ([], True)
