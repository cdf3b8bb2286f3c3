"""Gets the title ready, and then a game, a little on each frame, so that neither drops one."""

from functools import cache

from carts.roadhog.art.assets import SOUNDS, SPRITES
from carts.roadhog.art.backdrop import backdrop, skies
from engine.imports import importing
from engine.ui.text import TALL
from engine.work import Task, Work

LATER = ("screens.choosers", "solver.verdict", "generator.levels")


def preparing_title() -> Work[None]:
    for step in (TALL.load, SOUNDS.load, skies, lambda: backdrop("day"), lambda: SPRITES["logo"]):
        step()
        yield


@cache
def preloading() -> Task[None]:
    """There is one such job for the whole program."""
    return Task(_load())


def _load() -> Work[None]:
    yield from importing("carts.roadhog.screens.play")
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
