"""The replay viewer."""

from functools import partial
from typing import Any

import pyxel

from engine.history import History
from engine.replay import Replay
from engine.ui import buttons, theme
from engine.ui.app import Scene
from engine.ui.buttons import Button
from engine.ui.controls import Control, Focus
from engine.ui.input import Input
from engine.ui.layout import Rect
from engine.ui.pilot import Feeder
from engine.ui.play import PlayScreen
from engine.ui.session import Session
from engine.ui.text import SANS

SPEEDS = (0.25, 0.5, 1, 2, 4, 16)
SEEK_STEPS = 40
BAR_FRAMES = 180
BAR = Rect(8, 444, 624, 62)
PLAY = Button("watch.play", "Play", (pyxel.KEY_SPACE, pyxel.KEY_F6), buttons.PRESS.pad)
TAKE_OVER = Button("watch.take-over", "Take over", buttons.ENTER.keys, (pyxel.GAMEPAD1_BUTTON_Y,))


class Watcher(Scene):
    """Plays a replay on the game's own screen, and stores nothing."""

    def __init__(self, session: Session, replay: Replay, whole: History[Any]) -> None:
        super().__init__(session.app)
        self._session, self._replay, self._whole = session, replay, whole
        self.screen: PlayScreen[Any] = session.screen_for(replay, whole.branch(0), live=False)
        self._bar = BAR._replace(top=4) if self.screen.realtime else BAR
        self._track = Rect(BAR.left + 10, self._bar.top + 4, BAR.width - 170, 20)
        self.position = 0
        self.speed: float = 1
        self.playing = True
        self._feeder = Feeder(self.screen, self._next_move)
        self._owed = 0.0
        self._bar_frames = BAR_FRAMES
        self._focus = Focus()
        self.app.audio.stop()

    @property
    def at_end(self) -> bool:
        return self.position == len(self._whole.moves) and self._feeder.idle

    def _next_move(self) -> str | None:
        if self.position == len(self._whole.moves):
            return None
        self.position += 1
        return self._whole.moves[self.position - 1]

    def seek(self, position: int) -> None:
        self.position = max(0, min(position, len(self._whole.moves)))
        self.screen.history = self._whole.branch(self.position)
        self.screen.jumped()
        self._feeder = Feeder(self.screen, self._next_move)

    def _toggle(self) -> None:
        if self.at_end:
            self.seek(0)
            self.playing = True
        else:
            self.playing = not self.playing

    def _change_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + by, len(SPEEDS) - 1))]

    def _take_over(self) -> None:
        if self.screen.game.over:
            self.app.tell("This game is over. Seek back to take it over.")
            return
        self._session.take_over(self._replay, self.screen.history)

    @property
    def controls(self) -> list[Control]:
        row = Rect(self._bar.left + 8, self._bar.top + 28, self._bar.width - 16, 28)
        play, slower, faster, take, close = row.columns(5, gap=4)
        label = "Again" if self.at_end else "Pause" if self.playing else "Play"
        return [
            Control(play, label, self._toggle, shortcut=PLAY),
            Control(slower, "Slower", partial(self._change_speed, -1), shortcut=buttons.DOWN),
            Control(faster, "Faster", partial(self._change_speed, 1), shortcut=buttons.UP),
            Control(take, "Take over", self._take_over, shortcut=TAKE_OVER),
            Control(close, "Close", partial(self.app.close, self), shortcut=buttons.BACK),
        ]

    def update(self, input: Input) -> None:
        self._bar_frames -= 1
        if self._bar_frames <= 0 and input.tapped:
            input.forget()  # A tap on the hidden bar only shows it.
        if input.keys or input.moved or input.down or not self.playing:
            self._bar_frames = BAR_FRAMES
        length = len(self._whole.moves)
        if input.down and self._track.holds(*input.anchor):
            self.seek(round((input.x - self._track.left) * length / self._track.width))
        elif step := input.count(buttons.RIGHT) - input.count(buttons.LEFT):
            self.seek(self.position + step * max(length // SEEK_STEPS, 1))
        elif input.pressed(buttons.ADVANCE):
            self.playing = False
            self._run(1)
        elif not self._focus.update(input, self.controls, choose=None) and self.playing:
            frames, self._owed = divmod(self._owed + self.speed, 1)
            self._run(int(frames))

    def _run(self, frames: int) -> None:
        audio = self.app.audio
        was_muted, audio.muted = audio.muted, audio.muted or self.speed > 2
        for _ in range(frames):
            self._feeder.step()
            self.screen.animate()
        audio.muted = was_muted

    def draw(self) -> None:
        self.screen.draw_game()
        if self._bar_frames <= 0:
            return
        length, track = len(self._whole.moves), self._track
        theme.rounded(self._bar.inset(-1), theme.EDGE)
        theme.rounded(self._bar, theme.PANEL)
        done = track.width * self.position // max(length, 1)
        pyxel.rect(track.left, track.centre_y - 2, track.width, 4, theme.NIGHT)
        pyxel.rect(track.left, track.centre_y - 2, done, 4, theme.RED)
        pyxel.circ(track.left + done, track.centre_y, 5, theme.GOLD)
        status = f"← {self.position}/{length} →  {self.speed:g}×"
        SANS.right(self._bar.right - 10, track.top + 4, status, theme.PAPER)
        theme.buttons(self.controls, self._focus, self.app.keymap)
