"""What a move asks of the database. `./run benchmarks --statements` lists the statements themselves."""

from contextlib import contextmanager

import pytest
from django.db import connection
from django.db.models.signals import post_init
from django.test.utils import CaptureQueriesContext

from benchmarks.harness.parties import make_parties
from notifications.channels.twilio import reports
from notifications.incoming import inbox
from notifications.models import Outgoing
from notifications.outgoing import sending
from partyhost.conversation.models import Question
from partyhost.parties.models import Guest
from tests.support.room import texters
from tests.support.sender import take_all


@contextmanager
def counting():
    """Gives a list, which afterwards holds the number of queries and of transactions."""
    counts = []
    with CaptureQueriesContext(connection) as captured:
        yield counts
    # Inside a test, a transaction is a savepoint.
    statements = [query["sql"] for query in captured]
    counts.append(sum("SAVEPOINT" not in sql for sql in statements))
    counts.append(sum(sql.startswith("SAVEPOINT") for sql in statements))


@contextmanager
def objects_made():
    made = []

    def note(instance, **details):
        made.append(type(instance))

    post_init.connect(note)
    yield made
    post_init.disconnect(note)


def before_the_second_move(room, size, **settings):
    """Gives the phone of the guest who is asked."""
    room.load(make_parties([size])[0]["guests"], **settings)
    room.start("2H", "3S")
    room.says("Ann", "draw")
    room.traveller.shift(10)
    return room.party.questions.open().get(table=room.guest("Ann").table).guest.phone


@pytest.mark.parametrize(("size", "table_size", "queries"), [(10, 0, 26), (100, 0, 26), (120, 12, 27)])
def test_a_move_takes_two_transactions_and_the_same_queries_at_any_size(room, size, table_size, queries):
    phone = before_the_second_move(room, size, table_size=table_size)
    with counting() as counts:
        inbox.receive("sms", phone, "draw")
    assert (counts, room.guest("Ann").table.match.move_count) == ([queries, 2], 2)


def test_a_move_reads_only_the_guests_and_questions_of_its_own_table(room):
    phone = before_the_second_move(room, 120, table_size=12)
    with objects_made() as made:
        inbox.receive("sms", phone, "I will draw")
    assert room.guest("Ann").table.match.move_count == 2
    assert (made.count(Guest), made.count(Question)) == (13, 3)


def test_a_moves_texts_are_claimed_recorded_and_reported_together(room):
    inbox.receive("sms", before_the_second_move(room, 10), "draw")
    with counting() as claiming:
        texts = take_all("sms")
    outcomes = [(text, sending.attempt(text)) for text in texts]
    with counting() as recording:
        sending.record(outcomes)
    with counting() as reporting:
        reports.apply(
            *[reports.Report(t.token, t.provider_id, news) for t in texts for news in ("sent", "delivered")]
        )
    states = list(Outgoing.objects.filter(pk__in=[text.pk for text in texts]).values_list("state", flat=True))
    assert states == ["delivered"] * 3
    assert (claiming, recording, reporting) == ([13, 1], [3, 1], [2, 1])


@pytest.mark.parametrize("has_own_number", [True, False])
def test_a_phone_that_is_shared_between_tables_has_one_question_at_a_time(room, has_own_number):
    listed = texters("Ann", "Ben", "Cleo", "Dev", "Eve", "Flo", "Gus", "Hal")
    for n, guest in enumerate(listed):
        guest["table"] = 1 + n // 4
    room.load(listed, game="classic", table_size=4)
    room.start()
    other = room.party.questions.open().get(table__number=2).guest
    home = room.party.households.create(name="Lees", carer=other)
    phone = other.phone if has_own_number else ""
    room.party.guests.filter(name="Ben").update(phone=phone, household=home)

    room.says("Ann", "open")
    assert room.question("Ben").queued

    [to_them] = [heard.body for heard in room.says(other.name, "open") if heard.address == other.phone]
    assert not room.question("Ben").queued
    assert (f"For {other.name}:" in to_them, "For Ben:" in to_them) == (True, True)
