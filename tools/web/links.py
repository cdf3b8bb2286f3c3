"""Opening what somebody was sent."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import carts
from engine.fault import Fault
from engine.link import DAMAGED
from engine.ui.app import App
from engine.ui.dialogs import Question
from engine.ui.session import Launch, Session

if TYPE_CHECKING:
    from engine.disc import Disc


def open_disc(app: App, disc: "Disc", game: str = "") -> None:
    cart = carts.load(game or disc.games[0])
    Session(app, cart, Launch(levels=disc.texts(cart.name), set_name=disc.title)).open()


def _open_level(app: App, value: str) -> None:
    from engine.levelfile import LevelFile
    from tools.editor.link import decode_link

    file = LevelFile(decode_link(f"level={value}"), "link")
    cart = carts.for_level(file)
    cart.read_level(file)
    session = Session(app, cart, Launch(levels=(file.text,), set_name=file.name))
    session.open()
    session.start()


OPENERS: dict[str, Callable[[App, str], None]] = {"level": _open_level}
"""For each `#KIND=VALUE`."""


def open_link(app: App) -> None:
    """The link leaves the address bar, but a reload opens it again until the player leaves it."""
    fragment = app.host.fragment() or app.host.kept_fragment()
    app.host.clear_fragment(keep=fragment)
    kind, _, value = fragment.partition("=")
    try:
        if kind not in OPENERS:
            raise Fault(DAMAGED)
        OPENERS[kind](app, value)
    except Fault as fault:
        app.host.clear_fragment()
        app.push(Question(app, "This link cannot be opened", fault.message))
