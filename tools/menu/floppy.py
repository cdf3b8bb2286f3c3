"""The menu's still picture: a 3½-inch disc, with the games printed on its label."""

import pyxel

from engine.cart import Cart
from engine.ui import theme
from engine.ui.art import lettering
from engine.ui.layout import SCREEN, Rect
from engine.ui.palette import ink
from engine.ui.screens import COVER_SIZE
from engine.ui.text import BOLD, HEADING, SANS

PLASTIC = ink(0x23409A)
PLASTIC_LIGHT = ink(0x4466CC)
PLASTIC_DARK = ink(0x162A68)
STEEL = tuple(map(ink, (0xEEEEEE, 0xCCCCCC, 0xBBBBBB, 0xAAAAAA, 0x888888)))
STRIPES = (theme.RED, ink(0xFF7733), theme.GOLD, theme.GREEN)

BODY = SCREEN.inset(4)
SHUTTER = Rect(196, BODY.top, 290, 76)
LABEL = Rect(18, 96, 604, BODY.bottom - 96)
MASTHEAD = LABEL._replace(height=68)
CARDS = Rect(LABEL.left + 10, MASTHEAD.bottom + 20, LABEL.width - 20, 272)
FOOTER = Rect(CARDS.left, LABEL.bottom - 42, CARDS.width, 34)
CORNER_CUT = 30


def draw_disc() -> None:
    pyxel.cls(theme.NIGHT)
    theme.rounded(BODY, PLASTIC_LIGHT)
    theme.rounded(Rect(BODY.left + 2, BODY.top + 2, BODY.width - 2, BODY.height - 2), PLASTIC_DARK)
    theme.rounded(BODY.inset(2), PLASTIC)
    right, top = BODY.right, BODY.top
    pyxel.tri(
        right - CORNER_CUT - 2, top, right - 1, top, right - 1, top + CORNER_CUT, PLASTIC_LIGHT
    )
    pyxel.tri(right - CORNER_CUT, top, right, top, right, top + CORNER_CUT, theme.NIGHT)
    pyxel.tri(34, 38, 58, 38, 46, 20, PLASTIC_DARK)
    pyxel.rect(41, 38, 11, 18, PLASTIC_DARK)
    HEADING.draw(556, 44, "DD", PLASTIC_LIGHT)
    HEADING.draw(555, 43, "DD", PLASTIC_DARK)
    _draw_shutter()
    _draw_label()


def _draw_shutter() -> None:
    theme.rounded(Rect(130, BODY.top, SHUTTER.right + 4 - 130, SHUTTER.height + 4), PLASTIC_DARK)
    theme.rounded(SHUTTER, STEEL[-1])
    face = Rect(SHUTTER.left + 1, SHUTTER.top, SHUTTER.width - 3, SHUTTER.height - 2)
    pyxel.rect(*face, STEEL[2])
    for left, width, shade, strength in ((0, 150, 1, 0.5), (24, 90, 1, 1), (48, 36, 0, 0.5)):
        pyxel.dither(strength)
        pyxel.rect(face.left + left, face.top, width, face.height, STEEL[shade])
    pyxel.dither(1)
    window = Rect(SHUTTER.right - 84, SHUTTER.top + 10, 52, 56)
    theme.rounded(window.inset(-1), STEEL[-1])
    theme.rounded(window, PLASTIC_DARK)
    BOLD.draw(face.left + 22, face.top + 22, "MF 2DD", STEEL[-1])
    SANS.draw(face.left + 22, face.top + 38, "Double sided, double density", STEEL[-1])


def _draw_label() -> None:
    theme.rounded(LABEL.inset(-3)._replace(height=LABEL.height + 3), PLASTIC_DARK)
    theme.rounded(LABEL, theme.PAPER)
    theme.rounded(MASTHEAD, theme.NIGHT)
    for index, colour in enumerate(STRIPES):
        pyxel.rect(LABEL.left, MASTHEAD.bottom - 2 + 3 * index, LABEL.width, 3, colour)
    shadow = lettering(HEADING, "COVERDISC", (theme.RED,), 4)
    shadow.draw(MASTHEAD.left + 17, MASTHEAD.top + 1)
    bands = (theme.WHITE, theme.WHITE, theme.PAPER, theme.GOLD, STRIPES[1], STRIPES[1])
    lettering(HEADING, "COVERDISC", bands, 4).draw(MASTHEAD.left + 14, MASTHEAD.top - 2)
    HEADING.right(MASTHEAD.right - 14, MASTHEAD.top + 10, "COMPLETE GAMES", theme.GOLD)
    BOLD.right(MASTHEAD.right - 14, MASTHEAD.top + 31, "from three dead machines,", theme.PAPER)
    BOLD.right(MASTHEAD.right - 14, MASTHEAD.top + 45, "plus a level editor!", theme.PAPER)


def draw_card(cart: Cart, card: Rect) -> None:
    cover = cart.screens().cover()
    picture = Rect(card.centre_x - COVER_SIZE[0] // 2, card.top + 4, *COVER_SIZE)
    cover.cover(picture.left, picture.top)
    pyxel.rectb(*picture, theme.NIGHT)
    left, width = picture.left + 3, picture.width - 6
    lettering(BOLD, cart.title, (theme.NIGHT,), 2).draw(left, picture.bottom + 4)
    HEADING.right(left + width, picture.bottom + 10, str(cart.year), theme.RED)
    BOLD.draw(left, picture.bottom + 34, BOLD.fit(cart.machine, width), PLASTIC)
    SANS.draw(left, picture.bottom + 49, f"by {cart.author}", PLASTIC)
    SANS.paragraph(Rect(left, picture.bottom + 72, width, 48), cart.blurb, theme.NIGHT)
