"""A planted draw, every command from every guest and the host, and all that is sent because of them."""

import re

import pytest

from notifications.models import Outgoing
from partyhost.conversation.host import starting
from partyhost.conversation.incoming import rate_limits
from partyhost.conversation.incoming.commands import IN_A_DRAW, obey
from partyhost.conversation.santa import drawing, stand_ins, telling
from partyhost.parties import guests
from partyhost.parties.santa import pairings
from tests.conversation.santa.conftest import family

CHAIN = ["Quincy", "Rosalind", "Tobias", "Ursula", "Vikram"]
HOST = "+12025550188"
# "!" is an OK to whatever check came of the message before.
SCRIPT = """
    LOOK | SEEN | MATCH | what do I do now? | who is my santa? | WISH a kite | I would like a mug | !
    WISHES | UNWISH 2 | ASK tea? | UNDO | ASK coffee? | SANTA thank you | NOTES OFF | NOTES ON | BOUGHT
    not bought yet | ADDRESS 9 Oak Ave, Reno NV 89501 | what address do you have for me?
    my gift never came | how tall is {theirs}? | !
    where do I send it? | where is my gift? | ORDER | POST | ORDERED | I have not sent it yet | ! | SENT
    GOT | ! | it has not arrived | ! | GOT lovely, thanks | what is the limit?
    what time does the party start? | where is the party?
    who is this? | RULES | COMMANDS | GIFT teapot | ! | SAY hello | TRADE | SEPARATE | VOLUNTEER
    MY PAGE | when is the reveal? | can I swap? | English please
    I will not be at the party | HOST I drew {theirs}, what now? | OUT | ! | IN
"""


@pytest.fixture
def obeyed(monkeypatch):
    """The commands that were reached. The script is longer than a contact's ration."""
    words = set()
    monkeypatch.setattr(rate_limits, "spend", lambda *_arguments, **_named: "")
    monkeypatch.setattr(
        "partyhost.conversation.incoming.commands.obey",
        lambda context, said: (words.add(said.word), obey(context, said)),
    )
    return words


def named_in(message):
    whole = message.mail.as_string() if message.mail else ""
    return {name for name in CHAIN if re.search(name, message.body + whole, re.IGNORECASE)}


def test_nobody_is_sent_a_name_but_that_of_their_own_match(mail_room, obeyed):
    room, listed = mail_room, family(*CHAIN)
    listed[1] |= {"phone": None, "email": "rosalind@example.org"}
    room.load(listed, game="santa", remote=True, host_name="Mina", host_phone=HOST)
    room.draw(*CHAIN)
    gives_to = dict(zip(CHAIN, [*CHAIN[1:], CHAIN[0]], strict=True))
    room.host(telling.remind)
    # Quincy texts, and gives to Rosalind, who uses email.
    for name in CHAIN[:2]:
        for words in re.split(r"\s*[|\n]\s*", SCRIPT.strip()):
            room.says(name, "OK" if words == "!" else words.format(theirs=gives_to[name]))
            if words.startswith(("ASK c", "SANTA", "SENT", "GOT l", "HOST")):
                room.wait(minutes=11)
    room.wait(minutes=31)
    for name in CHAIN[2:]:
        for words in ("ok", "ASK tea?", "SANTA hello", "SENT", "LOOK"):
            room.says(name, words)
    room.host(stand_ins.ask, room.guest("Vikram"))
    room.wait(days=11)
    room.host(drawing.end_unrevealed)
    room.says("Tobias", "who was my secret santa?")

    for name in CHAIN:
        owner = room.guest(name)
        theirs = [each for each in room.log if each.address in (owner.phone, owner.email)]
        assert set().union(*map(named_in, theirs)) - {name} == {gives_to[name]}, name
    to_host = [each for each in room.log if each.address == HOST]
    assert any("may spoil" in each.body for each in to_host)
    assert [line for each in to_host for line in each.body.splitlines() if "drew" in line] == []
    # Those left out only lead to the others, or name everyone alike.
    plain = {"maybe", "in person", "far away", "erase", "coming", "later", "chat", "for host", "changed"}
    plain |= {"about standing in", "when drawn"}
    assert set(IN_A_DRAW) - obeyed <= plain | {"household address", "own address", "undo", "about gifts"}


def test_the_hosts_texts_are_the_same_whatever_the_draw(room):
    def hosted(chain, buyer):
        room.log.clear()
        Outgoing.objects.all().delete()
        room.load(family(*CHAIN), game="santa", remote=True, host_phone=HOST)
        room.draw(*chain)
        telling.confirm(pairings.of(room.party))
        telling.set_bought(pairings.given_by(room.party, [room.guest(buyer)])[0], True)
        guests.add_guest(room.party, name="Zed", rsvp="in", phone="+12025550177", consented=True)
        for words in ("WHO", "ADMIT Zed", "OK", "WHO", "REMIND Tobias", "NEEDS", "FINISH", "OK", "WHO"):
            room.twilio.queue_text(HOST, words)
            room.wait(seconds=45)
        heard = [each.body for each in room.log if each.address == HOST]
        assert (room.party.status, room.party.pairings.count()) == ("finished", 6)
        assert "Bought: 1." in "".join(heard)
        room.party.delete()
        return heard

    assert hosted(CHAIN, "Tobias") == hosted(CHAIN[::-1], "Quincy")


def test_a_recipient_hears_nothing_of_a_change_of_santa(drawn):
    def leave(party):
        leaving = [drawn.guest("Ben")]
        starting.change_draw(party, [], leaving, pairings.plan_change(party, [], leaving).mark)

    before = drawn.answer_to("Cleo", "where is my gift?")
    assert drawn.to("Cleo", drawn.host(leave) + drawn.wait(minutes=11)) == []
    assert drawn.answer_to("Cleo", "where is my gift?") == before
