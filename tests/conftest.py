import pytest
import pyxel
from hypothesis import settings

from engine.ui import layout
from tests.support.driver import Driver

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own scores, and none can end the run by quitting Pyxel."""

    def refuse():
        raise AssertionError("pyxel.quit() would end pytest with status 0")

    monkeypatch.setattr(pyxel, "quit", refuse)
    monkeypatch.setenv("COVERDISC_HOME", str(tmp_path / "home"))
    layout.turn(False)
    return tmp_path / "home"


@pytest.fixture
def driver(home):
    return Driver(home)


@pytest.fixture
def phone(home):
    return Driver(home, upright=True, touch=True)
