"""What needs the host reaches her, and she can answer it."""

import random
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from notifications.models import Topic
from partyhost.conversation.host import needs_you
from partyhost.conversation.host.by_message import alerts
from partyhost.parties import guests
from tests.support.room import texters

CHECK = "\nReply OK or NO"


def test_her_answer_goes_to_the_guest_who_asked(host, room):
    host.load()
    room.says("Ann", "Is there parking?")
    room.says("Ben", "Can my dog come?")
    (alert,) = host.waits()
    assert (
        alert.splitlines()[1]
        == 'Ben wrote: "Can my dog come?" To write back, send ANSWER Ben and your words.'
    )
    assert host.waits() == []
    assert "Ann and Ben are waiting" in host.says("ANSWER yes")
    assert host.says("Ann: behind the church") == "Sent to Ann."
    assert host.says("answer Only if he is quiet") == "Sent to Ben."
    assert [room.to(name)[-1] for name in ("Ann", "Ben")] == [
        "Mina (Yule): behind the church",
        "Mina (Yule): Only if he is quiet",
    ]
    assert host.says("NEEDS") == "Nothing needs you just now."


def test_plain_words_after_an_alert_are_offered_to_each_who_asked(host, room):
    host.load()
    room.says("Ann", "Is there parking?")
    room.says("Ben", "Can my dog come?")
    host.waits()
    assert host.says("Behind the church") == 'Send "Behind the church" to Ben?' + CHECK
    assert host.says("no") == 'Send "Behind the church" to Ann?' + CHECK
    host.send("yes")
    assert [message.guest.name for message in needs_you.waiting(room.party)] == ["Ben"]


def test_words_too_long_to_send_are_refused_and_never_offered(host, room):
    host.load()
    room.says("Ann", "Is there parking?")
    host.waits()
    ramble = " ".join(["So we finally got back from the lake house"] * 20)
    for text in (ramble, f"ANSWER Ann {ramble}"):
        assert f"at most 600 characters. This has {len(ramble)}, so nothing was sent." in host.says(text)
    assert len(needs_you.waiting(room.party)) == 1


def test_a_quote_that_is_cut_says_where_the_rest_is(host, room):
    host.load()
    room.says("Ann", "HOST " + "We drove up the coast and back. " * 20 + "Is there a ramp?")
    assert "... (The rest is on the party's page.)\" To write back" in host.waits()[0]


def test_an_answer_leaves_waiting_what_she_has_not_seen(host, room):
    host.load()
    room.says("Ann", "Is there parking?")
    host.waits()
    room.says("Ann", "Can my dog come?")
    host.send("ANSWER Ann Behind the church")
    assert "Can my dog come?" in host.waits()[0]


def test_a_host_who_does_not_play_reads_about_gifts(host, room):
    host.load()
    room.says("Ann", "Does a teapot need wrapping?")
    assert "teapot" in host.waits()[0]


def test_a_request_to_undo_takes_back_that_guests_move(host, room):
    host.play()
    for name, text in (("Ann", "draw"), ("Ann", "undo"), ("Ben", "draw")):
        room.says(name, text)
    assert host.waits() == ["Yule: Ann asks to take back a move. To allow it, send UNDO Ann."]
    assert host.says("yes") == "Take back Ann's last move and the move since?" + CHECK
    host.send("OK")
    assert (room.moves(), list(needs_you.waiting(room.party))) == ([], [])


def test_someone_who_asks_to_join_is_admitted_or_declined(host, room):
    host.play(game="classic")
    for name in ("Zoe", "Yan"):
        room.host(lambda party, name=name: guests.add_guest(party, name=name, approved=False, rsvp="in"))
    assert "Zoe asks to join. Send ADMIT Zoe or DECLINE Zoe." in host.waits()[0]
    assert host.says("let Zoe in") == "Dealing in Zoe."
    assert host.says("DECLINE Yan") == "Turn away Yan?" + CHECK
    host.send("OK")
    assert (bool(room.guest("Zoe").table_id), room.party.guests.filter(name="Yan").exists()) == (True, False)


