"""What a message is read against, and what it turns out to say."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

Tag = Literal[
    "planning",
    "playing",
    "finished",  # gifts are assigned, by a game or by a draw
    "drawn",  # by a draw, so the party itself is still to come
    "mixed",  # can yet choose between the room and far away
    "rsvp",  # has yet to say whether they are coming
    "gift",  # has yet to name a gift
    "address",  # has yet to give an address
    "declined",
    "to_thank",  # has their gift, and has sent no thank-you
    "away",  # has left the game, and we play for them
    "turn",  # has a game question to answer
    "to_send",  # has a parcel to send
    "ordering",  # and has chosen to order it from a shop
    "has_sent",
    "won",  # the game is over, and gave them a real gift
    "offered",  # was offered a trade, and has not answered
    "offering",  # is waiting for the answer to one
    "to_get",  # is owed a gift
    "on_its_way",  # and it has been sent
    "has_got",
    "shares",  # a parcel that they send or get holds another gift too
    # These are of one part of a message.
    "asked",  # it is a question
    "alone",  # it is the whole message
    "named",  # it is about one of those who share the contact
    "runs_on",  # no pause comes before it
]


class Standing(Struct, frozen=True):
    """Where one guest stands."""

    name: str
    tags: frozenset[Tag] = frozenset()
    gift: str = ""
    address: str = ""


class Situation(Struct, frozen=True):
    guests: Mapping[str, Standing]  # those who use the contact, by key, with its owner first
    host: str = ""
    others: tuple[str, ...] = ()  # the other guests' names
    things: tuple[str, ...] = ()  # the gifts that these guests send or are sent
    tracking: tuple[str, ...] = ()  # of the parcels that come to them
    call_link: str = ""
    last_giver: str = ""  # whose gift was entered last, which a correction is about

    @property
    def owner(self) -> str:
        return next(iter(self.guests))

    def tags(self, guest: str) -> frozenset[Tag]:
        """That guest's tags. For "", all the guests' together, since any of them may be meant."""
        meant = [self.guests[guest]] if guest else self.guests.values()
        return frozenset(tag for standing in meant for tag in standing.tags)


class Said(Struct, frozen=True):
    """A command's key in the table, and what went with it. A check stores these."""

    word: str
    rest: str = ""
    price: str = ""
    guest: str = ""  # whom it is about; "" when it names nobody
    sure: bool = True
    in_own_words: bool = False  # and not as a keyword, so it replaces nothing without a check
    trouble: bool = False  # a parcel came, but something is wrong
    naming: str = ""  # the words that may tell which gift is meant
    gifts: tuple[int, ...] = ()  # those that it is about, once we have asked
    then: "Said | None" = None  # a SENT or GOT that waits until a parcel has been split
