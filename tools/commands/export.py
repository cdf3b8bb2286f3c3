"""`coverdisc export`."""

from argparse import Namespace

import carts
from engine.levelsets import read_level_file
from engine.shelf import write_atomically
from tools.commands.check import check_level
from tools.commands.inputs import given_levels, set_name, set_paths
from tools.web.package import Edition, build_app, build_page


def _edition(arguments: Namespace) -> Edition:
    if not arguments.level:
        if not arguments.game:
            return Edition()
        return Edition(f"{carts.load(arguments.game).title} - Coverdisc", arguments.game)
    arguments.level = arguments.level[-1]
    paths = set_paths(arguments.level)
    first = None if arguments.game else read_level_file(paths[0])
    cart = carts.for_level(first) if first else carts.load(arguments.game)
    levels = given_levels(cart, arguments)
    for path in paths:
        check_level(path)
    name = set_name(arguments.level)
    return Edition(f"{name} - {cart.title}", cart.name, levels, name)


def run(arguments: Namespace) -> int:
    edition = _edition(arguments)
    app = build_app(edition)
    for name, data in (("coverdisc.pyxapp", app), ("index.html", build_page(edition, app))):
        write_atomically(arguments.out / name, data)
        print(f"{arguments.out / name}: {len(data) / 1024:.0f} KiB")
    return 0
