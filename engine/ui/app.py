"""The stack of screens, and what they share."""

import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path

import pyxel

from engine.fault import Fault
from engine.host import Host
from engine.record import MAX_RECORD_BYTES
from engine.settings import Option, Settings
from engine.storage import Storage
from engine.ui import palette, theme
from engine.ui.art import Sheet
from engine.ui.devices import MOUSE_BUTTONS, Reading
from engine.ui.input import Input, Keymap
from engine.ui.layout import SCREEN, Rect
from engine.ui.sound import Audio
from engine.ui.text import BOLD

VOLUME = Option("volume", "Volume", ("0%", "25%", "50%", "75%", "100%"), default="75%")
FULL_SCREEN = Option("full-screen", "Full screen")
SCREEN_MODE = Option("screen-mode", "Picture", ("crisp", "smooth", "retro"))
OPTIONS = (VOLUME, FULL_SCREEN, SCREEN_MODE)

CURSOR = Sheet(Path(__file__).with_name("cursor.txt"))
CURSOR_FRAMES = 300
NOTICE_WIDTH = 560


class Scene:
    """One screen. Only the top of the stack is updated and drawn."""

    opaque = True
    """False for a dialog, which is drawn over the nearest opaque scene."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def busy_bottom(self) -> bool:
        """Whether notices should keep to the top of the screen."""
        return False

    def update(self, input: Input) -> None:
        """Read one frame's input."""

    def draw(self) -> None:
        """Draw the whole screen."""

    def shown(self) -> None:
        """This scene has just come to the top, for the first time or again."""

    def suspend(self) -> None:
        """Save now: the scene, or the whole program, is about to go."""

    def receive(self, name: str, data: bytes) -> bool:
        """Take a dropped or picked file, and say whether it was wanted. May raise `Fault`."""
        return False


class App:
    def __init__(self, host: Host, on_empty: Callable[["App"], None]) -> None:
        """`on_empty` is called when the last scene closes."""
        self.host = host
        self.notices: deque[str] = deque()
        self.storage = Storage(host.shelf, self.tell)
        self.settings = Settings(self.storage)
        self.keymap = Keymap(self.settings)
        self.input = Input(self.keymap)
        self.audio = Audio()
        self.scenes: list[Scene] = []
        self.frame = 0
        self.crashed = False
        self._on_empty = on_empty
        self._top: Scene | None = None
        self._notice_frames = self._cursor_frames = 0
        self._full_screen = False
        self.apply_options()

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def close(self, scene: Scene) -> None:
        """Remove a scene and everything above it."""
        if scene in self.scenes:
            self.cut_to(self.scenes.index(scene))

    def cut_to(self, depth: int) -> None:
        while len(self.scenes) > depth:
            self.scenes.pop().suspend()

    def suspend(self) -> None:
        for scene in self.scenes:
            scene.suspend()

    def tell(self, message: str) -> None:
        """Show a passing notice. A short one that is already showing gives way to it."""
        if self.notices and len(self.notices[0]) < 40:
            self.notices.popleft()
            self._notice_frames = 0
        if message not in self.notices:
            self.notices.append(message)

    def report(self, message: str) -> None:
        """Leave a line in the terminal, where it outlasts the window."""
        print(message, file=sys.stderr)

    def apply_options(self) -> None:
        self.audio.set_volume(int(self.settings.choice(VOLUME).removesuffix("%")) / 100)
        pyxel.screen_mode(SCREEN_MODE.choices.index(self.settings.choice(SCREEN_MODE)))
        if self._full_screen != self.settings.is_on(FULL_SCREEN):
            self._full_screen = not self._full_screen
            pyxel.fullscreen(self._full_screen)

    def update(self, reading: Reading) -> None:
        self.frame += 1
        self.settle()
        self.input.advance(reading)
        self._age_notice()
        self._cursor_frames -= 1
        if self.input.moved or self.input.down:
            self._cursor_frames = 0 if self.host.touch else CURSOR_FRAMES
        elif any(key not in MOUSE_BUTTONS for key in reading.pressed):
            self._cursor_frames = 0
        if self._top:
            self._top.update(self.input)
        self._take_files(reading.dropped)
        self.settle()

    def settle(self) -> None:
        """Take note of a change at the top of the stack."""
        if not self.scenes:
            self._on_empty(self)
        if self.scenes and self.scenes[-1] is not self._top:
            self._top = self.scenes[-1]
            self.input.forget()
            self._top.shown()

    def _take_files(self, dropped: tuple[str, ...]) -> None:
        try:
            for name, data in (*self.host.incoming(), *map(_read_dropped, dropped)):
                if not any(scene.receive(name, data) for scene in self.scenes[::-1]):
                    self.tell("That file cannot be opened from this screen.")
        except Fault as fault:
            self.tell(str(fault))

    def _age_notice(self) -> None:
        if self.notices:
            self._notice_frames += 1
            if self._notice_frames > 70 + 2.5 * len(self.notices[0]):
                self.notices.popleft()
                self._notice_frames = 0

    def draw(self) -> None:
        if self._top:
            self._top.draw()
        if self.notices:
            self._draw_notice(self.notices[0])
        if self._cursor_frames > 0:
            CURSOR["arrow"].draw(self.input.x, self.input.y)
        palette.show()

    def _draw_notice(self, message: str) -> None:
        lines = BOLD.wrap(message, NOTICE_WIDTH)[:8]
        width, height = max(map(BOLD.width, lines)), len(lines) * (BOLD.height + 2) - 2
        top = 10 if self._top and self._top.busy_bottom else SCREEN.bottom - 14 - height
        box = Rect(SCREEN.centre_x - width // 2, top, width, height)
        theme.rounded(box.inset(-9), theme.GOLD)
        theme.rounded(box.inset(-7), theme.NIGHT)
        BOLD.paragraph(box._replace(width=NOTICE_WIDTH), message, theme.PAPER)


def _read_dropped(name: str) -> tuple[str, bytes]:
    """A folder is taken as a disc, and comes as its zip, as it does from a browser."""
    from engine.disc import Disc  # Start-up does not wait for PyYAML.
    from engine.levelsets import read_bytes

    if Path(name).is_dir():
        return f"{Path(name)}.zip", Disc.from_path(Path(name)).to_zip()
    return name, read_bytes(Path(name), MAX_RECORD_BYTES)
