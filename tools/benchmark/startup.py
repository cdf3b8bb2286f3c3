"""Time to the first frame, and peak memory, in real windows and side by side."""

import os
import statistics
import subprocess
import sys
import time
from importlib.util import find_spec

import carts

ROUNDS = 15


def _probe(arguments: list[str]) -> list[float]:
    started = time.time()
    command = [sys.executable, "-m", "tools.benchmark.probe", *arguments]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""})
    shown, memory, cost = map(float, output.splitlines()[-1].split())
    return [shown - started, memory, cost]


def table() -> list[list[str]]:
    programs = {"A bare Pyxel app": ["bare"], "`coverdisc`": ["tools.cli"]}
    programs |= {f"`coverdisc play {name}`": ["tools.cli", "play", name] for name in carts.NAMES}
    programs["`coverdisc edit`"] = ["tools.cli", "edit"]
    if find_spec("bansoko"):
        programs["bansoko"] = ["bansoko"]
    # The first round only fills Python's bytecode cache, as a user's first run does.
    _, *rounds = ([_probe(command) for command in programs.values()] for _ in range(1 + ROUNDS))
    medians = [
        [statistics.median(values) for values in zip(*runs, strict=True)]
        for runs in zip(*rounds, strict=True)
    ]
    bare_seconds, bare_memory, _ = medians[0]
    return [["Program", "First frame", "Peak memory", "Frame, 99th percentile"]] + [
        [
            name,
            f"{1000 * seconds:.0f} ms ({seconds / bare_seconds:.2f}×)",
            f"{memory:.0f} MiB ({memory / bare_memory:.2f}×)",
            f"{1000 * cost:.2f} ms",
        ]
        for name, (seconds, memory, cost) in zip(programs, medians, strict=True)
    ]