def test_she_hears_once_of_a_guest_who_cannot_be_reached(host, room):
    host.load()
    host.send("INVITE")
    room.says("Ben", "STOP")
    assert host.waits()[0].startswith("Yule: We cannot reach Ben.")
    room.says("Dev", "STOP")
    assert host.waits()[0].startswith("Yule: We cannot reach Dev.")
    host.send("invite Ben 202 555 0170")
    host.send("OK")
    assert "Reply IN or OUT" in room.to("Ben")[0]


def test_a_turn_with_no_clock_is_reported_when_it_is_stuck(host, room):
    host.play()
    assert host.waits(minutes=4) == []
    assert host.waits(minutes=2) == ["Yule: We have waited 6 minutes for Ann. Send REMIND Ann or SKIP Ann."]
    assert room.to("Ann", host.send("remind her"))[0].endswith("Reply DRAW")
    assert host.waits(minutes=30) == []


def test_a_start_that_failed(host, room):
    host.load(starts_at="2026-12-01T17:00", starts_itself=True)
    host.send("INVITE")
    (alert,) = host.waits(hours=1)
    assert "could not start by itself" in alert
    assert "BEGIN" in alert


def test_a_spent_budget_still_reaches_her_and_she_can_raise_it(host, room):
    host.load(sms_budget=6)
    room.start("5H")
    assert "send BUDGET 106" in host.waits()[0]
    assert host.says("WHO").startswith("Nothing was changed. All 6 text segments")
    assert "now 106" in host.says("BUDGET 106")
    assert all(room.to(name) for name in ("Ann", "Ben", "Dev"))
    assert host.waits() == []


def test_alerts_are_rationed_and_none_is_lost(host, room):
    host.load()
    heard = []
    for number in range(6):
        room.says("Ann", f"Please call me, try {number}")
        heard += host.waits()
    assert len(heard) == 4
    assert "Send NEEDS" in heard[-1]
    (rest,) = host.waits(minutes=15)
    assert ("try 4" in rest, "try 5" in rest) == (True, True)


def test_they_wait_out_her_night_unless_a_live_game_is_on(host, room):
    host.load(timezone="Asia/Seoul")  # It is one in the morning there.
    room.says("Ann", "Is there parking?")
    assert host.waits(hours=6) == []
    assert len(host.waits(hours=1)) == 1
    room.wait(hours=17)
    room.start("5H")
    room.says("Ben", "Please call me")
    assert "call me" in host.waits()[0]


def test_what_waits_for_her_morning_is_looked_at_only_once_a_minute(host, room):
    host.load(timezone="Asia/Seoul")
    room.says("Ann", "Is there parking?")
    assert host.waits() == []
    due = [alerts.due(timezone.now() + timedelta(seconds=later)).exists() for later in (59, 60)]
    assert due == [False, True]


def test_looking_for_needs_does_not_redraw_the_pages(host, room):
    host.play(texters("Ann", "Ben"))
    version = room.party.version
    host.waits()
    host.waits(minutes=2)
    assert room.party.version == version


def test_she_hears_that_the_game_is_over(host, room):
    host.play(texters("Ann", "Ben"), game="classic")
    room.play_out(random.Random(1))
    assert host.waits() == ["Yule: The game is over, and everyone is being told their result."]
    assert host.says("NEEDS") == "Nothing needs you just now."
    assert host.waits() == []


def spend_the_budget(room):
    Topic.objects.filter(party=room.party).update(segment_limit=F("segments_used"))


def test_what_needs_her_is_kept_while_no_text_can_list_it(host, room):
    host.load()
    room.says("Ben", "Is there parking?")
    spend_the_budget(room)
    assert "parking" not in host.says("NEEDS")
    host.send("BUDGET 100")
    assert "parking" in host.waits()[0]


def test_of_two_parties_the_budget_that_is_spent_is_raised(host, room):
    host.load(name="Office", sms_budget=50)
    host.load()
    spend_the_budget(room)
    assert "The budget is now 100" in host.says("BUDGET 100")
    assert room.party.topic.segment_limit == 100
