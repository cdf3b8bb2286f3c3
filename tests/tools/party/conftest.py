import gc

import pytest

from tests.support.party import serving


@pytest.fixture
def party(home):
    with serving(home) as party:
        yield party


@pytest.fixture(autouse=True)
def no_collection_on_other_threads():
    """As in a window: Pyxel's images must be freed on the thread that made them."""
    gc.disable()
    yield
    gc.enable()
