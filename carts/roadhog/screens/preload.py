"""Gets a game ready while the title is up, a little on each frame, so that starting drops none."""

from functools import cache

from engine.imports import importing
from engine.work import Task, Work

LATER = ("screens.choosers", "solver.verdict", "generator.levels")


@cache
def preloading() -> Task[None]:
    """There is one such job for the whole program."""
    return Task(_load())


def _load() -> Work[None]:
    yield from importing("carts.roadhog.screens.play", "hashlib")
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
    yield
    yield from importing(*(f"carts.roadhog.{name}" for name in LATER))
