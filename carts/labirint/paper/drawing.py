"""The graph paper's look."""

from dataclasses import dataclass
from functools import lru_cache

import pyxel

from carts.labirint.mapart import ART, draw_centred
from carts.labirint.paper.page import Page, is_cell
from carts.labirint.paper.trails import BLAST, STRIDE, WALL, Box, Fragment, Point
from carts.labirint.screens.newton import WOOD
from engine.ui.art import Sheet, Sprite
from engine.ui.controls import Control
from engine.ui.layout import Rect
from engine.ui.palette import ink
from engine.ui.text import BOLD, HEADING, SANS
from engine.ui.theme import GOLD, RED, rounded

ICONS = Sheet(ART / "paper.txt")
GRAPHITE, SMUDGE, CARD, PAPER = map(ink, (0x33343C, 0x74737A, 0xB6B3B0, 0xF7F3E3))
RULING, FOLDER = ink(0xC6DCE4), ink(0xD9B36C)
PENCILS = tuple(map(ink, (0x1F5FBF, 0xC8372D, 0x23873F, 0x8A3FB0, 0xC96A10, 0x12858F)))

PAGE = Rect(350, 30, 284, 402)
TABS = Rect(PAGE.left, 6, PAGE.width, PAGE.top - 6)
TOOLBAR = Rect(PAGE.left, PAGE.bottom + 6, PAGE.width, 40)
HINTS = Rect(PAGE.left, TOOLBAR.bottom + 3, PAGE.width, 30)
BORDER = 2
"""Half squares round a fragment's picture."""


def pencil_of(player: int) -> int:
    return PENCILS[(player - 1) % len(PENCILS)]


@dataclass(frozen=True)
class Lens:
    """Between half squares and pixels. `x` and `y` are the pixel of point 0 0."""

    x: int
    y: int
    half: int

    def pixel(self, point: Point) -> tuple[int, int]:
        return self.x + point[0] * self.half, self.y + point[1] * self.half

    def point(self, x: int, y: int) -> Point:
        """The nearest cell or edge. A corner counts as the nearer of its edges."""
        across, down = (x - self.x) / self.half, (y - self.y) / self.half
        px, py = round(across), round(down)
        if px % 2 and py % 2:
            if abs(across - px) < abs(down - py):
                return px, 2 * round(down / 2)
            return 2 * round(across / 2), py
        return px, py

    def corner(self, x: int, y: int) -> Point:
        size = 2 * self.half
        return (x - self.x) // size * 2 + 1, (y - self.y) // size * 2 + 1

    def rect(self, box: Box) -> Rect:
        """Round the outside of a box's cells."""
        left, top = self.pixel((box.left - 1, box.top - 1))
        right, bottom = self.pixel((box.right + 1, box.bottom + 1))
        return Rect(left, top, right - left + 1, bottom - top + 1)


def draw_ruling(rect: Rect, lens: Lens, on: pyxel.Image) -> None:
    size = 2 * lens.half
    on.rect(*rect, PAPER)
    for x in range(rect.left + (lens.x + lens.half - rect.left) % size, rect.right, size):
        on.rect(x, rect.top, 1, rect.height, RULING)
    for y in range(rect.top + (lens.y + lens.half - rect.top) % size, rect.bottom, size):
        on.rect(rect.left, y, rect.width, 1, RULING)


def draw_marks(marks: dict[Point, str], lens: Lens, colour: int, on: pyxel.Image) -> None:
    half, pictures = lens.half, []
    for point, mark in marks.items():
        x, y = lens.pixel(point)
        if mark == WALL:
            wall = (x - 1, y - half, 3, 2 * half + 1), (x - half, y - 1, 2 * half + 1, 3)
            on.rect(*wall[point[1] % 2], colour)
        elif mark != STRIDE:
            pictures.append((x, y, mark))
        elif is_cell(point):
            on.rect(x - 1, y - 1, 3, 3, colour)
        else:
            stride = (x - half, y, 2 * half, 1), (x, y - half, 1, 2 * half)
            on.rect(*stride[point[1] % 2], colour)
    for x, y, mark in pictures:
        if mark == "start":
            on.circ(x, y, 4, colour)
            on.circ(x, y, 2, PAPER)
            continue
        if mark != BLAST:
            on.circ(x, y, min(half, 8) - 1, GOLD if mark == "booty" else PAPER)
        draw_centred(ICONS[mark], x, y, on)


