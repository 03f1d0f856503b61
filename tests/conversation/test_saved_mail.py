"""Mails as real apps write them, from the mailbox to what the party makes of them. Model-labelled."""

import json
import random
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from PIL import Image

from notifications.models import Outgoing
from partyhost.conversation.host import invitations
from tests.support.mail import reply_to

MAILS = Path(__file__).parents[1] / "fixtures" / "mail"
EXPECTED = json.loads((MAILS / "expected.json").read_text(encoding="utf-8"))
TOKEN = b"0123456789abcdef01234567"
LUC = {"name": "Luc", "email": "luc@example.org"}


def shown(path):
    call_command("mail", path, stdout=(out := StringIO()))
    return json.loads(out.getvalue())


@pytest.mark.parametrize("name", EXPECTED)
def test_the_mail_command_shows_how_it_is_read(name):
    expected = {key: value for key, value in EXPECTED[name].items() if key != "then"}
    assert expected.items() <= shown(MAILS / name).items()


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (None, "cannot be read: No such file"),
        (b"", "is not an email"),
        (b"Name,Phone\nAnn,2025550101", "is not an email"),
        (
            b"From: ann@example.com\nContent-Type: multipart/mixed\n\nIN",
            "damaged email: a multipart mail without",
        ),
        (26, "is over 25 MB"),
    ],
)
def test_the_mail_command_says_what_is_wrong_with_a_file(tmp_path, content, complaint):
    if content is not None:
        (tmp_path / "a.eml").write_bytes(b"x" * content * 2**20 if isinstance(content, int) else content)
    with pytest.raises(CommandError, match=complaint):
        shown(tmp_path / "a.eml")


def latest_to_luc():
    return Outgoing.objects.filter(contact__address=LUC["email"]).latest("pk")


def deliver(room, name):
    room.wait(seconds=40)
    room.imap.deliver((MAILS / f"{name}.eml").read_bytes().replace(TOKEN, latest_to_luc().token.encode()))
    return room.settle()


@pytest.fixture
def invited(mail_room):
    mail_room.load([LUC, {"name": "Tim"}, {"name": "Bea"}], remote=True, host_name="Maria")
    mail_room.host(invitations.invite)
    return mail_room


@pytest.fixture
def choosing(mail_room):
    """Luc may swap with Tim, Bea or Cy."""
    others = [{"name": name, "gift": {"name": f"From {name}"}} for name in ("Tim", "Bea", "Cy")]
    mail_room.load([LUC, *others], host_name="Maria")
    mail_room.start("AH")
    assert "Bea, Cy" in mail_room.mails("Luc", "DRAW")[-1].body
    return mail_room


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("signoff-kept-in-value", "1 Elm St, Dover, DE 19901"),
        ("address-cut-at-blank-line", "1 Elm St, Dover, DE 19901"),
        ("quote-header-wrapped", "Lindenweg 4, 10115 Berlin"),
    ],
)
def test_an_address_is_stored_whole_and_alone(invited, name, address):
    deliver(invited, name)
    assert ", ".join(invited.guest("Luc").address.splitlines()) == address


@pytest.mark.parametrize(
    ("name", "gift"),
    [("app-footer", "Brass teapot"), ("quote-unmarked", "Oak scarf"), ("charset", "똠얌 라면 세트")],
)
def test_a_gift_is_named(invited, name, gift):
    deliver(invited, name)
    assert invited.party.gifts.get().name == gift


def test_a_greeting_hides_no_command(invited):
    deliver(invited, "greeting-before-command")
    assert invited.guest("Luc").rsvp == "in"


def test_a_signed_stop_opts_out(invited):
    deliver(invited, "stop-above-name")
    assert latest_to_luc().contact.consent == "stopped"


def test_a_logo_is_no_photo_but_a_pasted_one_is(invited):
    deliver(invited, "signature-logo")
    assert (invited.party.gifts.exclude(photo="").count(), invited.guest("Luc").rsvp) == (0, "unknown")
    reply = reply_to(invited.log[-1].mail, "GIFT Teapot")
    reply.add_alternative('<p>GIFT Teapot</p><img src="cid:pasted" width="480">', subtype="html")
    Image.new("RGB", (640, 480)).save(photo := BytesIO(), "JPEG")
    reply.get_body(["html"]).add_related(photo.getvalue(), "image", "jpeg", cid="<pasted>")
    invited.imap.deliver(reply)
    invited.settle()
    assert invited.party.gifts.get().photo


@pytest.mark.parametrize("name", ["bounce-in-prose", "bounce-null-sender"])
def test_a_bounced_invitation_is_not_delivered(invited, name):
    deliver(invited, name)
    assert (latest_to_luc().state, latest_to_luc().error_code) == ("failed", "bad_mailbox")


@pytest.mark.parametrize("name", ["greeting-before-move", "answer-below-quote", "answer-below-html-quote"])
def test_a_move_is_found_wherever_it_stands(choosing, name):
    heard = deliver(choosing, name)
    assert len(choosing.moves()) == 2
    assert choosing.to("Luc", heard)[0].startswith("Bea gets ")


def test_our_own_question_makes_no_move(choosing):
    deliver(choosing, "quote-headers-without-address")
    assert len(choosing.moves()) == 1


def test_a_reaction_makes_no_move_and_gets_no_answer(choosing):
    assert (deliver(choosing, "reaction"), len(choosing.moves())) == ([], 1)


def test_sent_via_a_carrier_is_not_an_apps_footer(mail_room):
    others = [{"name": "Bea", "phone": "+12025550101", "consented": True, "gift": {"name": "Teapot"}}]
    listed = [
        each | {"address": "1 Elm St, Dover DE 19901"}
        for each in (LUC | {"gift": {"name": "Oak scarf"}}, *others)
    ]
    mail_room.load(listed, remote=True)
    mail_room.start("2H", "2D")
    mail_room.play_out(random.Random(1))
    deliver(mail_room, "sent-via-line-dropped")
    parcel = mail_room.party.parcels.exclude(tracking="").get()
    assert (parcel.status, "1Z999AA10123456784" in parcel.tracking) == ("sent", True)
