"""Parcels, moves, trades and erasures in any order."""

import random
import re
from contextlib import suppress

import pytest

from partyhost.conversation.after import deliveries
from partyhost.conversation.host import edits, erasure
from partyhost.parties import guests, shipping
from partyhost.parties.models import Party
from partyhost.parties.problems import Problem
from tests.support.room import texters

NAMES = ("Ann", "Ben", "Cleo", "Dev", "Elsa", "Finn")


def do_something(room, client, chance, step):
    guest, other = chance.sample(list(guests.of(room.party).filter(erased_at=None)), 2)
    action = chance.choice(
        ["sent", "got", "not-sent", "not-got", "sent", "got", "text", "move", "trade", "repack"]
    )
    if step % 9 == 8:
        room.host(erasure.erase, guest)
    elif action == "text":
        for text in chance.choice(
            [["sent"], ["GOT thanks"], ["undo", "ok"], [f"address {step + 10} Elm St", "ok"]]
        ):
            room.says(guest.name, text)
    elif action == "repack":
        for text in (chance.choice(["separate", "together", "I have not sent it", "it has not come"]), "ok"):
            room.says(guest.name, text)
    elif action == "move":
        with edits.editing(room.party.pk):
            guests.update_guest(guest, household=other.household)
    elif action == "trade":
        with suppress(Problem):
            room.host(deliveries.trade, {guest.won.pk: guest.pk, other.won.pk: other.pk})
    else:
        form = {"winner": guest.gift.winner_id, "gift": guest.won.pk}
        assert client.post(f"{guest.path}{action}/", form).status_code == 302
    room.settle()


@pytest.mark.parametrize("seed", range(4))
def test_the_plan_stays_whole_and_pages_show_only_their_own_addresses(
    play, client, admin_client, admin_user, seed
):
    chance = random.Random(seed)
    homes = [{"household": f"Home {n}", "address": f"{n} Elm St"} for n in range(3)]
    room = play([guest | chance.choice(homes) for guest in texters(*NAMES)])
    Party.objects.update(owner=admin_user)
    went_to = {}
    for step in range(27):
        do_something(room, client, chance, step)
        gifts = shipping.load_won_gifts(room.party)
        assert {gift.parcel for gift in gifts} - {None} == set(room.party.parcels.all())
        for gift in gifts:
            if gift.parcel:
                assert bool(gift.received_at) == bool(gift.parcel.received_at)
            if gift.parcel and gift.parcel.sent_at and not gift.winner.erased_at:
                assert shipping.destination(gift) == went_to.setdefault(gift, gift.winner.home_address)
            elif not shipping.has_gone(gift):
                went_to.pop(gift, None)
                assert (gift.parcel and gift.parcel.route) == shipping.route_of(gift, None)
        assert admin_client.get(f"/parties/{room.party.pk}/parcels/").status_code == 200
        guest = chance.choice(list(guests.of(room.party).filter(erased_at=None)))
        page = client.get(guest.path).text.partition('id="recent"')[0]
        theirs = {shipping.destination(gift) for gift in gifts if guest in (gift.bringer, gift.winner)}
        assert set(re.findall(r"\d+ Elm St", page)) <= {guest.home_address, *theirs}
    assert not [each.body for each in room.log if re.search("(send|hand) .* to Former", each.body)]
