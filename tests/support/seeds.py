"""Every shuffle in a test follows from one fixed seed."""

import pytest

from games.engine import chance


@pytest.fixture(autouse=True)
def seed(monkeypatch):
    """A test may call it with another seed."""

    def choose(value):
        monkeypatch.setattr(chance, "new_seed", lambda: str(value))

    choose("fixed")
    return choose
