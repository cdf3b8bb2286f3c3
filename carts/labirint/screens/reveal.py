"""After the game: the map, and everyone's true route on it beside what was announced."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pyxel

from carts.labirint import events
from carts.labirint.layout import ARROWS, BOOTY, PLAIN, Layout, inside, is_internal, wall_at
from carts.labirint.mapart import (
    BLACK,
    BLANK,
    DARK,
    GREYS,
    TRAP_NUMBERS,
    Board,
    draw_centred,
    draw_map,
    draw_mark,
)
from carts.labirint.maze import booty_cell, line_of_fire
from carts.labirint.rules import Labirint
from carts.labirint.screens import newton
from carts.labirint.screens.log import ROW_HEIGHT, Log
from carts.labirint.screens.newton import ICONS, LCD, STATUS, WORK
from carts.labirint.wording import badge
from engine.game import Event
from engine.grid import Cell, neighbour
from engine.history import History
from engine.ui import buttons
from engine.ui.art import Sprite
from engine.ui.buttons import Button
from engine.ui.controls import Control
from engine.ui.layout import Rect
from engine.ui.text import BOLD, SANS

BOARD = Board(WORK.centre_x - 125, WORK.top + 19, 25)
PICTURE = Rect(0, 0, LCD.right, BOARD.rect.bottom + 20)
TRUTH = Rect(WORK.left, WORK.bottom - ROW_HEIGHT - 1, WORK.width, ROW_HEIGHT)
ANNOUNCED = Rect(WORK.left, TRUTH.top - 5 * ROW_HEIGHT, WORK.width, 5 * ROW_HEIGHT)
TRANSPORT = Rect(STATUS.left + 104, STATUS.top + 3, 180, 22).columns(5, gap=2)
STEP_FRAMES, GLIDE_FRAMES, FIRST_LOOK_FRAMES = 18, 10, 60
TOKEN_RADIUS = 8
DOT_SPACING = 5
# Each player's route keeps to its own lane through the cells, and has its own grey.
LANES = ((0, 3), (-5, 9), (5, 7), (-8, 5), (8, 10), (3, 8))
FIRST = Button("reveal.first", "First", (pyxel.KEY_HOME, *buttons.UP.keys), buttons.UP.pad)
LAST = Button("reveal.last", "Last", (pyxel.KEY_END, *buttons.DOWN.keys), buttons.DOWN.pad)


@dataclass(frozen=True)
class Moment:
    """The truth just after a move."""

    move: int
    layout: Layout
    cells: dict[int, Cell]
    booty: Cell | None
    """Where it lies, or None while it is carried."""
    carrier: int = 0
    event: Event | None = None


class Reveal:
    def __init__(self, history: History[Labirint], log: Log) -> None:
        self._moves, self._log = history.moves, log
        self._game = history.branch(0).game
        self.name = self._game.maze.name
        self._booty = booty_cell(self._game.layout)
        self._played = 0
        self._moments = [Moment(-1, self._game.layout, {}, self._booty)]
        self.position = 0
        self.playing = True
        self._age = -FIRST_LOOK_FRAMES
        self._picture = Sprite(PICTURE.width, PICTURE.height)
        self._pictured: int | None = None

    @property
    def now(self) -> Moment:
        return self._moments[self.position]

    def seek(self, position: int) -> None:
        """Moments are worked out only as they are needed, so a long game opens at once."""
        game = self._game
        while len(self._moments) <= position and self._played < len(self._moves):
            caused = game.apply(self._moves[self._played])
            event = next((e for e in caused if isinstance(e, events.Announcement)), caused[0])
            if not isinstance(event, events.Passed):
                lying = next((cell for cell, things in game.things.items() if things.booty), None)
                carrier = sum(number for number, seat in game.seats.items() if seat.booty)
                moment = Moment(self._played, game.layout, dict(game.cells), lying, carrier, event)
                self._moments.append(moment)
            self._played += 1
        self.position = max(0, min(position, len(self._moments) - 1))

    def animate(self) -> None:
        self._age += 1
        if self.playing and self._age >= STEP_FRAMES:
            before = self.position
            self.seek(before + 1)
            self.playing = self.position > before
            self._age = 0 if self.playing else self._age

    def _jump(self, steps: int) -> None:
        self.seek(self.position + steps)
        self.playing, self._age = False, 0 if steps == 1 else GLIDE_FRAMES

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.now.move == len(self._moves) - 1:
            self.seek(0)

    def controls(self) -> list[Control]:
        whole = len(self._moves)
        actions: tuple[tuple[str, Callable[[], None], Button], ...] = (
            ("first", partial(self._jump, -whole), FIRST),
            ("back", partial(self._jump, -1), buttons.LEFT),
            ("pause" if self.playing else "play", self._toggle, buttons.CHOOSE),
            ("on", partial(self._jump, 1), buttons.RIGHT),
            ("last", partial(self._jump, whole), LAST),
        )
        return [
            Control(rect, name.title(), action, shortcut=key, value=name)
            for rect, (name, action, key) in zip(TRANSPORT, actions, strict=True)
        ]

    def draw(self, controls: list[Control]) -> None:
        self._bring_picture_up_to_date()
        self._picture.draw(0, 0)
        now, before = self.now, self._moments[max(self.position - 1, 0)]
        if now.booty:
            draw_mark(BOOTY, BOARD.cell_rect(now.booty))
        if isinstance(now.event, events.Action):
            _draw_weapon(now.event, before)
        actor = now.event.player if isinstance(now.event, events.Announcement) else 0
        for player in sorted(now.cells, key=lambda player: player == actor):
            self._draw_token(player, before.cells.get(player, now.cells[player]), player == actor)
        self._log.draw(ANNOUNCED, self._log.count_after(now.move), actor)
        if truth := _truth(before, now):
            BOLD.draw(TRUTH.left + 3, TRUTH.top + 2, "In truth:", BLACK)
            SANS.draw(TRUTH.left + 71, TRUTH.top + 2, truth, BLACK)
        for control in controls:
            newton.frame(control.rect)
            newton.picture(control, caption=False)

    def _bring_picture_up_to_date(self) -> None:
        image, done = self._picture.image, self._pictured
        if done is None or done > self.position or self._moments[done].layout != self.now.layout:
            image.cls(0)
            draw_map(self.now.layout.with_mark(self._booty, PLAIN), BOARD, image)
            done = 0
        for index in range(done, self.position):
            _draw_stride(self._moments[index], self._moments[index + 1], image)
        self._pictured = self.position

    def _draw_token(self, player: int, origin: Cell, acting: bool) -> None:
        (x0, y0), (x1, y1) = _spot(origin), _spot(self.now.cells[player])
        share = min(max(self._age, 0) / GLIDE_FRAMES, 1)
        x, y = round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share)
        pyxel.circ(x, y, TOKEN_RADIUS + 1, BLANK if acting else BLACK)
        pyxel.circ(x, y, TOKEN_RADIUS, BLACK if acting else BLANK)
        BOLD.centred(x + 1, y - 6, badge(player, self._log.names), BLANK if acting else BLACK)
        if player == self.now.carrier:
            ICONS["booty"].draw(x + 4, y - 14)


def _spot(cell: Cell) -> tuple[int, int]:
    """Someone outside stands close to the exit, where there is room on the display."""
    (x, y), near = BOARD.centre(cell), BOARD.rect.inset(-TOKEN_RADIUS - 1)
    return min(max(x, near.left), near.right), min(max(y, near.top), near.bottom)


def _draw_stride(before: Moment, after: Moment, image: pyxel.Image) -> None:
    if not isinstance(event := after.event, events.Move):
        return
    start, end = before.cells[event.player], after.cells[event.player]
    if isinstance(event, events.Trap):
        end = neighbour(start, event.direction)
    lane, grey = LANES[(event.player - 1) % len(LANES)]
    (x0, y0), (x1, y1) = sorted((_spot(start), _spot(end)))
    for x in range(x0, x1 + 1, DOT_SPACING):
        for y in range(y0, y1 + 1, DOT_SPACING):
            image.rect(x + lane - 1, y + lane - 1, 3, 3, GREYS[grey])
    for cell in (start, end):
        if (mark := after.layout.mark(cell)) in TRAP_NUMBERS:
            draw_mark(mark, BOARD.cell_rect(cell), image)


def _draw_weapon(event: events.Action, before: Moment) -> None:
    cell = before.cells[event.player]
    x, y = _spot(cell)
    if isinstance(event, events.Boom):
        wall = BOARD.wall_rect(wall_at(cell, event.direction))
        if inside(cell):
            draw_centred(ICONS["big-blast"], wall.centre_x, wall.centre_y)
    elif isinstance(event, events.Hit | events.Miss):
        reach = [cell, *line_of_fire(before.layout, cell, event.direction)][-1]
        end = _spot(before.cells[event.victim] if isinstance(event, events.Hit) else reach)
        pyxel.line(x, y, *end, DARK)
        draw_centred(ICONS["big-blast" if isinstance(event, events.Hit) else "blast"], *end)


def _truth(before: Moment, after: Moment) -> str:
    """What the announcement left out."""
    if not isinstance(event := after.event, events.Action):
        return ""
    cell = before.cells[event.player]
    mark, wall = before.layout.mark(cell), wall_at(cell, event.direction)
    match event:
        case events.Move() if mark in ARROWS:
            return f"the path led {ARROWS[mark]}"
        case events.Trap():
            return f"it was trap {before.layout.mark(neighbour(cell, event.direction))}"
        case events.Boom() if wall not in before.layout.walls:
            return "there was no wall"
        case events.Boom():
            return "the wall fell" if is_internal(wall) else "an external wall stood firm"
        case events.Blocked() if not is_internal(wall):
            return "it was an external wall"
    return ""
