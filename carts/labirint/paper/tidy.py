"""Packing everything on a sheet into the space that can be seen."""

from collections.abc import Sequence
from itertools import combinations

from carts.labirint.paper.geometry import Box, Point, plus
from carts.labirint.paper.page import GAP, Page
from carts.labirint.paper.trails import Fragment

SPACE = 1
"""The blank squares above each pile and to its left, where its number goes."""


class Pile:
    """Things that lie on or against each other on purpose, and so move together."""

    def __init__(self, box: Box, fragments: list[Fragment], has_loose_marks: bool = False) -> None:
        self.box, self.fragments, self.has_loose_marks = box, fragments, has_loose_marks

    @property
    def size(self) -> tuple[int, int]:
        """In squares."""
        box = self.box
        return (box.right - box.left) // 2 + 1 + SPACE, (box.bottom - box.top) // 2 + 1 + SPACE


def tidy(page: Page, width: int, height: int, zooms: Sequence[int]) -> bool:
    """Pack the sheet into so many pixels at the first zoom that will do, and say if any would."""
    piles, fits = _piles(page), True
    corners: list[Point] = []
    for zoom in zooms:
        page.zoom = zoom
        columns, rows = width // zoom - SPACE, height // zoom - SPACE
        corners, used = _pack([pile.size for pile in piles], columns)
        if fits := used[0] <= columns and used[1] <= rows:
            break
    for pile, (column, row) in zip(piles, corners, strict=True):
        # The first pile, which has the maze's outline, stays where it is.
        left = piles[0].box.left + 2 * (column - corners[0][0])
        by = left - pile.box.left, piles[0].box.top + 2 * row - pile.box.top
        for fragment in pile.fragments:
            page.places[fragment.key] = plus(page.places[fragment.key], by)
        if pile.has_loose_marks:
            page.loose = {plus(point, by): mark for point, mark in page.loose.items()}
    return fits


def _piles(page: Page) -> list[Pile]:
    """In the order in which the sheet shows them."""
    piles: list[Pile] = []
    fixed: list[Pile] = []
    for fragment in page.leaders:
        piles.append(Pile(page.room_for(fragment), page.group(fragment)))
        if fragment.key in page.pinned:
            fixed.append(piles[-1])
    if page.loose:
        piles.append(Pile(Box.around(page.loose), [], has_loose_marks=True))
        fixed.append(piles[-1])
    while pair := _near_pair(fixed):
        kept, other = pair
        kept.box = Box.joining((kept.box, other.box))
        kept.fragments = kept.fragments + other.fragments
        kept.has_loose_marks |= other.has_loose_marks
        piles.remove(other)
        fixed.remove(other)
    return piles


def _near_pair(piles: list[Pile]) -> tuple[Pile, Pile] | None:
    return next(((a, b) for a, b in combinations(piles, 2) if a.box.is_near(b.box, GAP)), None)


def _pack(sizes: Sequence[tuple[int, int]], columns: int) -> tuple[list[Point], tuple[int, int]]:
    """Each box goes as high as it can. Gives their corners, and the width and height needed."""
    columns = max([columns, *(width for width, _ in sizes)])
    depths = [0] * columns
    corners = []
    for width, height in sizes:
        row, column = min((max(depths[x : x + width]), x) for x in range(columns - width + 1))
        depths[column : column + width] = [row + height] * width
        corners.append((column, row))
    return corners, (columns, max(depths, default=0))
