"""Loads what the editor's buttons lead to, a slice on each frame, so that none drops a frame."""

from functools import cache
from typing import Any

import carts
from engine.imports import importing
from engine.work import Work
from tools.editor.model.kind import Kind
from tools.editor.model.kinds import editable_games
from tools.editor.screens.look import look_of

SCREENS = ("details", "triggers", "trial", "opening", "ownart")
OTHERS = ("engine.ui.overlay", "engine.ui.watch", "engine.disczip")


def loading_game(game: str) -> Work[None]:
    yield from importing(f"tools.editor.{game}.kind", f"tools.editor.{game}.look")


@cache
def preloading(kind: Kind[Any]) -> Work[None]:
    """There is one such job for each game, for the whole program."""
    yield from importing(*(f"tools.editor.screens.{name}" for name in SCREENS), *OTHERS)
    game = f"carts.{kind.cart.name}"
    yield from importing(f"{game}.rules", f"{game}.screens.entry", f"{game}.screens.play")
    yield from look_of(kind).preloading()
    yield from importing(*(f"carts.{name}.cart" for name in carts.NAMES))
    for other in editable_games():
        yield from loading_game(other)
