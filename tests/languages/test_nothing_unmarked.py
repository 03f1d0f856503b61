"""Whatever a guest or host reads has been through the catalogue. Users write no Latin letters here."""

import random
import re

import pytest
from bs4 import BeautifulSoup
from django.test import Client
from django.urls import reverse

from games.registry import RULES
from partyhost.conversation.host import invitations, reminders
from partyhost.conversation.models import Question
from partyhost.conversation.play import moves
from partyhost.parties.models import Party
from tests.conversation.hosting.conftest import PHONE, Host
from tests.support.pages import make_host, signed_in
from tests.support.room import texters
from tests.web.test_every_route import RULE_OF, routes

pytestmark = pytest.mark.usefixtures("masking")

NAMES = ("가람", "나래", "다솜")
# Addresses, and the words that are the same in every language.
NOT_WORDING = re.compile(r"\S*(?:://|@)\S*|partyhost|\b(?:OK|NO|UTC|USD)\b")
# Every page is opened for one game and for a draw. These are the ones that other games change.
GAME_PAGES = {"party", "guest_page", "board", "party_cheat_sheet", "party_recap", "deck_edit", "deck_cards"}
ATTRIBUTES = ("aria-label", "title", "placeholder", "alt", "label", "data-confirm", "data-copied")


def english_in(text):
    return set(re.findall(r"[A-Za-z]{2,}", NOT_WORDING.sub("", text)))


def english_on(html):
    page = BeautifulSoup(html, "html.parser")
    # Codes, and the languages' own names.
    for node in page.select("script, style, code, [lang]:not(html), select[name*=zone], [name*=currency]"):
        node.extract()
    said = [node[name] for name in ATTRIBUTES for node in page.select(f"[{name}]")]
    return english_in(" ".join([page.get_text(" "), *said])) - {"English", "Espa", "ol"}


def load(room, game):
    listed = texters(*NAMES, address="서울 1")
    for guest in listed:
        guest["gift"] = {"name": f"{guest['name']}표 주전자"} if game != "santa" else None
    listed[-1] |= {"phone": "", "email": "d@example.org"}
    settings = {"name": "송년회", "host_name": "미나", "place": "remote", "language": "ko", "price_limit": 25}
    when = {"starts_at": "2026-12-19T19:00", "deliver_by": "2026-12-30"}
    Host(room, PHONE).load(listed, game=game, **settings, **when)
    Party.objects.update(owner=make_host("미나"))
    room.party.refresh_from_db()


def play(room, most):
    chance = random.Random(1)
    for _move in range(most):
        if not (question := Question.objects.open().filter(queued=False).first()):
            return
        room.host(moves.answer, question.pk, chance.choice(question.ask.moves), "page")


def pages(room, *, every=True):
    """The English on each page that its host, a guest or the board can open just now."""
    party, guest, host = room.party, room.guest(NAMES[0]), signed_in(room.party.owner)
    values = {"party_id": party.pk, "guest_id": guest.pk, "game": party.game, "table_id": guest.table_id}
    visitors = {
        "its hosts": (host, ""),
        "any host": (host, ""),
        "guest link": (Client(), guest.token),
        "board link": (Client(), party.board_token),
    }
    found = {}
    for name, arguments in routes():
        client, token = visitors.get(RULE_OF.get(name), (None, ""))
        kwargs = {argument: (values | {"token": token}).get(argument) for argument in arguments}
        is_wanted = name in GAME_PAGES or (every and party.game in ("deck", "santa"))
        if client and is_wanted and all(kwargs.values()):
            response = client.get(reverse(name, kwargs=kwargs), headers={"Accept-Language": "ko"})
            # The log also has what users sent.
            if (
                name != "party_messages"
                and response.status_code == 200
                and "html" in response["Content-Type"]
            ):
                found[name] = english_on(response.text)
    assert {"party", "guest_page", "board"} <= found.keys()
    return {name: words for name, words in found.items() if words}


def messages(room):
    found = {heard.body: english_in(heard.body) for heard in room.log}
    for mail in (heard.mail for heard in room.log if heard.mail):
        html = mail.get_body(["html"]).get_content()
        found[f"The HTML of {mail.get_body(['plain']).get_content()}"] = english_on(html)
    return {body: words for body, words in found.items() if words}


@pytest.mark.parametrize("game", [*RULES, "santa"])
def test_a_whole_party(mail_room, game):
    room, host = mail_room, Host(mail_room, PHONE)
    load(room, game)
    room.host(invitations.invite_everyone)
    room.host(reminders.remind)
    for text in ("IN", "WEAR red", "RULES", "COMMANDS", "ERASE"):
        room.says(NAMES[0], text)
    left = {"before": pages(room)}
    room.draw(*NAMES) if game == "santa" else room.start()
    play(room, 2)
    for text in ("WHO", "COMMANDS", "NEEDS"):
        host.says(text)
    for text in ("LOOK", "COMMANDS", "MATCH", "WISHES"):
        room.says(NAMES[1], text)
    left["during"] = pages(room, every=False)
    play(room, 200)
    for text in ("SENT", "GOT", "TRADE", "LOOK"):
        room.says(NAMES[0], text)
    left |= {"after": pages(room), "messages": messages(room)}
    assert not any(left.values()), str(left)
