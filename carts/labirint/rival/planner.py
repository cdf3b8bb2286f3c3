"""Choosing a step: the best gain for the moves it takes, reckoned on the walker's own sheet."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from heapq import heappop, heappush

from carts.labirint.rival.outlook import Outlook
from carts.labirint.rival.sheet import TO_EDGE, Point
from engine.work import Work

P = dict(PATIENCE=0.5, TRAP=16.0, PATH=6.0, MISS=1.5, AHEAD=0.0, BOMB=1.5, LEAP=0.06,POW=1,OPOW=0.8,BOPEN=0.3, REFILL=0.1, EXITP=0.5,W=4,CB=1.0,STALE=300,OUT=0.0)
LIKELY = 0.05


@dataclass(frozen=True)
class Aim:
    worth: Callable[[Point], float]
    """Of reaching a cell, from 0 to 1."""
    outside: float
    """The worth of stepping outside."""
    bomb_cost: float | None


@dataclass(frozen=True)
class Step:
    direction: str
    bomb: bool


def plan(outlook: Outlook, start: Point, aim: Aim, exits: Collection[str]) -> Work[Step]:
    best, choice = 0.0, Step("north", bomb=False)
    queue: list[tuple[float, Point, int, Step | None]] = [(0.0, start, 0, None)]
    seen = set()
    most = max(1.0, aim.outside) * (1 + max(0,P["AHEAD"]) * 3)
    order = 0
    while queue:
        cost, at, _, first = heappop(queue)
        if at in seen:
            continue
        seen.add(at)
        if most / (cost + 1 + P["PATIENCE"]) <= best:
            break
        yield
        for direction, half in TO_EDGE.items():
            ahead = at + 2 * half
            if ahead in seen:
                continue
            edge = outlook.edge(at + half, direction in exits)
            walk = first or Step(direction, bomb=False)
            score = aim.outside * edge.exit / (cost + 1 + P["EXITP"])
            if score > best:
                best, choice = score, walk
            if edge.internal < LIKELY:
                continue
            floor = outlook.floor(ahead)
            trap, path = floor.trap, floor.path
            gain = aim.worth(ahead) ** P["POW"]
            if gain > 0.01 and P["AHEAD"]:
                gain *= 1 + P["AHEAD"] * sum(aim.worth(ahead + 2*h) * outlook.edge(ahead+h).open for h in TO_EDGE.values() if h != -half)
            gain = gain * (1 - trap) * max(0.0, 1 - path) + P["LEAP"] * (trap + min(path, 1) / (1+path))
            ways = [(edge.open, 1.0, walk)]
            if aim.bomb_cost is not None and edge.open < P["BOPEN"]:
                ways.append((edge.internal, 1 + aim.bomb_cost, first or Step(direction, bomb=True)))
            for passable, moves, step in ways:
                score = passable ** P["OPOW"] * gain / (cost + moves + P["PATIENCE"])
                if score > best:
                    best, choice = score, step
                if passable > LIKELY and trap < 0.9 and path < 2.5:
                    order += 1
                    detour = P["MISS"] * (1 / passable - 1) + P["TRAP"] * trap + P["PATH"] * path
                    heappush(queue, (cost + moves + detour, ahead, order, step))
    return choice
