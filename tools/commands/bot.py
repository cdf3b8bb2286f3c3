"""`coverdisc bot`."""

import statistics
import sys
from argparse import Namespace
from collections import Counter
from dataclasses import dataclass, field
from time import process_time
from typing import Any

from tqdm import tqdm

import carts
from engine.autoplay import play_out
from engine.cart import Cart, Player
from engine.fault import IllegalMove
from engine.game import Event, Setup
from engine.history import History
from engine.replay import Replay
from engine.scripts import Script
from engine.shelf import write_atomically
from engine.work import Work
from tools.commands.inputs import given_levels
from tools.commands.replay import describe


@dataclass
class Watched:
    """The built-in player, with a script that only listens."""

    player: Player
    script: Script

    def think(self, view: Any) -> Work[str]:
        return self.player.think(view)

    def hear(self, event: Event) -> None:
        self.player.hear(event)
        self.script.hear(event)


@dataclass
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    scores: list[int] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)

    def add(self, history: History[Any], opening: int) -> None:
        self.outcomes[history.game.outcome] += 1
        self.scores.append(history.game.score)
        self.lengths.append(len(history.moves) - opening)

    def summary(self, seconds: float) -> str:
        scores, lengths = self.scores, sorted(self.lengths)
        outcomes = ", ".join(f"{count} {outcome}" for outcome, count in self.outcomes.most_common())
        return (
            f"games: {len(scores)} ({outcomes})\n"
            f"score: mean {statistics.mean(scores):.0f}, least {min(scores)}, most {max(scores)}\n"
            f"moves: median {statistics.median(lengths):g}, "
            f"95th percentile {lengths[-(len(lengths) // 20) - 1]}\n"
            f"time: {1000 * seconds / max(sum(lengths), 1):.2f} ms a move"
        )


def run(arguments: Namespace) -> int:
    cart = carts.load(arguments.game)
    levels = given_levels(cart, arguments)
    tally, started = Tally(), process_time()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    for seed in tqdm(seeds, unit="game", leave=False, disable=None):
        setup = cart.new_setup(seed, levels)
        history = cart.begin(setup, assisted=True)
        try:
            _play(cart, history, Script(arguments.script) if arguments.script else None)
        finally:
            if arguments.record:
                path = arguments.record / f"{cart.name}-{seed}.json"
                write_atomically(path, Replay.of(history).encode())
        tally.add(history, len(cart.opening(setup)))
        tqdm.write(describe(history, f"seed {seed}", arguments.json))
    print(
        tally.summary(process_time() - started), file=sys.stderr if arguments.json else sys.stdout
    )
    return 0


def _play(cart: Cart, history: History[Any], script: Script | None) -> None:
    try:
        play_out(cart, history, _player(cart, history.setup, script))
    except IllegalMove as fault:
        raise (script.blame(fault) if script else fault) from None


def _player(cart: Cart, setup: Setup, script: Script | None) -> Player:
    if not script:
        return cart.computer(setup)
    return script if script.has("choose") else Watched(cart.computer(setup), script)
