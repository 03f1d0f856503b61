"""A question as it is put to a guest: a game words it, buttons show it, and replies are matched to it.

The reader goes by an option's data and never takes a label apart, so labels can be in any language.
"""

from collections.abc import Mapping

from django.utils.functional import Promise
from msgspec import Struct

from games.engine.types import Move


class Cast(Struct, frozen=True):
    """Names for the keys that the rules use. A gift that nobody has named has the name ""."""

    players: Mapping[str, str]
    gifts: Mapping[str, str | Promise]
    gift_numbers: Mapping[str, int] = {}  # the sticker on a physical gift
    in_room: frozenset[str] = frozenset()  # the gifts that are really there, with that number on them
    phones: Mapping[str, str] = {}  # where each player's messages go; the same for those who share

    def share_a_phone(self, one: str, other: str) -> bool:
        return self.phones.get(one, one) == self.phones.get(other, other)


class Option(Struct, frozen=True):
    move: Move
    reply: str  # a text that makes this move, such as "KEEP", "2" or "OPEN 4"
    label: str  # for a button or a numbered line, such as "Ben: Wool socks"
    number: int | None = None  # the bare number that means this move
    thing: str = ""  # the name of the gift or card that it gets, unless that is wrapped
    player: str = ""  # whose name picks it
    card: str = ""  # the game's own code for the card that it plays or gets
    gift_number: int | None = None  # the sticker of the open gift that it gets, where guests go by that
    pile_number: int | None = None  # the number of the wrapped gift that it opens
    wrapped_with: str = ""  # the name of whoever holds the wrapped gift that it gets; such lines come last


class Prompt(Struct, frozen=True):
    kind: str
    intro: str  # stands alone, since it is repeated after a wrong reply
    options: tuple[Option, ...]
    reply_line: str
    safe: Move
    held: str = ""  # the name of the guest's own gift, which a reply may mention without choosing it
    wanted: int | None = None  # how many lines, from the top, are worth a longer text; None for all
    out_of_reach: Mapping[str, str] = {}  # who holds each open gift that is not on offer, by its number
    is_hand: bool = False  # its lines are the cards that the guest holds
