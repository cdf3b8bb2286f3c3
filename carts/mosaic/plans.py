"""Layouts for the whole set.

Every tile comes once and need not touch another, so the order of the deal does not matter to a
player who has settled beforehand where each one goes.
"""

import json
from collections.abc import Sequence
from functools import cache
from itertools import permutations
from pathlib import Path

from carts.mosaic import bits
from carts.mosaic.board import SHAPES, ByColour
from carts.mosaic.tiles import COLOURS, TILES
from carts.mosaic.view import MosaicView
from engine.grid import Cell
from engine.work import Work

# Nine rows of nine, laid like bricks so that a tile has six neighbours instead of four.
SLOTS = tuple(bits.index(2 + 2 * x + y % 2, 3 + 2 * y) for y in range(9) for x in range(9))

Plan = Sequence[str]
"""The tile for each slot."""


def masks(plan: Plan, missing: frozenset[str] = frozenset()) -> ByColour:
    """The `Board.masks` of a plan's tiles, without the missing ones."""
    laid = [(tile, slot) for tile, slot in zip(plan, SLOTS, strict=True) if tile not in missing]
    return tuple(sum(SHAPES[tile][colour] << slot for tile, slot in laid) for colour in range(3))


def planned_place(view: MosaicView) -> Work[Cell | None]:
    """Where the tile goes in a plan that the board has followed so far, if there is one."""
    plans, missing = _plans(), frozenset((view.tile, *view.remaining))
    # An empty board has followed every plan, so the first tile chooses one.
    first = 0 if view.placed else TILES.index(view.tile) % len(plans)
    for plan in plans[first:]:
        yield
        if masks(plan, missing) == view.board.masks:
            return bits.cell(SLOTS[plan.index(view.tile)])
    return None


@cache
def _plans() -> list[Plan]:
    """Each stored plan, with its colours exchanged in every way."""
    stored = json.loads(Path(__file__).with_name("plans.json").read_bytes())
    exchanges = [str.maketrans(COLOURS, "".join(order)) for order in permutations(COLOURS)]
    return [" ".join(rows).translate(exchange).split() for exchange in exchanges for rows in stored]
