"""How often a remark finds room in the texts of a real game. Run with -s to see the figures."""

import random

import pytest

from notifications import segments
from partyhost.conversation.models import Question, RemarkCopy
from partyhost.conversation.remarks import riding, speaking
from tests.support.room import UNHURRIED, texters

NAMES = [
    "Ann",
    "Benjamin",
    "Cleo",
    "Dev",
    "Eleanor",
    "Farid",
    "Grace",
    "Hugo",
    "Isabel",
    "Jo",
    "Kenji",
    "Lucia",
]
WORDS = [
    "nooo",
    "called it 😂",
    "hands off my socks",
    "that is so going in the attic",
    "I have had my eye on that all night",
    "whoever wrapped that one deserves a medal, honestly",
    "if anybody takes this from me I am not coming to dinner next year, and I mean it",
]


@pytest.mark.parametrize("game", ["deck", "classic", "attic"])
def test_most_texts_have_room_for_a_remark_and_none_grows(room, monkeypatch, game):
    chance, had_room, fitting = random.Random(1), [], riding._fitting

    def watched(*arguments):
        had_room.append(bool(lines := fitting(*arguments)))
        return lines

    monkeypatch.setattr(riding, "_fitting", watched)
    names = NAMES[: 4 if game == "attic" else None]
    room.load(texters(*names), game=game)
    room.start()
    while question := Question.objects.open().filter(party=room.party, queued=False).first():
        if chance.random() < 0.7:
            assert room.host(speaking.say, room.guest(chance.choice(names)), chance.choice(WORDS)) == []
        asked = [each for each in room.log if each.address == question.contact.address and each.answers][-1]
        room.says(question.guest.name, chance.choice(asked.answers), after=UNHURRIED)

    copies, remarks = RemarkCopy.objects.select_related("message"), room.party.remarks.count()
    for copy in copies:
        without = copy.message.body
        for each in copies.filter(message=copy.message):
            without = without.replace(each.line, "", 1)
        assert segments.count(without) == segments.count(copy.message.body) == copy.message.segments
        assert segments.is_gsm(copy.message.body)
    ridden = len({copy.remark_id for copy in copies})
    print(
        f"\n{game}, {len(names)} guests: {sum(had_room)} of {len(had_room)} texts had room; {ridden} of "
        f"{remarks} remarks rode, each to {len(copies) / remarks:.1f} guests on average"
    )
    assert sum(had_room) >= len(had_room) / 2
