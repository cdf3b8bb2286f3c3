"""The menu starts with little imported, and loads the rest between frames as it is wanted."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from engine.cart import Cart
from engine.imports import importing
from engine.ui.app import App
from engine.ui.waiting import wait_for
from engine.work import Work

FOR_ANY_GAME = ("engine.ui.session", "engine.ui.overlay", "tomllib", "threading", "queue")

_loaded: set[Hashable] = set()


def once_loaded(
    app: App, name: Hashable, loading: Callable[[], Work[None]], action: Callable[[], object]
) -> None:
    """`loading` is done only the first time that this name is given."""

    def done(_: None) -> None:
        _loaded.add(name)
        action()

    if name in _loaded:
        action()
    else:
        wait_for(app, "Loading", loading(), done)


def after_loading(app: App, modules: Sequence[str], action: Callable[[], object]) -> None:
    once_loaded(app, tuple(modules), partial(importing, *modules), action)


def after_loading_game(app: App, cart: Cart, action: Callable[[], object]) -> None:
    once_loaded(app, cart, partial(loading_game, cart), action)


def loading_game(cart: Cart) -> Work[None]:
    own = (f"carts.{cart.name}.{name}" for name in ("rules", "screens.title", "screens.play"))
    yield from importing(*FOR_ANY_GAME, *["engine.levelsets"] * cart.has_levels, *own)
    yield from cart.screens().preparing()
