"""Files that come to the menu, by drop or by asking, and the backup that leaves it."""

from pathlib import Path

import carts
from engine.disc import Disc, is_zip
from engine.fault import Fault
from engine.levelfile import LevelFile, decode
from engine.replay import Replay
from engine.ui.app import App
from engine.ui.dialogs import Prompt
from engine.ui.session import Launch, Session
from tools.menu.discs import add_disc

LONGEST_PATH = 1_000


def take_file(app: App, name: str, data: bytes, on_top: bool) -> bool:
    """A replay opens over any screen, and the rest only when the menu is `on_top`."""
    if name.lower().endswith(".json"):
        replay = Replay.parse(data, name)
        session = Session(app, carts.for_replay(replay))
        app.push(session.screens.watcher(session, replay, replay.restore(session.cart)))
    elif not on_top:
        return False
    elif is_zip(name):
        add_disc(app, Disc.from_zip(data, name))
    else:
        _play_level(app, LevelFile(decode(data, name)[0], name))
    return True


def _play_level(app: App, file: LevelFile) -> None:
    cart = carts.for_level(file)
    cart.read_level(file)
    Session(app, cart, Launch(levels=(file.text,), set_name=file.name)).open()
    app.tell(f"{file.name}, by {file.author}" if file.author else file.name)


def ask_for_file(app: App, title: str, what: str) -> None:
    """A browser has a picker. On a desktop the path is typed or pasted, or the file is dropped."""

    def path_of(text: str) -> str:
        try:
            path = Path(text.strip("\"'")).expanduser()
            if text and path.exists():
                return str(path)
        except (OSError, RuntimeError):
            pass
        raise Fault("there is no file or folder at that path")

    def take(text: str) -> None:
        app.take_files((path_of(text),))

    if app.host.in_browser:
        app.host.pick_file()
    else:
        hint = f"Drop {what} on this window, or type or paste its path."
        app.push(Prompt(app, title, take, longest=LONGEST_PATH, hint=hint, check=path_of))


def open_backup(app: App) -> None:
    pass
