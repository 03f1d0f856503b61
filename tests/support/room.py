"""A party seen from its guests' phones and mailboxes, on a clock that moves only when told.

Texts go through the real Twilio client to the stand-in and come back by polling, and mail goes through real
SMTP and IMAP servers, so there is no public address. Only the clock and the shuffle are rigged.
"""

import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

from games.registry import RULES
from notifications.channels.email import config, mailbox
from notifications.channels.twilio import listing
from notifications.outgoing import sending
from partyhost.conversation import clock
from partyhost.conversation.host import starting
from partyhost.conversation.models import Heartbeat, Question
from partyhost.parties import guests
from partyhost.parties.files.partyfile import load_party, read_party_file
from partyhost.parties.locking import changing
from partyhost.parties.models import Guest
from partyhost.parties.santa import hat
from tests.support.answers import answers
from tests.support.mail import reply_to
from tests.support.stacking import on_top

MORNING = datetime(2026, 12, 1, 16, tzinfo=UTC)
# Seconds after a deadline until no answer can still come: the longest that a question takes to arrive, that
# its answer takes to return, and that Twilio takes to list it.
LAST_CALL = 20 + 20 + 10
# Seconds after which a repeated answer counts as new, and not as the same text sent twice.
UNHURRIED = 45
GIFTS = ["Brass teapot", "Wool socks", "Tiny puzzle", "Giant candle", "Oak scarf", "Silk kite"]


@dataclass
class Heard:
    """A text or an email that reached a phone or a mailbox."""

    address: str
    body: str
    at: datetime
    mail: object = None

    @property
    def answers(self):
        """What the question accepts, going by its text alone."""
        return sorted(set(answers(self.body)))


def texters(*names, **fields):
    """Party-file guests, each with a phone and a named gift."""
    return [
        {
            "name": name,
            "phone": f"+120255501{n:02}",
            "consented": True,
            "gift": {"name": GIFTS[n % 6]},
            **fields,
        }
        for n, name in enumerate(names)
    ]


