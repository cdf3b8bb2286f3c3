"""The list of moves behind replays, saves, rewind and seeking."""

from bisect import bisect_left
from copy import copy
from typing import Any, Generic, TypeVar

from engine.fault import IllegalMove
from engine.game import MAX_WAIT, Event, Game, Setup, wait_ticks

G = TypeVar("G", bound=Game[Any])

MAX_MOVES = 250_000
SNAPSHOT_EVERY = 32


class History(Generic[G]):
    """A live game, and the moves that lead to it from its setup."""

    def __init__(self, setup: Setup, game: G, assisted: bool = False) -> None:
        self.setup = setup
        self.game = game
        self.assisted = assisted
        self.moves: list[str] = []
        self.events: list[tuple[int, Event]] = []
        """Each event so far, with the index of its move."""
        self._snapshots = [game.copy()]  # Item N is the game before move N * SNAPSHOT_EVERY.
        self._wait_is_open = False

    @property
    def room(self) -> int:
        """How many more moves the game can hold."""
        return MAX_MOVES - len(self.moves)

    def play(self, move: str, merge: bool = True) -> list[Event]:
        """Apply and record a move. A wait joins the one before it unless `merge` is off."""
        move = " ".join(move.split())
        index = len(self.moves)
        if not self.room:
            raise IllegalMove(f"a game holds at most {MAX_MOVES:,} moves")
        if index == len(self._snapshots) * SNAPSHOT_EVERY:
            self._snapshots.append(self.game.copy())
        events = self.game.apply(move)
        ticks = wait_ticks(move)
        total = ticks + wait_ticks(self.moves[-1]) if ticks and self._wait_is_open else 0
        if merge and 0 < total <= MAX_WAIT:
            index -= 1
            self.moves[index] = f"wait {total}"
            del self._snapshots[index // SNAPSHOT_EVERY + 1 :]
        else:
            self.moves.append(move)
        self._wait_is_open = bool(ticks) and not any(event.cuts_wait for event in events)
        self.events.extend((index, event) for event in events)
        return events

    def truncate(self, count: int) -> None:
        """Go back to the game after its first `count` moves, in time that ignores its length."""
        snapshot = min(count // SNAPSHOT_EVERY, len(self._snapshots) - 1)
        start = snapshot * SNAPSHOT_EVERY
        again = self.moves[start:count]
        del self.moves[start:]
        del self._snapshots[snapshot + 1 :]
        del self.events[bisect_left(self.events, start, key=lambda item: item[0]) :]
        self.game = self._snapshots[snapshot].copy()
        self._wait_is_open = False
        for move in again:
            self.play(move, merge=False)

    def rewind_ticks(self, ticks: int) -> None:
        """Take back this much time, and the moves made during it."""
        count = len(self.moves)
        while count and ticks > 0:
            count -= 1
            ticks -= wait_ticks(self.moves[count])
        self.truncate(count)
        if ticks < 0:
            self.play(f"wait {-ticks}")

    def as_json(self) -> dict[str, object]:
        """The result, as `--json` prints it."""
        events = [{**event.as_json(), "move": index} for index, event in self.events]
        result = {"game": self.setup.game, "outcome": self.game.outcome, "score": self.game.score}
        return {**result, "events": events}

    def branch(self, count: int) -> "History[G]":
        """A separate history of the first `count` moves."""
        other = copy(self)
        other.moves, other.events = self.moves[:], self.events[:]
        other._snapshots = self._snapshots[:]
        other.truncate(count)
        return other
