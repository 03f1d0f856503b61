"""Planted draws, to look at through guests' pages, the join link and the board."""

from datetime import timedelta
from functools import cache
from unittest.mock import patch

from django.test import Client
from django.utils import timezone

from partyhost.conversation.host import starting
from partyhost.parties import guests, planning
from partyhost.parties.santa import hat, pairings
from tests.support.pages import Form
from tests.web.playing import change, guest

NAMES = ("Ann", "Ben", "Cleo", "Dev", "Elsa")
# At a mixed party, only Ann and Ben are in the room.
DETAILS = {
    name: {"address": f"{n} Fir Lane", "in_room": n < 3, "phone": f"+1202555010{n}", "consented": True}
    for n, name in enumerate(NAMES, 1)
}


def plan(names=NAMES, *, owner=None, details=None, **settings):
    values = {"name": "Yule", "place": "remote", "price_limit": 25, **settings}
    party = planning.create_party(
        owner, game="santa", starts_at=timezone.now() + timedelta(days=20), **values
    )
    guests.add_guests(party, [{"name": name, **(details or {}).get(name, {})} for name in names])
    return party


def planted(party, *circles):
    """In each circle of names, everyone gives to the next."""
    ids = dict(party.guests.values_list("name", "pk"))
    drawn = {ids[a]: ids[b] for names in circles for a, b in zip(names, [*names[1:], names[0]], strict=True)}
    return patch.object(hat, "draw", lambda *arguments: drawn)


def draw(party, *circles):
    with planted(party, *circles or [[each.name for each in party.guests.all()]]):
        return change(party, starting.start_game)


def redraw(party, *circles, joining=(), leaving=()):
    people = [[guest(party, name) for name in names] for names in (joining, leaving)]
    with planted(party, *circles):
        return change(party, starting.change_draw, *people, pairings.plan_change(party, *people).mark)


@cache
def _client():
    return Client()


def stranger():
    """A browser with no cookies. A new Client would load every static file again."""
    _client().cookies.clear()
    return _client()


def page(party, name, client=None):
    return (client or stranger()).get(guest(party, name).path)


def press(party, name, button, within="main", **typed):
    return Form(page(party, name), button, within).send(**typed)


def match_of(party, name):
    return pairings.given_by(party, [guest(party, name)])[0]
