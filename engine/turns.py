"""The seats that nobody sits in: computer rivals, and a player that stands in for the people."""

from typing import Any

from engine.cart import Cart, Player
from engine.history import History
from engine.work import Task, Work


class ComputerTurns:
    """Each player is shown its own seat's view and the public events, and nothing else."""

    def __init__(self, cart: Cart, history: History[Any]) -> None:
        self._cart, self._history = cart, history
        self.stand_in: Player | None = None
        """Plays every seat that is not a rival's. Whoever sets it also lets it hear the events."""
        self._rivals: dict[int, tuple[Player, int]] = {}  # With how many events each has heard.
        self._task: Task[str] | None = None

    @property
    def rival_is_next(self) -> bool:
        game = self._history.game
        return not game.over and game.seat_to_move in game.computer_seats

    def think(self) -> Work[str]:
        """The next move of the seat whose turn it is."""
        game, events = self._history.game, self._history.events
        seat = game.seat_to_move
        view = game.seat_view(seat)
        if self.stand_in and not self.rival_is_next:
            return (yield from self.stand_in.think(view))
        # A thought cannot be broken off cleanly, so a rival is put back only once it is done.
        known = self._rivals.pop(seat) if seat in self._rivals else None
        earliest = max(len(events) - self._cart.rival_memory, 0)
        rival, heard = (
            known if known and known[1] >= earliest else (self._cart.rival(view), earliest)
        )
        for _, event in events[heard:]:
            rival.hear(event)
        move = yield from rival.think(view)
        self._rivals[seat] = rival, len(events)
        return move

    def advance(self) -> str | None:
        """Think for one frame's slice. Gives the move once there is one, until a move is made."""
        self._task = self._task or Task(self.think())
        return self._task.advance()

    def moved(self) -> None:
        self._task = None

    def jumped(self, history: History[Any]) -> None:
        """The past has changed, so the rivals must hear it again."""
        self._history, self._task = history, None
        self._rivals.clear()
