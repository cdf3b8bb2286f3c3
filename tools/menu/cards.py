"""What the menu prints for each thing on it: a picture, with words under it or, upright, beside."""

from functools import cache

import pyxel

from engine.cart import Cart
from engine.ui import theme
from engine.ui.art import Sprite, lettering
from engine.ui.layout import Rect, pick
from engine.ui.screens import COVER_SIZE, Screens
from engine.ui.text import BOLD, HEADING, SANS
from tools.menu.floppy import INK, STEEL


def split(card: Rect, height: int = COVER_SIZE[1]) -> tuple[Rect, Rect]:
    """The places for a picture, which is this high on a wide screen, and for the words."""
    width = COVER_SIZE[0]
    above = Rect(card.centre_x - width // 2, card.top + 4, width, height)
    under = Rect(above.left + 3, above.bottom + 4, width - 6, card.bottom - above.bottom - 8)
    left = Rect(card.left + 4, card.centre_y - COVER_SIZE[1] // 2, *COVER_SIZE)
    beside = Rect(left.right + 10, left.top, card.right - left.right - 14, left.height)
    return pick((above, under), (left, beside))


@cache
def cover_of(cart: Cart) -> Sprite:
    screens: Screens = cart.screens()
    return screens.cover()


def draw_game(cart: Cart, card: Rect) -> None:
    picture, words = split(card)
    cover_of(cart).cover(picture.left, picture.top)
    pyxel.rectb(*picture, theme.NIGHT)
    left, top, width, _ = words
    title = BOLD.fit(cart.title, (width - 36) // 2)
    lettering(BOLD, title, (theme.NIGHT,), 2).draw(left, top)
    HEADING.right(words.right, top + 6, str(cart.year), theme.RED)
    BOLD.draw(left, top + 30, BOLD.fit(cart.machine, width), INK)
    SANS.draw(left, top + 45, SANS.fit(f"by {cart.author}", width), INK)
    SANS.paragraph(Rect(left, top + 68, width, words.height - 68), cart.blurb, theme.NIGHT)


def draw_words(words: Rect, title: str, line: str, text: str) -> None:
    left, top, width, _ = words
    rows = min(len(HEADING.wrap(title, width)), 2)
    HEADING.paragraph(words._replace(height=rows * (HEADING.height + 2)), title, theme.NIGHT)
    top += rows * (HEADING.height + 2)
    if line:
        BOLD.draw(left, top, BOLD.fit(line, width), INK)
        top += BOLD.height + 2
    SANS.paragraph(Rect(left, top + 4, width, words.bottom - top - 4), text, theme.NIGHT)


def draw_empty_slot(card: Rect, title: str, text: str) -> None:
    picture, words = split(card, COVER_SIZE[0])
    slot = picture.centred(picture.height, picture.height)
    theme.rounded(slot, STEEL[3])
    theme.rounded(slot.inset(2), theme.PAPER)
    for gap in range(10, slot.width - 10, 12):
        pyxel.rect(slot.left + gap, slot.top, 5, slot.height, theme.PAPER)
        pyxel.rect(slot.left, slot.top + gap, slot.width, 5, theme.PAPER)
    pyxel.rect(*slot.centred(48, 10), STEEL[3])
    pyxel.rect(*slot.centred(10, 48), STEEL[3])
    draw_words(words, title, "", text)
