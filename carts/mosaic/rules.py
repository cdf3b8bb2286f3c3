"""The rules of Mosaic."""

from copy import copy
from typing import Self

from carts.mosaic.board import LAST_PLACE, Board, ByColour
from carts.mosaic.events import FINISHED, NO_ROOM, Finished, NoRoom, Placed
from carts.mosaic.tiles import deal
from carts.mosaic.view import MosaicView
from engine.fault import IllegalMove
from engine.game import Event, Game, Setup, whole_number


class Mosaic(Game[MosaicView]):
    def __init__(self, setup: Setup) -> None:
        self.deal = deal(setup.seed, setup.deal)
        self.board = Board()
        self.placed = 0
        self.gains: ByColour = (0, 0, 0)
        self.last_place = (0, 0)

    def _apply(self, words: list[str]) -> list[Event]:
        if len(words) != 3 or words[0] != "place":
            raise IllegalMove("Mosaic's moves are 'place X Y' and 'end'")
        x, y = (whole_number(word, 0, LAST_PLACE) for word in words[1:])
        if not self.board.fits(x, y):
            raise IllegalMove(f"a tile at {x} {y} would lie on another; choose four empty segments")
        return [self._place(x, y), *self._ending()]

    def _place(self, x: int, y: int) -> Placed:
        tile, before = self.deal[self.placed], self.board
        self.board = before.place(tile, x, y)
        self.placed += 1
        self.last_place = x, y
        self.score = self.board.score
        self.gains = tuple(a - b for a, b in zip(self.board.scores, before.scores, strict=True))
        return Placed(tile, x, y, sum(self.gains))

    def _ending(self) -> list[Event]:
        if self.placed == len(self.deal):
            self.outcome = FINISHED
            return [Finished()]
        if not self.board.has_room:
            self.outcome = NO_ROOM
            return [NoRoom()]
        return []

    def view(self) -> MosaicView:
        tile = "" if self.over else self.deal[self.placed]
        remaining = sorted(other for other in self.deal[self.placed :] if other != tile)
        return MosaicView(self.board, tile, self.placed, tuple(remaining), self.gains, self.outcome)

    def copy(self) -> Self:
        return copy(self)

    def fingerprint(self) -> object:
        return [self.outcome, self.score, list(self.board.rows), list(self.deal[self.placed :])]
