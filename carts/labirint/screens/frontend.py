"""The Newton and the paper, drawn from one seat's view and the public events.

It holds no maze, seed or move until it is given the finished game, so it cannot show one. Whoever
owns it decides where the events come from and where the orders go.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, Any, Protocol

import pyxel

from carts.labirint.generator import FRESH
from carts.labirint.mapart import BLANK
from carts.labirint.orders import Order, next_to_order, people
from carts.labirint.paper.trails import Fragment
from carts.labirint.screens import bars, help, keys, newton, paperart
from carts.labirint.screens.dialogs import LookingBack, NewtonDialog, Picker
from carts.labirint.screens.kept import KeptPictures
from carts.labirint.screens.layout import LENT, Arrangement, StripLayout, arrangement
from carts.labirint.screens.log import Log
from carts.labirint.screens.panel import NOBODY, Panel, stroke
from carts.labirint.screens.paper import GraphPaper
from carts.labirint.screens.sounds import concerned, sound_of
from carts.labirint.transcript import Transcript
from carts.labirint.view import View
from carts.labirint.wording import headline
from engine.game import PLAYING, Event, Say
from engine.grid import Cell
from engine.runner import Lost
from engine.ui.app import App
from engine.ui.controls import Control, Focus
from engine.ui.dialogs import Item
from engine.ui.input import Input
from engine.ui.layout import Rect, upright
from engine.ui.text import SANS

if TYPE_CHECKING:
    from carts.labirint.rules import Labirint
    from carts.labirint.screens.reveal import Reveal
    from engine.history import History

EVENTS_A_FRAME = 200
SCROLL_ROWS = 6
ON_PAPER = "labirint.on-paper"
"""The setting that remembers which page an upright screen was left on."""


class Owner(Protocol):
    def give(self, order: Order) -> None:
        """The person at the controls wants this done."""

    def game_menu(self) -> list[Item]:
        """The first lines of the Game menu."""

    def commands(self) -> bars.Commands:
        """Those of the buttons Close, Names, Extras and Undo that can be used just now."""

    def paper_changed(self) -> None:
        """There is something new in `Frontend.notes`."""


class Frontend:
    def __init__(self, app: App, owner: Owner) -> None:
        self._app, self._owner = app, owner
        self.title = "Labirint"
        self.status = ""
        """Shown in place of whose turn it is."""
        self.locked = False
        """True while no order may be given, as before a party's game has begun."""
        self.instead_of_paper: Callable[[Rect], None] | None = None
        """Draws in the paper's place on a wide screen. While it is set, there is no paper."""
        self.under_bar = False
        """True while a pause or replay bar lies in `places.bar`, so that nothing else may."""
        self.view = NOBODY
        self.seats: Collection[int] = ()
        self.transcript = Transcript()
        self._kept, self._lit = KeptPictures(), False
        self.log, self.panel = Log(self.transcript, self._kept), Panel(owner.give, self._kept)
        self.paper = GraphPaper(app, self.transcript, owner.paper_changed, self.open)
        self.dialogs: list[NewtonDialog] = []
        self.revealed: Reveal | None = None
        self._unread: deque[tuple[int, Event]] = deque()
        self._starts: Mapping[int, Cell] = {}
        self._moved = self._at_controls = 0
        self._on_paper = app.settings.get(ON_PAPER, False)
        self._paper_is_stale = True
        self._focus, self._was_pointing = Focus(), False
        self._places: Arrangement | None = None

    # What the owner feeds it.

    def hear(self, announced: Iterable[tuple[int, Event]], aloud: bool = True) -> None:
        """Events, each with the index of its move. A long past is read over several frames."""
        announced = list(announced)
        self._unread += announced
        for _, event in announced if aloud else ():
            if sound := sound_of(event, self.view):
                self._app.audio.play(keys.SOUNDS, sound)
        self._read()

    def truncate(self, count: int) -> None:
        """Forget all but the first `count` moves."""
        while self._unread and self._unread[-1][0] >= count:
            self._unread.pop()
        self.transcript.truncate(count)
        self.paper.rewound()
        self.dialogs.clear()
        self.revealed, self.log.scrolled, self._paper_is_stale = None, 0, True

    def show(self, view: View, seats: Collection[int]) -> None:
        """`seats` are those played on this device, and `view` is that of the next of them."""
        before, self.view, self.seats = self.view, view, seats
        self._starts = {view.viewer: view.start} if view.start else {}
        self._paper_is_stale = True
        if (view.turn, view.current) != (before.turn, before.current):
            self.panel.picked = 0
            if self._is_called and before is not NOBODY:
                self._app.audio.play(keys.SOUNDS, "your-turn")
                self._app.host.vibrate()
        self._hand_over()

    def reveal(self, history: "History[Labirint]") -> None:
        """The game is over, and nothing is secret any more."""
        from carts.labirint.screens.reveal import Reveal  # The first frame does not wait for it.

        self.dialogs.clear()
        self._on_paper, self._starts = False, history.game.starts
        self.revealed = Reveal(history, self.places.newton)
        last_move = takewhile(lambda e: e[0] == len(history.moves) - 1, reversed(history.events))
        self.revealed.playing = not any(isinstance(event, Say | Lost) for _, event in last_move)
        self._paper_is_stale = True
        self._app.input.forget()
        self._settle()

    def open(self, dialog: NewtonDialog) -> None:
        self.dialogs.append(dialog)
        dialog.lay_out(self.places.newton)
        self._app.input.forget()

    def notes(self) -> dict[str, object]:
        """The paper, as JSON."""
        return self.paper.notes()

    def recall(self, notes: Mapping[str, Any]) -> None:
        """Damaged notes raise one of Python's own errors, and change nothing."""
        self.paper.recall(notes)
        self._settle()

    def _read(self) -> None:
        for _ in range(min(len(self._unread), EVENTS_A_FRAME)):
            move, event = self._unread.popleft()
            self.transcript.hear(move, event)
            self.log.scrolled, self._paper_is_stale = 0, True
            if self.view.viewer in concerned(event):
                self._moved = self.view.viewer

    def _hand_over(self) -> None:
        """Give the controls to whoever is next. No look at a sheet outlasts its turn."""
        view, panel = self.view, self.panel
        panel.view, panel.able = view, [] if self.locked else next_to_order(view, self.seats)
        player = panel.player.number if panel.player else 0
        if player != self._at_controls and len(self.seats) > 1:
            panel.action = "move"
            self._app.input.forget()
        self._at_controls = player
        self.paper.privacy.follow(view, self.seats, player)

    def _settle(self) -> None:
        """Bring the parts into line with the view, the options and the shape of the screen."""
        view, places = self.view, self.places
        self._hand_over()
        if places is not self._places:
            self._places = places
            if self.revealed:
                self.revealed.lay_out(places.newton)
        if places.paper:
            self.paper.lay_out(places.paper)
        if self._paper_is_stale and not self._unread:
            self.paper.follow(view, self.seats, self._starts, self._moved)
            self._paper_is_stale, self._moved = False, 0
        self.paper.put_away_if_covered()
        self._lay_out_history(places)
        self.dialogs[:] = [dialog for dialog in self.dialogs if not dialog.closed]
        for dialog in self.dialogs:
            dialog.lay_out(places.newton)

    def _lay_out_history(self, places: Arrangement) -> None:
        area, row = places.history
        if self.revealed and not places.strip:
            area = self.revealed.places.announced
        elif self.view.counters:
            area = area._replace(top=area.top + row, height=area.height - row)
        self.log.area, self.log.row_height = area, row
        self.log.numbered = not self._app.as_it_was

    # Where things are.

    @property
    def places(self) -> Arrangement:
        on_paper, lent = self._on_paper and bool(self.view.players), bool(self.instead_of_paper)
        return arrangement(not self._app.as_it_was, on_paper, lent)

    @property
    def notice_area(self) -> Rect:
        return self.places.notices

    @property
    def _over(self) -> bool:
        return self.view.outcome != PLAYING

    @property
    def _is_called(self) -> bool:
        """Whether the turn has come to this device from people on others."""
        others = any(seat.number not in self.seats for seat in people(self.view))
        return others and self.view.current in self.seats and not (self._over or self.locked)

    # Controls.

    @property
    def controls(self) -> list[Control]:
        if self.dialogs:
            return self.dialogs[-1].controls
        places = self.places
        paper = self.paper.controls() if places.paper else []
        return self._work() + paper

    def _work(self) -> list[Control]:
        if self.places.strip:
            return [*self.panel.strip_controls(), self._turn_back()]
        around = bars.controls(self.places.newton, self._commands())
        if self.revealed:
            return around if self._app.as_it_was else self.revealed.controls() + around
        return self.panel.controls(self.places.newton, self._has_pass) + around

    @property
    def _has_pass(self) -> bool:
        """The original has none: the next player is picked in the table, which a rival is not."""
        return not self._app.as_it_was or len(self.panel.able) < len(self.view.players)

    def _turn_back(self) -> Control:
        return Control(StripLayout.newton, "Newton", self._turn_page, "", keys.GAME, value="newton")

    def _commands(self) -> bars.Commands:
        commands = {"i": self._explain, "Game": self.open_game_menu, "Light": self._toggle_light}
        if not self._over:
            commands["Earlier"] = partial(self.log.scroll, SCROLL_ROWS)
            commands["Later"] = partial(self.log.scroll, -SCROLL_ROWS)
        has_paper = not (self._app.as_it_was or self.instead_of_paper)
        if has_paper and (self.view.players or not upright()):
            commands["Paper"] = self._go_to_paper
        return {**commands, **self._owner.commands()}

    def open_game_menu(self) -> None:
        key, items = self._app.keymap.label, self._owner.game_menu()
        if self._app.input.device == "pad" and not self._over:
            items.append(Item("Look back", partial(self.open, LookingBack(self.log))))
        if not self._app.as_it_was:
            items.append(Item("Backlight", self._toggle_light, key(keys.LIGHT)))
            items.append(Item("How to play", self._explain, key(keys.INFO)))
        self.open(Picker(items))

    def _explain(self) -> None:
        self.open(help.how_to_play(self._app.input))

    def _toggle_light(self) -> None:
        self._app.settings.cycle(keys.BACKLIGHT)

    def _turn_page(self) -> None:
        self._on_paper = not self._on_paper
        self._app.settings.set(ON_PAPER, self._on_paper)
        self._app.input.forget()

    def _go_to_paper(self) -> None:
        """A finger needs no cursor."""
        if not self.places.paper:
            self._turn_page()
        elif self._app.input.device == "touch":
            if self.paper.covered:
                self.paper.look()
            else:
                self.paper.sheet.tidy()
        else:
            self.paper.toggle_cursor()

    # Each frame.

    def update(self, input: Input) -> None:
        pointing = input.moved or input.down or input.released or input.wheel or input.touches
        busy, self._was_pointing = pointing or self._was_pointing, bool(pointing)
        if not (busy or input.reading.held or input.keys or self.dialogs):
            return
        self._settle()
        if self.dialogs:
            dialog = self.dialogs[-1]
            if dialog.update(input):
                self._app.audio.play(keys.SOUNDS, "tap")
            if dialog.closed:
                input.forget()
        else:
            self._steer(input)
        self._settle()

    def _steer(self, input: Input) -> None:
        places, sheet = self.places, self.paper.sheet
        chosen = sheet.chosen
        if places.paper:
            self._focus.avoid = None if self.paper.covered else places.paper.page
            self.paper.point(input)
        if places.paper and sheet.cursor and not (input.down or input.released):
            self.paper.steer(input, sheet.cursor)
        elif self._focus.update(input, self.controls, choose=None):
            self._app.audio.play(keys.SOUNDS, "tap")
        elif places.strip and input.pressed(keys.PAPER):
            self.paper.toggle_cursor()
        elif not self._over:
            self.panel.steer(input, self.log.area)
        if sheet.chosen and sheet.chosen is not chosen and not self._over:
            self.log.scroll_to([sheet.chosen.began, *sheet.chosen.heard][-1].move)
        if self.log.area.holds(input.x, input.y) and not self._over:
            self._read_history(input)

    def _read_history(self, input: Input) -> None:
        if input.wheel:
            self.log.scroll(input.wheel)
        tapped = input.released and self.log.area.holds(*input.anchor) and not stroke(input)
        if tapped and self.log.numbered and not self.paper.covered:
            self.paper.sheet.call_up(self.log.fragment_at(input.y))

    def animate(self) -> None:
        if self.revealed:
            self.revealed.animate()

    def draw(self, private: bool = False) -> None:
        """With `private`, as for a picture that anyone may see, a guarded sheet is covered."""
        self._read()
        self._settle()
        places, lit = self.places, self._app.settings.is_on(keys.BACKLIGHT)
        if lit != self._lit:
            self._lit = lit
            self._kept.clear()
        pressed = (self.dialogs[-1].focus if self.dialogs else self._focus).pressed
        newton.backdrop(places).cover(0, 0)
        shut = any(dialog.changes_hands for dialog in self.dialogs)
        shut = shut or (private and self.paper.privacy.guarded)
        if places.paper:
            self.paper.draw(pressed, shut, with_tools=upright() or not self.under_bar)
            self._draw_hints(places.paper.hints)
        elif self.instead_of_paper and not upright():
            self.instead_of_paper(LENT)
        with newton.display(lit):
            pyxel.rect(*places.lcd, BLANK)
            self._draw_newton(places, None if shut else self.paper.sheet.chosen)
            if self.under_bar:
                lcd, top = places.lcd, places.bar.top
                pyxel.rect(lcd.left, top, lcd.width, lcd.bottom - top, BLANK)
            for dialog in self.dialogs:
                dialog.draw(on_top=dialog is self.dialogs[-1] and self._app.input.device != "touch")
        if pressed and (self.dialogs or places.lcd.holds(pressed.left, pressed.top)):
            newton.invert(pressed.inset(2))

    def _draw_newton(self, places: Arrangement, chosen: Fragment | None) -> None:
        place, prompt, waits = places.newton, self._prompt(), bool(self.seats) and not self._over
        names = self.transcript.short_names
        if places.strip:
            bars.draw_strip(self.view, names, prompt or self._title(), self._is_called)
            self.panel.draw_strip(waits, self._turn_back())
        else:
            newton.title(place.title, self._title())
            bars.draw(place, self._commands(), self._kept)
            bars.draw_prompt(place.prompt, prompt, self._is_called)
        if self.revealed and not places.strip:
            self._draw_reveal(self.revealed)
            return
        if self.view.counters:
            area, row = places.history
            bars.draw_counters(area._replace(height=row), self.view.counters)
        if not self._unread:
            self.log.draw(self.view.viewer or self.view.current, chosen.number if chosen else 0)
        if not (places.strip or any(dialog.hides_panel for dialog in self.dialogs)):
            self.panel.draw_table(place, names)
            self.panel.draw_buttons(place, self._has_pass, waits)

    def _draw_reveal(self, reveal: "Reveal") -> None:
        if self._app.as_it_was and self.view.layout:
            self.log.draw(0)
            reveal.draw_map_alone(self.view.layout)
        else:
            # Before the first move is shown, the history says how the game ended.
            count = self.transcript.rows_before(reveal.now.move + 1) if reveal.position else None
            self.log.draw(reveal.actor, count=count)
            reveal.draw([] if self.under_bar else reveal.controls(), self.transcript.badges)

    def _draw_hints(self, rect: Rect | None) -> None:
        if rect and self.seats and not (self._app.notices or self.under_bar):
            lines = help.hints(self._app.input, bool(self.paper.sheet.cursor), self._over)
            for n, line in enumerate(lines):
                SANS.centred(rect.centre_x, rect.top + 1 + 14 * n, line, paperart.PAPER)

    def _title(self) -> str:
        maze = self.revealed.name if self.revealed else FRESH
        return headline(self.view, "" if maze == FRESH else maze) or self.title

    def _prompt(self) -> str:
        """Whose turn it is, or what the next direction will do."""
        view, action = self.view, self.panel.action
        seat = view.seat(view.current)
        if self.revealed and not upright():
            return ""
        if self.status or self._over:
            return self.status
        if self._unread:
            return "Reading the history..."
        if self.paper.sheet.cursor:
            hand = "The D-pad is" if self._app.input.device == "pad" else "The keys are"
            return f"{hand} on the paper"
        if not seat:
            return "Add a player to begin"
        if action != "move" and self.panel.player:
            possible = self.panel.is_open(action)
            return f"{action.title()} which way?" if possible else f"You cannot {action} now"
        name = self.transcript.short_names.get(seat.number, seat.name)
        if view.done and seat.number in self.seats and len(view.players) > 1:
            return "Go on, or pass" if self._is_called else f"{name}: go on, or pass"
        return "Your turn" if self._is_called else f"{name}'s turn"
