"""A host learns nothing of the draw unless she asks to."""

import re

import pytest
from django.db import transaction
from django.urls import reverse

from notifications.models import Contact
from notifications.outgoing import sending
from partyhost.conversation.host import invitations, needs_you, starting
from partyhost.conversation.santa import drawing, notes, telling
from partyhost.parties import guests
from partyhost.parties.locking import changing
from partyhost.parties.santa import pairings, wishes
from tests.web.console.screen import Host
from tests.web.draws.planting import NAMES, RING, guest, pairing_of, plant, ring
from tests.web.test_every_route import RULE_OF, routes

OTHER_RING = ring(["Ann", "Dee", "Ben", "Eve", "Cy"])
# A form's token is masked anew each time, and PostgreSQL does not take back the ids of a rollback.
INCIDENTAL = re.compile(r'(name="(csrfmiddlewaretoken|last|message)" value|data-version)="\w+"')
HOSTS_ROUTES = [(name, arguments) for name, arguments in routes() if RULE_OF.get(name) == "its hosts"]


def walk(host, party):
    """Every route's answer to a GET, with the queries that the pages link to."""
    ben, flo = guest(party, "Ben"), guest(party, "Flo")
    values = {"party_id": party.pk, "guest_id": ben.pk, "household_id": ben.household_id, "game": "deck"}
    urls = [
        reverse(name, kwargs={a: values.get(a, 1) for a in arguments}) for name, arguments in HOSTS_ROUTES
    ]
    queries = [f"messages/?guest={ben.pk}", "messages/?show=problems", f"privacy/erase/?guest={ben.pk}"]
    queries += [f"draw/change/?join={flo.pk}", f"players/{guest(party, 'Eve').pk}/", ""]
    pages = {}
    for url in ["/", *urls, *(f"/parties/{party.pk}/{query}" for query in queries)]:
        response = host.client.get(url)
        assert response.status_code in (200, 302, 404, 405), url
        pages[url] = response.status_code, response.get("Location"), INCIDENTAL.sub("", response.text)
        host.client.cookies.pop("messages", None)
    return pages


@pytest.fixture
def family(room, santa):
    """Far apart, with three on phones and two on their pages."""
    listed = [{"name": name, "household": name, "address": f"{n} Elm St"} for n, name in enumerate(NAMES)]
    for n, row in enumerate(listed[:3]):
        row |= {"phone": f"+1202555010{n}", "consented": True}
    room.party = santa([*listed, {"name": "Flo", "rsvp": "out"}], place="remote", pace="slow")
    wishes.add(guest(room.party, "Ben"), ["A kite"])
    room.host(invitations.invite_everyone)
    room.wait(minutes=1)
    return room.party


def life_of(room, host, matches, busy, stage):
    """The host's pages at that stage of a draw in which only `busy` has done anything. It is rolled back."""
    with transaction.atomic():
        party = room.party = plant(room.party, matches)
        with changing(party.pk) as party:
            telling.confirm(pairings.of(party))
            telling.set_bought(pairing_of(party, busy), True)
            notes.write(pairing_of(party, busy), f"Hello from {busy}", from_santa=True)
            telling.tell(party, [pairing_of(party, busy)])
            needs_you.pass_on(party, guest(party, "Cy"), f"I drew {matches['Cy']}", may_spoil=False)
            if stage == "changed":
                leaving = [guest(party, "Eve")]
                starting.change_draw(party, [], leaving, pairings.plan_change(party, [], leaving).mark)
            elif stage == "ended":
                drawing.end_unrevealed(party)
            elif stage == "called off":
                drawing.call_off(party)
        # One is held for the night and one has failed, as would show who was written to.
        mine = party.topic.outgoing.filter(memo__guests__0=guest(party, busy).pk).exclude(key="invitation")
        assert mine.filter(pk=mine.last().pk).update(state="failed", error_code="30008")
        mine.filter(state="waiting").update(not_before=party.created_at.replace(year=2030))
        pages = walk(host, party)
        transaction.set_rollback(True)
    return pages


@pytest.mark.parametrize("stage", ["drawn", "changed", "ended", "called off"])
def test_two_different_draws_give_the_same_pages(room, host, family, stage):
    one, other = life_of(room, host, RING, "Ann", stage), life_of(room, host, OTHER_RING, "Cy", stage)
    assert [url for url in one if one[url] != other[url]] == []
    assert "Read it, though it may name a match" in one[f"/parties/{family.pk}/"][2]
    if stage != "called off":
        tokens = family.guests.values_list("token", flat=True)
        assert [url for url in one if any(token in one[url][2] for token in tokens)] == []


