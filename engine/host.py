"""The one module that knows whether the program runs on a desktop or in a browser."""

import atexit
import errno
import os
import sys
from collections.abc import Callable
from importlib import import_module
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any

from engine.shelf import FolderShelf, Shelf


class Host:
    """A desktop. `Browser` has the same methods."""

    in_browser = False
    touch = False

    def __init__(self, home: Path | None = None) -> None:
        home = home or Path(os.environ.get("COVERDISC_HOME") or "~/.coverdisc").expanduser()
        self.shelf: Shelf = FolderShelf(home)

    def on_close(self, callback: Callable[[], None]) -> None:
        atexit.register(callback)

    def incoming(self) -> list[tuple[str, bytes]]:
        """The name and contents of each file picked or dropped on the page since the last call."""
        return []

    def pick_file(self) -> None:
        """Open the browser's file picker. A desktop takes a dropped file or a path instead."""

    def hand_over(self, name: str, data: bytes) -> str:
        """Give the user a file, replacing none, and say where it went. May raise `OSError`."""
        path = PurePosixPath("shared", name)
        names = (str(path.with_stem(path.stem + f"-{n}" * (n > 1))) for n in count(1))
        free = next(name for name in names if self.shelf.read(name) in (None, data))
        self.shelf.write(free, data)
        return self.shelf.locate(free)

    def fragment(self) -> str:
        """What follows '#' in the page's address."""
        return ""

    def share_link(self, fragment: str) -> None:
        """Show a link to this page for the user to copy. A desktop has no page."""


class Browser(Host):
    in_browser = True

    def __init__(self) -> None:
        bridge = Path(__file__).with_name("browser.js").read_text(encoding="utf-8")
        self._page = import_module("pyodide.code").run_js(bridge)
        self.shelf = BrowserShelf(self._page)
        self.touch = bool(self._page.touch)

    def on_close(self, callback: Callable[[], None]) -> None:
        self._page.onClose(import_module("pyodide.ffi").create_proxy(callback))

    def incoming(self) -> list[tuple[str, bytes]]:
        files = []
        while self._page.waiting():
            name, data = self._page.nextFile()
            files.append((name, data.to_bytes()))
        return files

    def pick_file(self) -> None:
        self._page.pickFile()

    def hand_over(self, name: str, data: bytes) -> str:
        self._page.download(name, data.decode("latin-1"))
        return "your downloads"

    def fragment(self) -> str:
        return str(self._page.fragment())

    def share_link(self, fragment: str) -> None:
        self._page.shareLink(fragment)


class BrowserShelf:
    """`localStorage`, holding each byte as one character."""

    def __init__(self, page: Any) -> None:
        self._page = page

    def _call(self, method: str, *arguments: str) -> Any:
        problem, value = self._page.store(method, *arguments)
        if problem:
            raise OSError(errno.EIO, problem)
        return value

    def read(self, name: str) -> bytes | None:
        text = self._call("read", name)
        return text.encode("latin-1", "replace") if isinstance(text, str) else None

    def write(self, name: str, data: bytes) -> None:
        self._call("write", name, data.decode("latin-1"))

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self.read(name) or b"")
        self.remove(name)

    def remove(self, name: str) -> None:
        self._call("remove", name)

    def names(self, folder: str) -> list[str]:
        return sorted(self._call("names", f"{folder}/"))

    def locate(self, name: str) -> str:
        return name


def current_host() -> Host:
    return Browser() if sys.platform == "emscripten" else Host()
