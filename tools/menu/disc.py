"""The menu."""

import os
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

import pyxel

import carts
from engine.cart import Cart
from engine.ui import buttons, theme
from engine.ui.app import App, Scene
from engine.ui.art import Sprite
from engine.ui.buttons import Button
from engine.ui.controls import Control, Focus
from engine.ui.input import Input
from engine.ui.layout import FRAMES_A_SECOND
from tools.menu import floppy

if TYPE_CHECKING:
    from engine.ui.session import Launch

IDLE_FRAMES = 20 * FRAMES_A_SECOND
EDIT = Button("menu.edit", "Editor", (pyxel.KEY_E,))
QUIT = Button("menu.quit", "Quit", (pyxel.KEY_ESCAPE,))


class Menu(Scene):
    """Whatever it opens is imported then, so that the first frame comes quickly."""

    def __init__(self, app: App, launches: "Mapping[str, Launch] | None" = None) -> None:
        """`launches` gives a game, by name, other levels than its own."""
        super().__init__(app)
        self._launches = launches or {}
        self._carts = [carts.load(name) for name in carts.NAMES]
        self._cards = [
            Control(rect, cart.title, partial(self.open, cart), shortcut=_number_key(number))
            for number, (cart, rect) in enumerate(
                zip(self._carts, floppy.CARDS.columns(len(self._carts), gap=4), strict=True), 1
            )
        ]
        edit, options, leave = floppy.FOOTER.columns(3, gap=4)
        self._buttons = [
            Control(edit, "Level editor", self._edit, shortcut=EDIT),
            Control(options, "Options", self._options, shortcut=buttons.OVERLAY),
            Control(leave, "Watch a demo", self._demonstrate)
            if app.host.in_browser
            else Control(leave, "Quit", partial(app.close, self), shortcut=QUIT),
        ]
        self.controls = self._cards + self._buttons
        self._focus = Focus(self._cards[0].rect)
        self._still: Sprite | None = None
        self._idle = 0
        self._demo_seed = int.from_bytes(os.urandom(2))

    def open(self, cart: Cart) -> None:
        from engine.ui.session import Session

        Session(self.app, cart, self._launches.get(cart.name)).open()

    def _edit(self) -> None:
        from tools.editor.start import open_editor

        open_editor(self.app)

    def _options(self) -> None:
        from engine.ui.options import open_options

        open_options(self.app)

    def _demonstrate(self) -> None:
        from tools.menu.demo import Demo

        self._demo_seed += 1
        cart = self._carts[self._demo_seed % len(self._carts)]
        self.app.push(Demo(self.app, cart, self._demo_seed // len(self._carts)))

    def receive(self, name: str, data: bytes) -> bool:
        from engine.levelfile import LevelFile, decode
        from engine.replay import Replay
        from engine.ui.session import Launch, Session
        from engine.ui.watch import Watcher

        if name.lower().endswith(".json"):
            replay = Replay.parse(data, name)
            cart = carts.for_replay(replay)
            self.app.push(Watcher(Session(self.app, cart), replay, replay.restore(cart)))
        elif self.app.scenes[-1] is self:
            file = LevelFile(decode(data, name)[0], name)
            cart = carts.for_level(file)
            cart.read_level(file)
            Session(self.app, cart, Launch(levels=(file.text,), set_name=file.name)).open()
        else:
            return False
        return True

    def shown(self) -> None:
        self._idle = 0

    def update(self, input: Input) -> None:
        self._idle = 0 if input.keys or input.moved else self._idle + 1
        if self._idle > IDLE_FRAMES:
            self._demonstrate()
        else:
            self._focus.update(input, self.controls)

    def draw(self) -> None:
        if self._still:
            self._still.cover(0, 0)
        else:
            floppy.draw_disc()
            for cart, card in zip(self._carts, self._cards, strict=True):
                floppy.draw_card(cart, card.rect)
            self._still = Sprite.of_screen()
        for card in self._cards:
            if card.rect == self._focus.rect:
                for inset, colour in enumerate((theme.RED, theme.RED, theme.RED, theme.GOLD), -2):
                    pyxel.rectb(*card.rect.inset(inset), colour)
        theme.buttons(self._buttons, self._focus, self.app.keymap)


def _number_key(number: int) -> Button:
    return Button(f"menu.{number}", str(number), (pyxel.KEY_0 + number,))
