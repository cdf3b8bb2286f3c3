"""The history area, where the announcements scroll."""

from bisect import bisect_right
from dataclasses import replace

import pyxel

from carts.labirint import events
from carts.labirint.mapart import BLACK, BLANK, DARK, FAINT, GREYS, PALE
from carts.labirint.screens.newton import ICONS, WORK
from carts.labirint.wording import Line, lines
from engine.game import Event
from engine.ui.layout import Rect
from engine.ui.text import BOLD, SANS

ROW_HEIGHT = 16
NAME_WIDTH = 66
ICON_WIDTH = 16
RESULT_WIDTH = 112


class Log:
    def __init__(self) -> None:
        self.names: dict[int, str] = {}
        self.rows: list[Line] = []
        self.scrolled = 0
        """How many of the latest rows are out of sight below."""
        self._moves: list[int] = []

    def hear(self, move: int, event: Event) -> None:
        if isinstance(event, events.Joined):
            self.names[event.player] = event.name
        for line in lines(event, self.rows, self.names):
            texts = [line.text] if line.player else SANS.wrap(line.text, WORK.width - 10)
            for text in texts:
                self.rows.append(replace(line, text=text))
                self._moves.append(move)
        self.scrolled = 0

    def truncate(self, count: int) -> None:
        """Keep the rows of the first `count` moves."""
        kept = self.count_after(count - 1)
        del self.rows[kept:], self._moves[kept:]
        self.scrolled = 0

    def count_after(self, move: int) -> int:
        """How many rows there were once this move had been made."""
        return bisect_right(self._moves, move)

    def scroll(self, rows: int, area: Rect) -> None:
        most = max(len(self.rows) - area.height // ROW_HEIGHT, 0)
        self.scrolled = min(max(self.scrolled + rows, 0), most)

    def draw(self, area: Rect, count: int, reader: int) -> None:
        """Up to row `count`. The last thing said of the reader stands out."""
        room = area.height // ROW_HEIGHT
        shown = self.rows[max(count - room, 0) : count]
        latest = max((n for n, line in enumerate(shown) if line.player == reader), default=-1)
        for n in range(room):
            row = Rect(area.left, area.top + n * ROW_HEIGHT, area.width, ROW_HEIGHT)
            pyxel.rect(row.left, row.bottom - 1, row.width, 1, GREYS[13])
            if n < len(shown):
                self._draw_row(row, shown[n], stands_out=bool(reader) and n == latest)

    def _draw_row(self, row: Rect, line: Line, stands_out: bool) -> None:
        top, left = row.top + 1, row.left + 3
        if not line.player:
            pyxel.rect(*row, FAINT)
            pyxel.rect(row.left, row.top, 2, row.height, DARK)
            SANS.draw(left + 4, top, line.text, BLACK)
            return
        if stands_out:
            pyxel.rect(*row, PALE)
            pyxel.rect(row.left, row.top, NAME_WIDTH + 1, row.height, BLACK)
        name = BOLD.fit(self.names[line.player], NAME_WIDTH - 3)
        BOLD.draw(left, top, name, BLANK if stands_out else BLACK)
        left += NAME_WIDTH + 2
        if line.direction:
            ICONS[f"small-{line.direction}"].draw(left, top + 1)
            left += ICON_WIDTH
        SANS.draw(left, top, line.text, BLACK)
        if line.result:
            BOLD.right(row.right - ICON_WIDTH - 2, top, BOLD.fit(line.result, RESULT_WIDTH), BLACK)
        if line.icon:
            ICONS[line.icon].draw(row.right - ICON_WIDTH + 2, top + 1)
