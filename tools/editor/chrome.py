"""Where everything lies round the map, and how the buttons, verdict and help line are drawn."""

from pathlib import Path
from typing import Any

import pyxel

from engine.ui import theme
from engine.ui.art import Sheet
from engine.ui.controls import Control
from engine.ui.layout import SCREEN, Rect
from engine.ui.text import BOLD, HEADING, SANS
from tools.editor.document import Document
from tools.editor.kind import Kind, Report
from tools.editor.looks import PAGE

ICONS = Sheet(Path(__file__).with_name("icons.txt"))

TOOLBAR = Rect(2, 2, 638, 38)
TITLE = Rect(6, 43, PAGE.width - 8, 13)
CANVAS = PAGE.moved(2, 58)
TOOLS = Rect(517, 43, 122, 78)
PALETTE = Rect(518, 142, 120, 210)
SWATCH_NAME = Rect(PALETTE.left, 125, PALETTE.width, 15)
CLIPBOARD = Rect(TOOLS.left, 355, TOOLS.width, 24)
AIDS = Rect(518, 382, 120, 60)
VERDICT = Rect(2, 445, 636, 49)
BADGE = Rect(VERDICT.left + 3, VERDICT.top + 3, 112, VERDICT.height - 6)
SUMMARY = Rect(BADGE.right + 8, VERDICT.top + 3, VERDICT.right - BADGE.right - 12, 44)
HELP = Rect(0, 496, SCREEN.width, 16)

SUMMARY_LINES = 3
GRADES = 5
ANSWER_COLOURS = {
    "winnable": theme.GREEN,
    "impossible": theme.RED,
    "undecided": theme.GOLD,
    "unfinished": theme.PAPER,
    "thinking": theme.DIM,
}


def swatch_rects(count: int, size: int) -> list[Rect]:
    across = PALETTE.width // size
    first = Rect(PALETTE.left, PALETTE.top, size, size)
    return [first.moved(n % across * size, n // across * size) for n in range(count)]


def draw_button(control: Control, usable: bool) -> None:
    """An icon above its label or, on a wide button, beside it. A small button has none."""
    rect = control.rect
    theme.rounded(rect, theme.PAPER if control.selected else theme.KEY if usable else theme.PANEL)
    colour = theme.NIGHT if control.selected else theme.PAPER if usable else theme.EDGE
    if rect.height <= CLIPBOARD.height:
        SANS.label(rect, control.label, colour)
        return
    icon = ICONS[control.label]
    if rect.width > 2 * rect.height:
        icon.draw(rect.left + 6, rect.centre_y - icon.height // 2)
        BOLD.draw(rect.left + 34, rect.centre_y - BOLD.height // 2, control.label, colour)
    else:
        icon.draw(rect.centre_x - icon.width // 2, rect.top + 3)
        SANS.centred(rect.centre_x, rect.bottom - SANS.height - 2, control.label, colour)


def ring(rect: Rect, colour: int) -> None:
    pyxel.rectb(*rect, colour)
    pyxel.rectb(*rect.inset(1), colour)


def draw_title(document: Document) -> None:
    name = BOLD.fit(document.revision.file.name, TITLE.width // 2)
    BOLD.draw(TITLE.left, TITLE.top, name, theme.GOLD)
    where = SANS.fit(document.place.name, 180) if document.place else "no file yet"
    state = f"{where}, unsaved" if document.is_unsaved else where
    SANS.right(TITLE.right, TITLE.top, state, theme.PAPER if document.is_unsaved else theme.DIM)


def draw_verdict(kind: Kind[Any], report: Report) -> None:
    theme.rounded(VERDICT, theme.PANEL)
    theme.rounded(BADGE, ANSWER_COLOURS[report.answer])
    headline = kind.headlines.get(report.answer, report.answer.capitalize())
    HEADING.label(BADGE.moved(0, -7 if report.difficulty else 0), headline, theme.NIGHT)
    for n in range(GRADES if report.difficulty else 0):
        pip = pyxel.circ if n < report.difficulty else pyxel.circb
        pip(BADGE.centre_x + 14 * (n - GRADES // 2), BADGE.bottom - 11, 4, theme.NIGHT)
    sentences = (line[:1].upper() + line[1:] for line in report.summary.splitlines())
    lines = SANS.wrap("\n".join(sentences), SUMMARY.width)
    shown = list(lines[:SUMMARY_LINES])
    if len(lines) > SUMMARY_LINES:
        shown[-1] = SANS.fit(shown[-1], SUMMARY.width - 110) + f" (and {len(lines) - 3} more)"
    step = SANS.height + 2
    for n, line in enumerate(shown):
        top = SUMMARY.centre_y - len(shown) * step // 2 + n * step
        SANS.draw(SUMMARY.left, top, line, theme.PAPER)


def draw_help(text: str, key: str, aside: str) -> None:
    left = HELP.left + 6
    if key:
        BOLD.draw(left, HELP.top + 1, key, theme.GOLD)
        left += BOLD.width(key) + 8
    room = HELP.right - left - SANS.width(aside) - 12
    SANS.draw(left, HELP.top + 1, SANS.fit(text, room), theme.PAPER)
    SANS.right(HELP.right - 6, HELP.top + 1, aside, theme.DIM)
