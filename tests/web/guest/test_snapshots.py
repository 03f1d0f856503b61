"""A page that takes its stream's patches must end up the same as one that is fetched afresh."""

import random

import pytest
from bs4 import BeautifulSoup

from games.registry import RULES
from partyhost.conversation.host import controls, erasure, invitations, players
from partyhost.conversation.models import Question
from partyhost.conversation.play import moves
from partyhost.conversation.remarks import speaking
from partyhost.parties import gifts, guests
from partyhost.web.guest import snapshots
from tests.web.playing import answer, change, guest, plan, soup, start

pytestmark = pytest.mark.django_db
SIX = ("Ann", "Ben", "Cleo", "Dev", "Elsa", "Finn")


def take(party):
    return snapshots.take(party, set(party.guests.values_list("token", flat=True)))


class OpenPages:
    def __init__(self, client, party):
        self.client, self.party = client, party
        self.snapshots = take(party)
        self.pages = {token: self.fetch(token) for token in self.snapshots}
        self.patched = 0

    def fetch(self, token):
        page = BeautifulSoup('<div id="guest"></div>', "html.parser")
        page.div.extend(soup(self.client.get(f"/g/{token}/now/")).contents[:])
        for field in page.select("[name=csrfmiddlewaretoken]"):
            field.decompose()
        return page

    def check(self):
        earlier, self.snapshots = self.snapshots, take(self.party)
        for token, snapshot in self.snapshots.items():
            page, self.pages[token] = self.pages[token], self.fetch(token)
            if (parts := snapshot.changes_since(earlier[token])) is not None:
                for selector, html in parts.items():
                    if old := page.select_one(selector):
                        old.replace_with(BeautifulSoup(html, "html.parser"))
                assert str(page).split() == str(self.pages[token]).split()
                self.patched += 1


def play_at_random(party, chance):
    question = chance.choice(Question.objects.open().filter(party=party))
    moves.answer(party, question.pk, chance.choice(question.ask.moves), "page")


def undo(party):
    table = party.tables.first()
    if last := table.match.moves.last():
        controls.undo(party, table.pk, last.pk)


def edit(party, who, **values):
    guests.update_guest(guest(party, who), **values)


@pytest.mark.parametrize("game", RULES)
def test_patched_pages_match_fetched_ones_through_a_game(client, game):
    chance = random.Random(0)
    party = plan(game, SIX, named=game != "classic", table_size=3, turn_seconds=600)
    edit(party, "Ben", language="ko")
    edit(party, "Cleo", household="Lees", email="cleo@example.com")
    edit(party, "Dev", household="Lees")
    guests.update_household(guest(party, "Cleo").household, carer=guest(party, "Cleo"))
    pages = OpenPages(client, start(party))
    for _move in range(10):
        if party.under_way:
            change(party, play_at_random, chance)
            pages.check()
    assert pages.patched


def test_patched_pages_match_fetched_ones_through_everything_but_moves(client):
    party = plan(place="mixed")
    guests.add_guest(party, name="Eve", rsvp="out")
    edit(party, "Ben", household="Lees")
    edit(party, "Cleo", household="Lees")
    pages = OpenPages(client, party)
    for act in [
        invitations.invite,
        lambda party: guests.set_rsvp(guest(party, "Ann"), "in"),
        lambda party: speaking.say(party, guest(party, "Ann"), "Hello"),
        lambda party: guests.update_household(guest(party, "Ben").household, address="1 Elm St"),
        lambda party: start(party, "AH", "AS"),
        answer,
        lambda party: speaking.say(party, guest(party, "Dev"), "Good luck"),
        lambda party: edit(party, "Dev", name="Devi"),
        lambda party: gifts.save_gift(guest(party, "Ben").gift, description="Spotted"),
        lambda party: edit(party, "Ben", language="es"),
        controls.pause,
        controls.resume,
        undo,
        lambda party: players.let_leave(party, guest(party, "Cleo")),
        lambda party: erasure.erase(party, guest(party, "Eve")),
    ]:
        change(party, act)
        pages.check()
    assert pages.patched


def test_only_those_whom_a_move_concerns_have_to_fetch_their_page():
    party = start(plan("classic", SIX, place="remote"))
    before, after = take(party), take(answer(party))
    fetching = [token for token in after if after[token].changes_since(before[token]) is None]
    # Ann has moved, Ben is asked, and Cleo has a message to say that she is next.
    assert [each.name for each in party.guests.filter(token__in=fetching)] == ["Ann", "Ben", "Cleo"]


def test_a_guests_parts_hold_no_wrapped_gift_and_no_link():
    party = answer(start(plan(), "AH"))
    sent = "".join(html for snapshot in take(party).values() for html in snapshot.parts.values())
    for word in ("Teapot ", "Described ", "item-"):
        assert [number for number in "1234" if word + number in sent] == ["2"]
    assert not [each for each in party.guests.all() if each.token in sent]


def test_another_partys_guest_gets_no_snapshot():
    party, other = start(plan()), start(plan())
    assert snapshots.take(party, {guest(other, "Ann").token}) == {}
