"""Ways of driving Labirint's screens."""

from carts.labirint.screens.layout import WIDE
from tests.carts.labirint.table import YARD

PAGE, HISTORY = WIDE.paper.page, WIDE.newton.history
WAY_TO_WIN = ("down", "up", "up", "right", "right", "up")


def seated(driver, *joins, maze=YARD, seed=1):
    driver.open("labirint", seed=seed, levels=(maze,)).press("escape")
    for join in joins:
        driver.scene.play(f"join {join}")
    driver.frames()
    return driver.scene


def taps(driver, *labels):
    for label in labels:
        driver.tap(label)


def pick(driver, cell):
    driver.click(*driver.scene.frontend.dialogs[-1].board.centre(cell))


def labels(driver):
    return [control.label for control in driver.scene.controls]
