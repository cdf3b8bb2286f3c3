"""Which of a level's triggers might fire, and what is sure to follow from those that must."""

from dataclasses import dataclass, replace

from carts.roadhog.bits import ROW, bit, mask
from carts.roadhog.field import is_scenery
from carts.roadhog.level import Level
from carts.roadhog.levelstate import TICKS_A_SECOND, LevelState
from carts.roadhog.pieces import OPENINGS, POINTS
from carts.roadhog.solver import clockwork
from carts.roadhog.solver.clockwork import Clockwork
from carts.roadhog.solver.ground import Ground
from engine.lint import highest
from engine.triggers import Trigger, actions_named
from engine.work import Work

MAX_ROUNDS = 12
"""If triggers are still opening the way for others after this many, all are taken to."""


@dataclass(frozen=True)
class Prospects:
    begun: LevelState
    """The level once its `start` triggers have fired."""
    possible: tuple[Trigger, ...]
    """The triggers that might fire after that. The rest certainly do not."""
    ground: Ground
    by_pieces: Clockwork
    by_time: Clockwork

    @property
    def script_may_win(self) -> bool:
        return bool(actions_named(self.possible, "win"))

    @property
    def fatal(self) -> list[Trigger]:
        """The triggers that lose the game as soon as their condition is met."""
        fired = [self.begun.level.triggers[number] for number in self.begun.script.fired]
        return [
            trigger
            for trigger in self.possible
            if actions_named([trigger], "lose")
            and not trigger.only_if
            and all(highest([*fired, *self.possible], name) < n for name, n in trigger.unless)
        ]

    def hazardous_ground(self) -> Ground:
        """The ground, less what the script is sure to take from a player who is to win."""
        ground, fatal = self.ground, self.fatal
        unusable = mask(t.when.value for t in fatal if t.when.name == "lands")
        layer = unusable & ground.bare
        while layer := layer >> ROW & ground.usable:  # These could only be laid on such a cell.
            unusable |= layer
            layer &= ground.bare
        # A script that lengthens the road can take it past a trigger that has had its turn.
        placed = [action.value[1] for action in actions_named(self.possible, "place")]
        lengthens = actions_named(self.possible, "finish") or any(p in OPENINGS for p in placed)
        barred = 0 if lengthens else mask(t.when.value for t in fatal if t.when.name == "reaches")
        return replace(
            ground, usable=ground.usable & ~unusable, barred=barred, doomed=self._doomed()
        )

    def _doomed(self) -> dict[tuple[int, int], int]:
        freed = [action.value for action in actions_named(self.possible, "remove", "clear")]
        doomed: dict[tuple[int, int], int] = {}
        for number, due in self.by_pieces.first_fired.items():
            for action in actions_named([self.begun.level.triggers[number]], "place"):
                cell, thing = action.value
                if is_scenery(thing) and cell not in freed and not bit(cell) & self.ground.finishes:
                    doomed.setdefault(cell, due)
        return doomed


def prospects(level: Level) -> Work[Prospects]:
    begun = LevelState.of(level)
    begun.begin()
    by_pieces = yield from clockwork.by_pieces(begun)
    by_time = yield from clockwork.by_time(begun)
    fired = [level.triggers[number] for number in begun.script.fired]
    waiting = [
        trigger
        for number, trigger in enumerate(level.triggers)
        if (trigger.repeats or number not in begun.script.fired)
        and number not in by_pieces.too_late | by_time.too_late
        and not _is_past_deadline(trigger, by_pieces.deadline, by_time.deadline)
    ]
    possible: list[Trigger] = []
    for _ in range(MAX_ROUNDS):
        ground = Ground.of(begun, possible)
        on_road = any(trigger.when.name in ("reaches", "score") for trigger in waiting)
        touched = (yield from ground.touched()) if on_road else 0
        still_waiting = []
        for trigger in waiting:
            yield
            if _might_fire(trigger, [*fired, *possible], ground, touched):
                possible.append(trigger)
            else:
                still_waiting.append(trigger)
        if len(still_waiting) == len(waiting):
            break
        waiting = still_waiting
    else:
        possible += waiting
        ground = Ground.of(begun, possible)
    return Prospects(begun, tuple(possible), ground, by_pieces, by_time)


def _is_past_deadline(trigger: Trigger, pieces: int | None, ticks: int | None) -> bool:
    name, value = trigger.when.name, trigger.when.value
    if pieces and name in ("pieces", "every"):
        return bool(value > pieces)
    return bool(ticks and name == "seconds" and value * TICKS_A_SECOND > ticks)


def _might_fire(trigger: Trigger, others: list[Trigger], ground: Ground, touched: int) -> bool:
    if any(highest(others, name) < least for name, least in trigger.only_if):
        return False
    match trigger.when.name, trigger.when.value:
        case "reaches", cell:
            return bool(bit(cell) & touched)
        case "lands", cell:
            return bool(bit(cell) & ground.usable)
        case "count", (name, target):
            return bool(highest(others, name) >= target)
        case "score", score:
            givers = [other for other in others if actions_named([other], "points")]
            given = sum(action.value for action in actions_named(givers, "points"))
            road = max(POINTS.values()) * touched.bit_count()
            return bool(given + road >= score) or any(giver.repeats for giver in givers)
    return True
