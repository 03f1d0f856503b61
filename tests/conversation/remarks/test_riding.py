"""Which messages carry a remark, and what becomes of it there."""

import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command

from notifications import segments
from notifications.models import Outgoing
from partyhost.conversation.after import purging
from partyhost.conversation.host import announcements, controls, erasure, invitations, removal, restarting
from partyhost.conversation.models import Remark, RemarkCopy
from partyhost.conversation.remarks import moderation, showing, speaking
from partyhost.parties import planning
from tests.support.room import texters

LUC = {"name": "Luc", "email": "luc@example.org"}


def says(room, name, words):
    """From their page, which sends nothing to anyone."""
    assert room.host(speaking.say, room.guest(name), words) == []
    return Remark.objects.last()


def announce(room, words="Hi", **options):
    return room.host(announcements.announce, words, **options)


def hearers(room, words, heard=None):
    return sorted(room.name_at(each.address) for each in heard or room.log if words in each.body)


def test_each_reader_gets_it_once_but_not_its_writer_nor_on_news_least(game):
    game.says("Dev", "NEWS least")
    says(game, "Ann", "zebra")
    announce(game, "One")
    announce(game, "Two")
    assert hearers(game, 'Ann says: "zebra"') == ["Ben", "Cleo"]


def test_a_shared_phone_is_not_told_what_was_said_on_it(room):
    room.load([*texters("Ann", "Ben"), *texters("Pat", "Tim", phone="+12025550160")])
    room.start()
    says(room, "Tim", "zebra")
    assert hearers(room, "zebra", announce(room)) == ["Ann", "Ben"]


@pytest.mark.parametrize(("pace", "minutes"), [("live", 4), ("slow", 24 * 60)])
def test_a_stale_remark_stays_behind(room, pace, minutes):
    room.load(texters("Ann", "Ben"), pace=pace)
    room.start()
    says(room, "Ann", "zebra")
    room.traveller.shift(timedelta(minutes=2))
    says(room, "Ann", "yak")
    room.traveller.shift(timedelta(minutes=minutes - 1))
    announce(room)
    assert (hearers(room, "zebra"), hearers(room, "yak")) == ([], ["Ben"])
    assert hearers(room, 'Ann said earlier: "yak"') == ["Ben"]


def test_a_live_games_talk_does_not_ride_in_later_news_of_parcels(game):
    says(game, "Ann", "zebra")
    game.host(controls.end_early, send=False)
    game.traveller.shift(timedelta(minutes=5))
    game.settle()
    says(game, "Ann", "yak")
    game.traveller.shift(timedelta(minutes=30))
    announce(game)
    assert (hearers(game, "zebra"), hearers(game, "yak")) == ([], ["Ben", "Cleo", "Dev"])


def test_it_waits_for_a_text_with_room(game):
    says(game, "Ann", "a zebra would have been a better present")
    assert hearers(game, "zebra", announce(game, "x" * 120)) == []
    assert hearers(game, "zebra", announce(game)) == ["Ben", "Cleo", "Dev"]


def test_emoji_and_reactions_keep_a_text_in_gsm(game):
    says(game, "Ann", "olá 🎉")
    says(game, "Cleo", "🦓")
    for reaction in ("gasp", "laugh"):
        game.host(speaking.react, game.guest("Dev"), reaction)
    (body,) = game.to("Ben", announce(game))
    assert body.splitlines()[:3] == ['Ann says: "ola (party)"', 'Cleo says: "(zebra)"', "(Dev laughs)"]
    assert segments.is_gsm(body)


def test_no_invitation_and_no_check_carries_one(room):
    room.load(texters("Ann", "Ben"))
    says(room, "Ann", "zebra")
    room.host(invitations.invite)
    assert room.answer_to("Ben", "probably not").endswith("Reply OK or NO")
    assert hearers(room, "zebra") == []
    assert "zebra" in room.answer_to("Ben", "no")


