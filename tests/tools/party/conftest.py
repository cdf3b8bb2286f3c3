import pytest

from tests.support.party import serving


@pytest.fixture
def party(home):
    with serving(home) as party:
        yield party
