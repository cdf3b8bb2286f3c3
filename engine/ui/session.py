"""One visit to a game, from opening it to leaving it."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.cart import Cart
from engine.game import Setup
from engine.history import History
from engine.replay import Replay
from engine.saves import CONTINUE, SLOTS, Saves, table_name
from engine.scores import ScoreTable
from engine.ui.app import App, Scene
from engine.ui.buttons import OVERLAY, QUICK_LOAD
from engine.ui.dialogs import Item
from engine.ui.input import Input

if TYPE_CHECKING:
    from engine.scripts import Script
    from engine.ui.play import PlayScreen

SEEDS = 1_000_000


@dataclass(frozen=True)
class Launch:
    """What the command line, a link or the editor asks of a game."""

    seed: int | None = None
    levels: tuple[str, ...] = ()
    set_name: str = ""
    script: "Script | None" = None
    record: Path | None = None
    trial: bool = False
    """The editor is trying a level out: nothing is stored, and a key leads back."""


class Session:
    def __init__(self, app: App, cart: Cart, launch: Launch | None = None) -> None:
        self.app, self.cart, self.launch = app, cart, launch or Launch()
        self.screens = cart.screens()
        self.saves = Saves(app.storage, cart)
        self.script = self.launch.script
        self._depth = len(app.scenes)
        self._tables: dict[str, ScoreTable] = {}
        app.keymap.register(self.screens.buttons)

    def open(self) -> None:
        """Show the game's first screen."""
        self.app.push(self.screens.first(self))

    def leave(self) -> None:
        """Go back to whatever opened the game."""
        self.app.cut_to(self._depth)
        self.app.audio.stop()
        self.app.audio.muted = False

    def new_history(self, seed: int | None = None, levels: tuple[str, ...] = ()) -> History[Any]:
        """A fresh game, on the launch's seed and levels unless others are given."""
        if seed is None:
            seed = self.launch.seed
        if seed is None:
            seed = int.from_bytes(os.urandom(4)) % SEEDS
        setup = self.cart.new_setup(seed, levels or self.launch.levels)
        return self.cart.begin(setup, assisted=self.launch.trial or self.script is not None)

    def show(self, screen: "PlayScreen[Any]") -> None:
        """Make this the play screen, above the title if there is one."""
        first = self.app.scenes[self._depth : self._depth + 1]
        is_title = any(isinstance(scene, CartScene) and scene.is_title for scene in first)
        self.app.cut_to(self._depth + is_title)
        self.app.audio.stop()
        self.app.push(screen)

    def start(self, history: History[Any] | None = None) -> None:
        self.show(self.screens.play(self, history or self.new_history()))

    def screen_for(self, replay: Replay, history: History[Any]) -> "PlayScreen[Any]":
        screen = self.screens.play(self, history)
        screen.adopt(replay)
        return screen

    def can_continue(self) -> bool:
        """This reads a file, so ask when a screen is shown and not on every frame."""
        return not self.launch.trial and bool(self.saves.peek(self.saves.slot(CONTINUE)))

    def continued(self) -> "PlayScreen[Any] | None":
        """The last game, if it was left unfinished. Continuing does not mark it as assisted."""
        return self._carried_on(self.saves.slot(CONTINUE))

    def _carried_on(self, name: str) -> "PlayScreen[Any] | None":
        if not (saved := self.saves.open(name)):
            return None
        screen = self.screen_for(*saved)
        screen.keeper.carry_on(saved[0])
        return screen

    def resume(self) -> None:
        if screen := self.continued():
            self.show(screen)
        else:
            self.app.tell("There is no game to continue.")

    def go_on(self, game_id: str) -> None:
        """Take up an unfinished game that another displaced from Continue."""
        if screen := self._carried_on(self.saves.replay(game_id)):
            self.show(screen)
            self.app.storage.remove(self.saves.replay(game_id))
            screen.keeper.changed = True
            screen.keeper.store()

    def take_over(self, replay: Replay, history: History[Any]) -> None:
        """Play on from a stored game, as a new and assisted one."""
        screen = self.screen_for(replay, history)
        screen.become_assisted()
        self.show(screen)

    def load_state(self, slot: str) -> None:
        if saved := self.saves.open(self.saves.slot(slot)):
            self.take_over(*saved)
            self.app.tell("State loaded. The game is assisted.")
        else:
            self.app.tell("There is no state to load.")

    def watch(self, game_id: str) -> None:
        """Show the replay of a score or of any finished game."""
        from engine.ui.watch import Watcher  # It builds on this module.

        if kept := self.saves.open(self.saves.replay(game_id)):
            self.app.push(Watcher(self, *kept))
        else:
            self.app.tell("That game has no replay.")

    @property
    def table(self) -> str:
        """The name under which the launch's level set keeps its scores."""
        return table_name(self.cart, Setup(self.cart.name, 0, self.launch.levels))

    def scores(self, setup: Setup | None = None) -> ScoreTable:
        """The table for a game's level set, or for the launch's."""
        name = table_name(self.cart, setup) if setup else self.table
        if name not in self._tables:
            self._tables[name] = ScoreTable(self.app.storage, name)
        return self._tables[name]


class CartScene(Scene):
    """Any screen of a game. It opens the overlay menu, and passes other input to `control`."""

    is_title = True

    def __init__(self, session: Session) -> None:
        super().__init__(session.app)
        self.session = session

    def control(self, input: Input) -> None:
        """Read the game's own keys."""

    def extras(self) -> list[Item]:
        """Up to four more lines for the overlay menu, which closes before their actions run."""
        return []

    def open_overlay(self) -> None:
        from engine.ui.overlay import Overlay  # It builds on this module.

        self.app.push(Overlay(self))

    def update(self, input: Input) -> None:
        if input.pressed(OVERLAY):
            self.open_overlay()
        elif input.pressed(QUICK_LOAD) and self.is_title:
            self.session.load_state(SLOTS[0])
        else:
            self.control(input)

    def receive(self, name: str, data: bytes) -> bool:
        from engine.ui.watch import Watcher  # It builds on this module.

        if not name.lower().endswith(".json"):
            return False
        replay = Replay.parse(data, name)
        if replay.setup.game != self.session.cart.name:
            return False
        self.app.push(Watcher(self.session, replay, replay.restore(self.session.cart)))
        return True