def test_email_has_room_for_all_and_keeps_them_as_text(mail_room):
    mail_room.load([*texters("Ann", "Ben"), LUC])
    mail_room.start()
    said = [f"<b>{name} {n}</b> " + "long " * 15 + "🎉" for name in ("Ann", "Ben") for n in range(4)]
    for words in said:
        says(mail_room, words[3:6], words)
    (mail,) = [each for each in announce(mail_room) if each.mail]
    html = mail.mail.get_body(["html"]).get_content()
    assert [line.split('"')[1] for line in mail.body.splitlines() if " says: " in line] == said
    assert (html.count("&lt;b&gt;"), html.count("<b>")) == (8, 0)


def test_a_lost_answer_from_twilio_sends_no_second_text(game):
    says(game, "Ann", "zebra")
    game.twilio.faults = ["no answer"] * 4
    announce(game)
    for _look_up in range(3):
        game.wait(seconds=20)
    assert hearers(game, "zebra") == ["Ben", "Cleo", "Dev"]
    assert not Outgoing.objects.filter(state__in=["waiting", "sending"]).exists()


def test_a_second_attempt_carries_what_is_on_show_by_then(game):
    zebra = says(game, "Dev", "zebra")
    says(game, "Dev", "yak")
    game.twilio.faults = [429]
    assert announce(game) == []
    assert zebra.copies.exists()
    game.host(moderation.set_hidden, zebra.pk, True, send=False)
    for _attempt in range(3):
        game.wait(seconds=20)
    assert hearers(game, "zebra") == []
    assert [body.count("yak") for body in game.to("Ann") if "yak" in body] == [1]


def test_what_is_hidden_or_turned_off_rides_only_once_that_is_reversed(game):
    zebra = says(game, "Ann", "zebra")
    ways = [
        lambda party, on: moderation.set_hidden(party, zebra.pk, on),
        lambda party, on: moderation.set_table_talk(party, not on),
    ]
    for number, way in enumerate(ways):
        game.host(way, True)
        assert hearers(game, "zebra", announce(game, str(number))) == []
        game.host(way, False)
    assert hearers(game, "zebra", announce(game)) == ["Ben", "Cleo", "Dev"]


def test_tables_talk_apart_until_the_game_is_over(room):
    room.load(texters("Ann", "Ben", "Cleo", "Dev"), game="classic", table_size=2)
    room.start()
    ann = room.guest("Ann")
    says(room, "Ann", "zebra")
    neighbour = room.party.guests.filter(table=ann.table).exclude(pk=ann.pk).get()
    assert hearers(room, "zebra", announce(room)) == [neighbour.name]
    assert len(showing.latest(room.party, None, 4)) == 1
    room.host(controls.end_early)
    announce(room, "Thanks")
    far = sorted({"Ben", "Cleo", "Dev"} - {neighbour.name})
    assert hearers(room, f'Ann at table {ann.table.number} says: "zebra"') == far


def test_starting_over_forgets_the_games_talk(room):
    room.load(texters("Ann", "Ben"))
    says(room, "Ann", "before")
    room.start()
    says(room, "Ann", "zebra")
    room.host(restarting.back_to_before_start, room.party.tables.get().pk)
    room.start()
    assert [each.text for each in showing.latest(room.party, None, 4)] == ["before"]
    assert hearers(room, "zebra") == []


def test_a_removed_seat_takes_its_talk_along_until_that_is_undone(game):
    says(game, "Dev", "zebra")
    game.host(removal.remove_seat, game.guest("Dev"))
    assert showing.latest(game.party, None, 4) == hearers(game, "zebra") == []
    table = game.party.tables.get()
    game.host(controls.undo, table.pk, table.match.moves.last().pk)
    assert len(showing.latest(game.party, None, 4)) == 1


def test_erasure_takes_their_words_and_words_about_them_out_of_everyones_messages(mail_room):
    room = mail_room
    room.load([*texters("Ann Lee", "Ben", "Cleo"), LUC])
    taken_back = says(room, "Ann Lee", "zebra")
    says(room, "Ben", "ann is a yak")
    says(room, "Ben", "emu")
    announce(room, "Parking is free")
    room.host(speaking.take_back, room.guest("Ann Lee"), taken_back.pk)
    assert hearers(room, "zebra") == ["Ben", "Cleo", "Luc"]
    room.host(erasure.erase, room.guest("Ann Lee"))
    kept = repr([list(model.objects.values()) for model in (Outgoing, Remark, RemarkCopy)])
    assert [word for word in ("zebra", "yak", "Ann", "emu") if word in kept] == ["emu"]
    assert Outgoing.objects.filter(body__contains="Parking is free").count() == 3


