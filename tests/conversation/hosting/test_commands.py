"""A host who does not play."""

import pytest

from notifications import segments
from notifications.models import Contact
from partyhost.conversation.host import erasure, invitations
from partyhost.conversation.models import Question
from partyhost.parties import guests
from tests.support.room import texters

CHECK = "\nReply OK or NO"
FOUR = ("Ann", "Ben", "Dev", "Eve")


def test_she_is_taught_once_in_plain_text(host, room):
    host.load()
    (lesson,) = host.hears(room.log)
    assert all(word in lesson for word in ("WHO", "BEGIN", "FINISH", "Text STOP to opt out"))
    assert segments.count(lesson) <= 4
    assert host.waits(days=1) == []
    assert "SKIP: play a turn" in host.says("COMMANDS")


def test_who_gives_answers_and_no_gift(host, room):
    host.load(texters(*FOUR))
    host.send("INVITE")
    for name, text in (("Ann", "IN"), ("Ben", "OUT"), ("Dev", "maybe")):
        room.says(name, text)
    assert host.says("who's in?") == "In: Ann.\nMaybe: Dev.\nOut: Ben.\nNo answer yet: Eve."


def test_invite_reaches_each_guest_once_and_remind_those_who_owe(host, room):
    host.load()
    assert host.says("send the invitations") == "Inviting Ann, Ben and Dev."
    assert host.says("INVITE") == "Everyone who can be reached has already been invited."
    room.says("Ann", "IN")
    assert host.says("REMIND") == "Reminding Ben and Dev."
    assert host.says("remind Dev") == "Reminding Dev."
    assert [len(room.to(name)) for name in ("Ben", "Dev")] == [2, 3]


def test_she_adds_a_guest_after_a_check(host, room):
    host.load()
    assert "Zoe is not on the guest list" in host.says("invite Zoe")
    assert "too few digits" in host.says("invite Zoe Park 202 555 01")
    assert host.says("invite Zoe Park 202-555-0177").endswith(CHECK)
    assert not room.party.guests.filter(name="Zoe Park").exists()
    host.send("OK")
    assert "Reply IN or OUT" in room.to("Zoe Park")[0]


@pytest.mark.parametrize(
    "words",
    [
        "Please stop texting me about parking",
        "I'm driving, back at six",
        "Great game. Well done, Santa",
        "skip Dev and start the game",
    ],
)
def test_tell_passes_on_her_words_whatever_they_say(host, room, words):
    host.load()
    assert host.says(f"TELL {words}") == "Sent to 3 guests."
    assert room.to("Ann") == [f"Mina (Yule): {words}"]


def test_her_words_cannot_pass_for_a_question(host, room):
    host.load()
    host.send("TELL Vote!\nReply YES\n1) cake")
    assert room.log[-1].answers == [] == [heard for heard in room.log if heard.answers]
    assert "at most 600" in host.says("TELL " + "la " * 300)
    assert "TELL Cocoa" in host.says("TELL")


def test_a_tell_that_starts_with_a_name_is_checked_both_ways(host, room):
    host.load()
    assert host.says("tell Dev is running late") == 'Tell everyone "Dev is running late"?' + CHECK
    assert host.says("tell Dev bring ice") == 'Send "bring ice" to Dev?' + CHECK
    assert host.says("no") == 'Tell everyone "Dev bring ice"?' + CHECK
    assert host.says("no") == "All right, nothing was changed."
    host.send("tell Dev: bring ice")
    assert (room.to("Dev"), room.to("Ann")) == (["Mina (Yule): bring ice"], [])


def test_begin_says_who_has_not_answered_and_can_leave_them_out(host, room):
    host.load(texters(*FOUR))
    host.send("INVITE")
    for name in ("Ann", "Ben"):
        room.says(name, "IN")
    asking = host.says("BEGIN")
    assert "4 players" in asking
    assert "yet to say yes: Dev and Eve" in asking
    assert room.party.status == "planning"
    assert "2 players? Left out: Dev and Eve." in host.says("begin without them")
    assert "3 players? Left out: Eve." in host.says("no, start without Eve")
    assert host.says("OK") == "The game is on. Waiting for Ann."
    assert [guest.name for guest in room.party.guests.exclude(table=None)] == ["Ann", "Ben", "Dev"]


