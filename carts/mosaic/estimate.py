"""A guess at the final score of an unfinished board."""

from collections.abc import Sequence
from math import sqrt
from operator import mul
from typing import NamedTuple

from carts.mosaic.bits import CORNERS, spread
from carts.mosaic.survey import Colour, Survey
from carts.mosaic.tiles import COLOURS, TILES


class Signs(NamedTuple):
    """What tells how far a colour's main region will grow, or else the weight of each sign."""

    time_left: float
    area: float
    # The area of loose regions, by the empty segments between them and the main one.
    gap_of_one: float
    gap_of_two: float
    by_way_of_another: float
    gap_of_three: float
    # Where it can grow.
    shore: float
    wider_shore: float
    room: float
    contested_shore: float
    # The shares of the remaining tiles that no hole suits.
    misfits_for_this_colour: float
    misfits_for_all_colours: float
    # Not signs, but points for choosing to place a tile next: for each of its separate pieces,
    # and for being the tile in hand.
    awkward: float = 0
    in_hand: float = 0


PATTERNS = {
    tile: [sum(1 << at for at in range(4) if tile[at] == colour) for colour in COLOURS]
    for tile in TILES
}
"""For each colour of a tile, a bit for each corner that has it."""
ABSENT = 0
DIAGONALS = ((0b0001, 0b1000), (0b0010, 0b0100))


def estimate(survey: Survey, remaining: Sequence[str], weights: Signs) -> float:
    time_left = len(remaining) / len(TILES)
    *misfits, imperfect = _misfits(survey, remaining)
    total = 0.0
    for colour, misfit in zip(survey.colours, misfits, strict=True):
        signs = Signs(time_left, colour.main.area, *_reach(colour, survey), misfit, imperfect)
        # A colour's score is close to the square of one area, and that area is what grows.
        total += (sqrt(colour.score) + sqrt(time_left) * sum(map(mul, signs, weights))) ** 2
    return total


def wider_shore(colour: Colour, survey: Survey) -> int:
    """The shore of the main region, and of the loose ones that one tile could join to it."""
    shore = colour.shore
    for region in colour.loose:
        if region.halo & colour.within_two:
            shore |= region.halo & survey.fillable
    return shore


def _reach(colour: Colour, survey: Survey) -> tuple[int, int, int, int, int, int, float, int]:
    """The signs from `gap_of_one` to `contested_shore`."""
    one = two = by_way = three = 0
    wider, distant = wider_shore(colour, survey), []
    for region in colour.loose:
        if region.halo & colour.shore:
            one += region.area
        elif region.halo & colour.within_two:
            two += region.area
        else:
            distant.append(region)
    for region in distant:
        if region.halo & wider:
            by_way += region.area
        elif region.halo & (spread(wider) & survey.fillable | colour.within_three):
            three += region.area
    within_five = spread(spread(colour.within_three) & survey.fillable) & survey.fillable
    rival, other = (each.shore for each in survey.colours if each is not colour)
    shore, contested = colour.shore.bit_count(), (colour.shore & (rival | other)).bit_count()
    room = sqrt(within_five.bit_count())
    return one, two, by_way, three, shore, wider.bit_count(), room, contested


def _misfits(survey: Survey, remaining: Sequence[str]) -> list[float]:
    """The share of tiles with no hole that joins all their red, green, cyan, and all three."""
    reds, greens, cyans = (joining(colour.shore, survey.holes) for colour in survey.colours)
    no_red = no_green = no_cyan = imperfect = 0
    for r, g, c in map(PATTERNS.__getitem__, remaining):
        if not reds[r] & greens[g] & cyans[c]:
            imperfect += 1
            no_red += not reds[r]
            no_green += not greens[g]
            no_cyan += not cyans[c]
    return [count / (len(remaining) + 1) for count in (no_red, no_green, no_cyan, imperfect)]


def joining(shore: int, holes: int) -> list[int]:
    """For each pattern of one colour in a tile, the holes where all of it joins this shore.

    Segments that share a side join if any one of them does. A diagonal pair must both.
    """
    places = [0]
    for corner in CORNERS:
        on_shore = shore >> corner & holes
        places += [without | on_shore for without in places]
    for one, other in DIAGONALS:
        places[one | other] = places[one] & places[other]
    places[ABSENT] = holes
    return places
