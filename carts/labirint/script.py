"""The words of a maze's `script`."""

from carts.labirint.layout import SIZE, Wall, is_internal, wall_at
from engine.grid import DIRECTIONS
from engine.triggers import SAY, START, Vocabulary, Word
from engine.yamltree import Field

LAST_TURN = 100_000


def _read_wall(field: Field) -> Wall:
    x, y, side = field.parts("X", "Y", "direction")
    wall = wall_at((x.integer(0, SIZE - 1), y.integer(0, SIZE - 1)), side.word(DIRECTIONS))
    if not is_internal(wall):
        raise field.fault("that is an external wall; a script can open only internal ones")
    return wall


TURN = Word("turn", lambda field: field.integer(1, LAST_TURN), "20", "this round of turns begins")
TAKEN = Word("booty", lambda field: field.word(["taken"]), "taken", "the booty is first picked up")
OPEN = Word("open", _read_wall, "[4, 4, east]", "remove an internal wall, unannounced")

VOCABULARY = Vocabulary(conditions=(START, TURN, TAKEN), actions=(SAY, OPEN))