@lru_cache(48)
def _picture(fragment: Fragment, edition: int, half: int) -> Sprite:
    """`edition` only tells the cache that the fragment has grown."""
    box = fragment.box
    width, height = box.right - box.left + 2 * BORDER, box.bottom - box.top + 2 * BORDER
    sprite = Sprite(width * half, height * half)
    lens = Lens((BORDER - box.left) * half, (BORDER - box.top) * half, half)
    draw_marks(fragment.marks, lens, pencil_of(fragment.player), sprite.image)
    return sprite


def draw_page(page: Page, lens: Lens, on: pyxel.Image) -> None:
    on.clip(*PAGE)
    draw_ruling(PAGE, lens, on)
    view = Box(*lens.point(PAGE.left, PAGE.top), *lens.point(PAGE.right, PAGE.bottom))
    if page.outline and page.trails != "off":
        edge = lens.rect(page.outline.moved(page.places[f"{page.owner}.0"]))
        on.rectb(*edge, SMUDGE)
        on.rectb(*edge.inset(-1), CARD)
    for fragment in page.shown:
        box = fragment.box.moved(page.places[fragment.key])
        if box.is_near(view, BORDER):
            corner = lens.pixel((box.left - BORDER, box.top - BORDER))
            _picture(fragment, len(fragment.heard), lens.half).draw(*corner, on)
    draw_marks(page.marks, lens, GRAPHITE, on)
    on.clip()


def draw_token(x: int, y: int, player: int, badge: str) -> None:
    """Someone who has wandered out of view is shown hollow at the edge, on the side to look."""
    rim, colour = PAGE.inset(9), pencil_of(player)
    in_view = PAGE.holds(x, y)
    if not in_view:
        x, y = min(max(x, rim.left), rim.right), min(max(y, rim.top), rim.bottom)
    fill, letter = (colour, PAPER) if in_view else (PAPER, colour)
    pyxel.circ(x, y, 8, letter)
    pyxel.circ(x, y, 7, fill)
    BOLD.centred(x + 1, y - 6, badge, letter)


def draw_warning(text: str) -> None:
    plate = Rect(PAGE.centre_x - 85, PAGE.top + 4, 170, 18)
    rounded(plate, RED)
    BOLD.label(plate, text, PAPER)


def draw_cover(name: str) -> None:
    pyxel.rect(*PAGE, FOLDER)
    pyxel.rectb(*PAGE.inset(8), WOOD[1])
    label = PAGE.centred(220, 104)
    rounded(label, PAPER)
    draw_centred(ICONS["Cover"], label.centre_x, label.top + 22)
    HEADING.label(label.inset(8), name, GRAPHITE)
    SANS.centred(label.centre_x, label.bottom - 28, "Private. Tap for a look.", SMUDGE)


def draw_tab(control: Control, player: int) -> None:
    rect = control.rect.moved(0, 0 if control.selected else 3)
    rounded(rect._replace(height=rect.height + 6), pencil_of(player))
    if control.selected:
        pyxel.rect(rect.left, rect.top + 4, rect.width, rect.height, PAPER)
    colour = pencil_of(player) if control.selected else PAPER
    BOLD.label(rect.inset(1).moved(0, 2 * control.selected), control.label, colour)


def draw_tool(control: Control, pressed: bool) -> None:
    rect = control.rect.moved(0, pressed)
    rounded(control.rect.moved(0, 2), WOOD[2])
    rounded(rect, GOLD if control.selected else CARD)
    rounded(rect.inset(3 if control.selected else 1), PAPER)
    draw_centred(ICONS[control.label], rect.centre_x, rect.top + 13)
    SANS.centred(rect.centre_x, rect.bottom - 16, control.value or control.label, GRAPHITE)
