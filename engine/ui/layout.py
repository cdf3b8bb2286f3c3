"""Rectangles on the 640×512 screen."""

from typing import NamedTuple


class Rect(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre_x(self) -> int:
        return self.left + self.width // 2

    @property
    def centre_y(self) -> int:
        return self.top + self.height // 2

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.left < self.width and 0 <= y - self.top < self.height

    def inset(self, by: int) -> "Rect":
        return Rect(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def moved(self, dx: int, dy: int) -> "Rect":
        return Rect(self.left + dx, self.top + dy, self.width, self.height)

    def centred(self, width: int, height: int) -> "Rect":
        return Rect(self.centre_x - width // 2, self.centre_y - height // 2, width, height)

    def columns(self, count: int, gap: int = 0) -> list["Rect"]:
        step = (self.width + gap) // count
        return [Rect(self.left + n * step, self.top, step - gap, self.height) for n in range(count)]

    def rows(self, count: int, gap: int = 0) -> list["Rect"]:
        step = (self.height + gap) // count
        return [Rect(self.left, self.top + n * step, self.width, step - gap) for n in range(count)]


SCREEN = Rect(0, 0, 640, 512)
FRAMES_A_SECOND = 60
