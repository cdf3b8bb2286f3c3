import re
import subprocess
import sys

import carts
from tests.support.machine import ROOT


def imports(folder):
    sources = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.py"))
    return set(re.findall(r"(?m)^\s*(?:from|import) ((?:engine|carts|tools)\b\.?\w*)", sources))


def test_imports_run_from_tools_to_carts_to_engine():
    assert {name.split(".")[0] for name in imports("engine")} == {"engine"}
    for game in carts.NAMES:
        outside = {name for name in imports(f"carts/{game}") if not name.startswith("engine")}
        assert outside == {f"carts.{game}"}


def test_rules_and_computer_players_need_no_pyxel():
    program = """
import sys, carts
for cart in map(carts.load, carts.NAMES):
    history = cart.begin(cart.new_setup(1))
    for move in cart.opening(history.setup):
        history.play(move)
    cart.computer(history.setup)
print("pyxel" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).strip() == b"False"