def test_the_purge_leaves_no_talk(game):
    says(game, "Ann", "zebra")
    announce(game)
    game.host(controls.end_early)
    for _step in range(2):
        game.traveller.shift(timedelta(days=130))
        game.host(purging.purge_when_due)
    assert game.party.purged_at
    assert "zebra" not in repr([list(model.objects.values()) for model in (Outgoing, Remark, RemarkCopy)])


def test_an_export_has_the_talk_and_a_copy_only_the_setting(game):
    game.host(moderation.set_hidden, says(game, "Ann", "zebra").pk, True)
    game.host(lambda party: moderation.set_muted(game.guest("Ben"), True))
    game.host(moderation.set_table_talk, False)
    call_command("export", str(game.party.pk), stdout=(out := StringIO()))
    exported, copy = json.loads(out.getvalue()), planning.copy_party(game.party, None)
    assert exported["remarks"] == [{"guest": "Ann", "text": "zebra", "hidden": True}]
    assert exported["table_talk"] is copy.table_talk is False
    assert (copy.remarks.count(), copy.guests.filter(muted=True).count()) == (0, 0)


def test_an_email_carries_only_the_latest_of_a_flood(mail_room, monkeypatch):
    monkeypatch.setattr(speaking, "WORDS_RATION", ((100, timedelta(days=1)),))
    mail_room.load([*texters("Ann", "Ben"), LUC])
    for number in range(40):
        says(mail_room, "Ann", f"zebra {number}")
    announce(mail_room, "One")
    announce(mail_room, "Two")
    carried = [line.split('"')[1] for line in "\n".join(mail_room.to("Luc")).splitlines() if "zebra" in line]
    assert carried == [f"zebra {number}" for number in range(10, 40)]


def test_unmuting_does_not_send_out_what_was_said_before(game):
    says(game, "Ann", "zebra")
    for muted in (True, False):
        game.host(lambda party, muted=muted: moderation.set_muted(game.guest("Ann"), muted))
        announce(game, str(muted))
    game.traveller.shift(timedelta(seconds=1))
    says(game, "Ann", "yak")
    announce(game)
    assert (hearers(game, "zebra"), hearers(game, "yak")) == ([], ["Ben", "Cleo", "Dev"])


@pytest.mark.parametrize("act", ["pause", "undo", "end"])
def test_none_rides_with_a_pause_an_undo_or_an_early_end(game, act):
    game.says("Ann", "open")
    says(game, "Dev", "no")
    table = game.party.tables.get()
    acts = {
        "pause": [controls.pause],
        "undo": [controls.undo, table.pk, table.match.moves.last().pk],
        "end": [controls.end_early],
    }
    told = [each.body for each in game.host(*acts[act]) if "The host" in each.body]
    assert told
    assert [body for body in told if "Dev says" in body] == []


def test_it_follows_a_result_and_never_leads_it(room):
    room.load(texters("Ann", "Ben"), game="classic", options={"final_swap": False})
    room.start()
    room.says("Ann", "open")
    says(room, "Ben", "yak")
    result = room.to("Ann", room.says("Ben", "open"))[0]
    assert "Result" in result.removesuffix('\nBen says: "yak"') != result


def test_remarks_in_separate_texts_keep_their_order(game):
    for animal in ("zebra", "yak"):
        says(game, "Ann", f"{animal} " + "long " * 14)
    bodies = [game.to("Ben", announce(game, words))[0] for words in ("One", "Two")]
    assert [("zebra" in body, "yak" in body) for body in bodies] == [(True, False), (False, True)]


def test_one_that_was_overtaken_stays_behind(game):
    says(game, "Ann", "a zebra would have been a better present")
    says(game, "Ann", "yak")
    announce(game, "x" * 100)
    announce(game)
    assert (hearers(game, "zebra"), hearers(game, "yak")) == ([], ["Ben", "Cleo", "Dev"])
