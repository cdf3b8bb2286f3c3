"""What Roadhog's screens outside play have in common: a sky, a heading and a row of buttons."""

import pyxel

from carts.roadhog.art.assets import CELL, SPRITES
from carts.roadhog.art.backdrop import backdrop
from carts.roadhog.screens import keys, look
from engine.ui import buttons
from engine.ui.app import App, Scene
from engine.ui.art import Sprite
from engine.ui.controls import Control, Focus
from engine.ui.dialogs import Item
from engine.ui.input import Input, Keymap
from engine.ui.layout import Rect, pick, screen, upright
from engine.ui.text import TALL

ROADSIDE = ("bush", "pine", "house", "tree", "pine", "windmill", "tree", "barrier", "house")
ROADSIDE_GAP = 116
THUMB_ROW, THUMBS_ACROSS = 52, 3


def draw_sky(sky: str = "day") -> None:
    """Upright, the land keeps to the bottom and the top of the sky goes on above it."""
    picture = backdrop(sky)
    pyxel.rect(*screen(), picture.image.pget(0, 0))
    picture.cover(*pick((0, 0), (-120, 200)))
    land = picture.image.pget(0, picture.height - 1)
    pyxel.rect(0, picture.height + pick(0, 200), screen().width, 100, land)


def draw_drive(top: int, frame: int) -> None:
    """The hog, driving along a road that has its top at this y."""
    travelled = 3 * frame
    for left in range(-(travelled % CELL), screen().width, CELL):
        SPRITES["-"].cover(left, top)
    for index, name in enumerate(ROADSIDE):
        left = (index * ROADSIDE_GAP - travelled) % (len(ROADSIDE) * ROADSIDE_GAP) - CELL
        SPRITES[name].draw(left, top - CELL)
    car = SPRITES["big car"]
    car.draw(14, top + 28 - car.height + 2 * (frame // 8 % 2))


def footer(items: list[Item], keymap: Keymap) -> list[Control]:
    """Buttons along the bottom: one row when wide, and rows for the thumbs when upright."""
    whole = screen()
    if not upright():
        return look.row_of(items, whole._replace(top=whole.bottom - 32, height=32), keymap)
    height = -(-len(items) // THUMBS_ACROSS) * THUMB_ROW
    box = Rect(4, whole.bottom - height, whole.width - 8, height - 4)
    return look.rows_of(items, box, THUMBS_ACROSS)


class Page(Scene):
    """What does not move is drawn once, and again only after `refresh`."""

    turns = True
    sky = "day"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.controls: list[Control] = []
        self.focus = Focus()
        self._still: Sprite | None = None
        self._device = app.input.device

    def lay_out(self) -> list[Control]:
        return footer([self.back], self.app.keymap)

    def draw_still(self) -> None:
        """Draw what lies on the sky, and under the buttons."""

    def draw_moving(self) -> None:
        """Draw what changes from frame to frame."""

    @property
    def notice_area(self) -> Rect:
        """The road along which the hog drives."""
        return pick(Rect(140, 432, 492, 46), Rect(140, 640, 254, 84))

    @property
    def back(self) -> Item:
        return Item("Back", self.close, shortcut=buttons.BACK)

    def close(self) -> None:
        self.app.close(self)

    def refresh(self) -> None:
        self.controls, self._still = self.lay_out(), None

    def shown(self) -> None:
        self.refresh()

    def turned(self) -> None:
        self.refresh()

    def control(self, input: Input) -> None:
        """Read the input that no button took."""

    def use_buttons(self, input: Input) -> bool:
        """Say whether one was used. They name keys, so they follow a change of device."""
        used = self.focus.update(input, self.controls, choose=None)
        if self._device != input.device:
            self._device = input.device
            self.refresh()
        return used

    def update(self, input: Input) -> None:
        if not self.use_buttons(input):
            self.control(input)

    def draw(self) -> None:
        if self._still:
            self._still.cover(0, 0)
        else:
            draw_sky(self.sky)
            self.draw_still()
            self._still = Sprite.of_screen()
        self.draw_moving()
        shown = (control for control in self.controls if control.label)
        look.draw_buttons(shown, self.focus, self.app.keymap)


class Passage(Page):
    """A disc's intro or ending, under its title and author."""

    sky = "dusk"
    TEXT_TOP = 84

    def __init__(self, app: App, title: str, author: str, text: str) -> None:
        super().__init__(app)
        self._title, self._author, self.text = title, author, text
        self._first = 0

    @property
    def _box(self) -> Rect:
        return pick(Rect(40, 12, 560, 356), Rect(8, 16, 384, 560))

    def _lines(self) -> tuple[tuple[str, ...], bool]:
        """This page's lines, and whether more follow."""
        lines = TALL.wrap(self.text, self._box.width - 40)[self._first :]
        room = (self._box.height - self.TEXT_TOP - 10) // look.LINE
        return lines[:room], len(lines) > room

    def _go_on(self) -> None:
        lines, more = self._lines()
        if more:
            self._first += len(lines)
            self.refresh()
        else:
            self.close()

    def turned(self) -> None:
        self._first = 0
        self.refresh()

    def lay_out(self) -> list[Control]:
        label = "More" if self._lines()[1] else "Go on"
        return footer([Item(label, self._go_on, shortcut=keys.GO_ON), self.back], self.app.keymap)

    def draw_still(self) -> None:
        lines, box = self._lines()[0], self._box
        box = box.centred(box.width, self.TEXT_TOP + len(lines) * look.LINE + 12)
        box = box._replace(top=look.even(box.top))
        look.plate(box)
        look.headline(box.centre_x, box.top + 14, TALL.fit(self._title, box.width // 2 - 12), 2)
        byline = TALL.fit(f"by {self._author}" * bool(self._author), box.width - 24)
        TALL.centred(box.centre_x, box.top + 52, byline, look.CYAN)
        for row, line in enumerate(lines):
            TALL.draw(box.left + 20, box.top + self.TEXT_TOP + row * look.LINE, line, look.WHITE)

    def draw_moving(self) -> None:
        draw_drive(pick(440, 680), self.app.frame)
