"""What is shown when a level or the game ends: the line along the road, and then the verdict."""

from math import sqrt

import pyxel

from carts.roadhog.art.assets import CELL, SPRITES
from carts.roadhog.events import DeadEnd, GameComplete, LevelComplete, PiledUp
from carts.roadhog.screens import look
from carts.roadhog.screens.line import Run
from carts.roadhog.screens.look import FIELD
from engine.game import Event
from engine.rng import Rng
from engine.ui.layout import Rect
from engine.ui.text import TALL

READING_FRAMES = 80
ROCKETS, BURST_FRAMES = 4, 56
SPARKS = (look.YELLOW, look.RED, look.LIME, look.WHITE, look.CYAN)
BANNER = Rect(110, FIELD.top + 96, 420, 116)
DEAD_ENDS = {
    "edge": "The road ran off the edge.",
    "scenery": "The road ran into the scenery.",
    "start": "The road came back to the start.",
    "piece": "The road met a piece that does not fit.",
    "unreachable": "No piece can get to the end of the road.",
}


class Ending:
    def __init__(self, events: list[Event]) -> None:
        self.level: LevelComplete | None = None
        self._run: Run | None = None
        self._pile: PiledUp | None = None
        self._title, self._reason, self.sound = "GAME OVER", "", ""
        self._frames = 0
        for event in events:
            if isinstance(event, LevelComplete):
                self.level, self._run = event, Run(event.road, crashes=False)
                self._title, self.sound = "LEVEL COMPLETE", "level"
                self._reason = f"Bonus {event.points}"
            elif isinstance(event, GameComplete):
                self._title, self.sound = "YOU WIN!", "won"
                self._reason = f"Game over: every road is built. Bonus {event.points}"
            elif isinstance(event, DeadEnd):
                self._run = Run((*event.road, event.cell), crashes=True)
                self._reason, self.sound = DEAD_ENDS[event.reason], "crash"
            elif isinstance(event, PiledUp):
                self._pile = event
                self._reason, self.sound = "The pieces piled up to the top.", "crash"

    @property
    def arrived(self) -> bool:
        return not self._run or self._run.arrived

    @property
    def read(self) -> bool:
        return self._frames >= READING_FRAMES

    def advance(self) -> bool:
        """Move on a frame. True on the one in which the verdict appears."""
        if self._run and not self._run.arrived:
            self._run.advance()
            return False
        self._frames += 1
        return self._frames == 1

    def hurry(self) -> None:
        if self._run and not self._run.arrived:
            self._run.skip()
        elif self._frames:
            self._frames = READING_FRAMES

    def draw(self, prompt: str, verdict: bool = True) -> None:
        if self._run:
            self._run.draw()
        if self._pile:
            SPRITES["crash"].draw(*look.corner(self._pile.cell))
        if not (self.arrived and verdict):
            return
        if self.sound == "won":
            _draw_fireworks(self._frames)
        # Keep the banner off the place that the line has just pointed to.
        high = self._run and self._run.head[1] < BANNER.bottom + CELL
        box = BANNER.moved(0, 200 if high else 0)
        look.plate(box)
        look.headline(box.centre_x, box.top + 14, self._title)
        TALL.centred(box.centre_x, box.top + (68 if prompt else 76), self._reason, look.WHITE)
        TALL.centred(box.centre_x, box.top + 90, prompt, look.YELLOW)


def _draw_fireworks(frame: int) -> None:
    for rocket in range(ROCKETS):
        burst, age = divmod(frame + rocket * BURST_FRAMES // ROCKETS, BURST_FRAMES)
        chance = Rng(burst * ROCKETS + rocket)
        x, y = FIELD.left + chance.below(FIELD.width), FIELD.top + 60 + chance.below(200)
        colour, reach = chance.choice(SPARKS), 11 * sqrt(age)
        for degrees in range(0, 360, 15):
            for part, size in ((1, 4), (0.8, 2), (0.5, 2)):
                dx, dy = (reach * part * wave(degrees) for wave in (pyxel.cos, pyxel.sin))
                pyxel.rect(x + dx, int(y + dy + age * age / 90) & ~1, size, size, colour)
