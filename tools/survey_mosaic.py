"""Measure Mosaic's improviser: `python -m tools.survey_mosaic`."""

import argparse
from statistics import fmean, quantiles, stdev
from time import process_time

from carts.mosaic.board import LAST_PLACE
from carts.mosaic.cart import CART
from carts.mosaic.computer import Improviser
from carts.mosaic.view import MosaicView
from engine.work import finish

MIDDLE = LAST_PLACE // 2


def greedy_move(view: MosaicView) -> str:
    """The most points now, as near the middle as may be: how a beginner plays."""
    x, y = max(
        view.board.places,
        key=lambda place: (view.gain(*place), -sum(abs(along - MIDDLE) for along in place)),
    )
    return f"place {x} {y}"


def play(seed: int, after: int, forgetful: bool, milliseconds: list[float]) -> int:
    game, player = CART.start(CART.new_setup(seed)), Improviser()
    for _ in range(after):
        game.apply(greedy_move(game.view()))
    while not game.over:
        started = process_time()
        move = finish((Improviser() if forgetful else player).think(game.view()))
        milliseconds.append(1000 * (process_time() - started))
        game.apply(move)
    return game.score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="deals, from 1 (default 100)")
    parser.add_argument("--after", type=int, default=0, help="tiles that a beginner lays first")
    parser.add_argument("--forgetful", action="store_true", help="keep no holes between moves")
    arguments = parser.parse_args()
    if arguments.games < 2:
        parser.error("--games must be at least 2, to give the mean an error")
    times: list[float] = []
    seeds = range(1, arguments.games + 1)
    scores = [play(seed, arguments.after, arguments.forgetful, times) for seed in seeds]
    error = stdev(scores) / len(scores) ** 0.5
    print(f"mean {fmean(scores):,.0f} ± {error:.0f}, from {min(scores):,} to {max(scores):,}")
    slow = quantiles(times, n=100)[-1]
    print(f"a move: mean {fmean(times):.1f} ms, 99% {slow:.1f} ms, longest {max(times):.1f} ms")


if __name__ == "__main__":
    main()
