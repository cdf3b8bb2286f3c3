"""The game menu, and the slips that it leads to."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING

from carts.labirint.cart import starting_cell
from carts.labirint.generator import FRESH
from carts.labirint.screens import keys
from carts.labirint.screens.joining import CellSlip, NameSlip
from carts.labirint.screens.slips import LookingBack, Message, Picker
from carts.labirint.screens.turns import people
from carts.labirint.view import MAX_PLAYERS, Seat
from engine.fault import Fault
from engine.grid import Cell
from engine.levelfile import LevelFile
from engine.levelsets import shipped_texts
from engine.personal import personal_sets, read_set
from engine.rng import Rng
from engine.ui.dialogs import Item
from engine.ui.session import SEEDS

if TYPE_CHECKING:
    from carts.labirint.screens.play import Desk

RIVAL_NAMES = ("Ariadne", "Minos", "Daedalus", "Icarus", "Phaedra", "Theseus")
PERSON, RIVAL = Seat(0, "Player"), Seat(0, "", computer=True)
WELCOME = (
    "I keep the map of a maze that you cannot see. Tell me your moves, and I will tell you "
    "what happens. Find the booty and carry it out."
)
ABOUT = """\
A game by Vladimir Avdonin, 1999.

Carry the booty out of a hidden maze of 10 by 10 cells, which has an exit on each side. \
In a turn you may move once, shoot once and explode one bomb.

Bombs remove internal walls. Whoever is shot drops everything and wakes elsewhere. \
Step outside for more bombs and shells.

Three trap holes carry you away, and a one-way path of four cells says OK to every move \
while taking you where it likes.

