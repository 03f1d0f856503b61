"""Every game at a table of all our languages, with the real catalogues, played from the messages alone."""

import random
import re
from functools import cache

import pytest
from babel import Locale
from bs4 import BeautifulSoup
from django.utils import translation

from catalogues import files
from games.registry import RULES
from partyhost.conversation.host import controls, invitations, reminders
from partyhost.conversation.play.tables import LoadedTable
from partyhost.languages import ENGLISH, LANGUAGES
from partyhost.parties.models import Party
from tests.support.room import texters

READS = {"Ann": "en", "Pilar": "es", "민수": "ko", "Dev": "en", "Beto": "es", "Cleo": "ko"}
BY_EMAIL = ("Beto", "Cleo")
RESERVED = "OK NO STOP START"
# Their own text is never translated. Nor is a language's name, or the sign of a time zone.
USERS_WROTE = f"{' '.join(READS)} Yule Mina Zyx Qwv UTC {' '.join(each.name for each in LANGUAGES.values())}"


def words_in(text):
    """Latin words whole, and other letters one by one, since particles join on to names."""
    return set(re.findall(r"[a-zà-ÿ]{2,}|[^\W\d_a-zà-ÿ]", re.sub(r"\S*(?:://|@)\S*", "", text).lower()))


@cache
def vocabulary(code):
    language = LANGUAGES[code]
    catalogue = files.read(LANGUAGES["es"] if language is ENGLISH else language)
    strings = [message.id if language is ENGLISH else message.string for message in catalogue if message.id]
    text = " ".join(each if isinstance(each, str) else " ".join(each) for each in strings)
    locale = Locale(code)
    dates = [
        name
        for kind in (locale.months, locale.days)
        for width in kind["format"].values()
        for name in width.values()
    ]
    periods = locale.day_periods["format"]["abbreviated"].values()
    names = [*(locale.languages[each] for each in LANGUAGES), *map(language.style.place, range(1, 7))]
    ours = re.sub(r"%\(\w+\)\w|\{\w+\}|<[^>]+>", " ", text)
    return words_in(
        " ".join([ours, *dates, *periods, *names, *language.keywords.values(), RESERVED, USERS_WROTE])
    )


def all_that_reached(room, name):
    guest = room.guest(name)
    for heard in (heard for heard in room.log if heard.address in (guest.phone, guest.email)):
        yield heard.body
        if heard.mail:
            yield heard.mail["Subject"]
            yield BeautifulSoup(heard.mail.get_body(["html"]).get_content(), "html.parser").get_text(" ")


@pytest.mark.parametrize("game", [*RULES, "santa"])
def test_nobody_gets_a_word_of_ours_in_another_language(mail_room, game):
    room, listed = mail_room, texters(*READS, address="1 Qwv")
    for number, guest in enumerate(listed):
        # One gift has no name, and so gets a code name of ours.
        guest |= {"language": READS[guest["name"]], "gift": {"name": f"Zyx {number}"} if number else None}
        guest |= {"gift": None} if game == "santa" else {}
        if guest["name"] in BY_EMAIL:
            guest |= {"phone": "", "email": f"guest{number}@example.org"}
    when = {"starts_at": "2026-12-19T19:00", "price_limit": "25", "host_name": "Mina"}
    # The host acts in a browser of one language, at a party of another.
    with translation.override("ko"):
        room.load(listed, game, place="remote", turn_seconds=600, language="es", **when)
        room.host(invitations.invite_everyone)
        room.host(reminders.remind)
        if game == "santa":
            room.draw(*READS)
        else:
            room.start()
            room.wait(seconds=400)
            room.time_out()
            room.host(controls.pause)
            table = LoadedTable.all(room.party)[0]
            room.host(controls.undo, table.pk, controls.latest_move_id(table))
            room.host(controls.resume)
            room.play_out(random.Random(1))
            assert room.party.status == Party.Status.FINISHED
        for keyword in ("MATCH" if game == "santa" else "RULES", "SENT", "GOT", "LOOK", "COMMANDS"):
            for name in ("Ann", "Pilar", "민수"):
                room.says(name, LANGUAGES[READS[name]].words_for(keyword)[0])

    for name, code in READS.items():
        heard = list(all_that_reached(room, name))
        assert {text: strange for text in heard if (strange := words_in(text) - vocabulary(code))} == {}
        if game != "santa":
            result = LANGUAGES[code].line_starts["Result"]
            assert any(line.startswith(result) for text in heard for line in text.splitlines())
