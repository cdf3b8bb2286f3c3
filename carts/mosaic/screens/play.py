"""The game's screen: the board, the tile being placed, and the panel."""

from functools import partial

from carts.mosaic.improviser import best_place
from carts.mosaic.rules import Finished, Mosaic, Placed
from carts.mosaic.screens import keys, panel
from carts.mosaic.screens.console import SOUNDS, Console, Key, menu_key
from carts.mosaic.screens.entry import NameEntry
from carts.mosaic.screens.hand import Hand
from carts.mosaic.screens.pages import Help, TilesToCome
from carts.mosaic.screens.rivals import Rivals
from carts.mosaic.screens.terminal import CELL_HEIGHT, pixels
from carts.mosaic.tiles import deal
from engine.game import Event
from engine.grid import Cell
from engine.history import History
from engine.ui import buttons
from engine.ui.controls import Control
from engine.ui.dialogs import Item, Question
from engine.ui.input import Input
from engine.ui.play import PlayScreen
from engine.ui.session import Session
from engine.work import Task

ARROW_KEYS = dict(zip("←↓↑→", keys.STEPS.values(), strict=True))
PLACING_SOUNDS = ((500, "bridge"), (20, "join"), (0, "place"))
"""The least gain for each."""


class MosaicPlay(PlayScreen[Mosaic]):
    move_frames = 14

    def __init__(self, session: Session, history: History[Mosaic]) -> None:
        super().__init__(session, history)
        self.console = Console(self.app)
        seed = history.setup.seed
        self._name = f"Game {seed}" if self.game.deal == deal(seed) else "A deal set by hand"
        self.jumped()

    def jumped(self) -> None:
        self.view = self.game.view()
        self.hand = Hand()
        self.rivals: Rivals | None = None
        self._hint: Task[Cell] | None = None
        self._message = ""
        self.shown()

    def react(self, events: list[Event]) -> None:
        self.jumped()
        for event in events:
            self.app.audio.play(SOUNDS, _sound(event))

    def summary(self) -> str:
        return f"{self.game.score:,} points, {self.game.placed} tiles"

    def shown(self) -> None:
        self.controls = self._result_controls(self.rivals) if self.rivals else self._play_controls()

    def _play_controls(self) -> list[Control]:
        arrows = [Key(label, partial(self._step, *by), width=3) for label, by in ARROW_KEYS.items()]
        return self.console.lay_out(
            [
                Key("End", self._ask_to_end, legend="Esc", width=3),
                Key("Help", self._help, keys.HELP, width=3),
                Key("Hint", self._ask_for_hint, keys.HINT, width=3),
                self.console.display_key(),
                Key("Tiles", self._show_tiles, keys.TILES, width=3),
                *arrows,
                Key("Place", self._place, keys.PLACE, width=5),
                menu_key(self.open_overlay),
            ]
        )

    def _result_controls(self, rivals: Rivals) -> list[Control]:
        lines = [
            Control(
                pixels(panel.result_line(index)).inset(-CELL_HEIGHT // 2),
                result.player,
                partial(rivals.show, index),
            )
            for index, result in enumerate(rivals.results)
        ]
        row = [
            Key("Help", self._help, keys.HELP),
            self.console.display_key(),
            Key("Next board", lambda: rivals.show(rivals.shown + 1), legend="↓", width=6),
            Key("Top ten", self.close, buttons.CHOOSE, width=8),
            menu_key(self.open_overlay),
        ]
        return [*lines, *self.console.lay_out(row)]

    def extras(self) -> list[Item]:
        help_ = Item("Help", self._help, shortcut=keys.HELP)
        if self.game.over:
            return [help_]
        assists = "Move the tile to a good place. Marks the game as assisted."
        return [
            help_,
            Item("Hint", self._ask_for_hint, hint=assists, shortcut=keys.HINT),
            Item("Tiles to come", self._show_tiles),
            Item("End the game", partial(self.play, "end"), hint="Its score still counts."),
        ]

    def control(self, input: Input) -> None:
        if input.pressed(keys.QUIT):
            self.session.leave()
            return
        if self.rivals:
            self._compare(input, self.rivals)
        elif not self.game.over:
            self._steer(input)
        if self.game.over and not self.rivals:
            self.rivals = Rivals(self.history.setup, self.game)
            self.shown()
            if self.earns_a_place:
                self.app.push(NameEntry(self))

    def _steer(self, input: Input) -> None:
        if self._hint and (place := self._hint.advance()):
            self.hand.move_to(*place)
            self._hint, self._message = None, "The computer would put it here"
            self.app.audio.play(SOUNDS, "hint")
        for button, step in keys.STEPS.items():
            for _ in range(input.count(button)):
                self._step(*step)
        if input.pressed(keys.POINTS):
            self.app.settings.cycle(keys.POINTS_OPTION)
        before = self.hand.rect
        if input.pressed(keys.END):
            self.play("end")
        elif self.hand.follow(input, can_hover=not self.app.host.touch):
            self._place()
        elif not self.console.update(input, self.controls) and self.hand.rect != before:
            self._message = ""

    def _compare(self, input: Input, rivals: Rivals) -> None:
        rivals.task.advance()
        for button, step in keys.STEPS.items():
            rivals.show(rivals.shown + sum(step) * input.count(button))
        if not self.console.update(input, self.controls) and input.pressed(buttons.BACK):
            self.close()

    def _step(self, dx: int, dy: int) -> None:
        self.hand.step(dx, dy)
        self._message = ""

    def _place(self) -> None:
        if self.view.board.fits(self.hand.x, self.hand.y):
            self.play(f"place {self.hand.x} {self.hand.y}")
        else:
            self._message = "A tile cannot lie on another"
            self.app.audio.play(SOUNDS, "bell")

    def _ask_for_hint(self) -> None:
        self.assist()
        self._hint = Task(best_place(self.view))

    def _ask_to_end(self) -> None:
        """A finger slips more easily than one finds Escape."""
        answers = [Item("Play on", lambda: None), Item("End it", partial(self.play, "end"))]
        self.app.push(Question(self.app, "End the game?", "Its score still counts.", answers))

    def _help(self) -> None:
        self.app.push(Help(self))

    def _show_tiles(self) -> None:
        self.app.push(TilesToCome(self, self.view.remaining))

    def draw_game(self) -> None:
        terminal, hand = self.console.clear(), self.hand
        view = self.rivals.result.game.view() if self.rivals else self.view
        holding = not self.game.over
        terminal.segments(0, 0, view.board.rows, laid=holding)
        if holding:
            terminal.tile(2 * hand.x, hand.y, view.tile)
        panel.write_panel(terminal, view, self._remark() if holding else "")
        if self.rivals:
            panel.write_results(terminal, self.rivals.results, self.rivals.shown)
        else:
            panel.write_keys(terminal, self._key_list())
        assisted = ", assisted" if self.history.assisted and self.live else ""
        message = self.rivals.result.remark if self.rivals else self._message
        terminal.status(message, self._name + assisted)
        self.console.draw(self.controls)
        if holding:
            hand.draw_outline(terminal.display, view.board.fits(hand.x, hand.y))

    def _remark(self) -> str:
        if not (self.live and self.app.settings.is_on(keys.POINTS_OPTION)):
            return ""
        gain = self.view.gain(self.hand.x, self.hand.y)
        return f"Would gain {gain}" if gain else "Does not fit"

    def _key_list(self) -> list[tuple[str, str]]:
        name = self.app.keymap.name
        remapped = any(map(self.app.keymap.chosen, keys.STEPS))
        moves = " ".join(name(button)[:1] for button in keys.STEPS) if remapped else "Arrows"
        return [
            (moves, "Move the tile"),
            ("^H^J^K^L", "Move it too"),
            (name(keys.PLACE), "Put it down"),
            (name(keys.POINTS), "Show its points"),
            (name(keys.TILES), "Tiles to come"),
            ("Esc", "End the game"),
            ("^C", "Leave Mosaic"),
        ]


def _sound(event: Event) -> str:
    if isinstance(event, Placed):
        return next(name for least, name in PLACING_SOUNDS if event.points >= least)
    return "finished" if isinstance(event, Finished) else "over"
