"""Every set of levels and mazes, as thumbnails: open, duplicate, reorder and delete."""

from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

import pyxel

from engine.fault import Fault
from engine.personal import personal_folder
from engine.ui import buttons, theme
from engine.ui.app import Scene
from engine.ui.art import Sprite
from engine.ui.controls import Control, Focus
from engine.ui.dialogs import PAGE_DOWN, PAGE_UP, Item, Picker, Question
from engine.ui.input import Input
from engine.ui.layout import SCREEN, Rect
from engine.ui.text import BOLD, HEADING, SANS
from tools.editor import chrome, keys
from tools.editor.desk import Desk
from tools.editor.document import Document
from tools.editor.looks import THUMBNAIL, look_of
from tools.editor.places import Folder, Place, free_place, numbered, own_folders, shipped_folder
from tools.editor.revision import KINDS

HEADER = Rect(8, 6, 624, 30)
CHOOSER = Rect(72, HEADER.top, 300, HEADER.height)
PAGER = Rect(380, HEADER.top, 210, HEADER.height)
CROSS = Rect(HEADER.right - 34, HEADER.top, 34, HEADER.height)
GRID = Rect(8, 42, 624, 414)
CARDS = [card for row in GRID.rows(3, gap=4) for card in row.columns(4, gap=6)]
ACTIONS = Rect(8, 462, 628, 30)
EMPTY_HINT = "Nothing here yet. Save a level, or duplicate one from the disc."


@dataclass(frozen=True)
class Card:
    title: str
    picture: Sprite | None = None
    problem: str = ""


def _card(place: Place) -> Card:
    try:
        revision = Document.open(place).revision
    except Fault as fault:
        return Card("Cannot be opened", problem=f"Line {fault.line}: {fault.message}")
    return Card(revision.file.name, look_of(revision.kind).thumbnail(revision))


