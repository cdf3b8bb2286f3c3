"""Opening the editor from another screen. It is large, so it is loaded over several frames."""

from engine.imports import importing
from engine.ui.app import App
from engine.ui.waiting import wait_for
from engine.work import Work


def _loading() -> Work[None]:
    yield from importing("tools.editor.start")
    from tools.editor.start import getting_ready

    yield from getting_ready()


def open_editor(app: App) -> None:
    def show(_: None) -> None:
        from tools.editor import start

        start.open_editor(app)

    wait_for(app, "Opening the editor...", _loading(), show)
