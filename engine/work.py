"""Long jobs, cut into slices so that a frame never waits for one."""

from collections.abc import Generator
from time import perf_counter
from typing import Generic, TypeVar

T = TypeVar("T")

# A job yields at least every millisecond or so, and returns its answer. It never reads a clock,
# so the answer is the same however it is sliced.
Work = Generator[None, None, T]

SLICE_SECONDS = 0.003


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            answer: T = done.value
            return answer


class Task(Generic[T]):
    """A job that a screen advances a little on each frame."""

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.result: T | None = None
        self.done = False

    def advance(self) -> T | None:
        """Work for one slice. Returns the answer once there is one."""
        deadline = perf_counter() + SLICE_SECONDS
        try:
            while not self.done and perf_counter() < deadline:
                next(self._work)
        except StopIteration as done:
            self.result, self.done = done.value, True
        return self.result
