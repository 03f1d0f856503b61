from datetime import timedelta

import pytest

from tests.support.mail import reply_to
from tests.support.room import UNHURRIED, texters

PHONE, EMAIL = "+12025550188", "mina@example.org"
CARDS = ("5H", "9S", "2C", "4D", "6S", "7H")


class Host:
    """Mina, at her phone or her mailbox."""

    def __init__(self, room, address):
        self.room, self.address = room, address

    def load(self, listed=None, **settings):
        key = "host_email" if "@" in self.address else "host_phone"
        listed = listed or texters("Ann", "Ben", "Dev")
        party = self.room.load(listed, **{"host_name": "Mina", key: self.address, **settings})
        self.room.tick()
        return party

    def play(self, listed=None, **settings):
        party = self.load(listed, **settings)
        self.room.start(*(CARDS if party.game == "deck" else ()))
        return party

    def send(self, text, *, after=UNHURRIED, **details):
        """All that anyone hears for it."""
        self.room.traveller.shift(timedelta(seconds=after))
        if "@" in self.address:
            last = [heard.mail for heard in self.room.log if heard.address == self.address][-1]
            self.room.imap.deliver(reply_to(last, text, **details))
        else:
            self.room.twilio.queue_text(self.address, text)
        return self.room.settle()

    def says(self, text, **details):
        return "\n".join(self.hears(self.send(text, **details)))

    def hears(self, heard):
        return [each.body for each in heard if each.address == self.address]

    def waits(self, **length):
        return self.hears(self.room.wait(**length or {"seconds": 10}))


@pytest.fixture
def host(room):
    """She does not play."""
    return Host(room, PHONE)


@pytest.fixture
def player(room):
    """She is the first of `texters`."""
    return Host(room, "+12025550100")


@pytest.fixture
def mailer(mail_room):
    return Host(mail_room, EMAIL)
