"""A real window on an X server of the test's own."""

import subprocess
from contextlib import contextmanager

from tests.support.machine import environment, need, wait_for


@contextmanager
def x_server(*options):
    need("Xvfb", "xdotool", "setxkbmap")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "900x700x24", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Window:
    def __init__(self, process, env):
        self.process, self._env = process, env
        self.id = wait_for(self._find, "a window").split()[-1]
        self.xdotool("windowfocus", self.id)

    def _find(self):
        assert self.process.poll() is None, self.process.stderr.read()
        return self.xdotool("search", "--onlyvisible", "--pid", self.process.pid)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self._env, capture_output=True, text=True).stdout

    def keys(self, *names):
        self.xdotool("key", "--delay", 120, *names)

    def press_until(self, name, condition, what):
        """For a first key, which is lost if the program is not reading yet."""
        wait_for(lambda: condition() or self.xdotool("key", name, "sleep", 0.7), what)


@contextmanager
def window(display, command, cwd=None, **changes):
    env = environment(DISPLAY=display, **changes)
    with subprocess.Popen(
        list(map(str, command)), env=env, cwd=cwd, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield Window(process, env)
        finally:
            process.kill()
