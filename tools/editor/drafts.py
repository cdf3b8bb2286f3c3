"""Unsaved work, stored as it changes: a window cannot refuse to close, and a kill gives no time."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from engine.fault import Fault
from engine.host import Host
from engine.record import Record, encode
from engine.storage import Storage, new_id
from tools.editor.document import Document
from tools.editor.places import Place
from tools.editor.revision import Revision, read_revision

FOLDER = "drafts"
ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be")
QUIET_FRAMES = 20
LONGEST_WAIT = 120


@dataclass(frozen=True)
class Draft:
    revision: Revision[Any]
    encoding: str
    address: str
    checksum: str

    @classmethod
    def parse(cls, data: bytes, file: str) -> "Draft":
        record = Record(data, file)
        encoding, address = record.get("encoding", str), record.get("file", str)
        if encoding not in ENCODINGS or "\0" in address:
            raise Fault("'encoding' or 'file' makes no sense", file)
        revision = read_revision(record.get("text", str), "draft")
        return cls(revision, encoding, address, record.get("checksum", str))


class Drafts:
    """Each running editor has a draft of its own, so two do not overwrite each other's."""

    def __init__(self, host: Host, storage: Storage) -> None:
        self._host, self._storage = host, storage
        self._name = f"{FOLDER}/{new_id()}.json"
        self._stored = self._seen = ""
        self._quiet = self._waited = 0

    def tick(self, document: Document, hurry: bool) -> None:
        """Writing takes a good part of a frame, so it waits for a lull unless in a hurry."""
        text = document.revision.text if document.is_unsaved else ""
        self._quiet = self._quiet + 1 if text == self._seen else 0
        self._waited = 0 if text == self._stored else self._waited + 1
        self._seen = text
        due = hurry or self._quiet >= QUIET_FRAMES or self._waited >= LONGEST_WAIT
        long_idle = (self._quiet + 1) % LONGEST_WAIT == 0
        if (self._waited and due) or (text and long_idle and self._was_taken()):
            self.store(document)

    def _was_taken(self) -> bool:
        """An editor opened later cannot tell that this one is running, and takes its draft over."""
        return self._name not in self._storage.names(FOLDER)

    def store(self, document: Document) -> bool:
        if not document.is_unsaved:
            self.discard()
            return True
        self._stored = document.revision.text
        values = {
            "file": document.place.address if document.place else "",
            "checksum": document.checksum,
            "encoding": document.encoding,
            "text": self._stored,
        }
        return self._storage.save(self._name, encode(values))

    def discard(self) -> None:
        if self._stored:
            self._stored = ""
            self._storage.remove(self._name)

    def recover(self, place: Place | None = None) -> Document | None:
        """Take over the newest draft, or the newest of one file."""
        for name in reversed(self._storage.names(FOLDER)):
            draft = self._storage.load(name, Draft.parse)
            if draft and (not place or draft.address == place.address):
                document = self._resumed(draft)
                if self.store(document):
                    self._storage.remove(name)
                if document.is_unsaved:
                    return document
        return None

    def _resumed(self, draft: Draft) -> Document:
        """The draft as an edit of its file, so that undo leads back to what was saved."""
        document = Document(draft.revision, draft.encoding)
        document.saved_text = ""
        if draft.address:
            place = Place(self._host, draft.address)
            with suppress(Fault):
                saved = Document.open(place)
                if saved.revision.kind is draft.revision.kind:
                    document = saved
                    document.change(draft.revision)
            document.place, document.checksum = place, draft.checksum
        return document
