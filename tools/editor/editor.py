"""The editor's screen."""

import os
from functools import partial
from itertools import chain
from pathlib import Path

import pyxel

from engine.rng import Rng
from engine.ui import buttons, theme
from engine.ui.app import App, Scene
from engine.ui.art import Sprite
from engine.ui.controls import Control, Focus
from engine.ui.input import Input
from engine.ui.session import Launch, Session
from engine.ui.text import BOLD
from tools.editor import bench, chrome, keys
from tools.editor.bench import Bench
from tools.editor.canvas import Canvas
from tools.editor.desk import Desk
from tools.editor.document import Document
from tools.editor.judge import Judge
from tools.editor.mazes import MAZES
from tools.editor.places import Place
from tools.editor.strokes import cell_of

TOOL_HINTS = {
    bench.BRUSH: "Click or drag to draw. Right-click picks what is there.",
    bench.ERASE: "Click or drag to rub out.",
    bench.SELECT: "Drag round an area, then drag it to move it.",
    bench.PICK: "Click something to draw more of it. So does a right-click.",
}
WAY_BACK = "F10 leads back to the editor."
KEYS_HINT = "Arrows move, Space draws, Shift+arrows drag. Z and X: palette. Tab: buttons."
FIRST_HINT = "Choose from the palette, and draw on the map. Or use the arrows, Space and Tab."