@pytest.mark.parametrize("stage", ["planning", "drawn", "ended", "revealed"])
def test_no_route_breaks_on_a_draw(room, host, family, stage):
    if stage != "planning":
        plant(family, RING)
    if act := {"ended": drawing.end_unrevealed, "revealed": drawing.reveal}.get(stage):
        room.host(act)
    if stage in ("planning", "revealed"):
        walk(host, family)
    host.client.handler.enforce_csrf_checks = False
    ben = guest(family, "Ben")
    values = {"party_id": family.pk, "guest_id": ben.pk, "game": "deck"}
    for name, arguments in HOSTS_ROUTES:
        with transaction.atomic():
            url = reverse(name, kwargs={argument: values.get(argument, 1) for argument in arguments})
            response = host.client.post(url, {"guest": ben.pk, "on": "yes", "name": "Gus", "text": "Hi"})
            assert response.status_code in (200, 302, 404), name
            transaction.set_rollback(True)


def test_a_game_has_none_of_a_draws_pages(host, plan):
    party = plan()
    assert "That is for a Secret Santa" in host.open(party, "draw/reveal/").part("#flash")


def test_looking_shows_one_guest_at_a_time_and_only_in_that_session(room, host, family):
    plant(family, RING)
    room.settle()
    anns = f"messages/?guest={guest(family, 'Ann').pk}"
    log = host.open(family, "messages/").press("Show spoilers")
    assert "You give to" not in log.text
    assert "You give to Ben" in host.open(family, anns).text
    assert guest(family, "Ann").token in host.get(family, "guests/links.csv").text
    assert "You give to" not in Host(host.user).open(family, anns).text


def test_practice_phones_show_her_own_and_then_one_other_at_a_time(host, santa):
    party = plant(santa([{"name": "Ann", "user": host.user}, *NAMES[1:]]), RING)
    sending.drain()
    page = host.open(party, f"phones/?phone={pairing_of(party, 'Dee').told_by_id}")
    assert re.findall(r"You give to (\w+)", page.text) == ["Ben"]
    page = page.press("Show spoilers")
    assert re.findall(r"You give to (\w+)", page.text) == ["Eve", "Ben"]
    assert re.findall(r"You give to (\w+)", page.follow("Ben").text) == ["Cy", "Ben"]


def test_a_look_does_not_outlast_its_draw(room, host, family):
    anns = f"messages/?guest={guest(family, 'Ann').pk}"
    host.client.handler.enforce_csrf_checks = False
    for step in (
        lambda: plant(family, RING),
        lambda: room.host(drawing.call_off),
        lambda: plant(family, RING),
    ):
        host.client.post(reverse("party_spoilers", args=[family.pk]), {"show": "yes"})
        step()
        room.wait(minutes=1)
        page = host.open(family, anns)
        assert "Show spoilers" in page.text
        assert "You give to" not in page.text


def test_her_own_page_and_her_wards_are_one_tap_away(host, santa):
    mum = {"name": "Ann", "household": "Hill", "email": "ann@example.com", "user": host.user}
    party = plant(santa([mum, "Ben", {"name": "Cy", "household": "Hill"}, "Dee", "Eve"]), RING)
    own = [guest(party, name).path for name in ("Ann", "Cy")]
    assert [link["href"] for link in host.open(party).soup.select("#own a")] == own
    assert host.open(party, "guests/links/").parts(".link-cards h3") == ["Ann", "Cy"]


def test_a_message_is_read_only_by_opening_it(host, drawn):
    for name in ("Ann", "Ben"):
        needs_you.pass_on(drawn, guest(drawn, name), f"I drew {RING[name]}", may_spoil=False)
    page = host.open(drawn)
    assert "I drew" not in page.html
    form, button = page.soup.select_one("#read-one"), page.soup.select_one("[form=read-one]")
    sent = {"csrfmiddlewaretoken": form.input["value"], "message": button["value"]}
    assert re.findall(r"I drew \w+", host.client.post(form["action"], sent).text) == ["I drew Ben"]


def test_she_learns_of_a_number_that_has_opted_out(room, host, family):
    plant(family, RING)
    Contact.objects.filter(address=guest(family, "Ben").phone).update(consent=Contact.Consent.STOPPED)
    assert host.open(family).parts("#failures a") == ["Ben"]


def test_sending_a_match_again_does_not_show_whether_it_was_confirmed(room, host, family):
    plant(family, RING)
    telling.confirm([pairing_of(family, "Ann")])
    room.settle()
    for name in ("Ann", "Ben"):
        page = host.open(family, f"players/{guest(family, name).pk}/").press("Send their match again")
        assert page.part("#flash") == f"A message is on its way to {name}."
        assert "1 of 5 have seen" in page.part("#progress")
        assert f"You give to {RING[name]}" in room.to(name, room.settle())[0]
    guests.set_rsvp(guest(family, "Flo"), "in")
    assert "Send their match" not in host.open(family, f"players/{guest(family, 'Flo').pk}/").text
