"""Gets a game ready while the title is up, a little on each frame, so that starting drops none."""

from functools import cache
from importlib import import_module

from carts.roadhog.art.backdrop import skies
from carts.roadhog.art.tiles import tiles_of
from carts.roadhog.screens.layout import play_layout
from engine.work import Work

# Each comes after what it imports, so that no step is long.
MODULES = (
    "yaml",
    "engine.levelsets",
    "engine.runner",
    "carts.roadhog.events",
    "carts.roadhog.level",
    "carts.roadhog.view",
    "carts.roadhog.rules",
    "engine.ui.play",
    "carts.roadhog.modes",
    "carts.roadhog.screens.onward",
    "carts.roadhog.screens.play",
)


def _load_art() -> Work[None]:
    for sky in skies():
        tiles_of(play_layout().cell).backdrop(sky)
        yield


@cache
def preloading() -> Work[None]:
    """There is one such job for the whole program. Take one step of it on each frame."""
    yield
    for name in MODULES:
        import_module(name)
        yield
    yield from _load_art()
