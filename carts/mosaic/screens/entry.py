"""Pages that ask for a line of text: a name for the top ten, or a game's number."""

from collections.abc import Callable
from typing import Any

from carts.mosaic.screens.console import SOUNDS, Key
from carts.mosaic.screens.displays import DIM, HEADING, PLAIN, REVERSE
from carts.mosaic.screens.pages import Page
from carts.mosaic.screens.terminal import CELL_HEIGHT, CELL_WIDTH, RASTER, WHOLE, Terminal, pixels
from engine.replay import MAX_SEED
from engine.ui.buttons import BACK
from engine.ui.controls import Control
from engine.ui.input import Input
from engine.ui.keyboard import Keyboard
from engine.ui.layout import Rect
from engine.ui.play import PlayScreen
from engine.ui.session import CartScene

LONGEST_NAME = 24
NO_NAME = "Anonymous"
MESSAGE_ROW, FIELD_ROW = 3, 8
# Each key is 5 columns by 2 rows, less the keyboard's gap of 2 pixels, about the row of its letter.
LETTERS = pixels(Rect(12, 13, 55, 10))
KEYBOARD = Rect(LETTERS.left, LETTERS.top - CELL_HEIGHT // 2, LETTERS.width - 2, LETTERS.height - 2)


class Entry(Page):
    title: str
    prompt: str
    longest: int
    message: tuple[str, str]

    def __init__(self, owner: CartScene) -> None:
        self.keyboard = Keyboard(KEYBOARD, self.accept, longest=self.longest)
        super().__init__(owner)

    def accept(self, text: str) -> None:
        raise NotImplementedError

    def lay_out(self) -> list[Control]:
        done = Key("Done", lambda: self.accept(self.keyboard.text.strip()), None, "Return", 16)
        return self.console.lay_out(
            [Key("Back", self.close, BACK), done, self.console.display_key()]
        )

    def read(self, input: Input) -> None:
        self.keyboard.update(input)

    def write(self, terminal: Terminal) -> None:
        terminal.box(WHOLE, self.title)
        terminal.centre(WHOLE, MESSAGE_ROW, self.message[0], HEADING)
        terminal.centre(WHOLE, MESSAGE_ROW + 2, self.message[1])
        left = (WHOLE.width - len(self.prompt) - self.longest) // 2
        terminal.write(left, FIELD_ROW, self.prompt + "_" * self.longest, DIM)
        terminal.write(left + len(self.prompt), FIELD_ROW, self.keyboard.text)
        self.console.cursor(left + len(self.prompt) + self.keyboard.caret, FIELD_ROW)
        terminal.rule(WHOLE, FIELD_ROW + 3)
        self._write_keyboard(terminal)
        terminal.status("Type, or pick letters with a tap or the gamepad", "Return when done")

    def _write_keyboard(self, terminal: Terminal) -> None:
        current = self.keyboard.focus.current(self.keyboard.controls)
        for key in self.keyboard.controls:
            column = (key.rect.left - RASTER.left) // CELL_WIDTH
            row = (key.rect.centre_y - RASTER.top) // CELL_HEIGHT
            inside = key.rect.width // CELL_WIDTH - 1
            style = REVERSE if key is current else HEADING if key.selected else PLAIN
            terminal.write(column, row, f"[{'':{inside}}]", DIM)
            terminal.write(column + 1, row, key.label.center(inside), style)


class NameEntry(Entry):
    """However the page is left, the score is kept, under whatever has been typed."""

    title, prompt, longest = "A HIGH SCORE", "Your name: ", LONGEST_NAME

    def __init__(self, play: PlayScreen[Any]) -> None:
        super().__init__(play)
        self._play, score = play, play.game.score
        rank = 1 + sum(other.points >= score for other in play.session.scores().top)
        self.message = f"{score:,} points", f"That is number {rank} in the top ten."
        self.suspend()

    def accept(self, text: str) -> None:
        self.close()

    def suspend(self) -> None:
        self._play.post_score(self.keyboard.text.strip() or NO_NAME)


class NumberEntry(Entry):
    title, prompt, longest = "PLAY A GAME BY NUMBER", "Game number: ", len(str(MAX_SEED)) - 1
    message = (
        "The same number always deals the tiles in the same order.",
        "A game chosen this way stays out of the top ten.",
    )

    def __init__(self, owner: CartScene, start: Callable[[int], None]) -> None:
        super().__init__(owner)
        self._start = start

    def accept(self, text: str) -> None:
        digits = text.replace(",", "").replace(" ", "")
        if digits.isdecimal():
            self._start(int(digits))
        else:
            self.app.audio.play(SOUNDS, "bell")
            self.message = self.message[0], "Type its digits and nothing else, such as 1990."
