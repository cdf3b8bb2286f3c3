"""One connection, as a room sees it."""

import asyncio
import json
from collections import deque
from collections.abc import Mapping

REFUSED, BUSY = 1008, 1013
"""The statuses with which a socket is closed."""


class Client:
    """Sending only queues, so that a client that does not read holds nobody up."""

    def __init__(self, most_waiting: int, page: str = "") -> None:
        self.page = page
        """The address at which this client's friends can reach the server."""
        self.key = ""
        """Of the token with which it holds a seat."""
        self.owner_key = ""
        self.following = False
        """Whether it is sent updates, which it is once it has joined, come back or asked to."""
        self.own_part: tuple[object, str] = None, ""
        """What its part of an update was last made from, and the text that was made."""
        self.closing: int | None = None
        """The status to close with, once what is waiting has been sent."""
        self._most_waiting = most_waiting
        self._waiting: deque[str] = deque()
        self._ready = asyncio.Event()

    def send_text(self, text: str) -> None:
        if len(self._waiting) >= self._most_waiting:
            self._waiting.clear()
            self.refuse("you have fallen too far behind; connect again", BUSY)
        elif self.closing is None:
            self._waiting.append(text)
            self._ready.set()

    def send(self, message: Mapping[str, object]) -> None:
        self.send_text(json.dumps(message))

    def refuse(self, why: str, close: int | None = None) -> None:
        self.send({"error": why})
        self.closing = self.closing or close

    async def next_text(self) -> str | None:
        """None once the connection is to be closed."""
        while not self._waiting:
            if self.closing:
                return None
            self._ready.clear()
            await self._ready.wait()
        return self._waiting.popleft()