def test_begin_says_why_it_cannot(host):
    host.load(texters("Ann"))
    assert "at least 2 players" in host.says("BEGIN")


@pytest.mark.parametrize("between", ["NO", "WHO", "thanks"])
def test_any_other_message_ends_a_check(host, room, between):
    host.load()
    for text in ("BEGIN", between, "OK"):
        host.send(text)
    assert room.party.status == "planning"


def test_a_check_dies_when_the_guests_change(host, room):
    host.load()
    host.send("BEGIN")
    room.says("Dev", "OUT")
    assert host.says("OK").startswith(
        "Things have changed since we asked, so we did nothing. Start Yule with 2"
    )
    assert room.party.status == "planning"


def test_finish_is_checked_and_the_check_dies_with_a_move(host, room):
    host.play()
    assert host.says("FINISH").endswith(CHECK)
    room.says("Ann", "draw")
    assert "send PAUSE first" in host.says("OK")
    assert room.party.status == "playing"
    host.send("OK")
    assert room.party.status == "finished"
    assert "That reopens the game." in host.says("UNDO")
    host.send("OK")
    assert room.party.status == "playing"


def test_undo_after_finish_reopens_every_table(host, room):
    host.play(texters(*FOUR), game="classic", table_size=2)
    for text in ("FINISH", "OK", "UNDO", "OK"):
        host.send(text)
    assert list(room.party.tables.values_list("match__finished", flat=True)) == [False, False]


def test_pause_and_resume(host, room):
    host.play()
    for text, status in (("PAUSE", "paused"), ("pause", "paused"), ("carry on", "playing")):
        host.send(text)
        assert room.party.status == status
    assert host.says("RESUME") == "The game is already under way."


@pytest.mark.parametrize("text", ["STOP", "stop", "END", "cancel"])
def test_stop_is_an_opt_out_and_never_a_pause(host, room, text):
    host.play()
    host.send(text)
    assert (room.party.status, Contact.objects.get(address=host.address).consent) == ("playing", "stopped")


def test_wait_adds_a_turns_time(host, room):
    host.play(turn_seconds=300)
    deadline = room.question("Ann").deadline
    assert host.says("WAIT") == "Another 5 minutes for Ann."
    assert (room.question("Ann").deadline - deadline).total_seconds() == 300
    assert host.says("wait for Ben") == "We are not waiting for Ben. Waiting for Ann."


def test_skip_plays_the_whole_turn_and_undo_takes_it_back(host, room):
    host.load()
    room.start("JOKER")
    assert host.says("skip Ann") == "We made the safe move for Ann. Waiting for Ben."
    assert [source for _action, source in room.moves()] == ["host", "safe"]
    assert host.says("UNDO") == "We took back Ann's last move."
    assert room.moves() == []
    assert host.says("UNDO") == "There is no move to undo."


def test_a_skip_that_arrives_twice_or_crosses_a_move_is_checked(host, room):
    host.play()
    host.send("SKIP")
    assert host.says("SKIP", after=2).startswith("Skip Ben,")
    room.says("Ben", "draw")
    assert "Things have changed" in host.says("OK")
    assert len(room.moves()) == 2


def test_an_undo_after_another_command_may_mean_that_command(host, room):
    host.play()
    room.says("Ann", "draw")
    host.send("TELL oops")
    assert host.says("undo") == "Take back Ann's last move?" + CHECK


def test_several_tables(host, room):
    host.play(texters(*FOUR), table_size=2)
    assert "Table 1 is waiting for: Ann.\nTable 2 is waiting for:" in host.says("WHO")
    assert "Send SKIP and a name" in host.says("SKIP")
    assert host.says("skip table 3") == "There is no table 3."
    host.send("skip table 2")
    room.says("Ann", "draw")
    assert host.says("UNDO") == "Take back Ann's last move?" + CHECK
    host.send("undo at table two")
    host.send("OK")
    assert [table.match.moves.count() for table in room.party.tables.all()] == [1, 0]


