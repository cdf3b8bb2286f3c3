"""The dialog for a level's name and author, and a road's speed, sky and bag."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from carts.roadhog.dealer import Bag
from carts.roadhog.level import DEFAULT_SPEED, MAX_OF_A_KIND, SKIES, read_bag
from carts.roadhog.script import FASTEST, SLOWEST, read_speed
from engine.fault import Fault
from engine.levelfile import MAX_NAME, LevelFile
from engine.ui import theme
from engine.ui.controls import Control
from engine.ui.dialogs import ROW_HEIGHT, Dialog, Prompt
from engine.ui.layout import Rect
from engine.ui.text import BOLD
from tools.editor.desk import Desk
from tools.editor.kind import UNTITLED
from tools.editor.looks import sky_of
from tools.editor.revision import Revision
from tools.editor.roads import ROADS
from tools.editor.splice import Splicer

WIDTH = 380
GAP = 4
STEPPER = 150
ARROW = 40
SPEED_STEP = 0.5
BAG_LABELS = {"straight": "Straights", "curve": "Curves", "crossroads": "Crossroads"}


def _speed(file: LevelFile) -> float:
    with suppress(Fault, KeyError):
        return read_speed(file.fields["speed"])
    return DEFAULT_SPEED


def _bag(file: LevelFile) -> Bag | None:
    with suppress(Fault, KeyError):
        return read_bag(file.fields["bag"])
    return None


def step_speed(by: int, revision: Revision[Any]) -> Revision[Any]:
    speed = max(SLOWEST, min(_speed(revision.file) + by * SPEED_STEP, FASTEST))
    return revision.with_value("speed", f"{speed:g}")


def step_sky(by: int, revision: Revision[Any]) -> Revision[Any]:
    return revision.with_value("sky", SKIES[(SKIES.index(sky_of(revision.file)) + by) % len(SKIES)])


def step_bag(piece: str, by: int, revision: Revision[Any]) -> Revision[Any]:
    old, field = _bag(revision.file), revision.field("bag")
    count = max(0, min(getattr(old or Bag(), piece) + by, MAX_OF_A_KIND))
    bag = replace(old or Bag(), **{piece: count})
    if not bag.pieces:
        raise Fault("the bag needs at least one piece")
    if not (old and field):
        return revision.with_value("bag", {key: str(n) for key, n in asdict(bag).items()})
    splicer, given = Splicer(revision.text), field.mapping()
    if piece in given:
        return revision.with_text(splicer.replace(given[piece], str(count)))
    return revision.with_text(splicer.add_key(field, piece, str(count)))


Step = Callable[[int, Revision[Any]], Revision[Any]]


class Details(Dialog):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        count = 2 + len(self._steppers())
        super().__init__(desk.app, "Details", WIDTH, count * (ROW_HEIGHT + GAP) - GAP)
        self._rows = self.body.rows(count, GAP)

    def _steppers(self) -> list[tuple[str, str, Step]]:
        if self._desk.revision.kind is not ROADS:
            return []
        file = self._desk.revision.file
        return [
            ("Rows fallen a second", f"{_speed(file):g}", step_speed),
            ("Sky", sky_of(file), step_sky),
            *(
                (f"{BAG_LABELS[piece]} in the bag", str(count), partial(step_bag, piece))
                for piece, count in asdict(_bag(file) or Bag()).items()
            ),
        ]

    def lay_out(self) -> list[Control]:
        file = self._desk.revision.file
        controls = [
            Control(rect, key.capitalize(), partial(self._ask, key, text), value=text or "nobody")
            for rect, key, text in zip(
                self._rows, ("name", "author"), (file.name, file.author), strict=False
            )
        ]
        for row, (_, _, step) in zip(self._rows[2:], self._steppers(), strict=True):
            less = Rect(row.right - STEPPER, row.top, ARROW, row.height)
            for rect, label, by in ((less, "-", -1), (less.moved(STEPPER - ARROW, 0), "+", 1)):
                controls.append(Control(rect, label, partial(self._desk.edit, partial(step, by))))
        return controls

    def _ask(self, key: str, old: str) -> None:
        def take(text: str) -> None:
            if text != old and (text or key != "name"):
                self._desk.edit(lambda revision: revision.with_value(key, text))

        shown = "" if old == UNTITLED else old
        self.app.push(Prompt(self.app, key.capitalize(), take, shown, MAX_NAME))

    def draw_body(self) -> None:
        for row, (label, value, _) in zip(self._rows[2:], self._steppers(), strict=True):
            top = row.centre_y - BOLD.height // 2
            BOLD.draw(row.left + 8, top, label, theme.PAPER)
            BOLD.centred(row.right - STEPPER // 2, top, value, theme.GOLD)
