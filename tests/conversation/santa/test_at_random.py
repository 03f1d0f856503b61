"""A draw driven by random guests and a random host stays whole, and tells each Santa their match."""

import os
import random
from contextlib import suppress

import pytest

from notifications.models import Incoming
from partyhost.conversation.host import erasure, starting
from partyhost.conversation.santa import drawing, stand_ins, telling
from partyhost.parties import guests
from partyhost.parties.problems import Problem
from partyhost.parties.santa import pairings
from tests.conversation.santa.conftest import family

NAMES = ["Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana"]
WORDS = ["SEEN", "OK", "NO", "MATCH", "BOUGHT", "SENT", "GOT", "UNDO", "IN", "OUT", "VOLUNTEER", "ORDER"]
WORDS += ["WISH a kite", "UNWISH 1", "ASK tea?", "SANTA coffee", "NOTES OFF"]
WORDS += ["ADDRESS 9 Oak Ave, Reno NV 89501"]


def toggle(party, guest):
    people = ([], [guest]) if guests.is_in_draw(guest) else ([guest], [])
    starting.change_draw(party, *people, pairings.plan_change(party, *people).mark)


def remove(party, guest):
    guests.remove_guest(guest)


def remind(party, guest):
    telling.remind(party)


ACTS = [toggle] * 4 + [stand_ins.ask] * 3 + [stand_ins.mark_arrived, drawing.turn_down, erasure.erase]
ACTS += [remove, remind]


def assert_whole(party):
    drawn = pairings.of(party)
    assert {each.giver for each in drawn} == {each.recipient for each in drawn}
    assert set(party.gifts.exclude(winner=None)) == {each.gift for each in drawn}
    for each in drawn:
        assert each.gift.winner == each.recipient != each.santa
        assert not each.giver.household or each.giver.household != each.recipient.household
    assert set(Incoming.objects.values_list("state", flat=True)) <= {Incoming.State.HANDLED}


@pytest.mark.parametrize("number", range(int(os.environ.get("PARTY_SEEDS", 2))))
def test_a_draw_stays_whole(room, seed, number):
    seed(number)
    chance, listed = random.Random(number), family(*NAMES)
    listed[0]["household"] = listed[1]["household"] = "Lees"
    listed[1]["address"] = listed[0]["address"]
    room.load(listed, game="santa", remote=True)
    room.host(starting.start_game)
    for _ in range(50):
        guest = chance.choice(list(guests.of(room.party).filter(erased_at=None)))
        if (roll := chance.random()) < 0.3:
            act = chance.choice(ACTS)
            with suppress(Problem):
                room.host(lambda party, act=act, pk=guest.pk: act(party, guests.of(party).get(pk=pk)))
        elif roll < 0.4:
            room.wait(minutes=chance.choice([11, 31, 3000]))
        else:
            room.says(guest.name, chance.choice(WORDS), after=45)
        assert_whole(room.party)
    room.host(drawing.reveal)
    for _ in range(2):  # one of these ends outside the night's quiet hours
        room.wait(hours=12)
    assert_whole(room.party)
    for each in pairings.of(room.party):
        if each.told_by_id and not (each.santa.erased_at or each.recipient.erased_at):
            assert any(each.recipient.name in body for body in room.to(each.santa.name))


def test_a_stand_in_who_sent_and_dropped_out_cannot_take_the_gift_with_them(drawn):
    drawn.host(stand_ins.ask, drawn.guest("Ben"))
    for words in ("VOLUNTEER", "SENT Ben", "OK"):
        drawn.says("Dev", words, after=45)
    drawn.host(lambda party: toggle(party, drawn.guest("Dev")))
    with pytest.raises(Problem, match="The draw still needs Dev on the list"):
        drawn.host(remove, drawn.guest("Dev"))
    drawn.host(erasure.erase, drawn.guest("Dev"))
    assert_whole(drawn.party)
    assert pairings.given_to(drawn.party, drawn.guest("Ben")).is_sent