Pen: pick an action and a direction, then Do It; or draw a stroke across the history.
Keys: a direction moves and passes. With Shift, or A on a gamepad, the turn stays open.
Gamepad: X shoot, Y explode, B pass, Back for the menu, right shoulder for the paper."""


@cache
def _shipped() -> list[LevelFile]:
    return [LevelFile(text) for text in shipped_texts("labirint")]


class Menus:
    def __init__(self, desk: "Desk") -> None:
        self._desk = desk
        self._show = desk.slips.append

    def game_menu(self) -> None:
        desk, view = self._desk, self._desk.view
        playing, has_room = not desk.game.over, len(view.players) < MAX_PLAYERS
        key = desk.app.keymap.name
        offers = (
            (True, Item("New game", self.choose_maze)),
            (playing, Item("End game", self._end_game)),
            (playing and has_room, Item("Add player", self.add_player, key(keys.NAMES))),
            (playing and has_room, Item("Add computer rival", self._add_rival)),
            (playing and view.players, Item("Remove player", self._remove_player)),
            (playing, Item("Look back", lambda: self._show(LookingBack(desk.log)))),
            (True, Item("Backlight", desk.toggle_light, key(keys.LIGHT))),
            (True, Item("How to play", self.about, key(keys.INFO))),
        )
        self._show(Picker([item for offered, item in offers if offered]))

    def paper_menu(self) -> None:
        pad = self._desk.pad
        items = [Item(tool.label, tool.action, tool.value) for tool in pad.tools()]
        self._show(Picker(items + [Item(tab.label, tab.action, "sheet") for tab in pad.tabs()]))

    def about(self) -> None:
        self._show(Message("Labirint", ABOUT))

    def welcome(self, regulars: Sequence[Seat]) -> None:
        if self._desk.session.launch.trial:
            self._seat([PERSON])
            return
        choices = [
            Item("Race the computer", partial(self._seat, [PERSON, RIVAL])),
            Item("Explore alone", partial(self._seat, [PERSON])),
            Item("Play with friends", partial(self.add_player, self._offer_another)),
            Item("Learn the game", self._learn),
        ]
        if regulars:
            choices.insert(0, Item("Same players again", partial(self._seat, regulars)))
        self._show(Message("Welcome to the maze", WELCOME, choices))

    def _learn(self) -> None:
        self._new_desk(shipped_texts("labirint")[0]).menus._seat([PERSON])

    def _seat(self, seats: Sequence[Seat], asking: bool = False) -> None:
        """Someone alone is shown their cell on the paper. In company each picks one in private."""
        asking = asking or sum(not seat.computer for seat in seats) > 1
        for n, seat in enumerate(seats):
            if seat.computer:
                self._add_rival()
            elif asking:
                self._ask_for_cell(partial(self._seat, seats[n + 1 :], asking), seat.name)
                return
            else:
                self._join(seat.name, self._next_cell())

    def add_player(self, then: Callable[[], None] = lambda: None) -> None:
        usual = f"{PERSON.name} {self._desk.game.joined + 1}"
        self._desk.pad.end_look()
        self._show(NameSlip(usual, partial(self._ask_for_cell, then)))

    def _ask_for_cell(self, then: Callable[[], None], name: str) -> None:
        def done(cell: Cell | None) -> None:
            self._join(name, cell)
            then()

        self._show(CellSlip(name, done))

    def _offer_another(self) -> None:
        def rival() -> None:
            self._add_rival()
            self._offer_another()

        if len(players := self._desk.view.players) < MAX_PLAYERS:
            choices = [
                Item("Add player", partial(self.add_player, self._offer_another)),
                Item("Add computer rival", rival),
                Item("Begin", lambda: None),
            ]
            names = ", ".join(seat.name for seat in players)
            slip = Message("Anyone else?", f"In the maze: {names}.", choices)
            slip.changes_hands = True
            self._show(slip)

    def _next_cell(self) -> Cell:
        return starting_cell(self._desk.history.setup.seed, self._desk.game.joined + 1)

    def _join(self, name: str, cell: Cell | None, kind: str = "") -> None:
        self._desk.play(f"join {kind} {cell[0]} {cell[1]} {name}" if cell else f"join dark {name}")

    def _add_rival(self) -> None:
        taken = [seat.name for seat in self._desk.view.players]
        name = next(name for name in RIVAL_NAMES if name not in taken)
        self._join(name, self._next_cell(), "computer")

    def _remove_player(self) -> None:
        def item(seat: Seat) -> Item:
            leave = partial(self._desk.play, f"{seat.number} leave")
            text = f"{seat.name} leaves the maze for good."
            return Item(seat.name, partial(self._confirm, "Remove", text, leave), "remove")

        self._show(Picker([item(seat) for seat in self._desk.view.players]))

    def _end_game(self) -> None:
        self._confirm(
            "End game", "Nobody wins, and the map is shown.", lambda: self._desk.play("end")
        )

    def _confirm(self, title: str, text: str, action: Callable[[], object]) -> None:
        """Only a game that is under way, or shared with other people, is worth a question."""
        persons = len(people(self._desk.view))
        if (persons > 1 or (persons and self._desk.view.turn > 1)) and not self._desk.game.over:
            self._show(
                Message(f"{title}?", text, [Item(title, action), Item("Play on", lambda: None)])
            )
        else:
            action()

    def choose_maze(self) -> None:
        def item(name: str, text: str, source: str) -> Item:
            begin = partial(self._new_game, text)
            return Item(
                name, partial(self._confirm, "New game", "This game is given up.", begin), source
            )

        session = self._desk.session
        given = [LevelFile(text) for text in session.launch.levels]
        groups = [("chosen", given), ("", _shipped()), *self._personal()]
        mazes = [item(file.name, file.text, source) for source, files in groups for file in files]
        self._show(Picker([item(FRESH, "", "generated"), *mazes]))

    def _personal(self) -> list[tuple[str, list[LevelFile]]]:
        app, cart = self._desk.app, self._desk.session.cart
        groups = []
        try:
            for levels in personal_sets(app.host.shelf, cart):
                files, faults = read_set(app.host.shelf, cart, levels)
                groups.append((levels.title[:16], files))
                for fault in faults[:1]:
                    app.tell(str(fault))
        except Fault as fault:
            app.tell(str(fault))
        return groups

    def _new_game(self, maze: str) -> None:
        self._new_desk(maze).regulars = self._desk.view.players

    def _new_desk(self, maze: str) -> "Desk":
        session = self._desk.session
        seed = Rng(self._desk.history.setup.seed + session.app.frame * SEEDS).below(SEEDS)
        levels = (maze,) if maze else session.cart.new_setup(seed).levels
        desk = type(self._desk)(session, session.new_history(seed, levels))
        session.show(desk)
        return desk
