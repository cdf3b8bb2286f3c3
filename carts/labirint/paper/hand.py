"""Working on a page with the pencil, the eraser or bare fingers."""

from carts.labirint.paper.drawing import Lens
from carts.labirint.paper.page import Page, on_paper
from carts.labirint.paper.trails import Fragment, Point

SLIDE, PENCIL, ERASER = TOOLS = ("Slide", "Pencil", "Eraser")
TAP_DISTANCE = 6


class Stroke:
    """One press of the pointer, from going down to coming up."""

    def __init__(self, page: Page, tool: str, lens: Lens, x: int, y: int) -> None:
        self._page, self._tool, self._lens, self._start = page, tool, lens, (x, y)
        self._corner = lens.corner(x, y)
        self._is_tap = True
        self.held = page.fragment_at(lens.point(x, y)) if tool == SLIDE else None
        self._origin = page.places[self.held.key] if self.held else (0, 0)

    def drag(self, x: int, y: int) -> Lens:
        """Follow the pointer, and return the view, which moves if the paper itself is dragged."""
        lens, dx, dy = self._lens, x - self._start[0], y - self._start[1]
        self._is_tap &= max(abs(dx), abs(dy)) < TAP_DISTANCE
        if self._tool == ERASER:
            self._page.erase(lens.point(x, y))
        elif self._is_tap:
            pass
        elif self._tool == PENCIL:
            self._rule_to(lens.corner(x, y))
        elif self.held:
            across, down = (2 * round(by / (2 * lens.half)) for by in (dx, dy))
            self._page.place(self.held, (self._origin[0] + across, self._origin[1] + down))
        else:
            return Lens(lens.x + dx, lens.y + dy, lens.half)
        return lens

    def lift(self) -> None:
        if self._tool == PENCIL and self._is_tap:
            self._page.pencil(self._lens.point(*self._start))

    def _rule_to(self, corner: Point) -> None:
        while self._corner != corner:
            x, y = self._corner
            dx, dy = corner[0] - x, corner[1] - y
            step = (dx // abs(dx), 0) if abs(dx) >= abs(dy) else (0, dy // abs(dy))
            self._page.pencil((x + step[0], y + step[1]))
            self._corner = x + 2 * step[0], y + 2 * step[1]


class Cursor:
    """The same work by keys or gamepad."""

    def __init__(self, page: Page, at: Point) -> None:
        self._page, self.at = page, at
        self.held: Fragment | None = None

    def step(self, dx: int, dy: int) -> None:
        """Half a square at a time, or a whole one while a fragment is held."""
        reach = 2 if self.held else 1
        self.at = on_paper(self.at[0] + dx * reach, self.at[1] + dy * reach)
        if self.held:
            x, y = self._page.places[self.held.key]
            self._page.place(self.held, (x + dx * reach, y + dy * reach))

    def use(self, tool: str) -> None:
        if tool == SLIDE:
            self.held = None if self.held else self._page.fragment_at(self.at)
        elif tool == ERASER:
            self._page.erase(self.at)
        elif not (self.at[0] % 2 and self.at[1] % 2):
            self._page.pencil(self.at)
