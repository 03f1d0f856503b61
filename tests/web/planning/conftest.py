import pytest

from partyhost.conversation.host import starting
from partyhost.parties import guests, locking, planning
from tests.support.pages import make_host, signed_in


@pytest.fixture
def host(db):
    return make_host()


@pytest.fixture
def client(host):
    return signed_in(host)


@pytest.fixture
def party(host):
    return planning.create_party(host, name="Smith Christmas", price_limit=25, timezone="America/Chicago")


@pytest.fixture
def ann(party):
    return guests.add_guest(party, name="Ann", phone="202 555 0101", consented=True)


@pytest.fixture
def ben(party):
    return guests.add_guest(party, name="Ben", email="ben@example.com")


@pytest.fixture
def start(party, ann, ben):
    """Starts the game, with Ann to play first."""

    def start():
        with locking.changing(party.pk) as locked:
            planning.update_party(locked, first_player="named", first_guest=ann)
            starting.start_game(locked)

    return start
