"""Runs a Pyxel program in this process, and prints when its first frame showed and what it cost.

python -m tools.benchmark.probe MODULE [ARGUMENT...], where the module `bare` is an empty app.
"""

import os
import resource
import runpy
import sys
import time
from collections.abc import Callable

import pyxel

FRAMES = 200


def main() -> None:
    real_run = pyxel.run
    costs: list[float] = []
    first_frame = 0.0

    def run(update: Callable[[], None], draw: Callable[[], None]) -> None:
        spent = 0.0

        def timed_update() -> None:
            nonlocal first_frame, spent
            if costs and not first_frame:
                first_frame = time.time()
            start = time.perf_counter()
            update()
            spent = time.perf_counter() - start

        def timed_draw() -> None:
            start = time.perf_counter()
            draw()
            costs.append(spent + time.perf_counter() - start)
            if len(costs) == FRAMES:
                peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
                mebibytes = peak / 2 ** (20 if sys.platform == "darwin" else 10)
                print(first_frame, mebibytes, sorted(costs)[FRAMES * 99 // 100 - 1], flush=True)
                os._exit(0)

        real_run(timed_update, timed_draw)

    pyxel.run = run
    del sys.argv[0]
    if sys.argv[0] == "bare":
        pyxel.init(640, 512, fps=60, capture_sec=0)
        pyxel.run(lambda: None, lambda: pyxel.cls(0))
    else:
        runpy.run_module(sys.argv[0], run_name="__main__")


main()
