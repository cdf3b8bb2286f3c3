"""Games in progress, for tests that hold for every cart."""

import random

import carts
from engine.ui.play import PlayScreen
from tests.support.machine import FIXTURES

LEVEL = (FIXTURES / "level.yaml").read_text()
MAZE = (FIXTURES / "maze.yaml").read_text()


def new_history(game, seed=1):
    cart = carts.load(game)
    levels = {"roadhog": (LEVEL, LEVEL), "labirint": (MAZE,)}.get(game, ())
    history = cart.begin(cart.new_setup(seed, levels))
    for move in cart.opening(history.setup):
        history.play(move)
    return history


def random_move(history, chance):
    move = chance.choice([m for m in history.game.view().legal_moves if m != "end"] or ["end"])
    return f"wait {chance.randint(1, 30)}" if move.startswith("wait") else move


def played(game, moves, seed=1):
    history, chance = new_history(game, seed), random.Random(seed)
    while len(history.moves) < moves and not history.game.over:
        history.play(random_move(history, chance))
    return history


def playing(driver, game, moves=12, **launch):
    """Open a game, and make random moves on its play screen."""
    driver.open(game, **launch)
    history = new_history(game)
    driver.session.start(history)
    screen, chance = driver.scene, random.Random(1)
    for _ in range(moves):
        screen.play(random_move(history, chance))
    driver.frames()
    return screen


def play_screen(driver):
    return next(scene for scene in driver.app.scenes[::-1] if isinstance(scene, PlayScreen))
