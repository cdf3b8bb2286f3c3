"""`coverdisc join`."""

from argparse import Namespace

from carts.labirint.party.entry import checked_code, open_party
from tools.commands.windowed import run_window
from tools.party.network import DesktopNetwork, read_address


def run(arguments: Namespace) -> int:
    page, code = read_address(arguments.url)
    if code:
        checked_code(code.partition("/")[0])
    network = DesktopNetwork(page)
    return run_window("Labirint party", lambda app: open_party(app, code, network, page))
