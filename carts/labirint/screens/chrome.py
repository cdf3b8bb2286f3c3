"""Round the game on the Newton: the status line, the button bar, and the hints on the desk."""

from functools import partial
from typing import TYPE_CHECKING

import pyxel

from carts.labirint.mapart import BLACK, BLANK, DARK, FAINT, MID
from carts.labirint.paper.drawing import HINTS, PAPER
from carts.labirint.screens import keys, newton
from carts.labirint.screens.newton import BUTTON_BAR, STATUS
from carts.labirint.screens.panel import HISTORY
from carts.labirint.view import MAX_PLAYERS
from engine.ui import buttons
from engine.ui.controls import Control
from engine.ui.layout import Rect
from engine.ui.text import SANS

if TYPE_CHECKING:
    from carts.labirint.screens.play import Desk

INFO = Rect(STATUS.left + 4, STATUS.top + 3, 26, 22)
GAME = Rect(INFO.right + 4, INFO.top, 62, INFO.height)
CLOSE = Rect(STATUS.right - 30, STATUS.top, 28, STATUS.height)
NAMES, PAPER_PAD, EXTRAS, SCROLLER, UNDO, LIGHT = BUTTON_BAR.moved(1, 1).columns(6)
EARLIER, LATER = SCROLLER.inset(1).rows(2)
PROMPT = Rect(GAME.right + 6, INFO.top, CLOSE.left - GAME.right - 10, INFO.height)
SCROLL_ROWS = 6


def controls(desk: "Desk") -> list[Control]:
    """What is unavailable is left out, as on the Newton."""
    menus, playing = desk.menus, not desk.game.over
    scroll = partial(desk.log.scroll, area=HISTORY)
    can_join = playing and len(desk.view.players) < MAX_PLAYERS
    offers = (
        (True, INFO, "i", menus.about, keys.INFO, ""),
        (True, GAME, "Game", menus.game_menu, keys.GAME, "diamond"),
        (True, CLOSE, "Close", desk.session.leave, None, ""),
        (can_join, NAMES, "Names", menus.add_player, keys.NAMES, "names"),
        (True, PAPER_PAD, "Paper", desk.pad.toggle_cursor, keys.PAPER, "paper"),
        (True, EXTRAS, "Extras", desk.open_overlay, None, "extras"),
        (playing, EARLIER, "Earlier", partial(scroll, SCROLL_ROWS), keys.EARLIER, "north"),
        (playing, LATER, "Later", partial(scroll, -SCROLL_ROWS), keys.LATER, "south"),
        (desk.can_rewind, UNDO, "Undo", desk.rewind, None, "undo"),
        (True, LIGHT, "Light", desk.toggle_light, keys.LIGHT, "light"),
        (True, HINTS, "Menu", desk.open_overlay, None, ""),
    )
    return [
        Control(rect, label, action, shortcut=key, value=icon)
        for offered, rect, label, action, key, icon in offers
        if offered
    ]


def draw(controls: list[Control], prompt: str) -> None:
    pyxel.rect(STATUS.left, STATUS.centre_y - 1, STATUS.width, 2, BLACK)
    pyxel.rect(*BUTTON_BAR, FAINT)
    pyxel.rect(BUTTON_BAR.left, BUTTON_BAR.top, BUTTON_BAR.width, 1, DARK)
    for x in (SCROLLER.left, SCROLLER.right):
        pyxel.rect(x, BUTTON_BAR.top + 5, 1, BUTTON_BAR.height - 10, MID)
    for control in controls:
        if control.rect == CLOSE:
            newton.close_box(control)
        elif control.rect in (INFO, GAME):
            newton.button(control)
        elif control.value:
            newton.picture(control, caption=control.rect not in (EARLIER, LATER))
    if prompt:
        prompt = SANS.fit(prompt, PROMPT.width - 12)
        plate = PROMPT.centred(SANS.width(prompt) + 12, SANS.height + 2)
        pyxel.rect(*plate, BLANK)
        SANS.label(plate, prompt, BLACK)


def prompt(desk: "Desk") -> str:
    """Whose turn it is, or what the next direction will do."""
    seat = desk.view.seat(desk.view.current)
    if desk.game.over:
        return ""
    if desk.pad.cursor:
        return "The keys are on the paper"
    if not seat:
        return "Add a player to begin"
    if (action := desk.panel.action) != "move":
        possible = desk.panel.can_act(desk.view)
        return f"{action.title()} which way?" if possible else f"You cannot {action} now"
    must_pass = desk.view.done and not seat.computer and len(desk.view.players) > 1
    return f"{seat.name}: go on, or pass" if must_pass else f"{seat.name}'s turn"


def draw_hints(desk: "Desk") -> None:
    key = desk.app.keymap.name
    shoot, explode = (key(keys.ACTION_KEYS[action]) for action in ("shoot", "explode"))
    first = f"Arrows: move  {shoot}: shoot  {explode}: explode"
    second = f"{key(keys.PASS)}: pass  {key(keys.PAPER)}: paper  {key(keys.GAME)}: game"
    if desk.pad.cursor:
        first = f"Arrows: point  Space: use  {key(keys.NEXT_TOOL)}: tool"
        second = f"{key(keys.PAPER_MENU)}: more  {key(keys.PAPER)}: back"
    elif desk.game.over:
        first = "Left, right: step  Up, down: ends"
        second = f"Space: play  {key(keys.GAME)}: new game"
    SANS.centred(HINTS.centre_x, HINTS.top + 1, first, PAPER)
    SANS.centred(HINTS.centre_x, HINTS.top + 15, f"{second}  {key(buttons.OVERLAY)}: menu", PAPER)