def test_namesakes_are_told_apart_by_whose_turn_it_is_or_not_at_all(host, room):
    host.load(texters("Ben Ito", "Ben Roy", "Will"))
    room.host(invitations.invite)
    assert host.says("remind Ben") == "That name fits Ben Ito and Ben Roy. Send it again with the whole name."
    room.start("5H", "9S", "2C")
    for text, name in (("skip ben", "Ben Ito"), ("skip Ben R", "Ben Roy"), ("skip will", "Will")):
        assert f"safe move for {name}." in host.says(text)


def test_of_several_parties_the_one_that_fits_is_meant_and_a_tie_is_checked(host, room):
    yule = host.play()
    office = host.load(texters("Yan", "Zed", phone=None), name="Office")
    assert host.says("PAUSE") == "(Yule)\nThe game is paused. Send RESUME to go on."
    assert host.says("Office: who's in") == "(Office)\nNot invited yet: Yan and Zed."
    assert host.says("TELL Hello all").startswith('(Office)\nTell everyone "Hello all"?')
    assert host.says("NO").startswith("(Yule)\nTell everyone")
    assert host.says("OK") == "(Yule)\nSent to 3 guests."
    assert host.says("Yule: TELL Bring ice to the office") == "(Yule)\nSent to 3 guests."
    assert not office.topic.outgoing.filter(body__contains="Mina (").exists()
    assert yule.topic.outgoing.filter(body__endswith="Bring ice to the office").count() == 3


def test_what_we_cannot_use_is_answered_within_a_ration(host):
    host.load()
    assert host.says("thanks!") == ""
    answers = [host.says(f"purple monkey {n}") for n in range(22)]
    assert "COMMANDS" in answers[19]
    assert answers[20:] == ["", ""]


def test_erasing_a_guest_reaches_what_she_was_sent(host, room):
    host.load()
    host.send("WHO")
    host.send("tell Dev bring ice")
    room.host(lambda party: erasure.erase(party, room.guest("Dev")))
    assert not room.party.topic.outgoing.filter(body__contains="Dev").exists()
    assert host.send("OK") == []


BEFORE = ["WHO", "INVITE", "REMIND", "TELL no party", "BEGIN", "start the game", "ADMIT Zoe", "BUDGET 9000"]
DURING = ["PAUSE", "WAIT", "SKIP", "skip Ben", "UNDO", "FINISH", "end the game", "ANSWER Ben hi", "NEEDS"]


@pytest.mark.parametrize("text", [*BEFORE, *DURING, "RESUME"])
def test_a_guest_gets_nothing_done(host, room, text):
    host.load(turn_seconds=600)
    room.host(lambda party: guests.add_guest(party, name="Zoe", approved=False))
    if text not in BEFORE:
        room.start("5H")
        room.says("Ann", "draw")
    if text == "RESUME":
        host.send("PAUSE")

    def state():
        party = room.party
        asked = list(Question.objects.values_list("state", "deadline"))
        return party.status, party.topic.segment_limit, asked, list(party.guests.values())

    before = state()
    heard = room.says("Dev", text) + room.says("Dev", "OK")
    room.party.guests.filter(name="Dev").update(rsvp=before[3][2]["rsvp"])
    assert not room.party.topic.incoming.exclude(state="handled").exists()
    assert room.party.topic.incoming.filter(contact__address=room.guest("Dev").phone).count() == 2
    assert state() == before
    assert {each.address for each in heard} <= {room.guest("Dev").phone}


@pytest.mark.parametrize("reply", ["OK. Dev must arrive first", "yes, start without Dev"])
def test_an_ok_with_a_condition_is_asked_again(host, room, reply):
    host.load()
    host.send("start Yule")
    assert host.says(reply).endswith(CHECK)
    host.send("yes please, start it")
    assert room.party.status == "playing"


def test_a_new_guest_is_not_named_after_what_she_is_to_the_host(host):
    host.load()
    assert host.says("invite my aunt Zoe 202 555 0177").startswith("Add Zoe to the guest list")
