"""The title screen, with the top ten."""

from functools import cache, partial
from pathlib import Path

from carts.mosaic.board import EMPTY
from carts.mosaic.screens import keys
from carts.mosaic.screens.console import Console, Key, menu_key
from carts.mosaic.screens.displays import DIM, HEADING, PLAIN
from carts.mosaic.screens.entry import LONGEST_NAME, NumberEntry
from carts.mosaic.screens.pages import Help
from carts.mosaic.screens.terminal import COLUMNS, RASTER, WHOLE, Terminal, pixels
from engine.scores import TABLE_SIZE, Score
from engine.ui.buttons import BACK, CONTINUE
from engine.ui.controls import Control
from engine.ui.dialogs import Item, Picker
from engine.ui.input import Input
from engine.ui.layout import Rect
from engine.ui.session import CartScene, Session

LOGO_ROW, CREDIT_ROW, PROMPT_ROW = 1, 7, 22
TABLE = Rect(17, 9, 46, TABLE_SIZE + 2)
PROMPT = "Press any key to start "


class Title(CartScene):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.console = Console(self.app)
        self.controls: list[Control] = []
        self._table = session.scores()

    def shown(self) -> None:
        self._table.refresh()
        resume = (
            [Key("Continue", self.session.resume, CONTINUE)] if self.session.can_continue() else []
        )
        row = [
            Key("Leave", self.session.leave, BACK),
            Key("Help", self._help, keys.HELP),
            Key("Number", self._ask_for_number, keys.NUMBER),
            self.console.display_key(),
            Key("Start", self._start, legend="Any key", width=8),
            *resume,
            menu_key(self.open_overlay),
        ]
        replays = [
            Control(pixels(_line(rank)), score.name, partial(self.session.watch, score.id))
            for rank, score in enumerate(self._table.top, 1)
        ]
        glass = Control(RASTER, "", self._start)
        self.controls = [glass, *replays, *self.console.lay_out(row)]

    def extras(self) -> list[Item]:
        items = [
            Item("Help", self._help, shortcut=keys.HELP),
            Item("Play a game by number", self._ask_for_number, shortcut=keys.NUMBER),
        ]
        return items + [Item("Watch a high score", self._pick_replay)] * bool(self._table.top)

    def control(self, input: Input) -> None:
        if input.pressed(keys.QUIT):
            self.session.leave()
        elif not self.console.update(input, self.controls) and input.any_key:
            self._start()

    def _start(self, number: int | None = None) -> None:
        history = self.session.new_history(number)
        history.assisted |= number is not None or self.session.launch.seed is not None
        self.session.start(history)

    def _help(self) -> None:
        self.app.push(Help(self))

    def _ask_for_number(self) -> None:
        self.app.push(NumberEntry(self, self._start))

    def _pick_replay(self) -> None:
        items = [
            Item(score.name, partial(self.session.watch, score.id), f"{score.points:,}")
            for score in self._table.top
        ]
        self.app.push(Picker(self.app, "Watch a high score", lambda: items))

    def draw(self) -> None:
        terminal = self.console.clear()
        terminal.segments(COLUMNS // 2 - len(_logo()[0]), LOGO_ROW, _logo())
        terminal.centre(WHOLE, CREDIT_ROW, "A game by Erik Petrich, 1990", DIM)
        self._write_table(terminal)
        terminal.centre(WHOLE, PROMPT_ROW, PROMPT)
        self.console.cursor((COLUMNS + len(PROMPT)) // 2, PROMPT_ROW)
        watch = "Tap a score to watch its game" if self._table.top else ""
        terminal.status("Escape or Control-C leaves", watch)
        self.console.draw(self.controls)

    def _write_table(self, terminal: Terminal) -> None:
        terminal.box(TABLE, "TOP TEN")
        top = self._table.top
        newest = max(top, key=lambda score: score.time, default=None)
        for rank in range(1, TABLE_SIZE + 1):
            line = _line(rank)
            terminal.write(line.left, line.top, f"{rank:2}. " + "·" * (line.width - 4), DIM)
        for rank, score in enumerate(top, 1):
            line = _line(rank)
            terminal.write(
                line.left + 4, line.top, _entry(score), HEADING if score is newest else PLAIN
            )


def _line(rank: int) -> Rect:
    return Rect(TABLE.left + 3, TABLE.top + rank, TABLE.width - 6, 1)


def _entry(score: Score) -> str:
    width = _line(1).width - 4 - LONGEST_NAME
    return f"{score.name[:LONGEST_NAME]:{LONGEST_NAME}}{score.points:{width},}"


@cache
def _logo() -> list[str]:
    text = Path(__file__).with_name("logo.txt").read_text(encoding="utf-8")
    return text.replace(EMPTY, " ").splitlines()
