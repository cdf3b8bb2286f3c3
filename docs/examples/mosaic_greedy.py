"""Put each tile where it gains most: coverdisc bot mosaic --script mosaic_greedy.py"""


def choose(view):
    x, y = max(view.board.places, key=lambda place: view.gain(*place))
    return f"place {x} {y}"
