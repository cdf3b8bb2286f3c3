"""Mosaic on an 80×24 terminal."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from carts.mosaic.screens import keys
from engine.history import History
from engine.ui.app import Scene
from engine.ui.art import Sheet, Sprite
from engine.ui.screens import Screens

if TYPE_CHECKING:
    from engine.ui.play import PlayScreen
    from engine.ui.session import Session

COVER = Sheet(Path(__file__).with_name("cover.txt"), 2, 2)


class MosaicScreens(Screens):
    """The menu asks for the cover at start-up, so the screens are imported only when opened."""

    buttons = keys.REMAPPABLE
    options = (keys.DISPLAY_OPTION, keys.POINTS_OPTION)

    def first(self, session: "Session") -> Scene:
        from carts.mosaic.screens.title import Title

        return Title(session)

    def play(self, session: "Session", history: History[Any]) -> "PlayScreen[Any]":
        from carts.mosaic.screens.play import MosaicPlay

        return MosaicPlay(session, history)

    def cover(self) -> Sprite:
        return COVER["terminal"]
