"""The commands that open a window."""

import gc
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import carts
from engine.cart import Cart
from engine.history import History
from engine.host import Host
from engine.replay import Replay
from engine.shelf import WindowShelf, home_folder
from engine.ui.app import App
from engine.ui.loop import Loop, quit_program
from engine.ui.session import Launch, Session
from engine.ui.window import open_window

# Each command imports its own screens, so that none waits for another's.


def _run(title: str, start: Callable[[App], None]) -> int:
    gc.disable()  # Nearly all that start-up makes is kept, so collecting would only delay it.
    host = Host()
    host.shelf = WindowShelf(home_folder())
    open_window(host, title)
    app = App(host, quit_program)
    start(app)
    gc.freeze()  # Spare the collector, and so the frames, from walking through all the modules.
    gc.enable()
    Loop(app).run()
    return 0


def menu(arguments: Namespace) -> int:
    from tools.menu.disc import Menu

    return _run("Coverdisc", lambda app: app.push(Menu(app)))


def play(arguments: Namespace) -> int:
    cart = carts.load(arguments.game)
    launch = Launch(seed=arguments.seed, record=arguments.record)
    if arguments.level:
        from tools.commands.inputs import given_levels, set_name

        levels = given_levels(cart, arguments)
        launch = replace(launch, levels=levels, set_name=set_name(arguments.level))
    if arguments.script:
        from engine.scripts import Script

        launch = replace(launch, script=Script(arguments.script))
    return _run(cart.title, lambda app: Session(app, cart, launch).open())


def watch(cart: Cart, replay: Replay, history: History[Any]) -> int:
    from engine.ui.watch import Watcher

    return _run(cart.title, lambda app: app.push(Watcher(Session(app, cart), replay, history)))


def edit(arguments: Namespace) -> int:
    from tools.editor.start import prepare

    return _run("Coverdisc editor", prepare(arguments.file))
