"""Stores a game in play: its autosave, save states, replay and score."""

import time
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from engine.fault import reason
from engine.replay import Replay
from engine.saves import CONTINUE
from engine.scores import Score
from engine.shelf import write_atomically
from engine.storage import new_id
from engine.ui import thumbnail

if TYPE_CHECKING:
    from engine.ui.play import PlayScreen

AUTOSAVE_FRAMES = 180


class Keeper:
    def __init__(self, screen: "PlayScreen[Any]") -> None:
        self._screen = screen
        self._app, self._saves = screen.app, screen.session.saves
        self._launch = screen.session.launch
        self.id = new_id()
        self.changed = False
        self._earlier_ids: list[str] = []
        self._posted = False
        self._saved_at = -AUTOSAVE_FRAMES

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
        data, storage = self.replay().encode(), self._app.storage
        if self._screen.game.over or self._posted:
            storage.save(self._saves.replay(self.id), data)
        if self._screen.game.over:
            waiting = self._saves.peek(self._saves.slot(CONTINUE))
            if waiting and waiting.notes.get("id") in (self.id, *self._earlier_ids):
                storage.remove(self._saves.slot(CONTINUE))
        else:
            storage.save(self._saves.slot(CONTINUE), data)
        if self._launch.record:
            try:
                write_atomically(self._launch.record, data)
            except OSError as error:
                self._app.tell(f"Cannot write {self._launch.record}: {reason(error)}.")

    def save_state(self, slot: str) -> None:
        self._screen.draw_game()
        replay = self.replay()
        extra = {"thumbnail": thumbnail.capture(), "saved": time.strftime("%d %b %H:%M")}
        data = replace(replay, notes={**replay.notes, **extra}).encode()
        saved = self._app.storage.save(self._saves.slot(slot), data)
        self._app.tell("State saved." if saved else "The state could not be saved.")

    def post_score(self, name: str) -> None:
        history = self._screen.history
        game, now = history.game, time.time_ns() // 1_000_000
        table = self._screen.session.scores(history.setup)
        table.post(Score(self.id, name, game.score, now, game.level_number))
        self._posted = True

    def fork(self) -> None:
        """Go on as a different game, so that a score already earned keeps its own replay."""
        if self._posted:
            self.store()
        self._earlier_ids.append(self.id)
        self.id, self._posted = new_id(), False
