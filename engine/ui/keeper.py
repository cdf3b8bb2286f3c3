"""Stores a game in play: its autosave, save states, replay and score."""

import time
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from engine.fault import reason
from engine.replay import Replay
from engine.saves import CONTINUE, UNFINISHED, stored_id
from engine.scores import Score, ScoreTable
from engine.shelf import write_atomically
from engine.storage import new_id
from engine.ui import thumbnail

if TYPE_CHECKING:
    from engine.ui.play import PlayScreen

AUTOSAVE_FRAMES = 180
MOVES_WORTH_KEEPING = 10


class Keeper:
    def __init__(self, screen: "PlayScreen[Any]") -> None:
        self._screen = screen
        self._app, self._saves = screen.app, screen.session.saves
        self._launch = screen.session.launch
        self.id = new_id()
        """Names the game's replay and its score."""
        self.changed = False
        self._earlier_ids: list[str] = []
        self._entry: Score | None = None
        self._holds_continue = False
        self._saved_at = -AUTOSAVE_FRAMES

    @property
    def _table(self) -> ScoreTable:
        return self._screen.session.scores(self._screen.history.setup)

    def carry_on(self, replay: Replay) -> None:
        """Be the game that was stored, and not a new one."""
        self.id = stored_id(replay) or self.id
        self._entry = self._table.entry(self.id)

    def fork(self) -> None:
        """Go on as a different game, so that a score already earned keeps its own replay."""
        if self._entry:
            self.store()
        self._rename()

    def _rename(self) -> None:
        self._earlier_ids.append(self.id)
        self.id, self._entry = new_id(), None

    def _avoid_twin(self) -> None:
        """Another running copy may have continued this same game, and scored with it."""
        if self._table.entry(self.id) not in (None, self._entry):
            self._rename()

    def replay(self) -> Replay:
        screen = self._screen
        notes = {"id": self.id, "summary": screen.summary(), "screen": screen.notes()}
        return Replay.of(screen.history, notes)

    def autosave_if_due(self) -> None:
        if self._app.frame - self._saved_at >= AUTOSAVE_FRAMES:
            self.store()

    def store(self) -> None:
        """Keep an unfinished game to be continued, and a finished or scoring one as a replay."""
        if not self.changed or self._launch.trial:
            return
        self.changed, self._saved_at = False, self._app.frame
        over, storage = self._screen.game.over, self._app.storage
        if over or self._entry:
            self._avoid_twin()
        data, slot = self.replay().encode(), self._saves.slot(CONTINUE)
        if over or self._entry:
            storage.save(self._saves.replay(self.id), data)
        waiting = self._saves.peek(slot) if over or not self._holds_continue else None
        is_ours = waiting and stored_id(waiting) in (self.id, *self._earlier_ids)
        if not over:
            if waiting and not is_ours:
                self._put_by(waiting)
            storage.save(slot, data)
        elif is_ours:
            storage.remove(slot)
        self._holds_continue = not over
        if self._launch.record:
            try:
                write_atomically(self._launch.record, data)
            except OSError as error:
                self._app.tell(f"Cannot write {self._launch.record}: {reason(error)}.")

    def _put_by(self, other: Replay) -> None:
        """Keep the unfinished game that this one displaces, unless both are mere experiments."""
        experiments = other.assisted and self._screen.history.assisted
        if len(other.moves) >= MOVES_WORTH_KEEPING and not experiments:
            data = replace(other, notes={**other.notes, UNFINISHED: True}).encode()
            if self._app.storage.save(self._saves.replay(stored_id(other) or new_id()), data):
                self._app.tell("Your unfinished game is kept in the menu, under Replays.")

    def save_state(self, slot: str) -> None:
        self._screen.draw_thumbnail()
        replay = self.replay()
        extra = {"thumbnail": thumbnail.capture(), "saved": time.strftime("%d %b %H:%M")}
        data = replace(replay, notes={**replay.notes, **extra}).encode()
        saved = self._app.storage.save(self._saves.slot(slot), data)
        self._app.tell("State saved." if saved else "The state could not be saved.")

    def post_score(self, name: str) -> None:
        self._avoid_twin()
        game, now = self._screen.game, time.time_ns() // 1_000_000
        self._entry = Score(self.id, name, game.score, now, game.level_number)
        self._table.post(self._entry)
        self.store()  # So that, even after a kill, the score's replay reaches that score.
