"""The computer player."""

from carts.roadhog.level import level_of_set
from carts.roadhog.rules import Roadhog
from carts.roadhog.solver.builder import Builder
from carts.roadhog.solver.flight import Flight, Landing, can_fly
from carts.roadhog.solver.hand import FASTEST, UNHURRIED, Hand
from carts.roadhog.view import View
from engine.game import Event, Setup
from engine.history import History
from engine.work import Work


class Driver:
    """Uses the first of its hands that can get a piece there in time, and plans for the last."""

    def __init__(self, setup: Setup, hands: tuple[Hand, ...] = (UNHURRIED, FASTEST)) -> None:
        self.setup = setup
        self._hands = hands
        self._builder = Builder(hands[-1])
        self._flight: Flight | None = None

    def think(self, view: View) -> Work[str]:
        if not (self._flight and self._flight.on_course(view)):
            landing = yield from self._aim(view)
            hand = next(hand for hand in self._hands if can_fly(view, landing, hand))
            self._flight = Flight(view, landing, hand)
        return self._flight.next_move(view)

    def hear(self, event: Event) -> None:
        """The view says everything that an event could."""

    def _aim(self, view: View) -> Work[Landing]:
        level = level_of_set(self.setup.levels[view.level_number - 1], view.level_number)
        return self._builder.choose(level, view)

    def play_out(self) -> Work[History[Roadhog]]:
        """Play a whole game from its setup."""
        history = History(self.setup, Roadhog(self.setup), assisted=True)
        while not history.game.over:
            yield
            history.play((yield from self.think(history.game.view())))
        return history
