"""What a host or the clock does to a whole party takes no more queries for more guests or tables."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from partyhost.conversation.after import reminders
from partyhost.conversation.host import controls, edits
from partyhost.conversation.santa import telling
from partyhost.parties import guests
from partyhost.parties.santa import wishes
from tests.support.room import texters


def listed(size):
    return texters(*(f"Guest {n}" for n in range(size)), address="1 Elm St, Dover DE 19901")


def queries_of(room, act):
    with CaptureQueriesContext(connection) as queries:
        room.host(act, send=False)
    return len(queries)


def give_everyone_more_time(party):
    controls.more_time(party, *party.questions.values_list("pk", flat=True))


def change_one_language(party):
    edits.set_language(party, [guests.of(party).first()], "es")


@pytest.mark.parametrize("act", [controls.pause, give_everyone_more_time, change_one_language])
def test_during_a_game(room, act):
    def count(size):
        room.load(listed(size), game="classic", table_size=4, turn_seconds=120)
        room.start()
        return queries_of(room, act)

    assert count(4) == count(12)


def test_chasing_late_parcels(room):
    def count(size):
        room.load(listed(size), remote=True)
        room.start(send=False)
        room.host(controls.end_early, send=False)
        room.traveller.shift(timedelta(days=16))
        found = queries_of(room, reminders.chase_parcels)
        assert room.party.parcels.filter(reminders=1).count() == size
        return found

    assert count(4) == count(12)


@pytest.mark.parametrize("act", [telling.remind, telling.tell_of_wishes])
def test_in_a_draw(room, act):
    def count(size):
        room.load(listed(size), game="santa", remote=True)
        room.draw(*(f"Guest {n}" for n in range(size)), send=False)
        room.host(lambda party: [wishes.add(guest, ["socks"]) for guest in guests.of(party)], send=False)
        room.traveller.shift(timedelta(hours=3))
        return queries_of(room, act)

    assert count(4) == count(12)


def test_a_change_of_language_still_rewords_the_question_at_the_guests_own_table(room):
    room.load(listed(8), game="classic", table_size=4)
    room.start()
    asked = [question.guest.name for question in room.party.questions.all()]
    before = [room.question(name).stored_prompt for name in asked]
    room.host(edits.set_language, [room.guest(asked[1])], "es")
    after = [room.question(name).stored_prompt for name in asked]
    assert (after[0] == before[0], after[1] == before[1]) == (True, False)
