"""What the engine asks for. The menu imports this at start-up, so it imports little itself."""

from typing import TYPE_CHECKING, Any

from carts.labirint.screens import keys
from engine.history import History
from engine.ui.app import Scene
from engine.ui.art import Sheet, Sprite
from engine.ui.screens import Screens

if TYPE_CHECKING:
    from carts.labirint.screens.play import LabirintPlay
    from engine.ui.session import Session


class LabirintScreens(Screens):
    buttons = keys.REMAPPABLE
    options = (keys.BACKLIGHT, keys.AUTO_JOIN)

    def first(self, session: "Session") -> Scene:
        launch = session.launch
        asks_for_a_new_game = launch.seed is not None or launch.levels or launch.script
        continued = None if asks_for_a_new_game else session.continued()
        return continued or self.play(session, session.new_history())

    def play(self, session: "Session", history: History[Any]) -> "LabirintPlay":
        from carts.labirint.screens.play import LabirintPlay

        return LabirintPlay(session, history)

    def cover(self) -> Sprite:
        return Sheet(keys.ART / "cover.txt")["cover"]


SCREENS = LabirintScreens()
