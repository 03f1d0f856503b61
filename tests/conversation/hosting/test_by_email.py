"""A mail is the host's when it answers one of ours to her, and is from her address."""

from email.message import EmailMessage

from django.contrib.auth.models import User

from partyhost.parties import planning
from tests.conversation.hosting.conftest import PHONE
from tests.support.mail import reply_to
from tests.support.room import texters

LUC = {"name": "Luc", "email": "luc@example.org"}


def test_she_runs_a_party_by_answering_our_mail(mailer, room):
    mailer.load()
    assert room.log[0].mail["Subject"] == "Hosting Yule"
    assert mailer.says("Hi,\n\nCould you send the invitations please?\n\nThanks,\nMina").startswith(
        "Inviting"
    )
    mailer.send("Tell everyone:\nCocoa at six.\nGifts at seven.\n\nBest regards,\nMina")
    assert room.to("Ann")[-1] == "Mina (Yule): Cocoa at six.\nGifts at seven."
    assert mailer.says("BEGIN").endswith("Reply OK or NO")
    for text, status in (("OK", "playing"), ("pause", "paused"), ("FINISH", "paused"), ("OK", "finished")):
        mailer.send(text)
        assert room.party.status == status


def test_a_playing_host_moves_and_commands_in_one_thread(mailer, room):
    mailer.play([{"name": "Mina", "email": mailer.address}, *texters("Ben", "Dev")])
    mailer.send("draw")
    mailer.send("skip Ben")
    assert room.moves() == [("draw", "email"), ("draw", "host")]


def test_her_address_in_a_from_line_proves_nothing(mailer, room):
    mailer.play([LUC, *texters("Ben")])
    fresh = EmailMessage()
    fresh["From"], fresh["To"], fresh["Subject"] = mailer.address, room.log[0].mail["From"], "Hosting Yule"
    fresh.set_content("PAUSE")
    room.imap.deliver(fresh)
    to_luc = [heard.mail for heard in room.log if heard.address == LUC["email"]][-1]
    room.imap.deliver(reply_to(to_luc, "PAUSE", sender=mailer.address))
    room.settle()
    assert room.party.status == "playing"


def test_someone_who_was_copied_on_her_mail_gets_nothing_done(mailer, room):
    mailer.play()
    assert "from another address" in mailer.says("PAUSE", sender="ben@example.org")
    mailer.send("FINISH")
    mailer.send("OK", sender="ben@example.org")
    assert room.party.status == "playing"
    mailer.send("PAUSE", sender="Mina Lee <MINA+party@example.org>")
    assert room.party.status == "paused"


def test_a_guests_question_comes_once_and_her_reply_goes_back(mailer, room):
    party = mailer.load()
    party.owner = User.objects.create_user("mina", mailer.address)
    party.save()
    room.says("Ann", "Is there parking?")
    assert len(mailer.waits() + mailer.waits(minutes=5)) == 1
    mailer.send("Yes, behind the church.\n\nMina")
    mailer.send("OK")
    assert room.to("Ann")[-1] == "Mina (Yule): Yes, behind the church."


def test_with_both_she_is_texted_until_her_phone_opts_out(mailer, room):
    mailer.load(host_phone=PHONE)
    room.says("Ann", "Is there parking?")
    assert [heard.address for heard in room.wait(seconds=10)] == [PHONE]
    room.twilio.queue_text(PHONE, "STOP")
    room.says("Ben", "Can my dog come?")
    (mail,) = mailer.waits()
    assert ("dog" in mail, "parking" in mail) == (True, False)


def test_a_copy_of_her_party_sends_her_a_mail_to_answer(mailer, room):
    first = mailer.load()
    room.party = planning.copy_party(first, None, name="Yule again")
    assert "You can run Yule again" in mailer.waits()[0]
    mailer.send("INVITE")
    assert (
        room.party.guests.filter(invited_at=None).count(),
        first.guests.filter(invited_at=None).count(),
    ) == (0, 3)
