"""The name and the arguments under which `LevelState` was first released."""

from carts.roadhog.field import Rows
from carts.roadhog.level import Level
from carts.roadhog.levelstate import LevelState
from carts.roadhog.road import Road
from engine.runner import ScriptState


class Site(LevelState):
    def __init__(
        self,
        level: Level,
        rows: Rows,
        road: Road,
        speed: float,
        locked: int = 0,
        score: int = 0,
        scored: int = 0,
        fired: tuple[int, ...] = (),
        message: str = "",
        dealt: str = "",
    ) -> None:
        script = ScriptState(fired, messages=(message,) if message else ())
        super().__init__(level, rows, road, speed, locked, score, scored, script, dealt)

    @property
    def fired(self) -> tuple[int, ...]:
        return self.script.fired

    @property
    def message(self) -> str:
        return "".join(self.script.messages[-1:])
