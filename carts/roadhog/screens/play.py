"""The screen on which Roadhog is played."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from carts.roadhog.art.assets import CELL, SOUNDS, SPRITES
from carts.roadhog.art.tiles import Scenery
from carts.roadhog.events import LevelComplete, Lock, Score
from carts.roadhog.rules import Roadhog
from carts.roadhog.screens import keys, look, panel
from carts.roadhog.screens.ending import Ending
from carts.roadhog.screens.gestures import Gestures
from carts.roadhog.screens.initials import Initials
from carts.roadhog.screens.look import FIELD
from carts.roadhog.view import View
from engine.game import Event, Say
from engine.grid import Cell
from engine.history import History
from engine.replay import MAX_LEVELS
from engine.saves import table_name
from engine.ui.dialogs import Item
from engine.ui.input import Input
from engine.ui.play import PlayScreen
from engine.ui.session import Session
from engine.ui.text import TALL

NO_INITIALS = "---"
POINTS_FRAMES = 44
MOVE_KEYS = {"left": keys.LEFT, "right": keys.RIGHT, "rotate": keys.ROTATE, "plunge": keys.PLUNGE}
# One effect sounds at a time, and the first of these wins.
SOUNDED = ("score", "place", "remove", "say", "lock", "plunge", "rotate", "steer")


@dataclass(frozen=True)
class Points:
    cell: Cell
    amount: int
    since: int


class Play(PlayScreen[Roadhog]):
    realtime = True

    def __init__(self, session: Session, history: History[Roadhog], skipped: int = 0) -> None:
        """A practice game leaves out the first `skipped` levels of the session's set."""
        super().__init__(session, history)
        self.halted = False
        self.ending: Ending | None = None
        self.initials: Initials | None = None
        self._skipped = skipped
        self._set = session.table if skipped else table_name(session.cart, history.setup)
        self._scores = session.scores(None if skipped else history.setup)
        self._scenery = Scenery()
        self._gestures = Gestures()
        self._points: list[Points] = []
        self._clock = self._message_until = 0
        self.jumped()

    def shown(self) -> None:
        """A continued game may be on other levels than the title's, whose table must follow."""
        if not self._skipped and self._set != self.session.table:
            levels = self.history.setup.levels
            name = "" if self._set == self.session.cart.name else "YOUR OWN LEVELS"
            self.session.launch = replace(self.session.launch, levels=levels, set_name=name)

    def sound(self, name: str) -> None:
        if self.app.settings.is_on(keys.SOUND):
            self.app.audio.play(SOUNDS, name)

    def control(self, input: Input) -> None:
        for button, choice in ((keys.SOUND_ON, "on"), (keys.SOUND_OFF, "off")):
            if input.pressed(button):
                self.app.settings.set(keys.SOUND.key, choice)
                self.app.audio.stop()
                self.sound("say")
        if input.pressed(keys.ESCAPE):
            self._give_up()
        elif input.released and panel.MENU_SPOT.holds(*input.anchor):
            self.open_overlay()
        elif self.initials:
            self._enter_initials(self.initials, input)
        elif self.ending:
            if input.pressed(keys.START) or input.pressed(keys.ENTER) or input.tapped:
                self._move_on(self.ending)
        elif self.halted:
            self.halted = not (input.pressed(keys.RESUME) or input.tapped)
        elif input.pressed(keys.PAUSE):
            self.halted = True
        else:
            moves = [move for move, key in MOVE_KEYS.items() for _ in range(input.count(key))]
            for move in moves + self._gestures.moves(input, self.game.view()):
                self.play(move)

    def _give_up(self) -> None:
        if not self.game.over:
            self.play("end")
        self.close()

    def _move_on(self, ending: Ending) -> None:
        if not (ending.read and self.game.over):
            ending.hurry()
        elif self.earns_a_place:
            self.initials = Initials(self.sound)
        else:
            self.close()

    def _enter_initials(self, initials: Initials, input: Input) -> None:
        before = initials.name
        initials.update(input)
        if initials.name != before:
            self.post_score(initials.name)
        if initials.done:
            self.close()

    def extras(self) -> list[Item]:
        return [Item("Back to the title", self._give_up, hint="Ends this game.")]

    @property
    def busy(self) -> bool:
        return self.halted or self.ending is not None

    def tick(self) -> None:
        if self.app.settings.is_on(keys.PREVIEW):
            self.assist()
        if not self.busy:
            self.play("wait 1")

    def duration(self, move: str) -> int:
        if move.split() != ["settle"]:
            return super().duration(move)
        game, ticks = self.game.copy(), 1
        while not any(isinstance(event, Lock) for event in game.apply("wait 1")):
            ticks += 1
        return ticks

    def react(self, events: list[Event]) -> None:
        if not events:
            return
        kinds = [event.kind for event in events]
        if name := next((kind for kind in SOUNDED if kind in kinds), None):
            self.sound(name)
        for event in events:
            if isinstance(event, Score):
                self._points.append(Points(event.cell, event.points, self._clock))
            elif isinstance(event, Say):
                self._message_until = self._clock + 240 + 4 * len(event.text)
            elif isinstance(event, Lock):
                self._gestures.cancel()
        if self.game.over or any(isinstance(event, LevelComplete) for event in events):
            self.ending = Ending(events)
            self._note_progress()
            if not self.ending.arrived:
                self.sound("drive")
        if self.game.score > self._scores.best or (self.game.over and "ended" not in kinds):
            self.post_score(NO_INITIALS)

    def _note_progress(self) -> None:
        key, reached = f"reached.{self._set}", self._skipped + self.game.level_number
        if self.live and not self.session.launch.trial and reached > self.app.settings.get(key, 1):
            self.app.settings.set(key, reached)

    def animate(self) -> None:
        if self.halted:
            return
        self._clock += 1
        self._points = [p for p in self._points if self._clock - p.since < POINTS_FRAMES]
        if self.ending and self.ending.advance() and self.ending.sound:
            self.sound(self.ending.sound)
        if self.ending and self.ending.read and not self.game.over:
            self.ending, self._points, self._message_until = None, [], 0

    def jumped(self) -> None:
        self.initials, self._points, self._message_until = None, [], 0
        last = len(self.history.moves) - 1
        events = [event for index, event in self.history.events[-200:] if index == last]
        self.ending = Ending(events) if self.game.over else None

    def summary(self) -> str:
        return f"Level {self._skipped + self.game.level_number}, {self.game.score:,} points"

    def notes(self) -> Mapping[str, Any]:
        return {"skipped": self._skipped, "set": self._set} if self._skipped else {}

    def recall(self, notes: Mapping[str, Any]) -> None:
        skipped = max(0, min(int(notes["skipped"]), MAX_LEVELS))
        self._skipped, self._set = skipped, str(notes["set"])
        self._scores = self.session.scores()

    def draw_game(self) -> None:
        view, done = self.game.view(), self.ending.level if self.ending else None
        shown = done or view
        self._scenery.picture(shown.rows, shown.sky, shown.road).cover(FIELD.left, FIELD.top)
        if self.ending:
            prompt = "Press SPACE" if self.live and self.game.over and self.ending.read else ""
            self.ending.draw(prompt, verdict=not self.initials)
        else:
            self._draw_building(view)
        for points in self._points:
            left, top = look.corner(points.cell)
            rise = (self._clock - points.since) // 3 * 2
            look.outlined(left + CELL // 2, top - rise, str(points.amount), look.YELLOW)
        number, name = (done.number, done.name) if done else (view.level_number, view.level_name)
        high = max(self._scores.best, view.score if self.live and not self.history.assisted else 0)
        panel.draw_panel(view.score, self._skipped + number, name, high)
        if self.live:
            silent = not self.app.settings.is_on(keys.SOUND)
            panel.draw_player_marks(["assisted"] * self.history.assisted + ["sound off"] * silent)
        if self.initials:
            self.initials.draw(view.score, self.app.keymap)
        elif self.halted:
            self._draw_pause()

    def _draw_building(self, view: View) -> None:
        if self._clock < self._message_until:
            panel.draw_message(view)
        if self.live and self.history.assisted and self.app.settings.is_on(keys.PREVIEW):
            panel.draw_preview(self.game.next_piece)
        if self.app.settings.is_on(keys.GUIDE):
            panel.draw_landing(view)
        panel.draw_open_end(view, self._clock)
        SPRITES[view.piece].draw(*look.corner(view.cell))

    def _draw_pause(self) -> None:
        box = FIELD.centred(280, 100)
        look.plate(box)
        look.headline(box.centre_x, box.top + 14, "PAUSED")
        key = self.app.keymap.name(keys.RESUME)
        TALL.centred(box.centre_x, box.top + 72, f"Press {key} to go on", look.WHITE)
