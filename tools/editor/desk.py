"""The open document, and the ways in which it comes and goes: new, open, save and share."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from engine.fault import Fault, reason
from engine.levelsets import is_level_name
from engine.personal import personal_folder
from engine.ui.app import App
from engine.ui.dialogs import Item, Picker, Prompt, Question
from tools.editor import keys
from tools.editor.document import Document
from tools.editor.drafts import Drafts
from tools.editor.kind import UNTITLED, Kind
from tools.editor.link import encode_link
from tools.editor.places import Place, file_stem, next_place, own_folders
from tools.editor.revision import KINDS, Revision

Action = Callable[[], object]
LONGEST_PATH = 250


def _nothing() -> None:
    pass


class Desk:
    def __init__(self, app: App, document: Document) -> None:
        self.app = app
        self.document = document
        self.drafts = Drafts(app.host, app.storage)

    @property
    def revision(self) -> Revision[Any]:
        return self.document.revision

    @contextmanager
    def explaining(self, title: str, comfort: str = "") -> Iterator[None]:
        """Turn a refusal into a message."""
        try:
            yield
        except Fault as fault:
            self.app.push(Question(self.app, title, f"{fault}{comfort}"))
        except OSError as error:
            self.app.push(Question(self.app, title, f"{reason(error)}.{comfort}"))

    def edit(self, change: Callable[[Revision[Any]], Revision[Any]]) -> bool:
        try:
            self.document.change(change(self.revision))
        except Fault as fault:
            self.app.push(Question(self.app, "Not changed", f"Sorry: {fault.message}."))
            return False
        self.drafts.store(self.document)  # The editor's own frames stop while a dialog is open.
        return True

    # Coming.

    def recover(self, place: Place | None = None) -> None:
        if document := self.drafts.recover(place):
            self.document = document
            self.app.tell("Your unsaved work is back, as you left it.")

    def once_safe(self, action: Action) -> None:
        """Do something that closes the document, after asking about unsaved work."""

        def go_on() -> None:
            self.document.saved_text = self.revision.text
            self.drafts.discard()
            action()

        if not self.document.is_unsaved:
            go_on()
            return
        answers = [
            Item("Save", partial(self.save, go_on)),
            Item("Discard", go_on, hint="Throw the changes away."),
            Item("Cancel", _nothing, hint="Go on editing."),
        ]
        text = f'"{self.revision.file.name}" has changes that are not saved.'
        self.app.push(Question(self.app, "Save your work?", text, answers))

    def ask_new(self) -> None:
        answers = [
            Item(f"{k.cart.title} {k.noun}", partial(self.new, k), shortcut=keys.NEW_OF[k.noun])
            for k in KINDS.values()
        ]
        self.app.push(Question(self.app, "New", "What would you like to make?", answers))

    def new(self, kind: Kind[Any], then: Action = _nothing) -> None:
        """A file that was named on the command line, and is not yet written, stays the target."""

        def begin() -> None:
            self.document = Document.new(kind, self.document.place_to_be)
            then()

        self.once_safe(begin)

    def open(self, read: Callable[[], Document], then: Action = _nothing) -> None:
        def begin() -> None:
            with self.explaining("Cannot open it"):
                self.document = read()  # Again, for it may just have been saved.
                if self.document.place:
                    self.recover(self.document.place)
                then()

        with self.explaining("Cannot open it"):
            read()
            self.once_safe(begin)

    def ask_path(self, title: str, done: Callable[[Place], object]) -> None:
        def take(text: str) -> None:
            if text:
                path = Path.home() / text[2:] if text.startswith("~/") else Path(text)
                done(Place.of_path(self.app.host, path))

        hint = "A path such as ~/levels/hill.yaml"
        self.app.push(Prompt(self.app, title, take, longest=LONGEST_PATH, hint=hint))

    # Going.

    def save(self, then: Action = _nothing) -> None:
        if self.document.place:
            self._save_at(self.document.place, then)
        else:
            self._ask_name(personal_folder(self.revision.kind.cart), then)

    def save_as(self) -> None:
        with self.explaining("Cannot save"):
            items = [
                Item(folder.title, partial(self._ask_name, folder.address), f"{len(folder.places)}")
                for folder in own_folders(self.app.host, self.revision.kind)
            ]
            items.append(Item("A new set...", self._ask_set, hint="A set is played in order."))
            if not self.app.host.in_browser:
                elsewhere = partial(self.ask_path, "Save as", self._save_elsewhere)
                items.append(Item("Another folder...", elsewhere))
            self.app.push(Picker(self.app, "Save into", lambda: items))

    def _ask_set(self) -> None:
        def take(name: str) -> None:
            if name:
                self._ask_name(f"{personal_folder(self.revision.kind.cart)}/{file_stem(name)}")

        self.app.push(Prompt(self.app, "Name of the new set", take))

    def _ask_name(self, folder: str, then: Action = _nothing) -> None:
        kind, known = self.revision.kind, self.revision.file.name

        def take(name: str) -> None:
            if name and name != known:
                with self.explaining("Not renamed"):
                    self.document.change(self.revision.with_value("name", name))
            with self.explaining("Cannot save"):
                host, stem = self.app.host, file_stem(name or known)
                self._write(next_place(host, kind, folder, stem), then)

        title, text = f"Name of the {kind.noun}", "" if known == UNTITLED else known
        self.app.push(Prompt(self.app, title, take, text, max(len(text), 60), "Enter saves it."))

    def _save_elsewhere(self, place: Place) -> None:
        if not is_level_name(place.name):
            place = Place(place.host, f"{place.address}.yaml")
        if place.is_protected:
            self.app.push(Question(self.app, "Cannot save", "Coverdisc's own levels live there."))
        else:
            self._save_at(place, _nothing)

    def _save_at(self, place: Place, then: Action) -> None:
        with self._saving(place):
            if not self.document.would_overwrite(place):
                self._write(place, then)
                return
            answers = [
                Item("Cancel", _nothing),
                Item("Save as...", self.save_as, hint="Keep both."),
                Item("Overwrite", partial(self._write, place, then), hint="Lose what is there."),
            ]
            is_own = place == self.document.place
            news = "was changed by something else since you opened it" if is_own else "exists"
            self.app.push(Question(self.app, "Overwrite?", f"{place.location} {news}.", answers))

    def _write(self, place: Place, then: Action) -> None:
        with self._saving(place):
            self.document.save(place)
            self.drafts.discard()
            self.app.tell(f"Saved {place.name}.")
            then()

    def _saving(self, place: Place) -> AbstractContextManager[None]:
        comfort = "\n\nYour work is still here. Try Save as, or Export."
        return self.explaining(f"Cannot save {place.name}", comfort)

    def export(self) -> None:
        name = f"{file_stem(self.revision.file.name)}.yaml"
        with self.explaining("Cannot export"):
            self.app.tell(f"A copy is in {self.app.host.hand_over(name, self.document.data)}.")

    def link(self) -> None:
        host = self.app.host
        with self.explaining("No link yet"):
            self.check_playable()
            fragment = encode_link(self.revision.text)
            if host.in_browser:
                host.share_link(fragment)
                return
            name = f"{file_stem(self.revision.file.name)}-link.txt"
            where = host.hand_over(name, f"#{fragment}\n".encode())
            text = "Put the line in this file after the address of any Coverdisc web page:"
            self.app.push(Question(self.app, "Link", f"{text}\n\n{where}"))

    def check_playable(self) -> None:
        try:
            self.revision.kind.cart.check_level_text(self.revision.text)
        except Fault as fault:
            noun = self.revision.kind.noun
            raise Fault(f"The {noun} is unfinished: {fault.message}.") from None
