"""A screen that takes over the terminal until a key is pressed."""

from carts.mosaic.screens import keys, layout
from carts.mosaic.screens.console import Console, Key, menu_key
from carts.mosaic.screens.terminal import Terminal
from engine.ui.app import Scene
from engine.ui.buttons import Button
from engine.ui.controls import Control
from engine.ui.input import Input
from engine.ui.layout import Rect
from engine.ui.session import CartScene


class Page(Scene):
    turns = True
    opened_by: Button

    def __init__(self, owner: CartScene) -> None:
        super().__init__(owner.app)
        self.owner = owner
        self.console = Console(self.app)

    @property
    def notice_area(self) -> Rect:
        return layout.current().brow

    @property
    def controls(self) -> list[Control]:
        legend = self.app.input.prompt("Any key", "", "Any button")
        back = Key("Back", self.close, self.opened_by, legend, width=16, main=True)
        row = [self.console.display_key(), back, menu_key(self._open_overlay)]
        return [Control(layout.current().raster, "", self.close), *self.console.lay_out(row)]

    def read(self, input: Input) -> None:
        """Use the input that no control has taken."""
        if input.any_key:
            self.close()

    def write(self, terminal: Terminal) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.app.close(self)

    def _open_overlay(self) -> None:
        self.close()
        self.owner.open_overlay()

    def update(self, input: Input) -> None:
        if input.pressed(keys.QUIT):
            self.owner.session.leave()
        elif not self.console.update(input, self.controls):
            self.read(input)

    def draw(self) -> None:
        self.write(self.console.clear())
        self.console.draw(self.controls)
