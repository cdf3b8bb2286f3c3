"""The commands that open a window."""

from argparse import Namespace
from collections.abc import Callable
from typing import Any

import carts
from engine.cart import Cart
from engine.history import History
from engine.host import Host
from engine.replay import Replay
from engine.ui.app import App
from engine.ui.session import Launch, Session
from engine.ui.window import Loop, open_window, quit_program

# Each command imports its own screens, so that none waits for another's.


def _run(title: str, start: Callable[[App], None]) -> int:
    host = Host()
    open_window(host, title)
    app = App(host, quit_program)
    start(app)
    Loop(app).run()
    return 0


def menu(arguments: Namespace) -> int:
    from tools.menu.disc import Menu

    return _run("Coverdisc", lambda app: app.push(Menu(app)))


def play(arguments: Namespace) -> int:
    from engine.scripts import Script
    from tools.commands.inputs import given_levels, set_name

    cart = carts.load(arguments.game)
    launch = Launch(
        seed=arguments.seed,
        levels=given_levels(cart, arguments),
        set_name=set_name(arguments.level) if arguments.level else "",
        script=Script(arguments.script) if arguments.script else None,
        record=arguments.record,
    )
    return _run(cart.title, lambda app: Session(app, cart, launch).open())


def watch(cart: Cart, replay: Replay, history: History[Any]) -> int:
    from engine.ui.watch import Watcher

    return _run(cart.title, lambda app: app.push(Watcher(Session(app, cart), replay, history)))


def edit(arguments: Namespace) -> int:
    from tools.editor.start import prepare

    return _run("Coverdisc editor", prepare(arguments.file))
