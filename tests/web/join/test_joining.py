from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.contrib.auth.models import User
from django.test import Client

from partyhost.conversation.host import invitations
from partyhost.conversation.host.rematch.starting import start_rematch
from partyhost.parties import copies, guests
from partyhost.web.join import views
from tests.support.pages import Form
from tests.web.playing import change, guest, plan, play_out, soup, start, texts

pytestmark = pytest.mark.django_db


def door(party):
    return f"/j/{party.join_token}/"


def tap(party, name, client=None, page="one"):
    form = {"guest": guest(party, name).pk, "csrfmiddlewaretoken": page}
    return (client or Client()).post(door(party), form)


def names(party, client=None):
    return texts((client or Client()).get(door(party)), ".names button")


def test_a_tap_takes_the_name_and_scanning_again_returns_to_it(client):
    party = plan()
    assert tap(party, "Ben", client).url == guest(party, "Ben").path
    ben = guest(party, "Ben")
    assert (ben.rsvp, bool(ben.claimed_at)) == ("in", True)
    assert client.get(door(party)).url == ben.path
    assert names(party) == ["Ann", "Cleo", "Dev"]


def test_the_list_holds_no_link_and_looking_takes_nothing(client):
    party = plan()
    source = client.get(door(party)).text
    assert [each.name for each in party.guests.all() if each.token in source or each.claimed_at] == []


def test_a_name_goes_once_but_a_double_tap_still_gets_in():
    party = plan()
    assert tap(party, "Ben").url == tap(party, "Ben").url
    rival = tap(party, "Ben", page="another")
    assert "That name has been taken" in rival.text
    assert guest(party, "Ben").token not in rival.text


def test_a_freed_name_forgets_who_took_it(client):
    party = plan()
    tap(party, "Ben", client)
    guests.replace_link(guest(party, "Ben"))
    assert names(party, client) == ["Ann", "Ben", "Cleo", "Dev"]
    assert tap(party, "Ben").status_code == 404


def test_the_hosts_own_name_needs_their_sign_in(client):
    party, host = plan(), User.objects.create(username="host")
    guests.update_guest(guest(party, "Ann"), user=host)
    assert "Ann" not in names(party)
    client.force_login(host)
    assert "Ann" in names(party, client)


@pytest.mark.parametrize("place", ["remote", "mixed"])
def test_far_away_a_page_with_an_address_or_its_own_link_is_not_handed_over(settings, place):
    settings.ENVIRONMENT = {"PARTYHOST_URL": "https://party.example", "EMAIL_URL": "smtp://127.0.0.1:1"}
    party = plan(place=place)
    guests.update_guest(guest(party, "Ann"), address="1 Elm St")
    guests.update_guest(guest(party, "Ben"), household="Smiths")
    guests.update_guest(guest(party, "Cleo"), email="cleo@example.com")
    assert names(party) == ["Dev"]
    assert tap(party, "Ann").status_code == 200
    assert guest(party, "Ann").claimed_at is None


@pytest.mark.parametrize(
    ("place", "contact", "approved"),
    [
        ("room", {}, True),
        ("room", {"phone": "202 555 0101", "consented": "on"}, False),
        ("room", {"email": "eve@example.com"}, False),
        ("remote", {}, False),
    ],
)
def test_a_newcomer_adds_themselves_once(client, place, contact, approved):
    party = plan(place=place, video_url="https://call.example/yule")
    for _tap in range(2):
        page = client.post(door(party), {"name": "Eve", **contact}, follow=True)
    eve = guest(party, "Eve")
    assert (page.request["PATH_INFO"], eve.approved, "call.example" in page.text) == (
        eve.path,
        *[approved] * 2,
    )
    assert change(party, invitations.invite, [eve]).topic.outgoing.exists() == approved


@pytest.mark.parametrize(
    ("entry", "cause"),
    [({"name": "ann"}, "Ann is on the list already"), ({"name": "Eve", "phone": "12"}, "Mobile number")],
)
def test_a_bad_entry_is_explained_and_not_stored(client, entry, cause):
    party = plan()
    assert cause in texts(client.post(door(party), entry), "[data-errors]")[0]
    assert party.guests.count() == 4


def test_a_latecomer_waits_for_the_host_where_the_game_allows_any(client):
    deck, attic, over = start(plan()), start(plan("attic")), play_out(start(plan()))
    assert "The host has yet to let you in" in client.post(door(deck), {"name": "Eve"}, follow=True).text
    assert (guest(deck, "Eve").table, guest(deck, "Eve").approved) == (None, False)
    assert "too late to join" in client.get(door(attic)).text
    for party in (attic, over):
        assert client.post(door(party), {"name": "Eve"}).status_code == 200
        assert party.guests.count() == 4


def test_not_you_frees_the_name_as_it_was_and_keeps_its_link(client):
    party = plan()
    guests.set_rsvp(guest(party, "Ben"), "maybe")
    path = tap(party, "Ben", client).url
    assert party.join_token not in Client().get(path).text
    Client().post(door(party) + "not-me/", {"guest": guest(party, "Ben").pk})
    assert "Ben" not in names(party)
    page = Form(client.get(path), "I am not Ben").send()
    assert texts(page, ".names button") == ["Ann", "Ben", "Cleo", "Dev"]
    assert (guest(party, "Ben").rsvp, guest(party, "Ben").path) == ("maybe", path)
    assert client.get(door(party)).status_code == 200