class Room:
    def __init__(self, twilio, traveller, monkeypatch):
        self.twilio, self.traveller, self.monkeypatch = twilio, traveller, monkeypatch
        self.smtp = self.imap = self.party = None
        self.log, self._texts_seen, self._mails_seen = [], 0, 0

    def load(self, listed, game="deck", **settings):
        """Guests sit and play as listed. In a passing game, each starts with the next one's gift."""
        passes = game in RULES and RULES[game].gifts_field == "holding"
        options = {"start": "pass", "pass_seats": 1} if passes else {}
        fields = {"name": "Yule", "game": game, "options": options, "shuffle_seats": False, "guests": listed}
        content = json.dumps({**fields, "first_guest": listed[0]["name"], **settings})
        with transaction.atomic():
            self.party, _warnings = load_party(read_party_file(content.encode())[0][1], None)
        listing.poll()  # The first poll ignores what came before it.
        return self.party

    def start(self, *cards, send=True):
        """Start the game, with these cards on top of the deck."""
        with self.monkeypatch.context() as patch:
            self.stack(*cards, patch=patch)
            return self.host(starting.start_game, send=send)

    def draw(self, *chain, send=True):
        """Draw names, so that each of these gives to the next, and the last to the first."""
        with self.monkeypatch.context() as patch:
            self.plant(*chain, patch=patch)
            return self.host(starting.start_game, send=send)

    def plant(self, *chain, patch=None):
        """The first draw will be this chain, whoever makes it. Changes to it are real."""
        ids, real = [self.guest(name).pk for name in chain], hat.draw
        planted = dict(zip(ids, [*ids[1:], ids[0]], strict=True))
        (patch or self.monkeypatch).setattr(
            hat,
            "draw",
            lambda party, listed, standing=None: real(party, listed, standing) if standing else planted,
        )
        return []

    def stack(self, *cards, patch=None):
        """These cards will be on top of the deck, whoever starts the game."""
        rules = RULES[self.party.game]
        shuffle, top = rules.deal, on_top(cards)
        (patch or self.monkeypatch).setattr(rules, "deal", lambda *arguments: shuffle(*arguments) | top)
        return []

    def host(self, act, *args, send=True, **kwargs):
        """Calls `act` with the locked party, as a host's page would. Returns the messages that follow."""
        with changing(self.party.pk) as party:
            act(party, *args, **kwargs)
        return self.settle() if send else []

    def guest(self, name):
        return guests.of(self.party).get(name=name)

    def question(self, name):
        return Question.objects.open().filter(party=self.party, guest__name=name).first()

    def moves(self):
        return list(self.party.tables.first().match.moves.values_list("action", "source"))

    def says(self, name, text, *, after=6, **details):
        """The guest texts, or else answers their latest email. Returns what that sets off."""
        self.traveller.shift(timedelta(seconds=after))
        owner = self.guest(name).spoken_for_by
        if owner.phone:
            self.twilio.queue_text(owner.phone, text, **details)
            return self.settle()
        return self.mails(name, text)

    def answer_to(self, name, text):
        """The one message that the guest gets back, or ""."""
        (body,) = self.to(name, self.says(name, text)) or [""]
        return body

    def for_host(self):
        """What guests have written to the host."""
        return list(self.party.host_messages.values_list("guest__name", "text"))

    def mails(self, name, text, answering=-1):
        address = self.guest(name).spoken_for_by.email
        self.imap.deliver(
            reply_to([heard.mail for heard in self.log if heard.address == address][answering], text)
        )
        return self.settle()

    def wait(self, *, fetch=True, **length):
        """Time passes with the server running."""
        self.traveller.shift(timedelta(**length))
        if not Heartbeat.objects.update(at=timezone.now()):
            Heartbeat.objects.create(at=timezone.now())
        return self.tick(fetch=fetch)

    def time_out(self):
        """Nobody answers."""
        return self.wait(seconds=self.party.turn_seconds + LAST_CALL + 1)

    def tick(self, *, fetch=True):
        heard = self.settle(fetch=fetch)
        clock.tick()
        return heard + self.settle(fetch=False)

    def settle(self, *, fetch=True):
        """Fetch replies and send all that is due. Returns what was newly heard."""
        if fetch:
            listing.poll()
            if config.reads_mail():
                mailbox.poll()
        sending.drain()
        now, texts, mails = timezone.now(), self.twilio.sent, self.smtp.messages if self.smtp else []
        heard = [Heard(text.to, text.body, now) for text in texts[self._texts_seen :]]
        for mail in mails[self._mails_seen :]:
            heard.append(Heard(mail["To"], mail.get_body(["plain"]).get_content().strip(), now, mail))
        self._texts_seen, self._mails_seen = len(texts), len(mails)
        self.log += heard
        self.party.refresh_from_db()
        return heard

    def to(self, name, heard=None):
        """The bodies that reached this guest's contacts, among `heard` or ever."""
        owner = self.guest(name).spoken_for_by
        return [
            h.body for h in (self.log if heard is None else heard) if h.address in (owner.phone, owner.email)
        ]

    def play_out(self, chance):
        """Everyone answers at random, from the text alone, until the game is over."""
        while question := Question.objects.open().filter(party=self.party, queued=False).first():
            asked = [h for h in self.log if h.address == question.contact.address and h.answers][-1]
            self.says(question.guest.name, chance.choice(asked.answers), after=UNHURRIED)

    def name_at(self, address):
        return (
            (Guest.objects.filter(phone=address) | Guest.objects.filter(email=address)).order_by("pk")[0].name
        )


@pytest.fixture
def room(db, twilio, monkeypatch):
    monkeypatch.setenv("TWILIO_REPLIES", "poll")
    monkeypatch.delenv("PARTYHOST_URL")
    # The clock remembers when it last did each chore. Every room starts on the same morning, so it would skip
    # the chores that it had just done in an earlier test.
    for name in ("_looked_after_at", "_looked_for_digests_at"):
        monkeypatch.setattr(clock.chores, name, MORNING - timedelta(days=365))
    monkeypatch.setattr(clock.downtime, "_told_of", {})
    with time_machine.travel(MORNING, tick=False) as traveller:
        yield Room(twilio, traveller, monkeypatch)


@pytest.fixture
def mail_room(room, smtp, imap):
    room.smtp, room.imap = smtp, imap
    return room
