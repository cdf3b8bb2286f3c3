"""What a game gives the engine."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Protocol

from engine.fault import Fault
from engine.game import Event, Game, Setup
from engine.history import History
from engine.work import Work

if TYPE_CHECKING:
    from engine.levelfile import LevelFile
    from engine.ui.screens import Screens


class Player(Protocol):
    """A computer player, or a user's script. It is shown views and events, never the game."""

    def think(self, view: Any) -> Work[str]:
        """Work out the next move."""

    def hear(self, event: Event) -> None:
        """Take note of an event. This must be quick: leave hard work to `think`."""


@dataclass(frozen=True)
class Verdict:
    """Whether a valid level can be won, and a line that says how or why not."""

    answer: Literal["winnable", "impossible", "undecided"]
    summary: str


class Cart(ABC):
    """One game. Nothing here may import Pyxel until `screens` is called."""

    name: str
    title: str
    year: int
    machine: str
    author: str
    blurb: str
    has_levels = True

    @abstractmethod
    def new_setup(self, seed: int, levels: Sequence[str] = ()) -> Setup:
        """A fresh game on these level texts, or on the game's usual levels if there are none."""

    @abstractmethod
    def start(self, setup: Setup) -> Game[Any]:
        """The game before its first move. Raises `Fault` if the setup makes no sense."""

    @abstractmethod
    def computer(self, setup: Setup) -> Player:
        """The built-in player, ready to play this game alone after `opening`."""

    @abstractmethod
    def screens(self) -> "Screens":
        """The game's look and keys."""

    def opening(self, setup: Setup) -> list[str]:
        """The moves that seat a lone player."""
        return []

    def read_level(self, file: "LevelFile") -> object:
        """The level in a file. Raises `Fault` unless it can be played."""
        raise Fault(f"{self.title} has no levels", file.file)

    def judge(self, file: "LevelFile") -> Work[Verdict]:
        """Whether the level in a file can be won."""
        raise Fault(f"{self.title} has no levels", file.file)

    def check_level_text(self, text: str) -> None:
        """Raise `Fault` unless this is a playable level. The shipped ones are taken on trust."""
        from engine.levelfile import LevelFile  # Start-up does not wait for PyYAML.
        from engine.levelsets import shipped_texts

        if not (self.has_levels and text in shipped_texts(self.name)):
            self.read_level(LevelFile(text))

    def begin(self, setup: Setup, assisted: bool = False) -> History[Any]:
        return History(setup, self.start(setup), assisted)
