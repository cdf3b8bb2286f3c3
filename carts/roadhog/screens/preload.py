"""Gets a game ready while the title is up, a little on each frame, so that starting drops none."""

from functools import cache
from importlib import import_module

from engine.work import Work

# Each comes after what it imports, so that no step is long.
MODULES = (
    "yaml",
    "hashlib",
    "engine.levelsets",
    "engine.levelfile",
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
SOLVER = ("route", "driver", "verdict")


@cache
def preloading() -> Work[None]:
    """There is one such job for the whole program. Take one step of it on each frame."""
    for name in MODULES:
        import_module(name)
        yield
    from carts.roadhog.art.backdrop import skies
    from carts.roadhog.art.tiles import tiles_of
    from carts.roadhog.level import level_of_set
    from carts.roadhog.screens.field import field_picture
    from carts.roadhog.screens.layout import play_layout
    from engine.levelsets import shipped_texts

    texts = shipped_texts("roadhog")
    yield
    first = level_of_set(texts[0], 1)
    for sky in skies():
        yield
        tiles_of(play_layout().cell).backdrop(sky)
    yield
    field_picture(play_layout().cell).of(first.rows, first.sky, (), first.scenery)
    for name in SOLVER:
        yield
        import_module(f"carts.roadhog.solver.{name}")
