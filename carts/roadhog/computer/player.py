"""The computer player."""

from carts.roadhog.computer.builder import Builder
from carts.roadhog.computer.effort import MOVE, Effort, pass_cost
from carts.roadhog.computer.flight import Flight, Landing, can_fly
from carts.roadhog.computer.pace import FASTEST, UNHURRIED, Pace
from carts.roadhog.computer.planner import Style
from carts.roadhog.level import level_of_set
from carts.roadhog.rules import Roadhog
from carts.roadhog.view import View
from engine.game import Event, Setup
from engine.history import MAX_MOVES, History
from engine.playout import play_out
from engine.work import Work

MAX_PIECES = 400
"""A script that clears pieces away can make a level last for ever."""


class Computer:
    """Uses the first of its paces that can get a piece there in time, and plans for the last."""

    def __init__(
        self,
        setup: Setup,
        hands: tuple[Pace, ...] = (UNHURRIED, FASTEST),
        style: Style | None = None,
        effort: Effort | None = None,
    ) -> None:
        self.setup = setup
        self.effort = effort or Effort()
        self._paces = hands
        self._builder = Builder(hands[-1], self.effort, style)
        self._flight: Flight | None = None

    @property
    def ever_had_a_plan(self) -> bool:
        return self._builder.ever_had_a_plan

    def think(self, view: View) -> Work[str]:
        if not (self._flight and self._flight.on_course(view)):
            landing = yield from self._aim(view)
            against_the_clock = view.next_alarm is not None
            paces = self._paces[-1:] if against_the_clock else self._paces
            pace = next(pace for pace in paces if can_fly(view, landing, pace))
            self._flight = Flight(view, landing, pace)
        return self._flight.next_move(view)

    def hear(self, event: Event) -> None:
        """The view says everything that an event could."""

    def _aim(self, view: View) -> Work[Landing]:
        level = level_of_set(self.setup.levels[view.level_number - 1], view.level_number)
        return self._builder.choose(level, view)

    def play_out(self) -> Work[History[Roadhog]]:
        """Play a whole game from its setup, and give up once it cannot be won."""
        history = History(self.setup, game := Roadhog(self.setup), assisted=True)

        def think() -> Work[str]:
            view = game.view()
            resigns = view.pieces_locked >= MAX_PIECES or self._builder.is_beaten(game.level, view)
            return "end" if resigns else (yield from self.think(view))

        def play(move: str) -> None:
            script = game.script_state
            history.play(move)
            self.effort.spent += MOVE
            if game.script_state is not script:
                self.effort.spent += pass_cost(game.level)

        yield from play_out(game, think, play, MAX_MOVES)
        return history
