"""The moves that the server makes: a rival's, and a pass for someone whose time has run out."""

import asyncio
import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from time import monotonic

from engine.fault import Fault
from tools.party.client import Client
from tools.party.game import PartyGame
from tools.party.limits import Limits

UNANSWERED_ROUNDS = 2
"""After this many rounds in which no person has moved, the clock waits for one to."""
RETRY_SECONDS = 1


class ServerTurns:
    """A room's rivals and its clock, which both wait while no player is connected."""

    def __init__(self, game: PartyGame, limits: Limits, play: Callable[[str], None]) -> None:
        """`play` makes a move for the seat whose turn it is, and then calls `schedule`."""
        self._game, self._limits, self._play = game, limits, play
        self._task: asyncio.Task[None] | None = None
        self._timed_turn: object = None
        """The turn that `_deadline` was set for."""
        self._deadline: float | None = None
        self._timeouts = 0

    @property
    def seconds_left(self) -> int | None:
        return None if self._deadline is None else max(math.ceil(self._deadline - monotonic()), 0)

    def forget_timeouts(self) -> None:
        """Somebody is there, so a clock that has stopped may run again."""
        self._timeouts = 0

    def schedule(self, clients: Iterable[Client], moved: bool) -> None:
        """Begin the server's next move, if it has one. Unless `moved`, only the clients changed."""
        game = self._game
        attended = game.in_play and any(game.seat_of(client.key) for client in clients)
        if self._task and not self._task.done() and attended and not moved:
            return
        if self._task:
            self._task.cancel()
        rival_is_next = attended and game.match.computers.rival_is_next
        self._set_deadline(attended and not rival_is_next)
        if rival_is_next:
            self._task = asyncio.create_task(self._let_rival_move())
        elif self._deadline is not None:
            self._task = asyncio.create_task(self._pass_at(self._deadline))
        else:
            self._task = None

    def _set_deadline(self, person_is_next: bool) -> None:
        """A turn keeps its deadline through the several moves that it may hold."""
        state, rules = self._game.state, self._game.match.game
        has_stopped = self._timeouts >= UNANSWERED_ROUNDS * len(state.guests)
        turn = state.game, rules.turn, rules.seat_to_move, state.clock
        if not (person_is_next and state.clock) or has_stopped:
            self._timed_turn = self._deadline = None
        elif turn != self._timed_turn:
            self._timed_turn, self._deadline = turn, monotonic() + state.clock

    async def _let_rival_move(self) -> None:
        started, thought = monotonic(), self._game.match.computers.think()
        try:
            while True:
                next(thought)
                await asyncio.sleep(0)
        except StopIteration as done:
            move: str = done.value
        if not move.endswith("pass"):
            await asyncio.sleep(started + self._limits.rival_pause_seconds - monotonic())
        await self._play_until_stored(move)

    async def _pass_at(self, deadline: float) -> None:
        await asyncio.sleep(deadline - monotonic())
        self._timeouts += 1
        await self._play_until_stored(f"{self._game.match.game.seat_to_move} pass")

    async def _play_until_stored(self, move: str) -> None:
        """Any change to the game, this move included, cancels the task and so ends the loop."""
        while True:
            with suppress(Fault):
                self._play(move)
            await asyncio.sleep(RETRY_SECONDS)
