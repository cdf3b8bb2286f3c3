"""A level at one moment. Its text is the truth, and every edit is a splice of that."""

from dataclasses import dataclass, replace
from typing import Any, Generic

from engine.fault import unknown
from engine.levelfile import LevelFile
from engine.yamltree import Field
from tools.editor.kind import G, Kind
from tools.editor.mazes import MAZES
from tools.editor.roads import ROADS
from tools.editor.splice import Splicer, Value, refuse_aliases

KINDS: dict[str, Kind[Any]] = {kind.cart.name: kind for kind in (ROADS, MAZES)}


@dataclass(frozen=True, eq=False)
class Revision(Generic[G]):
    kind: Kind[G]
    text: str
    grid: G
    file: LevelFile
    """As last parsed. Parsing is too slow for every stroke, so its map may be an older one."""
    map_lines: range

    def with_grid(self, grid: G) -> "Revision[G]":
        old, new = self.kind.lines(self.grid), self.kind.lines(grid)
        text = Splicer(self.text).redraw(self.map_lines.start, old, new)
        return replace(self, text=text, grid=grid)

    def with_text(self, text: str) -> "Revision[G]":
        return read_revision(text, self.file.file)

    def with_value(self, key: str, value: Value) -> "Revision[G]":
        """Set a key. An empty value takes it out."""
        field, splicer = self.field(key), Splicer(self.text)
        if not field:
            return self.with_text(splicer.add_above(self.file.map, key, value)) if value else self
        return self.with_text(splicer.replace(field, value) if value else splicer.remove(field))

    def field(self, key: str) -> Field | None:
        """A key that is about to be changed. Raises `Fault` if that cannot be done safely."""
        if field := self.file.fields.get(key):
            refuse_aliases(self.file.root, field)
        return field


def read_revision(text: str, name: str) -> Revision[Any]:
    """A level, finished or not. Raises `Fault` if its map cannot be shown."""
    file = LevelFile(text, name)
    if file.game not in KINDS:
        raise file.fields["game"].fault(unknown("game", file.game, KINDS))
    kind = KINDS[file.game]
    grid = kind.read(file)
    rows, lines = file.rows(len(kind.lines(grid))), text.splitlines()
    if not all(lines[row.line - 1].rstrip().endswith(row.text) for row in rows):
        raise file.map.fault("write 'map: |' on one line, with the rows below it")
    return Revision(kind, text, grid, file, range(rows[0].line - 1, rows[-1].line))
