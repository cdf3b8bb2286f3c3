"""The pad of graph paper: a sheet for each player, with its tabs and tools."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

import pyxel

from carts.labirint.paper import drawing
from carts.labirint.paper.drawing import PAGE, TABS, TOOLBAR, Lens
from carts.labirint.paper.hand import SLIDE, TOOLS, Cursor, Stroke
from carts.labirint.paper.page import TRAIL_CHOICES, ZOOMS, Page
from carts.labirint.paper.trails import Point, Trails
from carts.labirint.screens import keys
from carts.labirint.view import Seat
from carts.labirint.wording import badge
from engine.grid import Cell
from engine.ui import buttons
from engine.ui.art import Sprite
from engine.ui.controls import Control
from engine.ui.input import Input
from engine.ui.layout import Rect
from engine.ui.theme import RED

T = TypeVar("T")

IN_VIEW = PAGE.inset(30)
HOME = PAGE.centre_x + 8, PAGE.top + 130
WHEEL_PIXELS = 24
WIDEST_TAB = 96


class Pad:
    def __init__(self, changed: Callable[[], None]) -> None:
        """`changed` is called whenever there is something new to save."""
        self._changed = changed
        self.pages: dict[int, Page] = {}
        self.page = Page(0)
        self.tool = SLIDE
        self.cursor: Cursor | None = None
        """Set while the keys work on the paper and not on the Newton."""
        self._trails = Trails()
        self._seats: Sequence[Seat] = ()
        self._starts: Mapping[int, Cell] = {}
        self._in_company = self._peeking = False
        self._lens = Lens(*HOME, ZOOMS[0] // 2)
        self._stroke: Stroke | None = None
        self._picture = Sprite(PAGE.right, PAGE.bottom)
        self._stale = True

    def follow(
        self, trails: Trails, seats: Sequence[Seat], starts: Mapping[int, Cell], in_company: bool
    ) -> None:
        """Take in the game as it now stands."""
        self._trails, self._seats, self._starts = trails, seats, starts
        self._in_company = in_company
        if self.page.owner not in [seat.number for seat in seats]:
            self.turn_to(seats[0].number if seats else 0)
        self._arrange()

    def turn_to(self, owner: int) -> None:
        if self.pages.get(owner) is not self.page:
            self.page = self.pages.setdefault(owner, Page(owner))
            self._peeking, self._stroke, self.cursor = False, None, None
            self._lens = Lens(*HOME, self.page.zoom // 2)
            self._arrange()
            self.show_pencil()

    def show_pencil(self) -> None:
        if not (self._stroke or self.cursor):
            self._bring_into_view(self._pencil_point())

    @property
    def covered(self) -> bool:
        return self._kept_covered and not self._peeking

    @property
    def _kept_covered(self) -> bool:
        return self._in_company if self.page.covered is None else self.page.covered

    def _pencil_point(self) -> Point:
        own = [fragment for fragment in self.page.shown if fragment.player == self.page.owner]
        return self.page.pencil_point(own[-1]) if own else (0, 0)

    def _arrange(self) -> None:
        self.page.arrange(self._trails, self._starts.get(self.page.owner))
        self._stale = True

    def _edited(self) -> None:
        self._stale = True
        self._changed()

    def _bring_into_view(self, point: Point) -> None:
        x, y = self._lens.pixel(point)
        dx = min(max(x, IN_VIEW.left), IN_VIEW.right) - x
        self._pan(dx, min(max(y, IN_VIEW.top), IN_VIEW.bottom) - y)

    def _pan(self, dx: int, dy: int) -> None:
        self._lens = Lens(self._lens.x + dx, self._lens.y + dy, self._lens.half)
        self._stale = True

    def tabs(self) -> list[Control]:
        count = max(len(self._seats), 1)
        rects = TABS._replace(width=min(TABS.width, count * WIDEST_TAB)).columns(count, gap=2)
        return [
            Control(
                rect, s.name, partial(self.turn_to, s.number), "", None, s.number == self.page.owner
            )
            for s, rect in zip(self._seats, rects, strict=False)
        ]

    def tools(self) -> list[Control]:
        *rects, zoom, trails, cover = TOOLBAR.columns(len(TOOLS) + 3, gap=3)
        return [
            *(
                Control(rect, tool, partial(self._take, tool), selected=tool == self.tool)
                for tool, rect in zip(TOOLS, rects, strict=True)
            ),
            Control(zoom, "Zoom", self._zoom),
            Control(trails, "Trails", self._next_trails, value=self.page.trails.title()),
            Control(cover, "Cover", self._toggle_cover, selected=self._kept_covered),
        ]

    def _take(self, tool: str) -> None:
        self.tool = tool
        if self.cursor:
            self.cursor.held = None

    def _zoom(self) -> None:
        middle = self._lens.point(PAGE.centre_x, PAGE.centre_y)
        self.page.zoom = _next(ZOOMS, self.page.zoom)
        half = self.page.zoom // 2
        self._lens = Lens(PAGE.centre_x - middle[0] * half, PAGE.centre_y - middle[1] * half, half)
        self._bring_into_view(self.cursor.at if self.cursor else self._pencil_point())
        self._edited()

    def _next_trails(self) -> None:
        self.page.trails = _next(TRAIL_CHOICES, self.page.trails)
        self._arrange()
        self._edited()

    def _toggle_cover(self) -> None:
        """During a look under the cover, this puts the cover back."""
        self.page.covered = not self.covered
        self.end_look()
        self._edited()

    def end_look(self) -> None:
        self._peeking, self.cursor = False, None

    def toggle_cursor(self) -> None:
        self.cursor = None if self.cursor else Cursor(self.page, self._pencil_point())
        self._peeking = True

    def point(self, input: Input) -> None:
        """Read the pointer."""
        over = PAGE.holds(input.x, input.y)
        if input.wheel and over:
            self._pan(0, input.wheel * WHEEL_PIXELS)
        if input.tapped and over and self.covered:
            self._peeking = True
        elif input.tapped and over:
            self._stroke = Stroke(self.page, self.tool, self._lens, input.x, input.y)
        if self._stroke and (input.tapped or input.moved) and over:
            self._lens, self._stale = self._stroke.drag(input.x, input.y), True
        if self._stroke and not input.down:
            self._stroke.lift()
            self._stroke = None
            self._arrange()
            self._edited()

    def steer(self, input: Input, cursor: Cursor) -> None:
        """Read the keys."""
        for arrow, step in buttons.ARROWS.items():
            if input.pressed(arrow):
                cursor.step(*step)
                self._bring_into_view(cursor.at)
        if input.pressed(keys.NEXT_TOOL):
            self._take(_next(TOOLS, self.tool))
        elif input.pressed(buttons.CHOOSE):
            cursor.use(self.tool)
            self._arrange()
            self._edited()
        elif input.pressed(buttons.BACK) or input.pressed(keys.PAPER):
            self.toggle_cursor()

    def draw(self, pressed: Rect | None, shut: bool) -> None:
        """With `shut`, even a sheet that its owner leaves open is covered."""
        for seat, tab in zip(self._seats, self.tabs(), strict=True):
            drawing.draw_tab(tab, seat.number)
        for tool in self.tools():
            drawing.draw_tool(tool, tool.rect == pressed)
        names = {seat.number: seat.name for seat in self._seats}
        if self.covered or (shut and names):
            drawing.draw_cover(names.get(self.page.owner, ""))
            return
        if self._stale:
            drawing.draw_page(self.page, self._lens, self._picture.image)
            self._stale = False
        pyxel.blt(PAGE.left, PAGE.top, self._picture.image, *PAGE)
        pyxel.clip(*PAGE)
        for fragment in reversed(self.page.shown):
            if fragment.player in names and fragment is self._trails.fragments[fragment.player][-1]:
                x, y = self._lens.pixel(self.page.pencil_point(fragment))
                drawing.draw_token(x, y, fragment.player, badge(fragment.player, names))
        self._draw_hand()
        if self._in_company and not self._kept_covered:
            drawing.draw_warning("Left open for all to see")
        pyxel.clip()

    def _draw_hand(self) -> None:
        hand = self._stroke or self.cursor
        if hand and hand.held:
            pyxel.rectb(*self._lens.rect(self.page.box(hand.held)).inset(-3), RED)
        if self.cursor:
            x, y = self._lens.pixel(self.cursor.at)
            pyxel.rectb(x - 5, y - 5, 11, 11, RED)
            pyxel.rectb(x - 6, y - 6, 13, 13, RED)
            drawing.ICONS[self.tool].draw(x + 6, y - 26)

    def as_json(self) -> dict[str, object]:
        return {str(owner): page.as_json() for owner, page in self.pages.items() if owner}

    def recall(self, data: Mapping[str, Any]) -> None:
        self.pages = {int(owner): Page.from_json(int(owner), page) for owner, page in data.items()}
        self.turn_to(self.page.owner)


def _next(choices: Sequence[T], now: T) -> T:
    return choices[(choices.index(now) + 1) % len(choices)]
