"""A game, a channel and a command that live in this folder alone."""

import json

import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from games.engine.types import BadSetup
from games.registry import RULES
from notifications.channels.registry import TRANSPORTS
from notifications.channels.results import Receipt
from notifications.channels.transport import Transport
from notifications.incoming import inbox
from notifications.outgoing import sending
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.host import starting
from partyhost.conversation.incoming.commands.table import COMMANDS, Command
from partyhost.conversation.reading import Wording
from partyhost.parties.files.partyfile import load_party, read_party_file
from tests.toys.game import WaveGame
from tests.web.playing import asked, change, guest, moves, soup, texts

PHONES = {"Ann": "+12025550101", "Ben": "+12025550102", "Cleo": "+12025550103"}
TABLE = [{"text": "A big wave", "points": 5}, {"text": "A <small> one", "points": 2}]


class Pigeon(Transport):
    key = source = "pigeon"
    name, reached_by, address_kind = "Pigeon", "By pigeon", "phone"

    def __init__(self):
        self.flown = []

    def is_live(self):
        return True

    def send(self, message):
        self.flown.append((message.contact.address, message.body))
        return Receipt(f"pigeon-{len(self.flown)}")

    def last_to(self, name):
        sending.drain()
        return [body for address, body in self.flown if address == PHONES[name]][-1]

    def answer_to(self, name, text):
        inbox.receive(self.key, PHONES[name], text)
        return self.last_to(name)


@pytest.fixture
def pigeon(monkeypatch):
    monkeypatch.setitem(TRANSPORTS, "pigeon", Pigeon())
    return TRANSPORTS["pigeon"]


@pytest.fixture
def party(db, client, pigeon, monkeypatch):
    monkeypatch.setitem(RULES, "wave", WaveGame.rules)
    monkeypatch.setitem(GAMES, "wave", WaveGame())
    client.force_login(host := User.objects.create_superuser("host"))
    listed = [{"name": name, "phone": phone} for name, phone in PHONES.items()]
    fields = {"name": "Yule", "game": "wave", "options": {"table": TABLE}, "guests": listed}
    content = json.dumps(fields | {"shuffle_seats": False, "first_guest": "Ann"})
    return load_party(read_party_file(content.encode())[0][1], host)[0]


def page(client, route, party):
    response = client.get(reverse(route, args=[party.pk]))
    assert response.status_code == 200
    return " ".join(soup(response).get_text(" ").split())


def test_a_party_is_played_by_message_by_page_and_by_the_host(client, party, pigeon):
    assert "By pigeon" in page(client, "party", party)
    client.post(reverse("party_invite", args=[party.pk]))
    assert "Reply IN or OUT" in pigeon.last_to("Ann")
    assert pigeon.answer_to("Ann", "IN").startswith("You're in, Ann!")

    client.post(reverse("party_start", args=[party.pk]))
    assert pigeon.last_to("Ann") == "A big wave?\nReply WAVE or BOW"
    assert pigeon.answer_to("Ben", "rules") == "Wave or bow."
    assert pigeon.answer_to("Ann", "I'll flap please") == "You wave."
    assert texts(client.get(reverse("board", args=[party.board_token])), ".words h2") == ["Ann waves."]

    shown = client.get(guest(party, "Ben").path)
    assert texts(shown, ".asked") == ["A <small> one?"]
    client.post(soup(shown).select_one(".question button")["formaction"])
    assert "Cleo’s turn" in page(client, "party", party)
    client.post(reverse("party_move", args=[party.pk]), {"question": asked(party).pk, "move": "bow"})

    assert moves(party) == [("wave", "pigeon"), ("wave", "page"), ("bow", "host")]
    assert pigeon.last_to("Ben").endswith("Result: 2 points. Thanks for playing!")
    assert "You win! 5 points" in texts(client.get(guest(party, "Ann").path), "#result h2")
    assert "Ann Winner 5 points" in page(client, "party_recap", party)
    assert "A big wave 5" in page(client, "party_cheat_sheet", party)
    assert "Pigeon" in page(client, "party_messages", party)
    assert b'"Ann",5,"yes"' in client.get(reverse("party_results_csv", args=[party.pk])).content


def test_the_settings_page_edits_its_options_and_keeps_its_table(client, party):
    url = reverse("party_edit", args=[party.pk])
    form = client.get(url).context["form"]
    values = {field.name: field.value() for field in form if field.value() not in (None, False)}

    assert client.post(url, values | {"wave_bonus": 3}).status_code == 302
    party.refresh_from_db()
    assert party.options == {"bonus": 3, "table": TABLE}


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ({"text": "x" * 21, "points": 1}, "options.table, row 3 text"),
        ({"text": "x"}, "table, row 3: .*`points`"),
    ],
)
def test_a_bad_row_is_named(row, complaint):
    with pytest.raises(BadSetup, match=complaint):
        WaveGame.rules.options({"table": [*TABLE, row]})


def test_a_command_is_one_row(party, pigeon, monkeypatch):
    row = Command(
        lambda context, said: context.say("Hooray!"),
        Wording({"": "cheer, hip hip"}),
        "CHEER: be cheered",
        allowed=lambda context: context.guest.name == "Ben",
    )
    monkeypatch.setitem(COMMANDS, "cheer", row)
    change(party, starting.start_game)

    assert pigeon.answer_to("Ben", "hip hip!") == "Hooray!"
    assert "CHEER: be cheered" in pigeon.answer_to("Ben", "commands")
    assert "Hooray" not in pigeon.answer_to("Cleo", "cheer")
    assert "CHEER" not in pigeon.answer_to("Cleo", "commands")
