"""`coverdisc check`."""

import sys
from argparse import Namespace
from pathlib import Path

import carts
from engine.fault import Fault
from engine.levelsets import level_paths, read_level_file
from engine.work import finish
from tools.commands.inputs import set_paths


def run(arguments: Namespace) -> int:
    status = 0
    for given in arguments.paths:
        try:
            paths = _levels_under(given) or set_paths(given)
        except Fault as fault:
            print(fault, file=sys.stderr)
            status = 1
            continue
        for path in paths:
            try:
                check_level(path)
            except Fault as fault:
                print(fault, file=sys.stderr)
                status = 1
    return status


def _levels_under(path: Path) -> list[Path]:
    """A folder may be a set, or hold sets."""
    inner = sorted(item for item in path.glob("[!.]*") if item.is_dir() and not item.is_symlink())
    return [*level_paths(path), *(level for folder in inner for level in _levels_under(folder))]


def check_level(path: Path) -> None:
    file = read_level_file(path)
    cart = carts.for_level(file)
    cart.read_level(file)
    verdict = finish(cart.judge(file))
    if verdict.answer == "impossible":
        raise file.map.fault(f"impossible: {verdict.summary}")
    if verdict.answer == "undecided":
        print(file.map.fault(f"warning: undecided: {verdict.summary}"), file=sys.stderr)
    print(f"{path}: {file.name}: {verdict.answer}: {verdict.summary}")
