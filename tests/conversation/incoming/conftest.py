import pytest

from partyhost.conversation.host import invitations
from tests.support.room import texters

SETTINGS = {
    "game": "classic",
    "options": {"final_swap": False},
    "host_name": "Mina",
    "remote": True,
    "price_limit": "25",
}


@pytest.fixture
def invited(room):
    """Ann has given nothing yet."""
    listed = texters("Ann", "Ben", "Cleo")
    room.load([{**listed[0], "gift": None}, *listed[1:]], **SETTINGS)
    room.host(invitations.invite)
    return room


@pytest.fixture
def playing(room):
    """Ben holds a gift, and it is Ann's turn, with a minute on the clock."""
    room.load(texters("Ben", "Ann", "Cleo"), turn_seconds=60, **SETTINGS)
    room.start()
    room.says("Ben", "open")
    return room


@pytest.fixture
def finished(room):
    room.load(texters("Ann", "Ben", "Cleo", address="1 Elm St, Dover"), **SETTINGS)
    room.start()
    for name in ("Ann", "Ben", "Cleo"):
        room.says(name, "open")
    return room