class Editor(Scene):
    def __init__(self, app: App, document: Document) -> None:
        super().__init__(app)
        self.desk = Desk(app, document)
        self.judge = Judge()
        self.canvas = Canvas(Bench(document))
        self.controls: list[Control] = []
        self._focus = Focus()
        self._on_buttons = False
        """Whether the arrows step between the buttons, and not over the map."""
        self._laid_out: object = None
        self._frame: Sprite | None = None
        self._framed: object = None
        self._catch_up()

    @property
    def bench(self) -> Bench:
        return self.canvas.bench

    def _catch_up(self) -> None:
        """Follow the document, which a dialog may have changed or replaced."""
        if self.bench.document is not self.desk.document:
            old = self.bench
            self.canvas = Canvas(Bench(self.desk.document))
            self.bench.clipboard = old.clipboard if old.kind is self.bench.kind else None
        self.judge.look_at(self.desk.revision, self.bench.grid)
        state = self.canvas, self.bench.tool, self.bench.swatch, self.canvas.shows_route
        if state != self._laid_out:
            self._laid_out = state
            groups = (self._toolbar(), self._tools(), self._clipboard(), self._aids())
            self.controls = [*chain(*groups), *self._palette()]

    def _toolbar(self) -> list[Control]:
        desk, document = self.desk, self.desk.document
        export = "Download the YAML." if self.app.host.in_browser else "Write a copy to give away."
        entries = (
            ("New", desk.ask_new, "Begin a Roadhog level or a Labirint maze.", keys.NEW),
            ("Open", self._browse, "Browse, copy and reorder levels and mazes.", keys.OPEN),
            ("Save", desk.save, "Save, finished or not.", keys.SAVE),
            ("Save as", desk.save_as, "Save under another name, or into a set.", keys.SAVE_AS),
            ("Export", desk.export, export, keys.EXPORT),
            ("Link", desk.link, "Make a link that opens straight into play.", keys.LINK),
            ("Undo", document.undo, "Take back the last change.", keys.UNDO),
            ("Redo", document.redo, "Make the change again.", keys.REDO),
            ("Details", self._details, "Name, author and settings.", keys.DETAILS),
            ("Triggers", self._triggers, "Messages and surprises during play.", keys.TRIGGERS),
            ("Play", self._play, "Try it out. The same key leads back.", buttons.TRY_OUT),
            ("Leave", self._leave, "Close the editor.", buttons.BACK),
        )
        rects = chrome.TOOLBAR.columns(len(entries), gap=2)
        return [Control(rect, *entry) for rect, entry in zip(rects, entries, strict=True)]

    def _tools(self) -> list[Control]:
        hints = {**TOOL_HINTS, **self.bench.kind.tool_hints}
        rects = [rect for row in chrome.TOOLS.rows(2, gap=2) for rect in row.columns(3, gap=1)]
        take, held = self.bench.take_tool, self.bench.tool
        return [
            Control(rect, tool, partial(take, tool), hints[tool], keys.TOOLS[tool], tool == held)
            for rect, tool in zip(rects, bench.TOOLS, strict=True)
        ]

    def _clipboard(self) -> list[Control]:
        entries = (
            ("Copy", self.bench.copy, "Copy the selection. Ctrl+X cuts it.", keys.COPY),
            ("Paste", self._paste, "Paste at the cursor, then drag it into place.", keys.PASTE),
            ("Clear", self.bench.delete, "Empty the selection.", keys.DELETE),
        )
        rects = chrome.CLIPBOARD.columns(len(entries), gap=1)
        return [Control(rect, *entry) for rect, entry in zip(rects, entries, strict=True)]

    def _aids(self) -> list[Control]:
        upper, lower = chrome.AIDS.rows(2, gap=2)
        hint, shown = "Show or hide the way to win.", self.canvas.shows_route
        route = Control(lower, "Route", self._toggle_route, hint, keys.ROUTE, shown)
        if self.bench.kind is MAZES:
            hint = "Draw a fair maze by chance, to go on from."
            return [Control(upper, "Generate", self._generate, hint, keys.GENERATE), route]
        return [Control(upper, "Watch", self._watch, "Watch the solver win.", keys.WATCH), route]

    def _palette(self) -> list[Control]:
        swatches, take = self.bench.kind.swatches, self.bench.take_swatch
        rects = chrome.swatch_rects(len(swatches), self.canvas.look.swatch_size)
        return [
            Control(rect, swatch.name, partial(take, swatch), f"{swatch.name}. {swatch.hint}")
            for rect, swatch in zip(rects, swatches, strict=True)
        ]

    # These import their own screens, so that the first frame waits for none of them.

    def _browse(self) -> None:
        from tools.editor.browser import Browser

        self.app.push(Browser(self.desk))

    def _details(self) -> None:
        from tools.editor.details import Details

        self.app.push(Details(self.desk))

    def _triggers(self) -> None:
        from tools.editor.triggers import Triggers

        Triggers(self.desk, self.canvas).show_all()

    def _paste(self) -> None:
        self.bench.paste(cell_of(self.canvas.cursor))

    def _toggle_route(self) -> None:
        self.canvas.shows_route = not self.canvas.shows_route

    def _generate(self) -> None:
        from carts.labirint.generator import generate

        self.bench.draw(generate(Rng(int.from_bytes(os.urandom(4)))))

    def _session(self) -> Session:
        self.suspend()
        launch = Launch(levels=(self.desk.revision.text,), trial=True)
        return Session(self.app, self.bench.kind.cart, launch)

    def _play(self) -> None:
        with self.desk.explaining("Not ready to play"):
            self.desk.check_playable()
            self._session().start()
            self.app.tell(WAY_BACK)

    def _watch(self) -> None:
        from engine.ui.watch import Watcher

        if win := self.judge.report.win:
            self.app.push(Watcher(self._session(), win, win.restore(self.bench.kind.cart)))
        else:
            self.app.tell("There is no win to watch.")

    def _leave(self) -> None:
        self.desk.once_safe(partial(self.app.close, self))

    def shown(self) -> None:
        self.app.audio.stop()
        if WAY_BACK in self.app.notices:
            self.app.notices.remove(WAY_BACK)
        self.bench.stroke = None
        self._on_buttons = self._on_buttons and not self.canvas.request
        self._catch_up()

    def suspend(self) -> None:
        self.desk.drafts.store(self.desk.document)

    def receive(self, name: str, data: bytes) -> bool:
        if name.lower().endswith(".json"):
            return False
        self.app.cut_to(self.app.scenes.index(self) + 1)
        if Path(name).is_absolute():
            self.desk.open(partial(Document.open, Place.of_path(self.app.host, Path(name))))
        else:
            self.desk.open(partial(Document.of_bytes, data, name))
        self._catch_up()
        return True

    def update(self, input: Input) -> None:
        if input.tapped:
            self._on_buttons = False
        self.canvas.update(input, has_keys=not self._on_buttons)
        if self.app.scenes[-1] is self and not self._backed_out(input) and not self.bench.stroke:
            self._use_buttons(input)
        if self in self.app.scenes:
            self._catch_up()
            self.judge.advance()
            self.desk.drafts.tick(self.desk.document, hurry=self.app.scenes[-1] is not self)

    def _backed_out(self, input: Input) -> bool:
        """Escape drops whatever is in hand before it leaves the editor."""
        in_hand = self._on_buttons or self.canvas.request or self.bench.stroke
        if not (input.pressed(buttons.BACK) and (in_hand or self.bench.selection)):
            return False
        self._on_buttons, self.canvas.request = False, None
        self.bench.cancel()
        return True

    def _use_buttons(self, input: Input) -> None:
        if input.pressed(buttons.OVERLAY):
            self._on_buttons = not self._on_buttons
        if input.ctrl and input.shift and input.pressed(keys.UNDO):
            self.desk.document.redo()
        elif self._focus.update(input, self.controls, buttons.CHOOSE if self._on_buttons else None):
            self._on_buttons, self.canvas.request = False, None
        elif input.pressed(keys.CUT):
            self.bench.cut()
        elif by := input.count(keys.LATER) - input.count(keys.EARLIER) - input.wheel:
            self.bench.step_swatch(by)

    def draw(self) -> None:
        self._catch_up()
        document, report = self.desk.document, self.judge.report
        needs = {
            "Undo": document.past,
            "Redo": document.future,
            "Copy": self.bench.selection,
            "Paste": self.bench.clipboard,
            "Clear": self.bench.selection,
            "Watch": report.win,
        }
        idle = {label for label, need in needs.items() if not need}
        if self._frame and self._framed == (self._laid_out, idle):
            self._frame.cover(0, 0)
        else:
            self._draw_frame(idle)
            self._frame, self._framed = Sprite.of_screen(), (self._laid_out, idle)
        chrome.draw_title(document)
        chrome.draw_verdict(self.bench.kind, report)
        self.canvas.draw(report)
        self._draw_help()

    def _draw_frame(self, idle: set[str]) -> None:
        pyxel.cls(theme.NIGHT)
        swatches = self.bench.kind.swatches
        for control in self.controls[: -len(swatches)]:
            chrome.draw_button(control, usable=control.label not in idle)
        for control, swatch in zip(self.controls[-len(swatches) :], swatches, strict=True):
            self.canvas.look.draw_swatch(swatch.key, control.rect.inset(2), pyxel.screen)
            if swatch == self.bench.swatch:
                chrome.ring(control.rect, theme.WHITE)
                chrome.ring(control.rect.inset(2), theme.RED)
        BOLD.label(chrome.SWATCH_NAME, self.bench.swatch.name, theme.PAPER)

    def _draw_help(self) -> None:
        canvas, input = self.canvas, self.app.input
        control = self._focus.current(self.controls) if self._focus.rect else None
        is_pointed = control and control.rect.holds(input.x, input.y) and not canvas.has_cursor
        if control and (self._on_buttons or is_pointed) and not canvas.request:
            chrome.ring(control.rect, theme.GOLD)
            key = self.app.keymap.name(control.shortcut) if control.shortcut else "Z X"
            chrome.draw_help(control.hint, key, "")
        else:
            where = "{} {}".format(*cell_of(canvas.cursor)) if canvas.has_cursor else ""
            chrome.draw_help(self._map_hint(), "", where)

    def _map_hint(self) -> str:
        canvas, tool = self.canvas, self.bench.tool
        if canvas.request:
            thing = "wall" if canvas.uses_edges else "cell"
            return f"Choose the {thing} for '{canvas.request[0]}' on the map. Esc gives up."
        if canvas.by_keys:
            return KEYS_HINT
        if tool == bench.BRUSH and not (canvas.has_cursor or self.desk.document.past):
            return FIRST_HINT
        own_hint = self.bench.swatch.hint if tool == bench.BRUSH else ""
        return own_hint or {**TOOL_HINTS, **self.bench.kind.tool_hints}[tool]
