"""The play screen: a desk with the Newton and the graph paper on it.

Until the game is over it draws from the view and the announcements, and never looks at the maze.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from carts.labirint import events
from carts.labirint.generator import FRESH
from carts.labirint.paper.pad import Pad
from carts.labirint.paper.trails import Trails
from carts.labirint.rules import Labirint
from carts.labirint.screens import chrome, keys, newton
from carts.labirint.screens.log import Log
from carts.labirint.screens.menus import Menus
from carts.labirint.screens.panel import HISTORY, Panel
from carts.labirint.screens.reveal import Reveal
from carts.labirint.screens.slips import Slip
from carts.labirint.screens.turns import Order, Turns, people
from carts.labirint.view import WON, Seat
from engine.fault import IllegalMove
from engine.game import Event
from engine.history import History
from engine.ui.controls import Control, Focus
from engine.ui.dialogs import Item
from engine.ui.input import Input
from engine.ui.play import PlayScreen
from engine.ui.session import Session


class Desk(PlayScreen[Labirint]):
    move_frames = 14

    def __init__(self, session: Session, history: History[Labirint]) -> None:
        super().__init__(session, history)
        self.slips: list[Slip] = []
        self.menus = Menus(self)
        self.panel = Panel(self._give)
        self.pad = Pad(self._paper_changed)
        self.regulars: Sequence[Seat] = ()
        """The players of the game before, who may want another."""
        self._focus = Focus()
        self._paper_is_private = False
        self.log, self.trails, self.turns = Log(), Trails(), Turns(history, self.play)
        self._heard = 0
        self.jumped()

    def jumped(self) -> None:
        """Only the difference is worked out, so that a rewind is quick however long the game."""
        count = len(self.history.moves)
        self.log.truncate(count)
        self.trails.truncate(count)
        self.turns.jumped(self.history)
        self.slips.clear()
        self._welcomed = count > 0
        self._reader = 0
        self._heard = min(self._heard, len(self.history.events))
        self._catch_up()

    def react(self, caused: list[Event]) -> None:
        for event in caused:
            self._sound(event)
        self._welcomed, self.panel.picked = True, 0
        if self.game.over:
            self.slips.clear()
        self._catch_up()
        if any(self.pad.page.owner in _concerned(event) for event in caused):
            self.pad.show_pencil()

    def _sound(self, event: Event) -> None:
        routine = isinstance(event, events.Ok | events.Blocked)
        if isinstance(event, events.Found) and event.booty:
            self.app.audio.play(keys.SOUNDS, "booty")
        elif not isinstance(event, events.Passed) and not (
            routine and self.turns.computers.issuperset(_concerned(event))
        ):
            self.app.audio.play(keys.SOUNDS, event.kind)

    def _catch_up(self) -> None:
        for move, event in self.history.events[self._heard :]:
            self.log.hear(move, event)
            self.trails.hear(move, event)
            self.turns.hear(move, event)
        self._heard = len(self.history.events)
        self.view = view = self.game.view()
        self.reveal = Reveal(self.history, self.log) if self.game.over else None
        persons = [seat.number for seat in people(view)]
        starts = {n: cell for n, cell in self.turns.starts.items() if n in persons and self.live}
        self.pad.follow(self.trails, view.players, starts, self._in_company)
        if view.current in persons and view.current != self._reader:
            self._reader = view.current
            self.pad.turn_to(view.current)

    @property
    def _in_company(self) -> bool:
        return self.live and not self.game.over and len(people(self.view)) > 1

    def _give(self, order: Order) -> None:
        self.turns.order(order, self.view)

    def _paper_changed(self) -> None:
        self.keeper.changed = bool(self.history.moves)
        self.app.audio.play(keys.SOUNDS, "scribble")

    def toggle_light(self) -> None:
        self.app.settings.cycle(keys.BACKLIGHT)

    @property
    def controls(self) -> list[Control]:
        if self.slips:
            return self.slips[-1].controls
        return [*self._work(), *chrome.controls(self), *self.pad.tabs(), *self.pad.tools()]

    def _work(self) -> list[Control]:
        return self.reveal.controls() if self.reveal else self.panel.controls(self.view)

    def control(self, input: Input) -> None:
        if not self._welcomed and not self.session.script:
            self._welcomed = True
            self.menus.welcome(self.regulars)
        elif self.slips:
            if self.slips[-1].update(input):
                self.app.audio.play(keys.SOUNDS, "tap")
            self.slips[:] = [slip for slip in self.slips if not slip.closed]
        else:
            self.pad.point(input)
            if self.pad.cursor and not (input.down or input.released):
                self._control_paper(input)
            else:
                self._control_newton(input)

    def _control_paper(self, input: Input) -> None:
        if input.pressed(keys.PAPER_MENU):
            self.menus.paper_menu()
        elif self.pad.cursor:
            self.pad.steer(input, self.pad.cursor)

    def _control_newton(self, input: Input) -> None:
        if self._focus.update(input, self.controls, choose=None):
            self.app.audio.play(keys.SOUNDS, "tap")
        elif not self.reveal:
            self.panel.steer(input, self.view)
            if input.wheel and HISTORY.holds(input.x, input.y):
                self.log.scroll(input.wheel, HISTORY)

    def tick(self) -> None:
        if self.slips or self.game.over:
            return
        try:
            self.turns.advance(self.view)
        except IllegalMove as refusal:
            self.turns.orders.clear()
            self.app.tell(f"{refusal.message}.")
            self.app.audio.play(keys.SOUNDS, "refuse")

    def animate(self) -> None:
        if self.reveal:
            self.reveal.animate()

    def draw_game(self) -> None:
        self._draw_desk(any(slip.changes_hands for slip in self.slips))

    def draw_thumbnail(self) -> None:
        self._draw_desk(self._in_company)

    def _draw_desk(self, sheet_shut: bool) -> None:
        if not (self.live or self._paper_is_private):
            self._put_private_notes_away()
        newton.backdrop().cover(0, 0)
        with newton.display(self.app.settings.is_on(keys.BACKLIGHT)):
            newton.title(self._title())
            chrome.draw(chrome.controls(self), chrome.prompt(self))
            if self.reveal:
                self.reveal.draw(self._work() if self.live else [])
            else:
                self.log.draw(HISTORY, len(self.log.rows) - self.log.scrolled, self._reader)
                if not any(slip.hides_panel for slip in self.slips):
                    self.panel.draw(self.view, self._work())
            for slip in self.slips:
                slip.draw()
        pressed = (self.slips[-1].focus if self.slips else self._focus).pressed
        if pressed and newton.LCD.holds(pressed.left, pressed.top):
            newton.invert(pressed.inset(2))
        self.pad.draw(pressed, sheet_shut)
        chrome.draw_hints(self)

    def _put_private_notes_away(self) -> None:
        """Someone who only watches sees the trails, but no one's pencil marks or starting cell."""
        self._paper_is_private = True
        self.pad = Pad(self._paper_changed)
        self._reader = 0
        self._catch_up()

    def _title(self) -> str:
        if not self.reveal:
            return "Labirint"
        won = self.view.outcome == WON
        result = f"{self.log.names[self.view.current]} wins!" if won else "Nobody wins."
        return result if self.reveal.name == FRESH else f"{result} ({self.reveal.name})"

    def extras(self) -> list[Item]:
        menu = Item("Game menu", self.menus.game_menu, hint="New game, end game and players.")
        return [] if self.slips else [menu]

    @property
    def can_rewind(self) -> bool:
        """Never in company, and so never back to before a person left."""
        farewell = self.turns.last_farewell
        return len(people(self.view)) < 2 and (farewell < 0 or self.rewound_length() > farewell)

    def rewound_length(self) -> int:
        return self.turns.length_before_last_order()

    def summary(self) -> str:
        if self.view.outcome == WON:
            return f"{self.log.names[self.view.current]} won in turn {self.view.turn}"
        names = ", ".join(seat.name for seat in self.view.players) or "nobody"
        return f"{'Ended in turn' if self.game.over else 'Turn'} {self.view.turn}: {names}"

    def notes(self) -> Mapping[str, Any]:
        return {"paper": self.pad.as_json()}

    def recall(self, notes: Mapping[str, Any]) -> None:
        self.pad.recall(notes["paper"])


def _concerned(event: Event) -> list[int]:
    if isinstance(event, events.Hit):
        return [event.player, event.victim]
    return [event.player] if isinstance(event, events.Announcement) else []
