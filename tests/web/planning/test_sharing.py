"""Who can reach a party's pages: its owner and co-hosts, and nobody else."""

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from partyhost.parties import gifts, guests, planning
from partyhost.parties.models import Gift, Guest, Household
from partyhost.web.accounts import host_links
from partyhost.web.planning.urls import of_a_party
from tests.support.pages import PASSWORD, Form, make_host, signed_in, soup, words


@pytest.fixture
def things(party, host, ann):
    spare = Gift(party=party)
    gifts.save_gift(spare, name="Scarf", photo=b"picture")
    party.cohosts.add(cohost := make_host("Cole"))
    return {
        "guest_id": ann.pk,
        "gift_id": spare.pk,
        "household_id": guests.set_households(party, [{"name": "Lees"}])[0].pk,
        "link_id": host_links.make(host, party).pk,
        "user_id": cohost.pk,
    }


def addresses(party, things, only_with_things=False):
    return [
        reverse(
            route.name, kwargs={"party_id": party.pk} | {key: things[key] for key in route.pattern.converters}
        )
        for route in of_a_party
        if route.pattern.converters or not only_with_things
    ]


def cohosts_page(client, party):
    return client.get(f"/parties/{party.pk}/settings/cohosts/")


def new_link(client, party):
    return soup(Form(cohosts_page(client, party), "Make a link").send()).select("[data-copy]")[-1][
        "data-copy"
    ]


@pytest.fixture
def cohost(client, party):
    visitor = Client()
    Form(visitor.get(new_link(client, party)), "Create").send(
        name="Cy", email="cy@example.com", password=PASSWORD
    )
    return visitor


@pytest.mark.parametrize("operator", [False, True])
def test_another_host_finds_nothing(party, things, operator):
    other = Client()
    other.force_login(make_host("Olga", operator=operator), "django.contrib.auth.backends.ModelBackend")

    assert {other.post(address).status_code for address in addresses(party, things)} == {404}
    assert {other.get(address).status_code for address in addresses(party, things)} == {404, 405}
    assert party.name not in words(other.get("/"))


def test_a_stranger_is_sent_to_sign_in(party, things):
    for address in ["/", "/parties/new/", *addresses(party, things)]:
        assert Client().post(address).url == f"/accounts/login/?next={address}"


def test_one_partys_address_does_not_reach_anothers_rows(party, things):
    olga, other = make_host("Olga"), Client()
    other.force_login(olga, "django.contrib.auth.backends.ModelBackend")
    models = (Guest, Gift, Household)
    before = [list(model.objects.values()) for model in models]

    for address in addresses(planning.create_party(olga, name="Hers"), things, only_with_things=True):
        assert other.post(address, {"name": "Changed"}).status_code in (302, 404)
    assert [list(model.objects.values()) for model in models] == before
    assert (party.cohosts.count(), party.host_links.count()) == (1, 1)


def test_a_cohost_can_change_the_party_but_not_spend_more(cohost, party):
    settings = Form(cohost.get(f"/parties/{party.pk}/settings/"), "Save settings")
    assert "sms_budget" not in settings.names
    settings.values["sms_budget"] = ["999999"]
    settings.send(venue="The barn")

    party.refresh_from_db()
    assert (party.venue, party.topic.segment_limit) == ("The barn", 5000)
    assert "Plan a party" not in words(cohost.get("/"))
    assert cohost.post("/parties/new/", {"name": "Mine"}).status_code == 403
    assert cohost.post(f"/parties/{party.pk}/settings/cohosts/").status_code == 403


def test_an_existing_host_accepts_once_and_the_owner_does_not_spend_the_link(client, party):
    link = new_link(client, party)
    assert "you do not need it" in words(client.get(link))

    Form(signed_in(olga := make_host("Olga")).get(link), "Accept").send()
    assert list(party.cohosts.all()) == [olga]
    assert Client().get(link).status_code == 404


def test_a_withdrawn_link_is_dead(client, party):
    link = new_link(client, party)
    Form(cohosts_page(client, party), "Withdraw").send()
    assert Client().get(link).status_code == 404


@pytest.mark.parametrize("by_owner", [True, False])
def test_a_cohost_is_removed_or_steps_down(client, cohost, party, ann, by_owner):
    guests.update_guest(ann, user=User.objects.get(first_name="Cy"))
    Form(cohosts_page(client if by_owner else cohost, party), "Remove" if by_owner else "Step down").send()

    assert cohost.get(f"/parties/{party.pk}/guests/").status_code == 404
    assert Guest.objects.get().user is None
