"""The title screen, with the score table and the keys."""

import pyxel

from carts.roadhog.art.assets import CELL, SOUNDS, SPRITES
from carts.roadhog.art.backdrop import backdrop
from carts.roadhog.screens import keys, look
from engine.scores import TABLE_SIZE
from engine.ui import buttons
from engine.ui.art import Sprite
from engine.ui.controls import Control, Focus
from engine.ui.dialogs import Item
from engine.ui.input import Input
from engine.ui.layout import SCREEN, Rect
from engine.ui.session import CartScene, Session
from engine.ui.text import TALL

LOGO_TOP, CREDIT_TOP, PROMPT_TOP, ROAD_TOP = 8, 118, 378, 440
SCORES = Rect(24, 142, 288, 224)
KEYS = Rect(328, 142, 288, 224)
FOOTER = Rect(0, 480, 640, 32)
ROW_HEIGHT = 18
ROADSIDE = ("bush", "pine", "house", "tree", "pine", "windmill", "tree", "barrier", "house")
ROADSIDE_GAP = 116
TOUCH_HELP = (("Drag", "Left, right"), ("Tap", "Rotate"), ("Pull down", "Plunge"))


def _row(box: Rect, index: int) -> Rect:
    return Rect(box.left + 12, box.top + 36 + index * ROW_HEIGHT, box.width - 24, ROW_HEIGHT)


class Title(CartScene):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.controls: list[Control] = []
        self._focus = Focus()
        self._still: Sprite | None = None
        self._chosen = -1
        self._clock = 0

    def shown(self) -> None:
        session = self.session
        session.scores().refresh()
        items = [
            Item("Continue", session.resume, shortcut=buttons.CONTINUE)
        ] * session.can_continue()
        items += [
            *self.extras(),
            Item("Menu", self.open_overlay, shortcut=buttons.OVERLAY),
            Item("Quit", session.leave, shortcut=buttons.BACK),
        ]
        rects = FOOTER.columns(len(items))
        self.controls = [item.at(rect) for item, rect in zip(items, rects, strict=True)]
        self._still, self._chosen = None, -1
        self._play_tune()

    def extras(self) -> list[Item]:
        return [
            Item("Practise", self._practise, shortcut=keys.PRACTISE),
            Item("Level set", self._choose_set, shortcut=keys.LEVEL_SET),
        ]

    # The choosers bring in the rules and PyYAML, for which the first frame need not wait.

    def _practise(self) -> None:
        from carts.roadhog.screens.choosers import choose_practice

        choose_practice(self.session)

    def _choose_set(self) -> None:
        from carts.roadhog.screens.choosers import choose_set

        choose_set(self.session)

    def _play_tune(self) -> None:
        if not self.app.settings.is_on(keys.SOUND):
            self.app.audio.stop()
        elif pyxel.play_pos(0) is None:
            self.app.audio.play(SOUNDS, "title")

    def control(self, input: Input) -> None:
        self._clock += 1
        top = self.session.scores().top
        for button, choice in ((keys.SOUND_ON, "on"), (keys.SOUND_OFF, "off")):
            if input.pressed(button):
                self.app.settings.set(keys.SOUND.key, choice)
                self._play_tune()
        if top and (step := input.count(buttons.DOWN) - input.count(buttons.UP)):
            self._chosen = (self._chosen + step) % len(top)
        elif input.moved or input.tapped:
            rows = (n for n in range(len(top)) if _row(SCORES, n).holds(input.x, input.y))
            self._chosen = next(rows, -1)
        if self._focus.update(input, self.controls, choose=None):
            return
        tapped = input.released and SCREEN.holds(*input.anchor) and input.y < FOOTER.top
        if self._chosen >= 0 and (tapped or input.pressed(keys.WATCH)):
            self.session.watch(top[self._chosen].id)
        elif tapped or input.pressed(keys.START):
            self.session.start()

    def draw(self) -> None:
        if self._still:
            self._still.cover(0, 0)
        else:
            self._draw_still_parts()
            self._still = Sprite.of_screen()
        self._draw_drive()
        prompt = "Tap to start" if self.app.host.touch else "Press SPACE to start"
        if self._chosen >= 0:
            pyxel.rectb(*_row(SCORES, self._chosen).moved(0, -2).inset(-1), look.YELLOW)
            prompt = "Watch: tap or RETURN"
        look.plate(Rect(SCREEN.centre_x - 172, PROMPT_TOP, 344, 48))
        colours = look.FLAME if self._clock // 30 % 2 == 0 else (look.WHITE,)
        look.headline(SCREEN.centre_x, PROMPT_TOP + 10, prompt, 2, colours)
        for control in self.controls:
            key = self.app.keymap.name(control.shortcut or keys.START)
            look.key_cap(control, self._focus, key.upper())

    def _draw_drive(self) -> None:
        travelled = 3 * self._clock
        for left in range(-(travelled % CELL), SCREEN.width, CELL):
            SPRITES["-"].cover(left, ROAD_TOP)
        for index, name in enumerate(ROADSIDE):
            left = (index * ROADSIDE_GAP - travelled) % (len(ROADSIDE) * ROADSIDE_GAP) - CELL
            SPRITES[name].draw(left, ROAD_TOP - CELL)
        car = SPRITES["big car"]
        car.draw(14, ROAD_TOP + 28 - car.height + 2 * (self._clock // 8 % 2))

    def _draw_still_parts(self) -> None:
        backdrop("day").cover(0, 0)
        logo = SPRITES["logo"]
        logo.draw(SCREEN.centre_x - logo.width // 2, LOGO_TOP)
        look.outlined(SCREEN.centre_x, CREDIT_TOP, "After Michael Cook's game of 1992", look.WHITE)
        self._draw_scores()
        self._draw_keys()

    def _draw_scores(self) -> None:
        look.plate(SCORES)
        heading = TALL.fit(self.session.launch.set_name or "HIGH SCORES", SCORES.width - 24)
        TALL.centred(SCORES.centre_x, SCORES.top + 12, heading, look.AMBER)
        top = self.session.scores().top
        for index in range(TABLE_SIZE):
            line, colour = f"{index + 1:2}. ...  {'.' * 8}  {'.' * 6}", look.BLUE
            if index < len(top):
                score, colour = top[index], look.CYAN if index else look.YELLOW
                line = (
                    f"{index + 1:2}. {score.name[:3]:3}  Level {score.level:<2}  {score.points:06}"
                )
            TALL.centred(SCORES.centre_x, _row(SCORES, index).top, line, colour)

    def _draw_keys(self) -> None:
        look.plate(KEYS)
        TALL.centred(KEYS.centre_x, KEYS.top + 12, "BUILD A ROAD TO THE FLAG", look.AMBER)
        name = self.app.keymap.name
        pairs = [(name(button).upper(), button.label) for button in keys.REMAPPABLE]
        pairs += [("ESC", "Title screen"), ("ARROWS", "Work too")]
        for index, (key, action) in enumerate(TOUCH_HELP if self.app.host.touch else pairs):
            row = _row(KEYS, index * (3 if self.app.host.touch else 1) + self.app.host.touch)
            TALL.right(row.centre_x - 24, row.top, key, look.YELLOW)
            TALL.draw(row.centre_x - 8, row.top, action, look.WHITE)
