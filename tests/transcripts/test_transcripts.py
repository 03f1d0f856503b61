"""Whole conversations. A file's `>` and `!` lines are played, and any unlisted message fails its test.

After a change of wording, run with REWRITE_TRANSCRIPTS=1 and read the difference.
"""

import os
import re
from functools import partial
from pathlib import Path

import pytest

from partyhost.conversation.after import deliveries
from partyhost.conversation.host import announcements, controls, invitations, reminders
from partyhost.conversation.remarks import moderation, speaking
from tests.support.room import UNHURRIED, texters

HERE = Path(__file__).parent
CHRISTMAS = {
    "name": "Lee Christmas",
    "host_name": "Mina",
    "price_limit": "25",
    "starts_at": "2026-12-19T19:00",
    "timezone": "America/Chicago",
}
FAR_APART = {"game": "classic", "options": {"final_swap": False}, "remote": True, **CHRISTMAS}
ROSE = {"name": "Rose", "phone": "+12025550150"}
LUC = {"name": "Luc", "email": "luc@example.org", "timezone": "Europe/Paris"}
PAT, TIM, SUE = ({"name": name, "phone": "+12025550160", "consented": True} for name in ("Pat", "Tim", "Sue"))
OWN_DECK = [
    {"text": "Swap with someone who sang today", "do": ["may swap"], "count": 2},
    {"text": "Tell Grandpa's fishing story.", "do": ["nothing"]},
    {"text": "Chaos!\nReply LOCK or STAY", "do": ["neighbours swap", "pass right 1", "again"]},
    {"text": "Finders keepers", "do": ["swap across", "may lock"]},
]


def beside_ben(reader, other, language):
    ben, first, second = texters("Ben", reader, other, gift=None)
    ben |= {"gift": {"name": "Lego"}, "address": "7 Bay Rd, Dover DE 19901"}
    return {"listed": [ben, first | {"language": language}, second], **FAR_APART}


PARTIES = {
    "in_spanish": beside_ben("Chelo", "Beto", "es"),
    "in_korean": beside_ben("순자", "민수", "ko"),
    "grandmother": {"listed": [ROSE, *texters("Ben", "Cleo")], **CHRISTMAS},
    "cousin_by_email": {"listed": [LUC, *texters("Ben")], "game": "classic", "remote": True, **CHRISTMAS},
    "confused_grandmother": {"listed": [*texters("Ben"), ROSE], **FAR_APART},
    "formal_emailer": {"listed": [*texters("Ben"), LUC], **FAR_APART},
    "parent_and_two_children": {"listed": [PAT, TIM, SUE, *texters("Ben")], **CHRISTMAS},
    "stop_in_mid_game": {
        "listed": [
            *texters("Ann", "Ben"),
            {**ROSE, "consented": True, "email": "rose@example.org", "gift": {"name": "Jam"}},
        ]
    },
    "time_out": {"listed": texters("Ann", "Ben", "Cleo"), "turn_seconds": 60},
    "auto_responder": {"listed": texters("Ann", "Ben")},
    "host_controls": {"listed": texters("Ann", "Ben", "Cleo")},
    "host_by_text": {
        "listed": [*texters("Mina", "Ben", "Dev", gift=None), ROSE],
        "host_phone": "+12025550100",
        "turn_seconds": 300,
        **CHRISTMAS,
    },
    "attic": {"listed": texters("Ann", "Ben", "Cleo"), "game": "attic", "options": {"attic_size": 3}},
    "dice": {"listed": texters("Ann", "Ben", "Cleo"), "game": "dice", "remote": True},
    "cards": {
        "listed": [*texters("Ann", "Ben", "Cleo"), LUC | {"gift": {"name": "Snow globe"}}],
        "game": "cards",
        "options": {"start": "pass", "pass_seats": 1, "table": OWN_DECK},
    },
    "rps": {"listed": [*texters("Ann", "Ben"), PAT, TIM], "game": "rps", "turn_seconds": 600},
    "house_rules": {
        "listed": texters("Ann", "Ben", "Cleo", "Dev"),
        "game": "classic",
        "options": {"steal_limit": 2, "steals_per_turn": 1, "final_chain": True},
    },
    "table_talk": {
        "listed": [*texters("Ann", "Ben"), PAT, TIM, LUC],
        "game": "classic",
        "options": {"final_swap": False},
        "host_name": "Mina",
    },
    "secret_santa": {
        "listed": [
            *texters("Mina", "Ben", gift=None),
            ROSE,
            LUC,
            PAT | {"household": "Parks", "address": "8 Oak Ave, Dover DE 19901"},
            {"name": "Tim", "household": "Parks"},
            {"name": "Zed", "phone": "+12025550170", "consented": True},
        ],
        "game": "santa",
        "remote": True,
        "host_phone": "+12025550100",
        **CHRISTMAS,
    },
    "parcels": {"listed": texters("Ann", "Ben", "Cleo"), "remote": True},
    "trades_and_local_orders": {
        "listed": [
            *(guest | {"address": f"{n} Elm St, Dover"} for n, guest in enumerate(texters("Ann", "Ben"), 1)),
            {
                **ROSE,
                "consented": True,
                "address": "3 Bay Rd, Perth, Australia",
                "gift": {"name": "Red wine"},
            },
            {**LUC, "address": "4 Rue Cler, Paris", "gift": {"name": "Snow globe"}},
        ],
        "remote": True,
        "price_limit": "25",
    },
}


