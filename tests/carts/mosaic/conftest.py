import pytest

from tests.carts.mosaic.playing import begin_example


@pytest.fixture
def title(driver):
    return driver.open("mosaic")


@pytest.fixture
def game(title):
    return begin_example(title)
