"""The map on screen: a cursor that the pointer or the keys drive, and what is drawn over it."""

from collections.abc import Callable
from functools import cache, lru_cache

import pyxel

from engine.grid import Cell
from engine.ui import buttons, theme
from engine.ui.art import Sprite
from engine.ui.input import Input
from engine.ui.layout import Rect
from engine.ui.text import BOLD
from tools.editor import script
from tools.editor.bench import Bench
from tools.editor.chrome import CANVAS, ring
from tools.editor.kind import Report, Steps
from tools.editor.looks import PAGE, look_of
from tools.editor.strokes import Box, Point, Spot, cell_of, spot_of

JUST_INSIDE = 0.001
HATCH_SPACING = 6
ANT_LENGTH = 4
WALL_ROOM = 3
LANE = 7


@cache
def _hatching(size: int, colour: int) -> Sprite:
    sprite = Sprite(size, size)
    for offset in range(0, 2 * size, HATCH_SPACING):
        sprite.image.line(offset, 0, 0, offset, colour)
        sprite.image.line(offset + 1, 0, 0, offset + 1, colour)
    sprite.image.rectb(0, 0, size, size, colour)
    return sprite


class Canvas:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.look = look_of(bench.kind)
        self.cursor: Point = (bench.kind.size[0] // 2 + 0.5, bench.kind.size[1] // 2 + 0.5)
        self.by_keys = False
        self.has_cursor = False
        self.shows_route = True
        self.request: tuple[str, Callable[[Point], object]] | None = None
        """A script's word that waits for its place, and what to do with the answer."""
        self._is_pen_down: Callable[[Input], bool] = lambda input: False
        self._page = Sprite(PAGE.width, PAGE.height)
        self._drawn: object = None
        self._pins: dict[Spot, int] = {}
        self._pinned: object = None

    @property
    def uses_edges(self) -> bool:
        bench = self.bench
        return bench.kind.uses_edges(self.request[0]) if self.request else bench.uses_edges

    def update(self, input: Input, has_keys: bool) -> None:
        bench, is_over = self.bench, CANVAS.holds(input.x, input.y)
        is_keying = self.by_keys and bench.stroke
        if (input.moved or input.tapped or input.right_clicked) and not is_keying:
            self.by_keys, self.has_cursor = False, is_over or bool(bench.stroke)
            if self.has_cursor:
                (left, top), size = self.look.origin, self.look.cell
                x, y = input.x - CANVAS.left - left, input.y - CANVAS.top - top
                self._move_to((x + 0.5) / size, (y + 0.5) / size)
        if bench.stroke and not self._is_pen_down(input):
            bench.release()
        if is_over and not bench.stroke:
            if input.tapped:
                self._press(lambda input: input.down)
            elif input.right_clicked:
                bench.pick(self.cursor)
        if has_keys and (self.by_keys or not bench.stroke):
            self._read_keys(input)

    def _read_keys(self, input: Input) -> None:
        steps = [step for arrow, step in buttons.ARROWS.items() if input.pressed(arrow)]
        chosen = input.pressed(buttons.CHOOSE)
        if not (steps or chosen):
            return
        self.by_keys = self.has_cursor = True
        if chosen:
            self.bench.release()
        self._step((0, 0))
        if chosen:
            self._press(lambda input: input.held(buttons.CHOOSE))
        elif input.shift and not self.bench.stroke and not self.request:
            self._press(lambda input: input.shift)
        for step in steps:
            self._step(step)

    def _step(self, step: Cell) -> None:
        """By whole cells or, where edges matter, by half cells."""
        if self.uses_edges:
            x, y = (round(2 * at + by) / 2 for at, by in zip(self.cursor, step, strict=True))
        else:
            x, y = (
                max(0, min(int(at) + by, size - 1)) + 0.5
                for at, by, size in zip(self.cursor, step, self.bench.kind.size, strict=True)
            )
        self._move_to(x, y)

    def _move_to(self, x: float, y: float) -> None:
        width, height = self.bench.kind.size
        self.cursor = max(0, min(x, width - JUST_INSIDE)), max(0, min(y, height - JUST_INSIDE))
        self.bench.drag(self.cursor)

    def _press(self, is_pen_down: Callable[[Input], bool]) -> None:
        if request := self.request:
            self.request = None
            request[1](self.cursor)
        else:
            self._is_pen_down = is_pen_down
            self.bench.press(self.cursor)

    def centre(self, spot: Spot) -> tuple[int, int]:
        """On the page."""
        (left, top), size = self.look.origin, self.look.cell
        return left + spot[0] * size // 2, top + spot[1] * size // 2

    def _rect(self, box: Box) -> Rect:
        left, top = self.centre((2 * box.left, 2 * box.top))
        right, bottom = self.centre((2 * box.right + 2, 2 * box.bottom + 2))
        return Rect(left, top, right - left, bottom - top)

    def draw(self, report: Report) -> None:
        bench = self.bench
        subject = bench.grid, bench.document.revision.file, report, self.shows_route
        if subject != self._drawn:
            self._drawn = subject
            self._draw_page(report)
        self._page.cover(CANVAS.left, CANVAS.top)
        pyxel.clip(*CANVAS)
        pyxel.camera(-CANVAS.left, -CANVAS.top)
        if bench.selection:
            left, top, width, height = self._rect(bench.selection)
            _marquee(width, height).draw(left, top)
        if self.has_cursor:
            self._draw_cursor()
        pyxel.camera()
        pyxel.clip()

    def _draw_page(self, report: Report) -> None:
        image, revision = self._page.image, self.bench.document.revision
        self.look.draw(self.bench.grid, revision.file, image)
        for cells, colour in ((report.blamed, theme.RED), (report.pockets, theme.GOLD)):
            for x, y in cells:
                rect = self._rect(Box(x, y, x, y)).inset(WALL_ROOM)
                _hatching(rect.width, colour).draw(rect.left, rect.top, image)
        if self.shows_route:
            lane = LANE if report.way_back else 0
            self._draw_steps(report.route, theme.GOLD, -lane)
            self._draw_steps(report.way_back, theme.GREEN, lane)
        if self._pinned is not revision.file:
            self._pinned, self._pins = revision.file, script.pins(revision)
        for spot, number in self._pins.items():
            x, y = self.centre(spot)
            image.circ(x, y, 8, theme.NIGHT)
            image.circb(x, y, 8, theme.GOLD)
            BOLD.centred(x + 1, y - 6, str(number), theme.GOLD, image)

    def _draw_steps(self, steps: Steps, colour: int, aside: int) -> None:
        for ink, reach in ((theme.KEY, 2), (colour, 1)):
            for step in steps:
                (x0, y0), (x1, y1) = sorted(self.centre((2 * x + 1, 2 * y + 1)) for x, y in step)
                line = Rect(x0 + aside, y0 + aside, x1 - x0, y1 - y0)
                self._page.image.rect(*line.inset(-reach), ink)

    def _draw_cursor(self) -> None:
        cell = cell_of(self.cursor)
        rect = self._rect(Box.spanning(cell, cell))
        if self.uses_edges:
            spot = spot_of(self.cursor)
            width, height = (self.look.cell - 8 if half % 2 else 8 for half in spot)
            rect = Rect(*self.centre(spot), 0, 0).centred(width, height)
        pyxel.rectb(*rect.inset(-1), theme.NIGHT)
        ring(rect, theme.GOLD if self.request else theme.WHITE)
        pyxel.rectb(*rect.inset(2), theme.NIGHT)


@lru_cache(4)
def _marquee(width: int, height: int) -> Sprite:
    sprite = Sprite(width, height)
    image = sprite.image
    image.rectb(0, 0, width, height, theme.NIGHT)
    image.rectb(1, 1, width - 2, height - 2, theme.NIGHT)
    for x in range(0, width, 2 * ANT_LENGTH):
        image.rect(x, 0, ANT_LENGTH, 2, theme.WHITE)
        image.rect(x, height - 2, ANT_LENGTH, 2, theme.WHITE)
    for y in range(0, height, 2 * ANT_LENGTH):
        image.rect(0, y, 2, ANT_LENGTH, theme.WHITE)
        image.rect(width - 2, y, 2, ANT_LENGTH, theme.WHITE)
    return sprite
