import pytest

from tests.support.room import texters


@pytest.fixture
def game(room):
    """White Elephant, with Ann to move and Ben next."""
    room.load(texters("Ann", "Ben", "Cleo", "Dev"), game="classic", host_name="Mina")
    room.start()
    return room
