import pytest
from django.contrib.auth.models import Permission, User

from partyhost.conversation.host import starting
from partyhost.parties import gifts, guests, planning
from partyhost.parties.locking import changing
from tests.web.console.screen import Host

NAMES = ["Ann", "Ben", "Cy", "Dee"]


@pytest.fixture
def host(db):
    user = User.objects.create_user("hana@example.com")
    user.user_permissions.add(Permission.objects.get(codename="add_party"))
    return Host(user)


@pytest.fixture
def plan(host):
    """Makes a party that sits as listed, with the first going first. A guest's `gift` is a name or values."""

    def make(listed=NAMES, start=False, **settings):
        party = planning.create_party(
            host.user, **{"name": "Yule", "game": "classic", "shuffle_seats": False, **settings}
        )
        rows = [{"name": row} if isinstance(row, str) else dict(row) for row in listed]
        brought = [row.pop("gift", None) for row in rows]
        added = guests.add_guests(party, rows)
        for guest, gift in zip(added, brought, strict=True):
            if gift:
                gifts.save_gift(gifts.gift_of(guest), **({"name": gift} if isinstance(gift, str) else gift))
        if added and "first_player" not in settings:
            planning.update_party(party, first_player="named", first_guest=added[0])
        if start:
            with changing(party.pk) as party:
                starting.start_game(party)
        return party

    return make


@pytest.fixture
def texters():
    return [{"name": name, "phone": f"+1202555010{n}", "consented": True} for n, name in enumerate(NAMES)]
