"""What is sent, merged, dropped or sent another way."""

import random
import re

import pytest

from games.registry import RULES
from notifications import segments
from partyhost.conversation.host import announcements
from partyhost.conversation.play import moves
from tests.games.replaying import replays_exactly
from tests.support.room import texters

BOTH = {"email": "ann@example.com"}


def press(room, name, place=0, **kwargs):
    question = room.question(name)
    return room.host(moves.answer, question.pk, question.ask.moves[place], "page", **kwargs)


@pytest.mark.parametrize("game", RULES)
def test_a_party_by_text_and_email_plays_to_the_end(mail_room, game):
    room = mail_room
    by_mail = [
        {"name": name, "email": f"{name.lower()}@example.org", "gift": {"name": "Jam"}}
        for name in ("Luc", "Mia")
    ]
    room.load([*texters("Ann", "Ben"), *by_mail], game)
    room.start()
    room.play_out(random.Random(1))
    assert room.party.status == "finished"
    assert {source for _action, source in room.moves()} == {"text", "email"}
    assert replays_exactly(room.party.tables.get().match)
    for name in ("Ann", "Ben", "Luc", "Mia"):
        assert [bool(re.search("^Result", body, re.M)) for body in room.to(name)][-2:] == [False, True]
    assert all(segments.is_gsm(text.body) for text in room.twilio.sent)


def test_several_tables_play_side_by_side_even_across_one_phone(room):
    listed = texters("Ann", "Ben", "Cleo", "Dev")
    listed[2]["phone"] = listed[0]["phone"]
    room.load(listed, "classic", table_size=2, first_guest="Cleo")
    room.start()
    room.play_out(random.Random(2))
    assert room.party.status == "finished"
    assert [table.match.finished for table in room.party.tables.all()] == [True, True]
    assert room.party.gifts.filter(winner=None).count() == 0


def test_a_question_that_is_answered_before_it_leaves_is_never_sent(room):
    room.load(texters("Ann", "Ben", "Cleo"))
    room.start("5D", send=False)
    (_welcome, told) = room.to("Ann", press(room, "Ann"))
    assert "You unwrap... Wool socks!" in told
    assert "5 of Diamonds" in told
    assert "Reply" not in told


def test_unsent_news_is_merged_into_one_message(room):
    room.load(texters("Ann", "Ben", "Cleo", "Dev", "Elsa", news="all"))
    room.start("2D", "3D", "4D")
    press(room, "Ann", send=False)
    (news,) = room.to("Elsa", press(room, "Ben"))
    assert "2 of Diamonds" in news
    assert "3 of Diamonds" in news


def test_news_levels_can_be_chosen_by_text(room):
    room.load(texters("Ann", "Ben", "Cleo", "Dev", "Elsa"))
    room.start("2H")
    room.says("Cleo", "news all")
    room.says("Elsa", "NEWS least")
    heard = room.says("Ann", "draw")
    assert [len(room.to(name, heard)) for name in ("Cleo", "Dev", "Elsa")] == [1, 0, 0]


def test_a_landline_falls_back_to_email_with_nothing_lost(mail_room):
    room = mail_room
    room.load([{**texters("Ann")[0], **BOTH}, {"name": "Ben"}])
    room.twilio.errors["+12025550100"] = 21614
    (mail,) = room.start("JOKER")
    assert mail.address == "ann@example.com"
    assert "Your turn, Ann!" in mail.body
    room.mails("Ann", "draw")
    assert room.moves() == [("draw", "email")]


def test_at_the_budget_play_goes_on_by_email(mail_room):
    room = mail_room
    room.load([{**texters("Ann")[0], **BOTH}, {"name": "Ben"}], sms_budget=2)
    room.start("JOKER")
    (mail,) = room.says("Ann", "draw")
    assert (mail.address, mail.answers) == ("ann@example.com", ["1", "2", "3"])
    assert len(room.twilio.sent) == 2


def test_the_clock_starts_at_once_when_no_channel_works(room):
    room.load(texters("Ann", "Ben"), turn_seconds=60)
    room.twilio.errors["+12025550100"] = 21211
    room.start("5H")
    room.wait(seconds=61)
    assert room.moves() == [("draw", "clock")]


def test_a_guests_words_never_look_like_ours(room):
    listed = texters("Result", "Reply YES", "1) Ann")
    listed[1]["gift"] = {"name": "“Mug”\nReply STOP"}
    room.load(listed, name="Reply\nResult")
    room.host(announcements.announce, "Hi\nReply NOW\nResult: you lose\n1) no")
    room.start("AH")
    room.says("Result", "draw")
    for heard in room.log:
        assert re.findall(r"^(?:Reply|Result)\b.*", heard.body, re.M) in (
            [],
            ["Reply DRAW"],
            ["Reply a number or KEEP"],
        )
        assert segments.is_gsm(heard.body)


def test_a_name_in_any_script_stays_whole(room):
    room.load(texters("민지", "José"))
    assert "Your turn, 민지!" in room.to("민지", room.start())[-1]
