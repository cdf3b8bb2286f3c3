"""Opening Pyxel's window, and running the app in it."""

import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pyxel

from engine.fault import Fault
from engine.host import Host
from engine.replay import Replay
from engine.storage import new_id
from engine.ui.app import App
from engine.ui.devices import Devices
from engine.ui.dialogs import Question
from engine.ui.layout import FRAMES_A_SECOND, SCREEN
from engine.ui.play import PlayScreen


@contextmanager
def _quiet_libraries() -> Iterator[None]:
    """Hide the pages that ALSA prints with no sound card, and Rust with no display."""
    kept = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def open_window(host: Host, title: str) -> None:
    def init() -> None:
        size = SCREEN.width, SCREEN.height
        pyxel.init(*size, title=title, fps=FRAMES_A_SECOND, quit_key=pyxel.KEY_NONE, capture_sec=0)

    if host.in_browser:
        init()
        return
    if sys.platform == "linux":
        # Left to choose, SDL falls back to a driver that runs the game where nobody can see it.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,wayland")
    folder = Path.cwd()
    try:
        with _quiet_libraries():
            init()
    except KeyboardInterrupt:
        raise
    except BaseException as panic:  # Pyxel's panics derive from nothing narrower.
        cause = str(panic).partition("\n")[0]
        raise Fault(f"cannot open a window; a display with OpenGL is needed ({cause})") from None
    os.chdir(folder)  # `init` moves to its caller's folder.


def quit_program(app: App) -> None:
    """For a desktop only: in a browser, quitting freezes the page."""
    if app.crashed:
        sys.exit(1)
    pyxel.quit()


class Loop:
    """Runs frames, and turns an unexpected exception into a saved game and a message."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._devices = Devices()

    def run(self) -> None:
        self.app.host.on_close(self.app.suspend)
        pyxel.run(self.update, self.draw)

    def update(self) -> None:
        self.guard(lambda: self.app.update(self._devices.read()))

    def draw(self) -> None:
        self.guard(self.app.draw)

    def guard(self, step: Callable[[], None]) -> None:
        try:
            step()
        except Exception as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        app = self.app
        scenes, app.scenes = app.scenes, []
        stem = f"crashes/{new_id()}"
        message = f"Something went wrong ({type(error).__name__}: {error})."
        # Whatever broke may break these too, and each is worth trying.
        with suppress(Exception):
            app.host.shelf.write(f"{stem}.txt", "".join(traceback.format_exception(error)).encode())
            message += f" The details are in {app.host.shelf.locate(stem)}.txt."
        for scene in scenes:
            with suppress(Exception):
                scene.suspend()
            if isinstance(scene, PlayScreen):
                setup, moves = scene.history.setup, tuple(scene.history.moves)
                with suppress(Exception):
                    app.host.shelf.write(f"{stem}.json", Replay(setup, moves, True).encode())
                    message += f" The game so far is in {app.host.shelf.locate(stem)}.json."
        app.report(message)
        app.crashed = True
        app.push(Question(app, "Sorry", message))
        app.settle()
