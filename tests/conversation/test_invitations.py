from datetime import timedelta
from io import BytesIO

import icalendar
import pytest
from bs4 import BeautifulSoup
from PIL import Image

from notifications.incoming import inbox
from partyhost.conversation.host import announcements, invitations, reminders
from partyhost.conversation.outgoing import notices
from partyhost.parties import gifts, guests, planning
from partyhost.parties.parsing.photos import clean_photo
from partyhost.parties.problems import Problem
from tests.support.mail import reply_to
from tests.support.room import MORNING, texters

LUC = {"name": "Luc", "email": "luc@example.org"}


def picture():
    data = BytesIO()
    Image.new("RGB", (40, 30), "red").save(data, "PNG")
    return data.getvalue()


def html_of(heard):
    return BeautifulSoup(heard.mail.get_body(["html"]).get_content(), "html.parser")


def test_inviting_twice_reaches_only_those_added_since(room):
    room.load(texters("Ann", "Ben"))
    assert len(room.host(invitations.invite)) == 2
    guests.add_guest(room.party, name="Zed", phone="+12025550177")
    assert [heard.address for heard in room.host(invitations.invite)] == ["+12025550177"]


def test_an_invitation_on_a_practice_phone_is_sent_for_real_once_twilio_is_set(room):
    room.load(texters("Ann", "Ben"))
    with room.monkeypatch.context() as patch:
        patch.delenv("TWILIO_ACCOUNT_SID")
        room.host(invitations.invite, send=False)
        assert room.settle(fetch=False) == []
    assert len(room.host(invitations.invite)) == 2


def test_a_link_is_sent_only_when_there_is_a_public_address(room, monkeypatch):
    room.load(texters("Ann", "Ben"), video_url="https://meet.example/yule", remote=True)
    (bare,) = room.host(invitations.invite, [room.guest("Ann")])
    assert "https://meet.example/yule" in bare.body
    assert "/g/" not in bare.body
    monkeypatch.setenv("PARTYHOST_URL", "https://party.example")
    (linked,) = room.host(invitations.invite)
    assert f"https://party.example{room.guest('Ben').path}" in linked.body


def test_reminders_go_only_to_those_who_owe_something(room):
    room.load(texters("Ann", "Ben", "Cleo", "Dev"), remote=True)
    room.host(invitations.invite)
    for name, text in [("Ann", "in"), ("Ann", "address 1 Elm St"), ("Ben", "in"), ("Cleo", "no")]:
        room.says(name, text)
    ben, dev = room.host(reminders.remind)
    assert "ADDRESS" in ben.body
    assert "IN or OUT" in dev.body


@pytest.mark.parametrize("text", ["", "x" * 601])
def test_an_empty_or_overlong_announcement_is_refused(room, text):
    room.load(texters("Ann", "Ben"))
    with pytest.raises(Problem):
        room.host(announcements.announce, text)


def test_a_refused_price_changes_nothing(room):
    room.load(texters("Ann", "Ben"), price_limit="25", over_limit="refuse")
    (answer,) = room.says("Ann", "GIFT Yacht $2,000")
    assert answer.body == "$2,000 is over the limit of $25. Nothing was changed."
    assert room.guest("Ann").gift.name == "Brass teapot"


def test_a_texted_photo_becomes_the_gifts_and_a_bad_one_is_explained(room):
    room.load(texters("Ann", "Ben"))
    room.says("Ann", "", media=[("image/png", b"not a picture")])
    inbox.retry_due()
    assert "Nothing was changed" in room.to("Ann", room.settle() + room.log)[0]
    room.says("Ann", "", media=[("image/png", picture())])
    inbox.retry_due()
    assert Image.open(room.guest("Ann").gift.photo).size == (40, 30)


def test_a_mailed_photo_is_stored_and_shown_once_its_gift_is_opened(mail_room):
    room = mail_room
    room.load([LUC, {"name": "Mia", "email": "mia@example.org"}])
    mail = reply_to(room.host(invitations.invite)[1].mail, "GIFT Red thing")
    mail.add_attachment(picture(), maintype="image", subtype="png", filename="thing.png")
    room.imap.deliver(mail)
    assert "Red thing, with a photo" in room.settle()[0].body
    pictured = [
        heard for heard in room.start() if any(p.get_content_maintype() == "image" for p in heard.mail.walk())
    ]
    assert [(heard.address, heard.answers) for heard in pictured] == [("luc@example.org", ["DRAW"])]


