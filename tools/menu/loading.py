"""The menu starts with little imported, and loads the rest between frames as it is wanted."""

import sys
from collections.abc import Callable, Sequence

from engine.cart import Cart
from engine.ui.app import App
from engine.ui.waiting import wait_for

_loaded: set[str] = set()


def game_modules(cart: Cart) -> list[str]:
    own = (f"carts.{cart.name}.{name}" for name in ("rules", "screens.title", "screens.play"))
    for_levels = ["engine.levelsets"] * cart.has_levels
    return ["engine.ui.session", "engine.ui.overlay", "tomllib", *for_levels, *own]


def after_loading(app: App, modules: Sequence[str], action: Callable[[], object]) -> None:
    def done(_: None) -> None:
        _loaded.update(modules)
        action()

    if all(name in _loaded or name in sys.modules for name in modules):
        action()
    else:
        from engine.imports import importing

        wait_for(app, "Loading", importing(*modules), done)
