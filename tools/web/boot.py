"""The start of an exported app, in a browser or under `pyxel play`."""

import sys
from pathlib import Path

import carts
from engine.fault import Fault
from engine.host import current_host
from engine.ui.app import App
from engine.ui.loop import Loop, quit_program
from engine.ui.window import open_window
from tools.web.edition import EDITION, Edition


def _show_menu(app: App) -> None:
    from tools.menu.disc import Menu

    app.host.clear_fragment()
    app.push(Menu(app))


def open_edition(app: App, edition: Edition) -> None:
    """Put up the first screen. A link comes before what the page was made to open on."""
    host = app.host
    host.party, host.address = edition.party, edition.address or host.address
    if host.fragment() or host.kept_fragment():
        from tools.web.links import open_link

        open_link(app)
    elif edition.disc:
        from tools.web.links import open_disc

        open_disc(app, edition.carried_disc(), edition.game)
    elif edition.game:
        from engine.ui.session import Session

        Session(app, carts.load(edition.game)).open()
    else:
        _show_menu(app)


def main(folder: Path) -> None:
    edition = Edition.decode((folder / EDITION).read_bytes())
    host = current_host()
    try:
        open_window(host, edition.title)
    except Fault as fault:
        sys.exit(f"coverdisc: {fault}")
    app = App(host, _show_menu if host.in_browser else quit_program)
    open_edition(app, edition)
    Loop(app).run()
