"""A player who takes each tile as it comes, from any board. The hint is its move."""

import json
from functools import cache
from importlib.resources import files

from carts.mosaic import bits
from carts.mosaic.board import LAST_PLACE, SHAPES
from carts.mosaic.estimate import Signs, estimate
from carts.mosaic.survey import Survey, covering
from carts.mosaic.view import MosaicView
from engine.grid import Cell
from engine.work import Work

SHORTLIST = 24
MIDDLE = LAST_PLACE // 2

# The rule of thumb that makes the shortlist, in points for each segment.
JOINS_MAIN, NEAR_MAIN, IN_REACH, JOINS_LOOSE, BRIDGED, BLOCKS_RIVAL = 8, 6, 4, 4, 8, -2


def best_place(view: MosaicView, weights: Signs | None = None) -> Work[Cell]:
    """Of the promising places, the one with the highest estimate of the final score."""
    survey, weights = Survey.of(view.board), weights or _tuned_weights()
    yield
    estimates = {}
    for place in _by_promise(survey, view.tile)[:SHORTLIST]:
        yield
        estimates[place] = estimate(survey.place(view.tile, place), view.remaining, weights)
    return bits.cell(max(estimates, key=estimates.__getitem__))


@cache
def _tuned_weights() -> Signs:
    return Signs(**json.loads(files("carts.mosaic").joinpath("weights.json").read_bytes()))


def _by_promise(survey: Survey, tile: str) -> list[int]:
    """Every place, those that put the tile's segments by their own colours first."""
    promise = {place: -_off_centre(place) / 100 for place in bits.indices(survey.holes)}

    def award(places: int, points: int) -> None:
        for place in bits.indices(places & survey.holes):
            promise[place] += points

    for colour, shape in zip(survey.colours, SHAPES[tile], strict=True):
        for corner in bits.indices(bits.SQUARE ^ shape):
            award(colour.shore >> corner, BLOCKS_RIVAL)
        for piece in bits.regions(shape):
            area, joins_main = piece.bit_count(), covering(colour.shore, piece)
            award(joins_main, JOINS_MAIN * area)
            award(covering(colour.within_two, piece), NEAR_MAIN * area)
            award(covering(colour.within_three, piece), IN_REACH * area)
            for region in colour.loose:
                joins_loose = covering(region.halo, piece)
                award(joins_loose & ~joins_main, JOINS_LOOSE * area)
                award(joins_loose & joins_main, BRIDGED * region.area)
    return sorted(promise, key=promise.__getitem__, reverse=True)


@cache
def _off_centre(place: int) -> int:
    x, y = bits.cell(place)
    return abs(x - MIDDLE) + abs(y - MIDDLE)
