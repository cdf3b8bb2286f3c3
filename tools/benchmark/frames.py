"""Update plus draw on each screen, with saving and sound switched on."""

from collections.abc import Callable, Iterator
from functools import partial

import pyxel

import carts
from engine.levelsets import SHIPPED, level_paths
from engine.replay import Replay
from engine.ui.app import App
from engine.ui.devices import Reading
from engine.ui.session import Session
from engine.ui.watch import Watcher
from tools.benchmark.rig import frame, live_game, new_app, press, recorded
from tools.editor.start import prepare
from tools.menu.demo import Demo
from tools.menu.disc import Menu

FRAMES = 1100
Costs = Iterator[float]


def _idle(app: App, frames: int = FRAMES) -> Costs:
    return (frame(app) for _ in range(frames))


def _menu(app: App) -> Costs:
    app.push(Menu(app))
    return _idle(app)


def _first_screen(game: str, app: App) -> Costs:
    Session(app, carts.load(game)).open()
    return _idle(app)


def _play(game: str, moves_left: int, app: App) -> Costs:
    screen = live_game(app, game, max(len(recorded(game).moves) - moves_left, 1))
    while not screen.game.over:
        yield frame(app)


def _after(game: str, app: App) -> Costs:
    live_game(app, game, len(recorded(game).moves))
    frame(app)
    if len(app.scenes) > 1:
        press(app, pyxel.KEY_RETURN)
    return _idle(app)


def _overlay(app: App) -> Costs:
    live_game(app, "roadhog", 500).save_state("1")
    press(app, pyxel.KEY_TAB)
    return _idle(app)


def _rewind(app: App) -> Costs:
    live_game(app, "roadhog", len(recorded("roadhog").moves) - 1)
    press(app, pyxel.KEY_F4)
    return (frame(app, Reading(held=frozenset([pyxel.KEY_F4]))) for _ in range(FRAMES))


def _watch(app: App) -> Costs:
    history = recorded("roadhog")
    app.push(Watcher(Session(app, carts.load("roadhog")), Replay.of(history), history))
    return _idle(app)


def _demo(game: str, app: App) -> Costs:
    app.push(Demo(app, carts.load(game), 27))
    return _idle(app, 2 * FRAMES)


def _editor(game: str, thinking: bool, app: App) -> Costs:
    prepare(level_paths(SHIPPED / game)[-1])(app)
    if thinking:
        return _idle(app, 300)
    sum(_idle(app, 3000))
    return (frame(app, Reading(x=n % 640, y=n // 3)) for n in range(FRAMES))


SCREENS: dict[str, Callable[[App], Costs]] = {
    "Menu": _menu,
    **{f"{name.title()}, first screen": partial(_first_screen, name) for name in carts.NAMES},
    "Mosaic, a whole game": partial(_play, "mosaic", 81),
    "Roadhog, the last levels": partial(_play, "roadhog", 1500),
    "Labirint, a whole game": partial(_play, "labirint", 5000),
    "Labirint, the reveal": partial(_after, "labirint"),
    "Overlay menu": _overlay,
    "Rewinding from level 30": _rewind,
    "Replay viewer": _watch,
    "Editor, a level": partial(_editor, "roadhog", False),
    "Editor, a maze": partial(_editor, "labirint", False),
    "Thinking: the editor's solver": partial(_editor, "roadhog", True),
    "Thinking: Mosaic's full board": partial(_after, "mosaic"),
    **{f"Thinking: {name.title()}'s demo": partial(_demo, name) for name in carts.NAMES},
}


def table() -> list[list[str]]:
    rows = [["Screen", "Median, ms", "99th percentile", "Worst, opening included"]]
    for name, run in SCREENS.items():
        costs = sorted(run(new_app()))
        picked = costs[len(costs) // 2], costs[len(costs) * 99 // 100], costs[-1]
        rows.append([name, *(f"{1000 * cost:.2f}" for cost in picked)])
    return rows
