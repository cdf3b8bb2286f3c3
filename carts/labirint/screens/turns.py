"""Whose action comes next: people's orders wait until the computer players have had their turns."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from carts.labirint import events
from carts.labirint.rules import Labirint
from carts.labirint.view import Seat, View
from engine.game import Event
from engine.grid import Cell
from engine.history import History
from engine.work import Task

if TYPE_CHECKING:
    from carts.labirint.rival.player import Rival

RIVAL_PAUSE_FRAMES = 9
TYPE_AHEAD = 4


@dataclass(frozen=True)
class Order:
    player: int
    action: str
    """A move's text after the player's number."""
    then_pass: bool = False


def people(view: View) -> list[Seat]:
    return [seat for seat in view.players if not seat.computer]


def from_current(view: View) -> list[Seat]:
    """The players in the order of their coming turns."""
    return sorted(view.players, key=lambda seat: seat.number < view.current)


class Turns:
    def __init__(self, history: History[Labirint], play: Callable[[str], object]) -> None:
        self._history, self._play = history, play
        self.starts: dict[int, Cell] = {}
        """The cells that were chosen. Each is for that player's eyes only."""
        self.computers: set[int] = set()
        self.last_farewell = -1
        """The move at which a person last left."""
        self.orders: deque[Order] = deque()
        self._rivals: dict[int, Rival] = {}
        self._thought: Task[str] | None = None
        self._waited = 0

    def jumped(self, history: History[Labirint]) -> None:
        """Carry on from an earlier or later point of the same game."""
        self._history, self._thought = history, None
        self._rivals.clear()
        self.orders.clear()
        for number in [number for number in self.starts if number > history.game.joined]:
            del self.starts[number]
            self.computers.discard(number)

    def hear(self, move: int, event: Event) -> None:
        if self._thought:
            # A thought cannot be broken off cleanly, so the rivals must read the history again.
            self._thought = None
            self._rivals.clear()
        if isinstance(event, events.Joined) and not event.dark:
            words = self._history.moves[move].lower().split()[1:]
            if words[0] == "computer":
                self.computers.add(event.player)
                del words[0]
            self.starts[event.player] = int(words[0]), int(words[1])
        elif isinstance(event, events.Left):
            if event.player not in self.computers:
                self.last_farewell = move
            self._rivals.pop(event.player, None)
            self.orders.clear()
        for rival in self._rivals.values():
            rival.hear(event)

    def order(self, order: Order, view: View) -> None:
        """Only someone with no company but computers may type ahead."""
        if len(self.orders) < (TYPE_AHEAD if len(people(view)) == 1 else 1):
            self.orders.append(order)

    def advance(self, view: View) -> None:
        """Make at most one action. Raises `IllegalMove` if an order is refused."""
        if view.current in self.computers:
            self._let_rival_play(view)
        elif self.orders:
            numbers = [seat.number for seat in from_current(view)]
            skipped = numbers[: numbers.index(self.orders[0].player)]
            if self.computers.intersection(skipped):
                self._play(f"{view.current} pass")
            else:
                self._obey(self.orders.popleft())

    def _obey(self, order: Order) -> None:
        self._play(f"{order.player} {order.action}")
        after = self._history.game.view()
        if order.then_pass and after.legal_moves and after.current == order.player and after.done:
            self._play(f"{order.player} pass")

    def _let_rival_play(self, view: View) -> None:
        self._thought = self._thought or Task(self._rival(view.current).think(view))
        self._waited += 1
        move = self._thought.advance()
        if move and (self.orders or move.endswith("pass") or self._waited > RIVAL_PAUSE_FRAMES):
            self._thought, self._waited = None, 0
            self._play(move)

    def _rival(self, number: int) -> "Rival":
        from carts.labirint.rival.player import Rival  # The first frame does not wait for it.

        if number not in self._rivals:
            rival = self._rivals[number] = Rival(number, self.starts[number])
            for _, event in self._history.events:
                rival.hear(event)
        return self._rivals[number]

    def length_before_last_order(self) -> int:
        """How many moves there were before the last thing that a person chose to do."""
        moves = self._history.moves
        rivals = {str(number) for number in self.computers}
        for index in reversed(range(len(moves))):
            who, _, action = moves[index].partition(" ")
            ends_own_action = action == "pass" and moves[index - 1].startswith(f"{who} ")
            if who not in rivals and not ends_own_action:
                return index
        return 0
