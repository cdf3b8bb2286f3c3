"""Road pieces. A piece is its map character, which also says which way it is turned."""

from engine.grid import OPPOSITE

OPENINGS = {
    "-": ("east", "west"),
    "|": ("north", "south"),
    "L": ("north", "east"),
    "r": ("east", "south"),
    "7": ("south", "west"),
    "J": ("north", "west"),
    "+": ("north", "east", "south", "west"),
}
CLOCKWISE = {"-": "|", "|": "-", "L": "r", "r": "7", "7": "J", "J": "L", "+": "+"}
KIND = {
    **dict.fromkeys("-|", "straight"),
    **dict.fromkeys("Lr7J", "curve"),
    "+": "crossroads",
}
POINTS = {"straight": 25, "curve": 50, "crossroads": 100}
SPELLINGS = {spelling: piece for piece in OPENINGS for spelling in (piece.lower(), piece.upper())}


def way_out(piece: str, heading: str) -> str | None:
    """The heading of a road that has passed through a piece, or None if it cannot get in."""
    openings, way_in = OPENINGS[piece], OPPOSITE[heading]
    if way_in not in openings:
        return None
    return heading if heading in openings else openings[1 - openings.index(way_in)]
