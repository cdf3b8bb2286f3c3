"""Keeps a report on the level up to date, a slice of work to a frame."""

from typing import Any

from engine.fault import Fault
from engine.work import Task, Work
from tools.editor.model.kind import Report
from tools.editor.model.revision import Revision

THINKING = Report("thinking", "looking for a way to win...")
SETTLING_FRAMES = 6


class Judge:
    def __init__(self) -> None:
        self.report = THINKING
        self._subject: tuple[Revision[Any], Any] | None = None
        self._task: Task[None] | None = None
        self._wait = 0

    def look_at(self, revision: Revision[Any], grid: Any) -> None:
        """A map's flaws show at once, even during a stroke. The rest waits for its end."""
        if self._subject == (revision, grid):
            return
        self._subject, self._task, self.report = (revision, grid), None, THINKING
        if flaws := revision.kind.flaws(grid):
            cells = tuple(cell for flaw in flaws for cell in flaw.cells)
            self.report = Report("unfinished", "\n".join(flaw.in_editor for flaw in flaws), cells)
        elif grid == revision.grid:
            self._task, self._wait = Task(self._study(revision)), SETTLING_FRAMES

    def advance(self) -> None:
        self._wait -= 1
        if self._task and self._wait < 0:
            self._task.advance()

    def _study(self, revision: Revision[Any]) -> Work[None]:
        try:
            file = revision.parsed
            yield
            for report in revision.kind.study(file):
                self.report = report or self.report
                yield
        except Fault as fault:
            self.report = Report("unfinished", f"line {fault.line}: {fault.message}")
