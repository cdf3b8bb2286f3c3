"""One player's sheet: pencil marks, and where the trails' fragments lie on it."""

from dataclasses import dataclass, field
from functools import reduce
from typing import Any

from carts.labirint.layout import SIZE
from carts.labirint.paper.trails import WALL, Box, Fragment, Point, Trails
from engine.grid import DIRECTIONS, Cell

CELL_MARKS = ("dot", "cross", "query", "booty", "trap", "landing", *DIRECTIONS)
TRAIL_CHOICES = ("all", "own", "off")
ZOOMS = (18, 26, 12)
REACH = 400
"""How far the paper goes from its middle, in half squares."""
GAP = 4
OWN_FRAGMENTS, OTHERS_FRAGMENTS = 8, 3


def is_cell(point: Point) -> bool:
    return not (point[0] % 2 or point[1] % 2)


def on_paper(x: int, y: int) -> Point:
    return int(max(-REACH, min(x, REACH))), int(max(-REACH, min(y, REACH)))


@dataclass
class Page:
    owner: int
    loose: dict[Point, str] = field(default_factory=dict)
    """Pencil marks on bare paper."""
    notes: dict[str, dict[Point, str]] = field(default_factory=dict)
    """Pencil marks made on a fragment. They count from its place, and so slide with it."""
    places: dict[str, Point] = field(default_factory=dict)
    pinned: set[str] = field(default_factory=set)
    """Fragments that were placed or drawn on by hand. The others make way for each other."""
    trails: str = TRAIL_CHOICES[0]
    covered: bool | None = None
    """None leaves it to the company: covered when two or more people play."""
    zoom: int = ZOOMS[0]
    shown: list[Fragment] = field(default_factory=list)
    outline: Box | None = None
    """The maze's edge round the owner's first fragment, if they know where they started."""

    @property
    def marks(self) -> dict[Point, str]:
        """Every pencil mark, where it now lies."""
        marks = dict(self.loose)
        for key, notes in self.notes.items():
            left, top = self.places[key]
            marks.update(((left + x, top + y), mark) for (x, y), mark in notes.items())
        return marks

    def pencil(self, point: Point) -> None:
        """Draw a wall on an edge, or give a cell its next mark."""
        mark = WALL
        if is_cell(point):
            now = self.marks.get(point, CELL_MARKS[-1])
            mark = CELL_MARKS[(CELL_MARKS.index(now) + 1) % len(CELL_MARKS)]
        self.erase(point)
        spot = Box(*point, *point)
        around = (fragment for fragment in self.shown if self.box(fragment).is_near(spot, 2))
        if under := self.fragment_at(point) or next(around, None):
            self.notes.setdefault(under.key, {})[self._within(under.key, point)] = mark
        else:
            self.loose[point] = mark
        self._pin_near(spot)

    def erase(self, point: Point) -> None:
        self.loose.pop(point, None)
        for key, notes in self.notes.items():
            notes.pop(self._within(key, point), None)

    def _within(self, key: str, point: Point) -> Point:
        return point[0] - self.places[key][0], point[1] - self.places[key][1]

    def place(self, fragment: Fragment, at: Point) -> None:
        self.places[fragment.key] = on_paper(*at)
        self._pin_near(self.box(fragment))

    def _pin_near(self, box: Box) -> None:
        self.pinned.update(f.key for f in self.shown if self.box(f).is_near(box, GAP))

    def own_box(self, fragment: Fragment) -> Box:
        if self.outline and (fragment.player, fragment.serial) == (self.owner, 0):
            box = fragment.box
            return self.outline.including(box[:2]).including(box[2:])
        return fragment.box

    def box(self, fragment: Fragment) -> Box:
        return self.own_box(fragment).moved(self.places[fragment.key])

    def pencil_point(self, fragment: Fragment) -> Point:
        x, y = self.places[fragment.key]
        return x + fragment.at[0], y + fragment.at[1]

    def fragment_at(self, point: Point) -> Fragment | None:
        """The latest fragment with a mark by this point; loose ones before pinned."""
        for fragment in sorted(self.shown, key=lambda f: (f.key in self.pinned, -f.serial)):
            x, y = self.places[fragment.key]
            near = ((point[0] - x + i, point[1] - y + j) for i in (-1, 0, 1) for j in (-1, 0, 1))
            if any(other in fragment.marks for other in near):
                return fragment
        return None

    def arrange(self, trails: Trails, start: Cell | None) -> None:
        """Choose the fragments to show, and slide loose ones clear of whatever is there already."""
        self.outline = None
        if start:
            x, y = start
            self.outline = Box(0, 0, 2 * (SIZE - 1), 2 * (SIZE - 1)).moved((-2 * x, -2 * y))
            self.places.setdefault(f"{self.owner}.0", (2 * x - SIZE, 2 * y - SIZE))
        self.shown = self._choose(trails)
        taken = [self.box(f) for f in self.shown if f.key in self.pinned]
        for fragment in self.shown:
            if fragment.key not in self.pinned:
                own, wish = self.own_box(fragment), self.places.get(fragment.key)
                if wish is None:
                    wish = self._first_place(own, taken)
                self.places[fragment.key] = _clear_place(own, wish, taken)
                taken.append(self.box(fragment))

    def _first_place(self, own: Box, taken: list[Box]) -> Point:
        """Below the middle, with room to grow, and off the pencil marks."""
        drawn = []
        if marks := self.marks:
            first = next(iter(marks))
            drawn = [reduce(Box.including, marks, Box(*first, *first))]
        roomy = own.including((-2, -2)).including((2, 2))
        return _clear_place(roomy, (0, 2 * SIZE if taken else 0), taken + drawn)

    def _choose(self, trails: Trails) -> list[Fragment]:
        players = {"all": list(trails.fragments), "own": [self.owner], "off": []}[self.trails]
        chosen = []
        for player in sorted(players, key=lambda player: player != self.owner):
            fragments = trails.fragments.get(player, [])
            own = player == self.owner
            recent = len(fragments) - (OWN_FRAGMENTS if own else OTHERS_FRAGMENTS)
            chosen += [
                f
                for f in fragments
                if f.serial >= recent or f.key in self.pinned or (own and not f.serial)
            ]
        return chosen

    def as_json(self) -> dict[str, object]:
        notes = {key: _listed(marks) for key, marks in self.notes.items()}
        return {
            "marks": _listed(self.loose),
            **({"notes": notes} if notes else {}),
            "places": {key: [*at, key in self.pinned] for key, at in self.places.items()},
            "trails": self.trails,
            "covered": self.covered,
            "zoom": self.zoom,
        }

    @classmethod
    def from_json(cls, owner: int, data: Any) -> "Page":
        """Raises one of Python's own errors if the data is damaged."""
        page = cls(owner, covered=None if data["covered"] is None else bool(data["covered"]))
        page.trails = TRAIL_CHOICES[TRAIL_CHOICES.index(data["trails"])]
        page.zoom = ZOOMS[ZOOMS.index(data["zoom"])]
        page.loose = _read_marks(data["marks"])
        for key, (x, y, pinned) in data["places"].items():
            page.places[key] = on_paper(x - x % 2, y - y % 2)
            if pinned:
                page.pinned.add(key)
        notes = data.get("notes", {})
        page.notes = {key: _read_marks(notes[key]) for key in page.places if key in notes}
        return page


def _listed(marks: dict[Point, str]) -> list[list[object]]:
    return [[*point, mark] for point, mark in marks.items()]


def _read_marks(listed: Any) -> dict[Point, str]:
    marks = {on_paper(x, y): mark for x, y, mark in listed}
    return {p: CELL_MARKS[CELL_MARKS.index(m)] if is_cell(p) else WALL for p, m in marks.items()}


def _clear_place(own: Box, wish: Point, taken: list[Box]) -> Point:
    """The place nearest to the one wished for where a box keeps its distance from the others."""

    def is_clear(place: Point) -> bool:
        box = own.moved(place)
        return not any(box.is_near(other, GAP) for other in taken)

    if is_clear(wish):
        return wish
    x, y = wish
    places = [
        (px - px % 2, py - py % 2)
        for other in taken
        for px, py in (
            (x, other.bottom + GAP - own.top + 1),
            (other.right + GAP - own.left + 1, y),
            (other.left - GAP - own.right, y),
            (x, other.top - GAP - own.bottom),
        )
    ]
    places.sort(key=lambda place: abs(place[0] - x) + abs(place[1] - y))
    return next(filter(is_clear, places))
