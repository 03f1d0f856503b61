"""Email is free, so it says more."""

import pytest
from bs4 import BeautifulSoup

from partyhost.conversation.play import moves
from tests.support.room import texters

LUC = {"name": "Luc", "email": "luc@example.org", "gift": {"name": "Jam"}}


@pytest.fixture
def room_with_luc(mail_room):
    listed = texters("Ann", "Ben", "Cleo")
    for guest in listed:
        guest["gift"]["name"] += " <b>"
    mail_room.load([*listed, LUC], "classic", place="remote")
    mail_room.start()
    return mail_room


def mail_to_luc(heard):
    (mail,) = (each for each in heard if each.mail)
    return mail


def test_a_mail_says_what_happened_since_the_last_and_how_things_stand(room_with_luc):
    room = room_with_luc
    room.says("Ann", "open")
    warning = mail_to_luc(room.says("Ben", "open")).body
    assert "You're next, after Cleo." in warning
    assert "So far:\n- Ann unwraps gift" in warning.replace("\r", "")
    asked = mail_to_luc(room.says("Cleo", "open"))
    since, standing = asked.body.split("Since your last email:")[1].split("How things stand:")
    assert [line.split()[1] for line in since.strip().splitlines()] == ["Cleo"]
    assert "You hold nothing yet." in standing
    assert asked.body.count("\nReply") == 1
    page = BeautifulSoup(asked.mail.get_body(["html"]).get_content(), "html.parser")
    assert [heading.text for heading in page("h2")] == ["Since your last email", "How things stand"]
    assert not page("b")
    wrapped = room.party.gifts.exclude(
        name__in=[option.thing for option in room.question("Luc").prompt.options]
    )
    assert wrapped.get().name not in asked.body


def test_a_turn_shows_in_the_inbox_and_a_reply_to_it_plays(room_with_luc):
    room = room_with_luc
    for name in ("Ann", "Ben", "Cleo"):
        room.says(name, "open")
    mails = [each.mail for each in room.log if each.mail]
    assert [mail["Subject"] for mail in mails] == ["Yule", "Yule", "Your turn: Yule"]
    assert len({mail["In-Reply-To"] for mail in mails}) == 1
    page = BeautifulSoup(mails[-1].get_body(["html"]).get_content(), "html.parser")
    assert page.body.text.strip().startswith("Your turn, Luc! Unwrapping is on screen only.")
    room.mails("Luc", "open")
    assert room.moves()[-1] == ("open", "email")


@pytest.mark.parametrize(("game", "buttons"), [("classic", 1), ("attic", 1), ("deck", 2)])
def test_one_button_stands_for_a_row_of_wrapped_gifts(mail_room, monkeypatch, game, buttons):
    monkeypatch.setenv("PARTYHOST_URL", "https://party.example.com")
    room = mail_room
    room.load([LUC, *texters("Ann", "Ben", "Cleo", "Dev")], game, place="remote")
    room.start(*["QH"] * (game == "deck"))
    while len((question := room.question("Luc")).prompt.options) < 3 or question.prompt.kind == "bring":
        for each in room.party.questions.open():
            room.host(moves.answer, each.pk, each.ask.moves[0], "page")
    html = [each.mail for each in room.log if each.mail][-1].get_body(["html"]).get_content()
    links = {a.text: a["href"] for a in BeautifulSoup(html, "html.parser")("a")}
    shown = {label: link for label, link in links.items() if "/answer/" in link}
    assert len(shown) == buttons < len(question.prompt.options)
    for label, link in shown.items():
        assert question.prompt.options[int(link.split("/")[-2])].label == label
    assert links["See every choice"].endswith(room.guest("Luc").path)
