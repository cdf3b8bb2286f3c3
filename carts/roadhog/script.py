"""The words of Roadhog's level scripts."""

from carts.roadhog.field import ENTRY, HEIGHT, SCENERY, WIDTH
from carts.roadhog.pieces import OPENINGS, SPELLINGS
from engine.fault import quoted
from engine.grid import Cell
from engine.triggers import SAY, START, Vocabulary, Word
from engine.yamltree import Field

SLOWEST, FASTEST = 1, 6
MAX_COUNT = 1_000_000
MAX_DEAL = 200
LETTERS = {name: letter for letter, name in SCENERY.items()}


def read_speed(field: Field) -> float:
    return field.number(SLOWEST, FASTEST)


def _count(field: Field) -> int:
    return field.integer(1, MAX_COUNT)


def _cell(x: Field, y: Field) -> Cell:
    return x.integer(0, WIDTH - 1), y.integer(0, HEIGHT - 1)


def _position(field: Field) -> Cell:
    return _cell(*field.parts("X", "Y"))


def _placing(field: Field) -> tuple[Cell, str]:
    x, y, scenery = field.parts("X", "Y", "scenery")
    cell, letter = _cell(x, y), scenery.text().upper()
    if cell == ENTRY:
        raise field.fault("pieces appear at 8 0; place the scenery somewhere else")
    return cell, letter if letter in SCENERY else LETTERS[scenery.word(LETTERS)]


def _pieces(field: Field) -> str:
    items = field.items(MAX_DEAL) if field.is_list else [field]
    text = "".join(item.text(MAX_DEAL) for item in items).replace(" ", "").replace(",", "")
    cure = f"write some of {' '.join(OPENINGS)} in quotes, as in deal: '-J+'"
    if not 0 < len(text) <= MAX_DEAL:
        raise field.fault(f"deal takes 1 to {MAX_DEAL} pieces; {cure}")
    for character in text:
        if character not in SPELLINGS:
            raise field.fault(f"{quoted(character)} is not a piece; {cure}")
    return "".join(SPELLINGS[character] for character in text)


VOCABULARY = Vocabulary(
    conditions=(
        START,
        Word("pieces", _count, "10", "this many pieces have locked on this level"),
        Word("score", _count, "500", "this many points have been scored on this level"),
        Word("reaches", _position, "[5, 11]", "the road enters a cell, or meets its scenery"),
    ),
    actions=(
        SAY,
        Word("speed", read_speed, "3", "set the speed, from 1 to 6 rows a second"),
        Word("deal", _pieces, "'-J+'", "deal these pieces next"),
        Word("place", _placing, "[5, 11, tree]", "put scenery in a cell, if it is empty"),
        Word("remove", _position, "[5, 11]", "take the scenery out of a cell"),
    ),
)