def undo(room):
    table = room.party.tables.get()
    return room.host(controls.undo, table.pk, table.match.moves.last().pk)


def trade(room, *names):
    return room.host(deliveries.trade, {room.guest(name).won.pk: room.guest(name).pk for name in names})


def wait(room, amount, unit):
    return room.wait(**{unit: int(amount)})


def unfetched(room, name, *words):
    room.twilio.queue_text(room.guest(name).phone, " ".join(words))
    return []


def hide(room, name):
    return room.host(moderation.set_hidden, room.guest(name).remarks.last().pk, True)


HOST = {
    "hide": hide,
    "mute": lambda room, name: room.host(lambda party: moderation.set_muted(room.guest(name), True)),
    "tap": lambda room, name, reaction: room.host(speaking.react, room.guest(name), reaction),
    "invite": lambda room: room.host(invitations.invite),
    "remind": lambda room: room.host(reminders.remind),
    "announce": lambda room, *words: room.host(announcements.announce, " ".join(words)),
    "start": lambda room, *cards: room.start(*cards),
    "stack": lambda room, *cards: room.stack(*cards),
    "plant": lambda room, *chain: room.plant(*chain),
    "pause": lambda room: room.host(controls.pause),
    "resume": lambda room: room.host(controls.resume),
    "end": lambda room: room.host(controls.end_early),
    "undo": undo,
    "trade": trade,
    "wait": wait,
    "wait-without-polling": lambda room, seconds: room.wait(seconds=int(seconds), fetch=False),
    "unfetched": unfetched,
}


def played(room, script):
    for line in script.splitlines():
        if line.startswith("! "):
            act, *words = line[2:].split()
            heard = HOST[act](room, *words)
        elif said := re.fullmatch(r"(\w+) (>|@>) ?(.*)", line):
            says = partial(room.says, after=6 if room.party.turn_seconds else UNHURRIED)
            heard = (says if said[2] == ">" else room.mails)(said[1], said[3].replace("\\n", "\n"))
        elif not line or line.startswith("#"):
            heard = []
        else:
            continue
        yield line
        for message in heard:
            label = f"{room.name_at(message.address)} {'<@' if message.mail else '<'} "
            yield label + re.sub(r"\n+", "\n" + " " * len(label), message.body)


@pytest.mark.django_db
@pytest.mark.parametrize("name", PARTIES)
def test_the_conversation_goes_as_written(name, request):
    path = HERE / f"{name}.txt"
    script = path.read_text(encoding="utf-8")
    uses_mail = any("email" in guest for guest in PARTIES[name]["listed"])
    room = request.getfixturevalue("mail_room" if uses_mail else "room")
    room.load(**PARTIES[name])
    transcript = "\n".join(played(room, script)) + "\n"
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        path.write_text(transcript, encoding="utf-8")
    assert transcript == path.read_text(encoding="utf-8")
