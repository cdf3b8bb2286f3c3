"""The computer player."""

from carts.mosaic.view import MosaicView
from engine.game import Event
from engine.work import Work


class Computer:
    def think(self, view: MosaicView) -> Work[str]:
        gains = {}
        for place in view.board.places:
            gains[place] = view.gain(*place)
            yield
        x, y = max(gains, key=gains.__getitem__)
        return f"place {x} {y}"

    def hear(self, event: Event) -> None:
        """The view holds all there is to know."""
