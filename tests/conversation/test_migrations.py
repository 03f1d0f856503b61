"""Rows in the first release's shapes. tests/running/test_earlier_releases.py plays on from its real files."""

import random
from importlib import import_module
from operator import attrgetter

import pytest
from django.apps import apps
from msgspec.structs import replace

from notifications.models import Contact, Outgoing
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import memos
from tests.web import playing

typed = import_module("partyhost.conversation.migrations.0003_typed_memos_and_options")
SHARED = {"party": 1, "guests": [7], "quiet": True}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            {"kind": "game", "told": [[7, "Hi", "", True]], "question": 3, "more": 4, "tried": ["sms"]},
            memos.GameMemo(told=(memos.Told(7, "Hi", "", True),), question=3, more_from=4, tried=("sms",)),
        ),
        ({"kind": "letter", "letters": [[7, "Hi"]], "tried": []}, memos.NoticeMemo(texts={7: "Hi"})),
        ({"kind": "rest", "letters": [[7, "Hi"]], "tried": []}, memos.NoticeMemo()),
        ({"kind": "answer", "look_from": 5}, memos.LookMemo(more_from=5)),
        ({"kind": "answer"}, memos.AnswerMemo()),
        ({"kind": "invitation", "tried": []}, memos.InvitationMemo()),
        ({"kind": "welcome"}, memos.WelcomeMemo()),
    ],
)
def test_a_memo_keeps_what_it_said(db, old, new):
    contact = Contact.objects.create(channel="sms", address="+12025550101")
    for memo in (SHARED | old, {}, {"kind": "probe"}):
        Outgoing.objects.create(contact=contact, memo=memo)

    typed.type_memos(apps, None)

    found = [memos.of(message) for message in Outgoing.objects.order_by("pk")]
    assert found == [replace(new, party=1, guests=(7,), quiet=True), memos.Memo(), memos.ProbeMemo()]


@pytest.mark.parametrize(
    ("game", "options", "cards"),
    [
        ("deck", {}, ["JH", "AH", "AS", "AD", "KH", "QS", "JOKER"]),
        ("classic", {}, []),
        ("classic", {"open_first": True}, []),
        ("attic", {"attic_size": 3, "prizes": True}, []),
    ],
)
def test_an_open_question_gets_the_data_that_a_new_one_has(db, game, options, cards):
    party, rng = playing.start(playing.plan(game, named=False, options=options), *cards), random.Random(0)
    while question := playing.asked(party):
        ask, options = question.ask, question.prompt.options
        del question.stored_ask["continues_turn"], question.stored_prompt["held"]
        for option in question.stored_prompt["options"]:
            if option["gift_number"]:
                option |= {"label": f"Ann: gift #{option['gift_number']}", "thing": ""}
            del option["player"], option["card"], option["gift_number"], option["pile_number"]
        question.save()

        typed.give_options_their_data(apps, None)

        migrated = Question.objects.get(pk=question.pk)
        data = attrgetter("move", "number", "player", "card", "gift_number", "pile_number")
        assert (migrated.ask, [*map(data, migrated.prompt.options)]) == (ask, [*map(data, options)])
        move = rng.choice(ask.moves)
        playing.answer(party, move.action, move.target)
    assert party.status == "finished"
