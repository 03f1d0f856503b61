import pytest

from partyhost.conversation.host import controls
from partyhost.parties.models import Party
from tests.support.room import texters


@pytest.fixture
def over(room, admin_user):
    """A finished remote game in which each guest sends their gift to the one listed before."""
    listed = [
        {**guest, "address": f"{n} <Secret> Lane"} for n, guest in enumerate(texters("Ann", "Ben", "Cleo"))
    ]
    room.load(listed, remote=True)
    Party.objects.update(owner=admin_user)
    room.start()
    room.host(controls.end_early)
    room.url = f"/parties/{room.party.pk}/"
    return room
