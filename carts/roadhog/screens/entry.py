"""What the engine and the menu see of Roadhog's screens."""

from typing import TYPE_CHECKING, Any

from carts.roadhog.art.assets import CELL, SPRITES
from carts.roadhog.art.backdrop import backdrop
from carts.roadhog.screens import keys
from engine.history import History
from engine.ui.app import Scene
from engine.ui.art import Sprite
from engine.ui.screens import COVER_SIZE, Screens

if TYPE_CHECKING:
    from engine.ui.play import PlayScreen
    from engine.ui.session import Session

COVER = (
    ("", "", "", "", ""),
    ("", "", "r", "-", "F"),
    ("tree", "", "|", "house", "wall"),
    ("S", "-", "J", "earth top", "earth"),
)


class RoadhogScreens(Screens):
    buttons = keys.REMAPPABLE
    options = (keys.SOUND, keys.PREVIEW, keys.GUIDE)

    # The menu needs only the cover, so the screens are imported when the game is opened.

    def first(self, session: "Session") -> Scene:
        from carts.roadhog.screens.title import Title

        return Title(session)

    def play(self, session: "Session", history: History[Any]) -> "PlayScreen[Any]":
        from carts.roadhog.screens.play import Play

        return Play(session, history)

    def cover(self) -> Sprite:
        cover = Sprite(*COVER_SIZE)
        backdrop("day").cover(-400, -250, cover.image)
        for y, names in enumerate(COVER):
            for x, name in enumerate(names):
                if name:
                    SPRITES[name].draw(x * CELL - 8, y * CELL - 20, cover.image)
        SPRITES["car"].draw(30, 96, cover.image)
        SPRITES["+"].draw(20, 6, cover.image)
        return cover


SCREENS = RoadhogScreens()
