"""The computer players."""

from carts.mosaic.estimate import Weights
from carts.mosaic.improviser import Intentions, improvise
from carts.mosaic.plans import planned_place
from carts.mosaic.view import MosaicView
from engine.game import Event
from engine.work import Work


class Improviser:
    """It has no stored layout, and plans room for a few tiles at a time."""

    def __init__(self, weights: Weights | None = None) -> None:
        self._weights = weights
        self.intentions = Intentions()

    def think(self, view: MosaicView) -> Work[str]:
        self.intentions = yield from improvise(view, self.intentions, self._weights)
        x, y = self.intentions.places[view.tile]
        return f"place {x} {y}"

    def hear(self, event: Event) -> None:
        """The view holds all there is to know."""


class Planner(Improviser):
    """It follows a layout for the whole set, and improvises on a board that fits none."""

    def think(self, view: MosaicView) -> Work[str]:
        if place := (yield from planned_place(view)):
            return f"place {place[0]} {place[1]}"
        return (yield from super().think(view))
