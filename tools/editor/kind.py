"""What the editor needs to know about a game's maps. `G` is a map, and is never changed."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.cart import Cart
from engine.grid import Cell
from engine.levelfile import Flaw, LevelFile
from engine.replay import Replay
from engine.triggers import Clause, Vocabulary
from tools.editor.splice import Value
from tools.editor.strokes import Box, Point, Spot, Stroke

G = TypeVar("G")
Steps = tuple[tuple[Cell, Cell], ...]

UNTITLED = "Untitled"


@dataclass(frozen=True)
class Swatch:
    """An entry of the palette."""

    key: str
    """A map character, or a word for something that is more than one."""
    name: str
    hint: str = ""
    spreads: bool = False
    """Whether the rectangle and the fill can use it."""


@dataclass(frozen=True)
class Report:
    """What is known of a level so far."""

    answer: str
    """A verdict's answer, `unfinished` or `thinking`."""
    summary: str
    blamed: tuple[Cell, ...] = ()
    pockets: tuple[Cell, ...] = ()
    """Cells with a way in and none out."""
    route: Steps = ()
    """To the finish, or to the booty."""
    way_back: Steps = ()
    win: Replay | None = None
    difficulty: int = 0
    """From 1 to 5, once it is known."""


class Kind(ABC, Generic[G]):
    cart: Cart
    noun: str
    size: Cell
    vocabulary: Vocabulary
    swatches: tuple[Swatch, ...]
    """The first one spreads."""
    headlines: Mapping[str, str]
    """What to call each answer of a verdict."""
    pointed_words: tuple[str, ...]
    """The words of a script whose values are chosen on the map."""
    blank: G
    tool_hints: Mapping[str, str]

    def new_text(self) -> str:
        rows = "".join(f"  {row}\n" for row in self.lines(self.blank))
        return f"version: 1\ngame: {self.cart.name}\nname: {UNTITLED}\nmap: |\n{rows}"

    def uses_edges(self, key: str | None) -> bool:
        """Whether a swatch or a script's word, or with None the eraser, acts between cells."""
        return False

    @abstractmethod
    def read(self, file: LevelFile) -> G: ...

    @abstractmethod
    def lines(self, grid: G) -> list[str]: ...

    @abstractmethod
    def flaws(self, grid: G) -> list[Flaw]: ...

    @abstractmethod
    def study(self, file: LevelFile) -> Iterator[Report | None]:
        """Ever fuller reports, and None at each pause. Raises `Fault` if it cannot be played."""

    @abstractmethod
    def paint(self, grid: G, key: str, stroke: Stroke) -> G: ...

    @abstractmethod
    def rectangle(self, grid: G, key: str, box: Box) -> G: ...

    @abstractmethod
    def fill(self, grid: G, key: str, cell: Cell) -> G: ...

    @abstractmethod
    def erase(self, grid: G, stroke: Stroke) -> G: ...

    @abstractmethod
    def pick(self, grid: G, point: Point) -> str:
        """The key of the swatch that draws what is here."""

    @abstractmethod
    def clear(self, grid: G, box: Box) -> G: ...

    @abstractmethod
    def stamp(self, grid: G, source: G, box: Box, corner: Cell) -> G:
        """Lay a box of another map over this one, with its top left at `corner`."""

    @abstractmethod
    def pointed_values(self, word: str, point: Point) -> dict[str, Value]:
        """The values that a word may take at a place, by name."""

    @abstractmethod
    def spot(self, clause: Clause) -> Spot:
        """Where one of the pointed words acts."""
