"""The app with no window or sound, for the benchmark, the tests and the README's picture."""

import os
from contextlib import chdir
from functools import cache
from pathlib import Path

import pyxel
from PIL import Image

from engine.ui import palette
from engine.ui.layout import CANVAS, FRAMES_A_SECOND, screen


@cache
def start_pyxel() -> None:
    """Pyxel can be started only once in a process."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with chdir(Path.cwd()):  # `init` moves to its caller's folder.
        pyxel.init(CANVAS.width, CANVAS.height, fps=FRAMES_A_SECOND, capture_sec=0, headless=True)


def picture() -> Image.Image:
    image = Image.frombytes("P", (CANVAS.width, CANVAS.height), bytes(pyxel.screen.data_ptr()))
    image.putpalette(palette.as_bytes())
    return image.crop(screen())
