"""The start of an exported app, in a browser or under `pyxel play`."""

import json
import sys
from pathlib import Path

import carts
from engine.fault import Fault
from engine.host import current_host
from engine.ui.app import App
from engine.ui.dialogs import Question
from engine.ui.loop import Loop, quit_program
from engine.ui.session import Launch, Session
from engine.ui.window import open_window

EDITION = "edition.json"


def _open_link(app: App, fragment: str) -> None:
    from engine.levelfile import LevelFile
    from tools.editor.link import decode_link

    try:
        file = LevelFile(decode_link(fragment), "link")
        cart = carts.for_level(file)
        cart.read_level(file)
    except Fault as fault:
        app.push(Question(app, "This link cannot be opened", fault.message))
        return
    session = Session(app, cart, Launch(levels=(file.text,), set_name=file.name))
    session.open()
    session.start()


def main(folder: Path) -> None:
    edition = json.loads((folder / EDITION).read_bytes())
    launch = Launch(levels=tuple(edition["levels"]), set_name=edition["set_name"])
    host = current_host()

    def show_menu(app: App) -> None:
        from tools.menu.disc import Menu

        app.push(Menu(app, {edition["game"]: launch}))

    try:
        open_window(host, edition["title"])
    except Fault as fault:
        sys.exit(f"coverdisc: {fault}")
    app = App(host, show_menu if host.in_browser else quit_program)
    if fragment := host.fragment():
        _open_link(app, fragment)
    elif edition["game"]:
        Session(app, carts.load(edition["game"]), launch).open()
    else:
        show_menu(app)
    Loop(app).run()
