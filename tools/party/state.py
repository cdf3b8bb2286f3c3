"""What is stored of a room, besides its moves."""

import json
import secrets
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """The server keeps only this, so that not even its database gives a token away."""
    return sha256(token.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Guest:
    """A person, who stays from one game to the next."""

    name: str
    seat: int = 0
    """In this game, or 0 until they have chosen where to start."""


@dataclass(frozen=True)
class RoomState:
    seed: int
    maze: str
    owner: str
    """The owner's key. If it is empty, the first to join becomes the owner."""
    game: int = 1
    started: bool = False
    clock: int = 0
    """Seconds for a turn, or 0 for no limit."""
    guests: dict[str, Guest] = field(default_factory=dict)
    """By key."""
    wins: dict[str, int] = field(default_factory=dict)
    """By name."""

    def encode(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def decode(cls, text: str) -> "RoomState":
        values = json.loads(text)
        guests = {key: Guest(**guest) for key, guest in values["guests"].items()}
        return replace(cls(**values), guests=guests)
