"""Sets of segments as the bits of one integer, so that a whole board moves in one shift."""

from collections.abc import Iterator, Sequence

from engine.grid import Cell

SIZE = 24
ROW = SIZE + 1  # The spare bit stops a shift from wrapping into the next row.
EVERYWHERE = sum(((1 << SIZE) - 1) << y * ROW for y in range(SIZE))
CORNERS = (0, 1, ROW, ROW + 1)
SQUARE = sum(1 << corner for corner in CORNERS)


def index(x: int, y: int) -> int:
    return y * ROW + x


def cell(index: int) -> Cell:
    return index % ROW, index // ROW


def indices(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def beside(bits: int) -> int:
    """Whatever shares a side with one of these segments. Some of it may be off the board."""
    return bits << 1 | bits >> 1 | bits << ROW | bits >> ROW


def spread(bits: int) -> int:
    return bits | beside(bits)


def flood(start: int, within: int) -> int:
    """Everything in `within` that is contiguous with `start`, which must be part of it."""
    while (grown := start | beside(start) & within) != start:
        start = grown
    return start


def regions(bits: int) -> Iterator[int]:
    while bits:
        region = flood(bits & -bits, bits)
        yield region
        bits ^= region


def holes(empty: int) -> int:
    """The top-left segment of every place where a tile fits."""
    pairs = empty & empty >> 1
    return pairs & pairs >> ROW


def covered(places: int) -> int:
    """The segments under tiles at all these places."""
    pairs = places | places << 1
    return pairs | pairs << ROW


def as_rows(sets: Sequence[int], letters: str) -> tuple[str, ...]:
    """The board as text. `letters` has one for a segment in none of the sets, then one for each."""
    # Read as hexadecimal, a set's binary digits give each segment a digit to hold its set's number.
    numbered = sum(number * int(f"{bits:b}", 16) for number, bits in enumerate(sets, 1))
    text = f"{numbered:0{SIZE * ROW}x}"[::-1].translate(dict(enumerate(letters, ord("0"))))
    return tuple(text[start : start + SIZE] for start in range(0, len(text), ROW))
