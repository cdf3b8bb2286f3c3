"""Other processes: the command line, and programs that a user's machine may lack."""

import importlib.util
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests/fixtures"
COMMAND = [sys.executable, "-m", "tools.cli"]
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--enable-unsafe-swiftshader",
]


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            missing(f"needs {program}")


def need_package(name):
    if not importlib.util.find_spec(name):
        missing(f"needs {name}: run with `uv run --extra dev`")


def pyodide_folder():
    """npm's package of the Python that Pyxel 2.9.9 loads."""
    return Path(os.environ.get("COVERDISC_PYODIDE") or missing("COVERDISC_PYODIDE is not set"))


def environment(**changes):
    """With no display, unless one is given."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return {**kept, "PYTHONPATH": str(ROOT), "SDL_AUDIODRIVER": "dummy", **changes}


def coverdisc(*arguments, **changes):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(**changes), capture_output=True, text=True, timeout=300
    )


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result
