"""What reaches the host, and the limits on it."""

import json
from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.utils import timezone

from notifications.models import Contact
from partyhost.conversation.after import purging
from partyhost.conversation.host import erasure, needs_you
from partyhost.conversation.models import LastChange
from partyhost.parties.models import Party
from tests.support.mail import reply_to
from tests.support.room import texters


@pytest.fixture
def hosted(mail_room):
    """Mina hosts, and does not play."""
    mail_room.load(texters("Ann", "Ben", rsvp="in"))
    Party.objects.update(owner=User.objects.create_user("mina", "mina@example.org"))
    return mail_room


def test_the_guest_is_told_and_export_lists_it(invited):
    assert invited.answer_to("Ann", "Is there parking?") == "We have passed your message on to Mina."
    out = StringIO()
    call_command("export", invited.party.pk, stdout=out)
    assert json.loads(out.getvalue())["for_host"] == [{"guest": "Ann", "text": "Is there parking?"}]


def test_what_we_do_not_know_goes_to_the_host(invited):
    assert invited.answer_to("Ann", "when is it?").startswith("No date has been set yet. We have passed")


def test_a_remark_is_passed_on_only_on_request(invited):
    assert "send HOST" in invited.answer_to("Ann", "The cat sat on the remote")
    assert invited.for_host() == []
    invited.says("Ann", "host")
    assert invited.for_host() == [("Ann", "The cat sat on the remote")]


def test_the_host_is_mailed_once_for_many(hosted):
    hosted.says("Ann", "Is there parking?")
    hosted.says("Ben", "Please call me")
    assert hosted.wait(seconds=30) == []
    (mail,) = hosted.wait(minutes=2)
    assert mail.mail["Subject"] == "Yule: 2 messages need you"
    assert mail.body.splitlines()[:3] == ["Ann: Is there parking?", "", "Ben: Please call me"]
    hosted.says("Ben", "Can my dog watch?")
    assert hosted.wait(minutes=5) == []
    assert [heard.body.splitlines()[0] for heard in hosted.wait(minutes=11)] == ["Ben: Can my dog watch?"]


def test_a_playing_hosts_mail_leaves_out_spoilers_and_her_reply_is_no_guests(hosted):
    hosted.party.guests.filter(name="Ben").update(user=User.objects.get(), email="mina@example.org")
    hosted.says("Ann", "Does a teapot need wrapping?")
    hosted.says("Ann", "Is there parking?")
    (mail,) = hosted.wait(minutes=3)
    assert ("teapot" in mail.body, "parking" in mail.body) == (False, True)
    hosted.imap.deliver(reply_to(mail.mail, "No, I can't come out to help"))
    assert "reaches no guest" in hosted.settle()[0].body
    assert hosted.guest("Ben").rsvp == "in"


def test_one_guest_cannot_flood_the_host(invited):
    answers = [
        invited.answer_to("Ann", f"Please call me, try {n}") for n in range(needs_you.MOST_WAITING_EACH + 1)
    ]
    assert len(invited.for_host()) == needs_you.MOST_WAITING_EACH
    assert answers[-1].startswith("We cannot pass on more until Mina")


def test_we_say_so_before_we_fall_silent_and_then_change_nothing(invited):
    answers = [invited.answer_to("Ann", f"GIFT kite {chr(65 + n % 26) * 2}") for n in range(32)]
    assert "for up to an hour" in answers[29]
    assert (answers[30:], invited.guest("Ann").gift.name) == (["", ""], "kite DD")


def test_there_is_a_daily_limit_too(invited):
    answers = []
    for _ in range(62):
        invited.traveller.shift(timedelta(minutes=10))
        answers.append(invited.answer_to("Ann", "LOOK"))
    assert ("for up to a day" in answers[59], answers[60:]) == (True, ["", ""])


def test_a_signed_stop_is_final_and_confirmed(invited):
    assert "START" in invited.answer_to("Ann", "Please stop texting me.\nLove, Nana")
    assert Contact.objects.get(address=invited.guest("Ann").phone).consent == "stopped"


@pytest.mark.parametrize("how", ["erased", "purged"])
def test_what_was_passed_on_or_kept_for_undo_goes_with_the_rest(finished, how):
    finished.says("Ann", "ADDRESS 8 Lake Dr, Erie PA 16501")
    finished.says("Ann", "Please call me")
    assert (len(finished.for_host()), LastChange.objects.count()) == (1, 1)
    if how == "erased":
        finished.host(erasure.erase, finished.guest("Ann"))
    else:
        Party.objects.update(purge_notice_at=timezone.now())
        finished.traveller.shift(timedelta(days=200))
        finished.host(purging.purge_when_due)
    assert (finished.for_host(), LastChange.objects.count()) == ([], 0)


def test_load_can_send_the_invitations(room, tmp_path):
    room.load(texters("Zed"))
    file = tmp_path / "party.json"
    file.write_text(
        json.dumps({"name": "Club", "game": "deck", "guests": texters("Ann", "Ben", rsvp="maybe")})
    )
    call_command("load", file, "--invite", stdout=StringIO())
    assert [heard.answers for heard in room.settle()] == [["IN", "OUT"]] * 2


def test_a_no_to_the_hosts_own_question_goes_to_her(invited):
    invited.says("Ann", "Is there parking?")
    invited.host(needs_you.reply, invited.guest("Ann").pk, 10**6, "Yes. Do you need a lift?")
    invited.says("Ann", "No")
    assert (invited.guest("Ann").rsvp, invited.for_host()[-1]) == ("unknown", ("Ann", "No"))


def test_a_guest_in_two_parties_can_name_one_and_is_told_which(room):
    yule = room.load(texters("Ann", "Ben"), host_name="Martha")
    office = room.load(texters("Ann", "Ben"), name="Office", host_name="Boss")
    assert room.answer_to("Ann", "For Yule I'm bringing a kite").startswith("(Yule)\n")
    room.says("Ann", "Yule: GIFT mug")
    room.says("Ann", "Tell Martha I will be late")
    assert [party.guests.get(name="Ann").gift.name for party in (yule, office)] == ["mug", "Brass teapot"]
    assert [party.host_messages.count() for party in (yule, office)] == [1, 0]
