import pytest

from tests.web.console.conftest import host, plan  # noqa: F401
from tests.web.draws.planting import NAMES, RING, plant


@pytest.fixture
def santa(plan):  # noqa: F811
    def make(listed=NAMES, **settings):
        return plan(listed, **{"game": "santa", **settings})

    return make


@pytest.fixture
def drawn(santa):
    """Ann gives to Ben, Ben to Cy, and so on round."""
    return plant(santa(), RING)
