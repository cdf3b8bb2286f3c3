"""What a level's script has yet to do."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from carts.roadhog.bits import empty_cells
from carts.roadhog.field import Rows
from carts.roadhog.level import Level
from carts.roadhog.levelstate import LevelState
from carts.roadhog.solver.hand import Hand

Triggers = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Outlook:
    """The field as it will be once some triggers have fired."""

    rows: Rows
    speed: float
    empty: int
    reach: int


def outlook(site: LevelState, hand: Hand, triggers: Iterable[int] = ()) -> Outlook:
    site = site.copy()
    for number in triggers:
        if number not in site.script.fired:
            site.fire(number)
    empty = empty_cells(site.rows)
    return Outlook(site.rows, site.speed, empty, hand.reach(empty, site.speed))


def pending(site: LevelState, condition: str) -> list[tuple[Any, int]]:
    """The value and number of each such trigger that will change the field or the speed."""
    return sorted(
        (trigger.when.value, number)
        for number, trigger in enumerate(site.level.triggers)
        if trigger.when.name == condition
        and number not in site.script.fired
        and any(action.name in ("place", "remove", "speed") for action in trigger.do)
    )


def scripted(level: Level, name: str) -> list[Any]:
    """The value of every such action in the script."""
    return [do.value for trigger in level.triggers for do in trigger.do if do.name == name]
