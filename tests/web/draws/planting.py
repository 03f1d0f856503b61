from unittest import mock

from partyhost.conversation.host import starting
from partyhost.parties import guests
from partyhost.parties.locking import changing
from partyhost.parties.santa import hat, pairings

NAMES = ["Ann", "Ben", "Cy", "Dee", "Eve"]


def ring(names):
    return dict(zip(names, [*names[1:], names[0]], strict=True))


RING = ring(NAMES)


def plant(party, matches):
    ids = dict(party.guests.values_list("name", "pk"))
    drawn = {ids[giver]: ids[recipient] for giver, recipient in matches.items()}
    with mock.patch.object(hat, "draw", return_value=drawn), changing(party.pk) as party:
        starting.start_game(party)
    return party


def matches_in(party):
    return {each.santa.name: each.recipient.name for each in pairings.of(party)}


def guest(party, name):
    return guests.of(party).get(name=name)


def pairing_of(party, name):
    return pairings.given_by(party, [guest(party, name)])[0]
