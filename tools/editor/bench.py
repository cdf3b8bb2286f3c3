"""The tools, and what a stroke of each does to the document."""

from dataclasses import dataclass
from typing import Any

from engine.grid import Cell
from tools.editor.document import Document
from tools.editor.kind import Swatch
from tools.editor.strokes import Box, Point, Stroke, cell_of

BRUSH, BOX, FILL, ERASE, SELECT, PICK = TOOLS = ("Brush", "Box", "Fill", "Erase", "Select", "Pick")


@dataclass(frozen=True)
class Cutting:
    """A part of a map that has been copied or lifted."""

    source: Any
    box: Box


class Bench:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.kind = document.revision.kind
        self.tool = BRUSH
        self.swatch = self.kind.swatches[0]
        self.stroke: Stroke | None = None
        self.selection: Box | None = None
        self.clipboard: Cutting | None = None
        self._preview: Any = None
        self._grabbed: Box | None = None
        # A selection floats over what it was dropped on, until something else changes the map.
        self._floating: tuple[Cutting, Any] | None = None
        self._dropped_in = document.revision

    @property
    def grid(self) -> Any:
        """The map, with any stroke in progress."""
        return self._preview if self.stroke else self.document.revision.grid

    @property
    def uses_edges(self) -> bool:
        key = self.swatch.key if self.tool == BRUSH else None
        return self.tool in (BRUSH, ERASE) and self.kind.uses_edges(key)

    def take_tool(self, tool: str) -> None:
        self.tool, self.selection = tool, None
        if tool in (BOX, FILL) and not self.swatch.spreads:
            self.swatch = self.kind.swatches[0]

    def take_swatch(self, swatch: Swatch) -> None:
        self.swatch = swatch
        if not (swatch.spreads and self.tool in (BOX, FILL)):
            self.take_tool(BRUSH)

    def step_swatch(self, by: int) -> None:
        swatches = self.kind.swatches
        self.take_swatch(swatches[(swatches.index(self.swatch) + by) % len(swatches)])

    def pick(self, point: Point) -> None:
        key = self.kind.pick(self.grid, point)
        self.take_swatch(next(swatch for swatch in self.kind.swatches if swatch.key == key))

    def press(self, point: Point) -> None:
        box = self.selection
        self._grabbed = box if box and box.holds(cell_of(point)) else None
        if not self._grabbed or self._dropped_in is not self.document.revision:
            self._floating = None
        self.stroke = Stroke(point)
        self.drag(point)

    def drag(self, point: Point) -> None:
        if self.stroke:
            self.stroke.extend(point)
            self._preview = self._applied(self.document.revision.grid, self.stroke)

    def release(self) -> None:
        stroke, self.stroke = self.stroke, None
        if stroke and self.tool == PICK:
            self.pick(stroke.last)
        elif stroke:
            self.draw(self._preview)

    def cancel(self) -> None:
        self.stroke = self.selection = None

    def draw(self, grid: Any) -> None:
        """Make this the map, as one step to undo."""
        self.document.change(self.document.revision.with_grid(grid))
        self._dropped_in = self.document.revision

    def copy(self) -> None:
        if self.selection:
            self.clipboard = Cutting(self.grid, self.selection)

    def cut(self) -> None:
        self.copy()
        self.delete()

    def delete(self) -> None:
        if self.selection:
            self.draw(self._lifted(self.selection)[1])
            self.selection = None

    def paste(self, cell: Cell) -> None:
        if cutting := self.clipboard:
            box = cutting.box.moved(
                cell[0] - cutting.box.left, cell[1] - cutting.box.top, self.kind.size
            )
            self.tool, self._floating = SELECT, (cutting, self.grid)
            self.draw(self._laid(cutting, self.grid, box))

    def _applied(self, grid: Any, stroke: Stroke) -> Any:
        kind, key = self.kind, self.swatch.key
        if self.tool == BRUSH:
            return kind.paint(grid, key, stroke)
        if self.tool == BOX:
            return kind.rectangle(grid, key, stroke.box)
        if self.tool == FILL:
            return kind.fill(grid, key, cell_of(stroke.last))
        if self.tool == ERASE:
            return kind.erase(grid, stroke)
        if self._grabbed:
            (x0, y0), (x1, y1) = cell_of(stroke.first), cell_of(stroke.last)
            box = self._grabbed.moved(x1 - x0, y1 - y0, kind.size)
            self._floating, self._dropped_in = self._lifted(self._grabbed), self.document.revision
            return self._laid(*self._floating, box)
        if self.tool == SELECT:
            self.selection = stroke.box
        return grid

    def _lifted(self, box: Box) -> tuple[Cutting, Any]:
        """What is selected, and the map beneath it."""
        if self._floating and self._dropped_in is self.document.revision:
            return self._floating
        grid = self.document.revision.grid
        return Cutting(grid, box), self.kind.clear(grid, box)

    def _laid(self, cutting: Cutting, beneath: Any, box: Box) -> Any:
        self.selection = box
        return self.kind.stamp(beneath, cutting.source, cutting.box, (box.left, box.top))
