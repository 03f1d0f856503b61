import pytest

from partyhost.conversation.host import starting
from partyhost.parties import gifts, guests, locking, planning
from partyhost.parties.models import Gift, Guest, Household, Party, Table
from tests.support.pages import make_host, signed_in, soup


@pytest.fixture
def client(db):
    return signed_in(make_host(operator=True))


@pytest.fixture
def party(db):
    party = planning.create_party(make_host("Olga"), name="Do")
    ann, _ben = guests.add_guests(party, [{"name": "Ann", "household": "Lees"}, {"name": "Ben"}])
    gifts.save_gift(gifts.gift_of(ann), name="Teapot")
    with locking.changing(party.pk) as party:
        starting.start_game(party)
    return party


def change(client, row, **values):
    address = f"/admin/parties/{row._meta.model_name}/{row.pk}/change/"
    token = soup(client.get(address)).select_one("[name=csrfmiddlewaretoken]")["value"]
    return client.post(address, values | {"csrfmiddlewaretoken": token})


@pytest.mark.parametrize("model", [Party, Guest, Household, Gift, Table])
def test_every_row_can_be_seen_without_its_secrets(client, party, model):
    listing = f"/admin/parties/{model._meta.model_name}/"
    for page in (
        client.get(listing, {"q": "Do"}),
        client.get(f"{listing}{model.objects.first().pk}/change/"),
    ):
        assert page.status_code == 200
        for secret in ("Teapot", party.board_token, Guest.objects.first().token):
            assert secret not in page.text


def test_a_party_is_handed_to_another_host_and_its_pages_are_told(client, party):
    heir = make_host("Heir")
    before = Party.objects.get().version
    change(
        client,
        party,
        name="Do",
        owner=heir.pk,
        cohosts=[party.owner_id],
        timezone="UTC",
        language="en",
        currency="USD",
        over_limit="warn",
    )

    after = Party.objects.get()
    assert (after.owner, after.cohosts.get(), after.version) == (heir, party.owner, before + 1)


def test_a_guests_details_are_checked_as_on_the_hosts_pages(client, party):
    ann = Guest.objects.get(name="Ann")
    assert list(errors_in(change(client, ann, name="ben", phone="555"))) == ["name", "phone"]

    change(client, ann, name="Ann", phone="(202) 555-0101")
    assert Guest.objects.get(name="Ann").phone == "+12025550101"


def errors_in(page):
    return page.context["adminform"].form.errors