def calendar_entry(heard):
    (part,) = (part for part in heard.mail.walk() if part.get_content_type() == "text/calendar")
    calendar = icalendar.Calendar.from_ical(part.get_content())
    assert calendar["METHOD"] == part.get_param("method") == "PUBLISH"
    (event,) = calendar.walk("VEVENT")
    return event


def test_a_notice_of_a_new_date_updates_the_calendar_entry(mail_room):
    def move(party):
        party.starts_at += timedelta(days=1)
        notices.send_notices(party, {mail_room.guest("Luc"): "A day later"}, calendar=True)

    mail_room.load([LUC, {"name": "Tim"}], starts_at="2026-12-05T10:00", host_name='Roy, "Ma"; B')
    old = calendar_entry(*mail_room.host(invitations.invite))
    mail_room.wait(seconds=5)
    new = calendar_entry(*mail_room.host(move))
    assert (new["UID"], new["ORGANIZER"]) == (old["UID"], "mailto:party@example.com")
    assert new["SEQUENCE"] > old["SEQUENCE"]
    assert new.decoded("DTSTART") - old.decoded("DTSTART") == timedelta(days=1)


def test_a_mailed_invitation_carries_a_calendar_entry(mail_room):
    mail_room.load(
        [LUC, {"name": "Tim"}], starts_at="2026-12-01T10:00", timezone="America/Chicago", venue="Barn; 2"
    )
    (heard,) = mail_room.host(invitations.invite)
    event = calendar_entry(heard)
    assert (event["SUMMARY"], event["LOCATION"], event.decoded("DTSTART")) == ("Yule", "Barn; 2", MORNING)


def test_without_a_public_address_buttons_answer_by_mail(mail_room):
    mail_room.load([LUC, {"name": "Tim"}])
    question = mail_room.start()[-1]
    (button,) = html_of(question).find_all("a")
    assert button["href"].startswith("mailto:party@example.com?subject=DRAW")
    assert button["href"].endswith("&body=DRAW")


def test_with_a_public_address_buttons_lead_to_a_page_that_changes_nothing(mail_room, monkeypatch, client):
    monkeypatch.setenv("PARTYHOST_URL", "http://testserver")
    mail_room.load([LUC, {"name": "Tim"}])
    links = [link["href"] for link in html_of(mail_room.start()[-1]).find_all("a")]
    assert [client.get(link).status_code for link in links] == [200] * 3
    assert mail_room.moves() == []


def test_an_answer_to_an_earlier_mail_makes_no_move(mail_room):
    mail_room.load([LUC, {"name": "Tim"}])
    mail_room.start("JH", "2H", "JOKER", "3H")
    mail_room.mails("Luc", "draw")
    mail_room.mails("Luc", "2")
    (answer,) = mail_room.mails("Luc", "2", answering=-2)
    assert "earlier question" in answer.body
    assert len(mail_room.moves()) == 2


def test_users_text_stays_text_in_mail(mail_room):
    room = mail_room
    room.load([{**LUC, "name": "<b>Luc</b>"}, {"name": "Tim"}])
    planning.update_party(room.party, name="<i>Yule</i>\nBcc: x@example.com")
    gifts.save_gift(
        gifts.gift_of(room.guest("Tim")), name='"><script>', photo=clean_photo(BytesIO(picture()))
    )
    for heard in room.start():
        assert not html_of(heard).find_all(["b", "i", "script"])
        assert (heard.mail["Subject"].removeprefix("Your turn: "), heard.mail["Bcc"]) == (
            "<i>Yule</i> Bcc: x@example.com",
            None,
        )


def test_mail_says_so_when_nothing_reads_its_replies(room, smtp):
    room.smtp = smtp
    room.load([LUC, {"name": "Tim"}])
    (heard,) = room.host(invitations.invite)
    assert "Replies to this email are not read" in heard.body
    assert "tell your host instead" in html_of(heard).text
