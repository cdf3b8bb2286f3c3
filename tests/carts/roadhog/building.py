"""Small levels, and games played on them."""

from itertools import pairwise
from math import inf

from hypothesis import strategies as st

from carts.roadhog.cart import CART
from engine.game import Setup, wait_ticks


def level(picture, extra="", name="Test"):
    """A level's text. The picture is its bottom-left corner; the rest is empty."""
    rows = [""] * 12 + picture.split()
    lines = "".join(f"  {row:.<16}\n" for row in rows[-12:])
    return f"game: roadhog\nname: {name}\nmap: |\n{lines}{extra}"


def script(*triggers):
    return "script:\n" + "".join(f"  - {{when: {when}, do: [{do}]}}\n" for when, do in triggers)


FLAT = level("S..............F")


def start(*levels, deal="", seed=1):
    return CART.start(Setup("roadhog", seed, levels or (FLAT,), tuple(deal)))


def play(game, *moves):
    return [event for move in moves for event in game.apply(move)]


def steer(game, column):
    distance = column - game.view().cell[0]
    return play(game, *["left" if distance < 0 else "right"] * abs(distance))


def drop(game, *columns):
    """Drop a piece in each column, and return what the locks caused."""
    events = []
    for column in columns:
        steer(game, column)
        events += game.apply("settle")
    return events


def of_kind(events, kind):
    return [event for event in events if event.kind == kind]


def dealt(game, count):
    """The next pieces, which are dumped along the right-hand side."""
    pieces = ""
    for number in range(count):
        pieces += game.view().piece
        drop(game, 9 + number % 6)
    return pieces


@st.composite
def pictures(draw, width=6, height=4, characters="......T-|+LJ7r"):
    """A random corner with a start and a finish in it."""
    size = width * height
    cells = draw(st.lists(st.sampled_from(characters), min_size=size, max_size=size))
    corner = size - width
    cells[corner] = "S"
    cells[draw(st.sampled_from([n for n in range(size) if n != corner]))] = "F"
    return " ".join("".join(cells[row * width : (row + 1) * width]) for row in range(height))


moves = st.one_of(
    st.sampled_from(["left", "left", "right", "rotate", "plunge", "settle"]),
    st.integers(1, 300).map("wait {}".format),
)


def shortest_gaps(played):
    """The fewest ticks between two side-steps, and between two rotations."""
    now, times = 0, {"step": [], "turn": []}
    for move in played:
        assert move != "settle", "its length is unknown"
        now += wait_ticks(move)
        if move in ("left", "right", "rotate"):
            times["turn" if move == "rotate" else "step"].append(now)
    return [min((b - a for a, b in pairwise(ticks)), default=inf) for ticks in times.values()]
