"""The sky and the distant land behind a level."""

import tomllib
from functools import cache
from itertools import groupby
from math import sin
from pathlib import Path
from typing import Any

import pyxel

from engine.rng import Rng
from engine.ui.art import Sprite
from engine.ui.palette import ink

WIDTH, ROWS = 640, 240
HORIZON = 176
BLEND_ROWS = 4
# For each range of hills: its mean row, its height and the length of its swell.
HILLS = ((166, 15, 47), (186, 10, 71), (206, 7, 97), (224, 4, 131))


@cache
def skies() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("skies.toml").read_text(encoding="utf-8"))


@cache
def backdrop(sky: str) -> Sprite:
    look = skies()[sky]
    low = Sprite(WIDTH, ROWS)
    _paint_sky(low.image, look)
    for index, (colour, (row, height, swell)) in enumerate(zip(look["land"], HILLS, strict=True)):
        land = ink(colour)
        rises = (
            round(height * (sin(x / swell + 2 * index) + 0.4 * sin(x * 2.7 / swell + index)))
            for x in range(0, WIDTH, 2)
        )
        left = 0
        for rise, level_stretch in groupby(rises):
            width = 2 * len(list(level_stretch))
            low.image.rect(left, row - rise, width, 48, land)
            left += width
    return low.resized(WIDTH, 2 * ROWS)


def _paint_sky(image: pyxel.Image, look: dict[str, Any]) -> None:
    bands = look["bands"]
    image.cls(ink(bands[0]))
    for index, colour in enumerate(bands[1:], 1):
        top = index * HORIZON // len(bands)
        for step, rows in enumerate((BLEND_ROWS, BLEND_ROWS, BLEND_ROWS, 44)):
            image.dither((step + 1) / 4)
            image.rect(0, top + (step - 2) * BLEND_ROWS, WIDTH, rows, ink(colour))
    x, row, radius, colour = look["sun"]
    chance = Rng(1992)
    for _ in range(look.get("stars", 0)):
        image.pset(chance.below(WIDTH), chance.below(HORIZON - 40), ink(colour))
    for size, strength in ((radius + 12, 0.125), (radius + 6, 0.5), (radius, 1)):
        image.dither(strength)
        image.elli(x - size, row - size // 2, 2 * size, size, ink(colour))
