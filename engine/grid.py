"""Cells and compass directions. Coordinates are X Y, from 0 at the top left."""

from collections.abc import Iterable

Cell = tuple[int, int]

DIRECTIONS = ("north", "east", "south", "west")
STEP = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east"}


def neighbour(cell: Cell, direction: str) -> Cell:
    dx, dy = STEP[direction]
    return cell[0] + dx, cell[1] + dy


def name_cells(cells: Iterable[Cell], most: int = 8) -> str:
    """Cells for a message, such as `3 4, 3 5 and 2 more`."""
    names = [f"{x} {y}" for x, y in sorted(cells)]
    rest = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest
