"""The ways into the editor."""

from collections.abc import Callable
from pathlib import Path

from engine.host import Host
from engine.ui.app import App
from tools.editor.document import Document
from tools.editor.editor import Editor
from tools.editor.places import Place
from tools.editor.roads import ROADS


def open_editor(app: App) -> None:
    """On the newest unsaved work, or else on a new level."""
    editor = Editor(app, Document.new(ROADS))
    editor.desk.recover()
    app.push(editor)


def prepare(path: Path | None) -> Callable[[App], None]:
    """Read the file before a window opens, and raise `Fault` if it cannot be edited."""
    if path is None:
        return open_editor
    place = Place.of_path(Host(), path)
    document = Document.new(ROADS, place)
    if not document.place_to_be:
        document = Document.open(place)

    def start(app: App) -> None:
        editor = Editor(app, document)
        if document.place_to_be:
            app.tell(f"{place.name} is a new Roadhog level. For a maze, choose New.")
        editor.desk.recover(place)
        app.push(editor)

    return start
