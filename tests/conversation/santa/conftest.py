import pytest

from tests.support.room import texters

NAMES = ["Ann", "Ben", "Cleo", "Dev", "Eve"]


def family(*names):
    return [
        guest | {"address": f"{n} Elm St, Dover DE 19901"}
        for n, guest in enumerate(texters(*names or NAMES, gift=None), 1)
    ]


@pytest.fixture
def drawn(room):
    """Far apart. Ann gives to Ben, and so on round to Eve, who gives to Ann. All have confirmed."""
    room.load(family(), game="santa", remote=True, price_limit="25", host_name="Mina")
    room.draw(*NAMES)
    room.party.pairings.update(seen_at=room.party.started_at, ever_seen=True, remind_at=None)
    return room


def draw_of(room):
    return dict(room.party.pairings.values_list("giver__name", "recipient__name"))


def readers(room, heard):
    return sorted(room.name_at(each.address) for each in heard)
