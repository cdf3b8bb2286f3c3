"""The 81 tiles and the order they come in. A tile is its four segments in reading order."""

from collections.abc import Sequence
from itertools import product

from engine.fault import Fault, quoted
from engine.rng import Rng

COLOURS = "RGC"
COLOUR_NAMES = ("red", "green", "cyan")
TILES = tuple("".join(segments) for segments in product(COLOURS, repeat=4))


def deal(seed: int, first: Sequence[str] = ()) -> tuple[str, ...]:
    """Every tile once: those in `first`, then the rest in the seed's order."""
    dealt: list[str] = []
    for number, text in enumerate(first, 1):
        tile = text.strip().upper()
        where = f"tile {number} of the deal, {quoted(text)},"
        if tile not in TILES:
            raise Fault(f"{where} must be four of the letters R, G and C, such as RGGC")
        if tile in dealt:
            raise Fault(f"{where} repeats tile {dealt.index(tile) + 1}; each tile comes only once")
        dealt.append(tile)
    return (*dealt, *(tile for tile in Rng(seed).shuffled(TILES) if tile not in dealt))