@pytest.mark.parametrize(("had", "left"), [(False, []), (True, ["Teapot 2"])])
def test_not_you_takes_back_a_gift_that_this_phone_began(client, had, left):
    party = plan()
    if not had:
        guest(party, "Ben").gift.delete()
    path = tap(party, "Ben", client).url
    Form(client.get(path), "Save my gift").send({"name": "Mug"})
    page = Form(client.get(path), "I am not Ben").send()
    assert [gift.name for gift in party.gifts.filter(bringer__name="Ben")] == left
    assert ("is removed" in page.text) != had


def test_two_people_share_a_phone_that_an_earlier_release_knew(client):
    party = plan()
    tap(party, "Ann")
    client.cookies[f"guest_{party.pk}"] = guest(party, "Ann").token
    assert client.get(door(party)).url == guest(party, "Ann").path
    page = Form(client.get(door(party) + "?another=1"), "Ben").send()
    assert texts(page, "#same-phone a") == ["Ann"]
    assert texts(client.get(door(party)), "#known a") == ["Ann", "Ben"]


def test_a_newcomer_to_a_mixed_party_says_whether_they_are_in_the_room(client):
    party = plan(place="mixed")
    Form(client.get(door(party)), "Add me").send(name="Eve", in_room="on")
    assert guest(party, "Eve").in_room


def test_one_address_is_limited_for_a_while(client, monkeypatch):
    monkeypatch.setattr(views, "MOST_TRIES", 2)
    party = plan()

    def join(name, address="192.0.2.1"):
        return client.post(door(party), {"name": name}, REMOTE_ADDR=address).status_code

    with time_machine.travel(datetime(2026, 12, 1, tzinfo=UTC), tick=False) as clock:
        assert [join("Eve"), join("Fay"), join("Gus"), join("Hal", "192.0.2.2")] == [302, 302, 429, 302]
        clock.shift(timedelta(minutes=10))
        assert join("Gus") == 302


def test_the_back_button_does_not_lead_into_a_name_that_was_given_up(client):
    party = plan()
    path = tap(party, "Ben", client).url
    gift_form = Form(client.get(path), "Save my gift")
    Form(client.get(path), "I am not Ben").send()
    own = tap(party, "Ann", client).url

    assert "Teapot 2" not in client.get(path).text + gift_form.send({"name": "Mug"}).text
    assert (guest(party, "Ben").gift.name, guest(party, "Ben").claimed_at) == ("Teapot 2", None)
    assert (client.get(door(party)).url, "Teapot 2" in Client().get(path).text) == (own, True)
    assert "Teapot 2" in Form(client.get(path), "I am Ben after all").send().text


def test_a_name_that_was_given_up_can_be_tapped_again(client):
    party = plan()
    Form(client.get(tap(party, "Ben", client).url), "I am not Ben").send()
    assert "Teapot 2" in client.get(tap(party, "Ben", client, page="two").url).text


def test_a_newcomer_with_nearly_a_listed_name_is_asked_first(client):
    party = plan(names=["José O'Neil", "Ben"])
    page = Form(client.get(door(party)), "Add me").send(name="jose oneil")
    assert (
        "José O'Neil is on the list already" in texts(page, "[data-errors]")[0],
        party.guests.count(),
    ) == (True, 2)
    Form(page, "Add me").send(namesake=guest(party, "José O'Neil").key)
    assert party.guests.count() == 3


def test_a_finished_party_offers_only_to_show_how_it_ended(client):
    page = client.get(door(play_out(start(plan()))))
    assert texts(page, "h2, .notice") == ["Tap your name to see how it ended", "This party is over."]


def test_a_tapped_name_asks_before_its_gift_is_replaced(client):
    party = plan()
    page = Form(client.get(tap(party, "Ben", client).url), "Save my gift").send({"price": "9"})
    asked = Form(page, "Save my gift").send({"name": "Mug"})
    assert ("already entered for Ben" in asked.text, guest(party, "Ben").gift.name) == (True, "Teapot 2")
    Form(asked, "Save my gift").send({"replacing": "yes"})
    assert (guest(party, "Ben").gift.name, guest(party, "Ben").gift.price) == ("Mug", 9)


def test_two_on_one_phone_are_both_still_there_in_a_rematch(client):
    party = plan(place="room")
    tap(party, "Ann", client)
    Form(client.get(door(party) + "?another=1"), "Ben").send()
    rematch = copies.rematch_of(change(play_out(start(party)), start_rematch, "attic"))
    ann, ben = (guest(rematch, name) for name in ("Ann", "Ben"))
    assert [link["href"] for link in soup(client.get(ben.path)).select("#same-phone a")] == [ann.path]


@pytest.mark.parametrize("has_one", [False, True])
def test_a_gift_typed_under_the_wrong_name_goes_to_the_right_one(client, has_one):
    party = plan()
    party.gifts.exclude(bringer__name="Cleo" if has_one else "").delete()
    path = tap(party, "Ben", client).url
    Form(client.get(path), "Save my gift").send({"name": "Mug", "price": "12", "description": "Blue"})
    page = Form(Form(client.get(path), "I am not Ben").send(), "Cleo").send()
    gift = party.gifts.get(bringer__name="Cleo")
    if has_one:
        assert (gift.name, "not saved as yours: Mug, Blue, 12" in page.text) == ("Teapot 3", True)
    else:
        assert (gift.name, gift.price, gift.description) == ("Mug", 12, "Blue")


def test_someone_who_types_a_listed_name_is_sent_to_it(client):
    party = plan()
    page = client.post(door(party), {"name": "ben"})
    assert "Ben is on the list already. If that is you, tap the name" in page.text
    assert party.guests.count() == 4
