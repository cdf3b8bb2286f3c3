"""New levels from a seed.

The daily puzzle comes from here, so the same arguments must give the same text in every release.
Nothing in this package may import the solver, and its only fractions are exact quarters.
"""

from dataclasses import dataclass

from carts.roadhog.dealer import Bag
from carts.roadhog.field import Rows
from carts.roadhog.generator.course import Course
from carts.roadhog.generator.judge import STEADY, count_wins, is_fair
from carts.roadhog.generator.landscape import dress, sketch
from carts.roadhog.generator.parts import Land, lands
from engine.fault import Fault, unknown
from engine.rng import MASK, Rng
from engine.work import Work


@dataclass(frozen=True)
class Grade:
    """What a level of one difficulty is made of, and how it must turn out."""

    ways: tuple[int, ...]
    """How many parts may lie between the start and the end."""
    costs: range
    """The cheapest road's cost, in tenths of a piece."""
    strain: int
    """The cost times the speed that usually gives this difficulty."""
    speeds: range
    """In quarters of a row a second."""
    wins: range
    """Out of the judge's 36 games."""


GRADES = {
    "gentle": Grade((1,), range(130, 300), 220, range(4, 7), range(30, 37)),
    "easy": Grade((1, 1, 2), range(200, 400), 430, range(5, 9), range(26, 28)),
    "tricky": Grade((1, 2, 2), range(260, 480), 720, range(6, 11), range(20, 24)),
    "hard": Grade((1, 2, 2), range(320, 600), 1150, range(8, 14), range(13, 18)),
    "fiendish": Grade((1, 2, 2, 3), range(380, 720), 1900, range(10, 18), range(4, 11)),
}
USUAL_BAG = Bag(3, 3, 1)
BAGS = (*[USUAL_BAG] * 6, Bag(4, 2, 1), Bag(2, 4, 1), Bag(3, 3, 0), Bag(2, 3, 2))
SPEEDS_TRIED = 2


def generate(seed: int, difficulty: str | None = None) -> Work[str]:
    """The text of a level. With no difficulty, the seed chooses one."""
    words = list(GRADES)
    word = difficulty or Rng(seed & MASK).choice(words)
    if word not in GRADES:
        raise Fault(unknown("difficulty", word, words))
    grade, rng = GRADES[word], Rng(seed * len(words) + words.index(word) & MASK)
    land = rng.choice(lands())
    while True:
        yield
        bag = rng.choice(BAGS)
        if not (landscape := sketch(land, rng.choice(grade.ways), rng)):
            continue
        course = Course(landscape.rows, bag, grade.speeds[0] / 4, STEADY)
        plan = yield from course.plan(course.empty, course.pieces)
        if plan and plan.cost in grade.costs:
            rows = dress(landscape.rows, land, plan.works, rng)
            if speed := (yield from _find_speed(rows, bag, grade, plan.cost)):
                return _text(landscape.name, rows, bag, speed, land, rng)


def _find_speed(rows: Rows, bag: Bag, grade: Grade, cost: int) -> Work[float | None]:
    """A speed at which the level is fair and has the grade's difficulty."""
    quarters = min(max(4 * grade.strain // cost, grade.speeds[0]), grade.speeds[-1])
    for _ in range(SPEEDS_TRIED):
        speed = quarters / 4
        if quarters not in grade.speeds or not (yield from is_fair(rows, bag, speed)):
            break
        wins = yield from count_wins(rows, bag, speed)
        if wins in grade.wins:
            return speed
        surplus = wins - grade.wins[0 if wins < grade.wins[0] else -1]
        step = 1 + abs(surplus) * quarters // 20
        quarters += step if surplus > 0 else -step
    return None


def _text(name: str, rows: Rows, bag: Bag, speed: float, land: Land, rng: Rng) -> str:
    lines = ["game: roadhog", f"name: {name}", "author: Coverdisc", f"speed: {speed:g}"]
    if bag != USUAL_BAG:
        kinds = f"straight: {bag.straight}, curve: {bag.curve}, crossroads: {bag.crossroads}"
        lines.append(f"bag: {{{kinds}}}")
    lines += [f"sky: {rng.choice(land.skies)}", "map: |", *(f"  {row}" for row in rows)]
    return "\n".join(lines) + "\n"
