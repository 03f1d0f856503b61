"""Each message is worded for its reader, whoever set it off."""

import gettext
import random
import re

import pytest
from django.utils import translation
from django.utils.translation import trans_real

from games.registry import RULES
from partyhost.conversation.host import controls, invitations, reminders
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties.models import Guest
from tests.support.room import texters

NAMES = ("Ann", "Ben", "Cleo")


class Accented(gettext.NullTranslations):
    """A made-up language, in which our own words have ü for u."""

    def gettext(self, message):
        return re.sub(r"\{\w+\}|%\(\w+\)|u", lambda found: "ü" if found[0] == "u" else found[0], message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def to_language(self):
        return "eo"


@pytest.mark.parametrize("game", RULES)
def test_at_a_mixed_table_nobody_gets_a_word_in_anothers_language(room, monkeypatch, game):
    monkeypatch.setitem(trans_real._translations, "eo", Accented())
    monkeypatch.setattr(Guest, "reads_in", property(lambda guest: "eo" if guest.name == "Ben" else "en"))
    with translation.override("eo" if game == "deck" else "en"):
        room.load(texters(*NAMES), game, place="remote", turn_seconds=60, name="Noel")
        room.host(invitations.invite_everyone)
        room.host(reminders.remind)
        room.start()
        for _ in range(4):
            room.wait(seconds=31)
        room.host(controls.pause)
        table = LoadedTable.all(room.party)[0]
        room.host(controls.undo, table.pk, controls.latest_move_id(table))
        room.host(controls.resume)
        room.play_out(random.Random(1))
        for text in ("ADDRESS 1 Elm St", "SENT", "GOT", "LOOK", "COMMANDS"):
            for name in NAMES:
                room.says(name, text)

    # A gift's name and a card's text are as they were written.
    ours = re.sub(r'Tiny puzzle|(?<=card: )"[^"]*"|(?<=\d: )"[^"]*"', "", " ".join(room.to("Ben")))
    assert "ü" in ours
    assert re.findall(r"\w*u\w*", ours) == []
    assert "ü" not in " ".join(room.to("Ann") + room.to("Cleo"))
