"""The level being edited: its past, its undone future, and the file that it came from."""

import zlib
from typing import Any

from engine.fault import Fault, reason
from engine.levelfile import decode
from tools.editor.kind import Kind
from tools.editor.places import Place
from tools.editor.revision import Revision, read_revision


def checksum(data: bytes | None) -> str:
    return "" if data is None else f"{len(data)}-{zlib.crc32(data):08x}"


class Document:
    def __init__(self, revision: Revision[Any], encoding: str = "utf-8") -> None:
        self.revision = revision
        self.encoding = encoding
        self.place: Place | None = None
        self.checksum = ""
        """Of the file as it was opened or last saved."""
        self.saved_text = revision.text
        self.past: list[Revision[Any]] = []
        self.future: list[Revision[Any]] = []

    @classmethod
    def new(cls, kind: Kind[Any], place: Place | None = None) -> "Document":
        document = cls(read_revision(kind.new_text(), kind.noun))
        if place:
            document.place, document.checksum = place, checksum(_contents(place))
        return document

    @classmethod
    def of_bytes(cls, data: bytes, name: str) -> "Document":
        text, encoding = decode(data, name)
        return cls(read_revision(text, name), encoding)

    @classmethod
    def open(cls, place: Place) -> "Document":
        """Raises `Fault`. A protected level comes with no place, so that saving makes a copy."""
        data = _contents(place)
        if data is None:
            raise Fault("there is no such file", place.location)
        document = cls.of_bytes(data, place.location)
        if not place.is_protected:
            document.place, document.checksum = place, checksum(data)
        return document

    @property
    def data(self) -> bytes:
        return self.revision.text.encode(self.encoding)

    @property
    def place_to_be(self) -> Place | None:
        """The file that was asked for, while nothing has been written to it."""
        return self.place if self.checksum in ("", checksum(b"")) else None

    @property
    def is_unsaved(self) -> bool:
        return self.revision.text != self.saved_text

    def change(self, revision: Revision[Any]) -> None:
        if revision.text != self.revision.text:
            self.past.append(self.revision)
            self.future.clear()
            self.revision = revision

    def undo(self) -> None:
        if self.past:
            self.future.append(self.revision)
            self.revision = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.revision)
            self.revision = self.future.pop()

    def would_overwrite(self, place: Place) -> bool:
        """Whether the file there holds something that this document has not seen."""
        return checksum(place.read()) not in ("", self.checksum if place == self.place else "")

    def save(self, place: Place) -> None:
        """On `OSError`, neither the file nor the document has changed."""
        place.write(self.data)
        self.place, self.checksum, self.saved_text = place, checksum(self.data), self.revision.text


def _contents(place: Place) -> bytes | None:
    try:
        return place.read()
    except OSError as error:
        raise Fault(f"cannot be read: {reason(error)}", place.location) from None
