"""Finding the games that can be edited. Each is imported when it is first needed."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

import carts
from tools.editor.model.kind import Kind


def editable_games() -> list[str]:
    return [name for name in carts.NAMES if find_spec(f"tools.editor.{name}")]


def kind_of(game: str) -> Kind[Any]:
    kind: Kind[Any] = import_module(f"tools.editor.{game}.kind").KIND
    return kind


def all_kinds() -> list[Kind[Any]]:
    return [kind_of(game) for game in editable_games()]