class Browser(Scene):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.app)
        self._desk = desk
        self._cards: dict[Place, Card] = {}
        self._focus = Focus(CARDS[0])
        self._folders: list[Folder] = []
        self._picture: Sprite | None = None
        self.controls: list[Control] = []
        self.folder = Folder(desk.revision.kind, "", "")
        self.index = 0
        self._survey()
        place = desk.document.place
        alike = [f for f in self._folders if f.kind is desk.revision.kind and f.places]
        self._turn_to(next((f for f in alike if place in f.places), [*alike, self.folder][0]))
        if place in self.folder.places:
            self._select(self.folder.places.index(place))

    def _survey(self) -> None:
        host, old = self.app.host, self.folder
        self._folders = []
        for kind in KINDS.values():
            try:
                self._folders += own_folders(host, kind)
            except Fault as fault:
                self.app.tell(str(fault))
            self._folders.append(shipped_folder(host, kind))
        same = (f for f in self._folders if (f.kind, f.address) == (old.kind, old.address))
        self.folder = next(same, self._folders[0])
        self.index = max(0, min(self.index, len(self.folder.places) - 1))

    @property
    def _first(self) -> int:
        return self.index - self.index % len(CARDS)

    @property
    def _page(self) -> list[tuple[Rect, Place]]:
        return list(zip(CARDS, self.folder.places[self._first :], strict=False))

    def _lay_out(self) -> list[Control]:
        back, _, on = PAGER.columns(3)
        title = f"{self.folder.kind.cart.title}: {self.folder.title}"
        actions = self._actions()
        return [
            *(
                Control(rect, place.name, partial(self._choose, self._first + n))
                for n, (rect, place) in enumerate(self._page)
            ),
            Control(CHOOSER, title, self._ask_folder, "Choose another set.", keys.SETS),
            Control(back, "◄", partial(self._turn_page, -1), "The page before.", PAGE_UP),
            Control(on, "►", partial(self._turn_page, 1), "The next page.", PAGE_DOWN),
            Control(CROSS, "×", self._close, "Back to the editor.", buttons.BACK),
            *(item.at(rect) for item, rect in zip(actions, ACTIONS.columns(7, 4), strict=False)),
        ]

    def _actions(self) -> list[Item]:
        kind, desk = self.folder.kind, self._desk
        new = partial(desk.new, kind, self._close)
        items = [
            Item("New", new, hint=f"Begin a {kind.cart.title} {kind.noun}.", shortcut=keys.NEW),
            Item("File...", self._ask_file, hint="Open any file.", shortcut=keys.FROM_FILE),
        ]
        if self.folder.places:
            items += [
                Item("Open", self._open, hint="Edit the marked one.", shortcut=keys.OPEN),
                Item("Duplicate", self._duplicate, "", "Copy the marked one.", keys.DUPLICATE),
            ]
        if self.folder.places and self.folder.address:
            items += [
                Item("Earlier", partial(self._move, -1), "", "Play it sooner.", keys.EARLIER),
                Item("Later", partial(self._move, 1), "", "Play it later.", keys.LATER),
                Item("Delete", self._ask_delete, "", "Delete the marked one.", keys.DELETE),
            ]
        return items

    def _close(self) -> None:
        self.app.close(self)

    def _ask_folder(self) -> None:
        items = [
            Item(f"{f.kind.cart.title}: {f.title}", partial(self._turn_to, f), str(len(f.places)))
            for f in self._folders
        ]
        self.app.push(Picker(self.app, "Sets", lambda: items))

    def _turn_to(self, folder: Folder) -> None:
        self.folder = folder
        self._select(0)

    def _turn_page(self, by: int) -> None:
        if 0 <= self._first + by * len(CARDS) < len(self.folder.places):
            self._select(self._first + by * len(CARDS))

    def _select(self, index: int) -> None:
        self.index = index
        self._focus.rect = CARDS[index % len(CARDS)]

    def _choose(self, index: int) -> None:
        if index == self.index:
            self._open()
        self.index = index

    def _open(self, place: Place | None = None) -> None:
        place = place or self.folder.places[self.index]
        self._desk.open(partial(Document.open, place), self._close)

    def _ask_file(self) -> None:
        if self.app.host.in_browser:
            self.app.host.pick_file()
        else:
            self._desk.ask_path("Open a file", self._open)

    def _duplicate(self) -> None:
        """A shipped level's copy goes among the player's own."""
        place, kind = self.folder.places[self.index], self.folder.kind
        address = self.folder.address or personal_folder(kind.cart)
        with self._desk.explaining("Cannot duplicate it"):
            copy = free_place(self.app.host, address, f"{PurePosixPath(place.name).stem}-copy")
            copy.write(Document.open(place).data)
            self.folder = Folder(kind, "", address)
            self._survey()
            self._select(self.folder.places.index(copy))

    def _move(self, by: int) -> None:
        places, document = list(self.folder.places), self._desk.document
        if not 0 <= self.index + by < len(places):
            return
        places.insert(self.index + by, places.pop(self.index))
        with self._desk.explaining("Cannot reorder the set"):
            cards, self._cards = self._cards, {}
            for number, place in enumerate(places, 1):
                renamed = numbered(self.app.host, place, number)
                self._cards |= {renamed: cards[place]} if place in cards else {}
                if document.place == place:
                    document.place = renamed
            self._select(self.index + by)
        self._desk.drafts.store(document)
        self._survey()

    def _ask_delete(self) -> None:
        place = self.folder.places[self.index]

        def delete() -> None:
            with self._desk.explaining("Cannot delete it"):
                self.app.host.shelf.remove(place.address)

        answers = [Item("Keep it", lambda: None), Item("Delete it", delete)]
        self.app.push(
            Question(self.app, "Delete?", f"{place.name} will be gone for good.", answers)
        )

    @property
    def busy_bottom(self) -> bool:
        return True

    def shown(self) -> None:
        self._cards.clear()
        self._survey()
        self._refresh()

    def _refresh(self) -> None:
        self.controls, self._picture = self._lay_out(), None

    def update(self, input: Input) -> None:
        before = self.folder, self.index
        if input.wheel:
            self._turn_page(-input.wheel)
        elif not self._focus.update(input, self.controls) and self._focus.by_keys:
            rects = [rect for rect, _ in self._page]
            if self._focus.rect in rects:
                self.index = self._first + rects.index(self._focus.rect)
        # Reading a level takes most of a frame, so the thumbnails come one at a time.
        waiting = next((place for _, place in self._page if place not in self._cards), None)
        if waiting:
            self._cards[waiting] = _card(waiting)
        if waiting or before != (self.folder, self.index):
            self._refresh()

    def draw(self) -> None:
        page = self._page
        if self._picture:
            self._picture.cover(0, 0)
        else:
            self._draw_still_parts(page)
            self._picture = Sprite.of_screen()
        theme.buttons(self.controls[len(page) :], self._focus)
        control = self._focus.current(self.controls)
        if control and control.shortcut:
            chrome.draw_help(control.hint, self.app.keymap.name(control.shortcut), "")
        elif control:
            chrome.ring(control.rect, theme.GOLD)
            chrome.draw_help("Click to mark it, and again to open it.", "Return", "")

    def _draw_still_parts(self, page: list[tuple[Rect, Place]]) -> None:
        pyxel.cls(theme.NIGHT)
        HEADING.draw(HEADER.left + 4, HEADER.top + 5, "Open", theme.GOLD)
        pages = max(-(-len(self.folder.places) // len(CARDS)), 1)
        SANS.label(PAGER, f"{self._first // len(CARDS) + 1} of {pages}", theme.DIM)
        if not page:
            BOLD.label(SCREEN, EMPTY_HINT, theme.DIM)
        for index, (rect, place) in enumerate(page, self._first):
            self._draw_card(rect, place, is_marked=index == self.index)

    def _draw_card(self, rect: Rect, place: Place, is_marked: bool) -> None:
        card = self._cards.get(place, Card(""))
        theme.rounded(rect, theme.PAPER if is_marked else theme.PANEL)
        window = THUMBNAIL.moved(rect.centre_x - THUMBNAIL.width // 2, rect.top + 6)
        pyxel.rect(*window, theme.NIGHT)
        if card.picture:
            card.picture.cover(window.left, window.top)
        SANS.paragraph(window.inset(3), card.problem, theme.RED)
        line = Rect(rect.left + 4, window.bottom + 3, rect.width - 8, BOLD.height)
        BOLD.label(line, card.title, theme.NIGHT if is_marked else theme.PAPER)
        SANS.label(line.moved(0, 14), place.name, theme.KEY if is_marked else theme.DIM)
