"""Pictures of the terminal's case and keys."""

from functools import cache, lru_cache

from carts.mosaic.screens.displays import LIGHTS
from carts.mosaic.screens.layout import KEY_HEIGHT, Layout
from carts.mosaic.screens.terminal import UNLIT
from engine.ui.art import Sprite
from engine.ui.layout import Rect
from engine.ui.palette import ink
from engine.ui.text import BOLD, HEADING, SANS

CASE, CASE_LIGHT, CASE_SHADE = ink(0xD2C9B2), ink(0xEDE6D3), ink(0x9A917C)
WELL, PRINT = ink(0x2C2924), ink(0x6A5F4C)
GLASS_MARGIN = 6
KEY_TRAVEL = 3


@cache
def case(layout: Layout, with_keys: bool) -> tuple[Sprite, Sprite]:
    """The parts above and below the characters."""
    screen, raster, keys = layout.screen, layout.raster, layout.keys
    whole, glass = Sprite(screen.width, screen.height), raster.inset(-GLASS_MARGIN)
    image = whole.image
    image.cls(CASE)
    image.rect(0, 0, screen.width, 2, CASE_LIGHT)
    image.rect(*glass.inset(-3).moved(0, 3), CASE_LIGHT)
    image.rect(*glass.inset(-3), CASE_SHADE)
    image.rect(*glass, ink(UNLIT))
    vents = [Rect(screen.width * 3 // 8, 6, screen.width // 4, 11)]
    if with_keys:
        image.rect(*keys.inset(-3).moved(0, 1), CASE_LIGHT)
        image.rect(*keys.inset(-3), WELL)
    else:
        vents.append(keys.inset(16))
    for vent in vents:
        for left in range(vent.left, vent.right, 6):
            image.rect(left, vent.top, 2, vent.height, CASE_SHADE)
            image.rect(left + 2, vent.top, 1, vent.height, CASE_LIGHT)
    BOLD.draw(10, 5, "ALPHA MICRO", PRINT, image)
    SANS.right(screen.right - 26, 5, "ON LINE", PRINT, image)
    image.circ(screen.right - 15, 11, 4, WELL)
    image.circ(screen.right - 15, 11, 3, ink(LIGHTS["green"][0]))
    rows, width = whole.pixels, screen.width
    above = Sprite(width, raster.top, rows[: raster.top * width])
    return above, Sprite(width, screen.bottom - raster.bottom, rows[raster.bottom * width :])


@lru_cache(128)
def key_cap(legend: str, label: str, width: int, down: bool) -> Sprite:
    cap = Sprite(width, KEY_HEIGHT)
    image = cap.image
    image.cls(WELL)
    skirt = Rect(0, down * KEY_TRAVEL, width, cap.height - down * KEY_TRAVEL)
    face = Rect(3, skirt.top + 2, width - 6, cap.height - 11)
    for part, colour in (
        (skirt, CASE_SHADE),
        (face, CASE_LIGHT),
        (face.inset(1).moved(0, 1), CASE),
    ):
        image.rect(part.left + 1, part.top, part.width - 2, part.height, colour)
        image.rect(part.left, part.top + 1, part.width, part.height - 2, colour)
    if legend:
        upper, lower = face.inset(1).rows(2)
        SANS.label(upper.moved(0, 2), legend, PRINT, image)
        BOLD.label(lower.moved(0, -2), label, WELL, image)
    else:
        (HEADING if len(label) == 1 else BOLD).label(face, label, WELL, image)
    return cap
