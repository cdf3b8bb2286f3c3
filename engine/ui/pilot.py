"""Moves from a replay, a script or a computer player, fed to a screen at a watchable pace."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from engine.cart import Player
from engine.work import Task

if TYPE_CHECKING:
    from engine.ui.play import PlayScreen

INSTANT_MOVES_A_FRAME = 4


class Feeder:
    """Spreads a move that takes time over that many frames."""

    def __init__(self, screen: "PlayScreen[Any]", next_move: Callable[[], str | None]) -> None:
        self._screen, self._next_move = screen, next_move
        self._ticks = 0
        self._rest = 0 if screen.realtime else screen.move_frames

    @property
    def idle(self) -> bool:
        return not self._ticks

    def step(self) -> None:
        screen = self._screen
        if screen.busy:
            return
        if self._rest:
            self._rest -= 1
            return
        for _ in range(INSTANT_MOVES_A_FRAME):
            if screen.game.over:
                self._ticks = 0
                return
            if not self._ticks:
                move = self._next_move()
                if move is None:
                    return
                self._ticks = screen.duration(move)
                if not self._ticks:
                    screen.play(move)
            if self._ticks:
                cut = any(event.cuts_wait for event in screen.play("wait 1"))
                self._ticks = 0 if cut else self._ticks - 1
                return
            if not screen.realtime:
                self._rest = screen.move_frames
                return


class Pilot:
    """A player at the controls, thinking a slice on each frame."""

    def __init__(self, screen: "PlayScreen[Any]", player: Player) -> None:
        self._screen, self._player = screen, player
        self._feeder = Feeder(screen, self._think)
        self._task: Task[str] | None = None

    def step(self) -> None:
        screen = self._screen
        if not screen.history.moves:
            for move in screen.session.cart.opening(screen.history.setup):
                screen.play(move)
        self._feeder.step()

    def _think(self) -> str | None:
        self._task = self._task or Task(self._player.think(self._screen.game.view()))
        move = self._task.advance()
        if self._task.done:
            self._task = None
        return move
