"""Choosing a step: the best gain for the moves it takes, reckoned on the walker's own sheet."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from heapq import heappop, heappush

from carts.labirint.rival.outlook import Edge, Floor, Outlook
from carts.labirint.rival.sheet import TO_EDGE, Point
from engine.work import Work

# Costs in moves, tuned on generated mazes.
OVERHEAD = 0.5
WALL_DETOUR, TRAP_DETOUR, PATH_DETOUR = 1.5, 16.0, 15.0
# A trap or the path may be the only way on, so each has a small worth, which fades with use.
LEAP = 0.06
UNLIKELY, WORTH_A_BOMB, SURELY_A_TRAP, SURELY_THE_PATH = 0.05, 0.3, 0.9, 2.5


@dataclass(frozen=True)
class Aim:
    worth: Callable[[Point], float]
    """Of reaching a cell: about 1 at best."""
    outside: float
    """The worth of stepping outside."""


class Planner:
    """Dijkstra's search, which stops once nothing further off can beat the best goal so far."""

    def __init__(self, outlook: Outlook, aim: Aim, exits_found: Collection[str]) -> None:
        self._outlook, self._aim, self._exits_found = outlook, aim, exits_found
        self.bomb_cost: float | None = None
        """None if there is no bomb to use."""
        self._best, self._choice = 0.0, "move north"
        self._queue: list[tuple[float, Point, str]] = []

    def first_action(self, start: Point) -> Work[str]:
        self._queue.append((0.0, start, ""))
        reached = set()
        while self._queue:
            cost, at, first = heappop(self._queue)
            if max(1.0, self._aim.outside) / (cost + 1 + OVERHEAD) <= self._best:
                break
            if at not in reached:
                reached.add(at)
                for direction, half in TO_EDGE.items():
                    if at + 2 * half not in reached:
                        self._look(at, direction, cost, first)
                yield
        return self._choice

    def _look(self, at: Point, direction: str, cost: float, first: str) -> None:
        half = TO_EDGE[direction]
        edge = self._outlook.edge(at + half, direction in self._exits_found)
        self._consider(self._aim.outside * edge.exit, cost + 1, first or f"move {direction}")
        if edge.internal < UNLIKELY:
            return
        ahead = at + 2 * half
        floor = self._outlook.floor(ahead)
        gain = _gain(self._aim.worth(ahead), floor)
        for action, chance, moves in self._ways_through(edge):
            opening = first or f"{action} {direction}"
            self._consider(chance * gain, cost + moves, opening)
            if chance > UNLIKELY and floor.trap < SURELY_A_TRAP and floor.path < SURELY_THE_PATH:
                hazard = TRAP_DETOUR * floor.trap + PATH_DETOUR * floor.path
                detour = WALL_DETOUR * (1 / chance - 1) + hazard
                heappush(self._queue, (cost + moves + detour, ahead, opening))

    def _ways_through(self, edge: Edge) -> list[tuple[str, float, float]]:
        """Each action, its chance of success, and its cost."""
        ways = [("move", edge.open, 1.0)]
        if self.bomb_cost is not None and edge.open < WORTH_A_BOMB:
            ways.append(("explode", edge.internal, 1 + self.bomb_cost))
        return ways

    def _consider(self, gain: float, cost: float, first: str) -> None:
        if (score := gain / (cost + OVERHEAD)) > self._best:
            self._best, self._choice = score, first


def _gain(worth: float, floor: Floor) -> float:
    safe = (1 - floor.trap) * max(0.0, 1 - floor.path)
    leap = floor.trap + min(floor.path, 1.0)
    return worth * safe + LEAP * leap / (1 + floor.falls + floor.path) ** 2
