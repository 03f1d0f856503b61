"""What players, gifts and cards are called."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from games.attic.cards import COLOURS, colour_of
from games.deck.cards import JOKER
from games.engine.view import View
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.gift_cards import present_name
from partyhost.conversation.wording.text import one_line


def player_name(player: str, cast: Cast) -> str:
    return one_line(cast.players.get(player, "")) or _("a guest")


def given_name(gift: str | None, cast: Cast) -> str:
    """What its bringer called a gift: "" when it is unnamed, or wrapped (None)."""
    return one_line(cast.gifts.get(gift or "", ""))


def gift_name(gift: str | None, cast: Cast) -> str:
    """For a real gift's key, an attic card, or None for a wrapped gift."""
    if not gift:
        return _("a wrapped gift")
    if gift not in cast.gifts and colour_of(gift) in COLOURS:
        return present_name(gift)
    if name := given_name(gift, cast):
        return name
    if gift in cast.gift_numbers:
        return _("gift #{number}").format(number=cast.gift_numbers[gift])
    return _("Mystery gift")


def with_pile_numbers(cast: Cast, view: View) -> Cast:
    """In classic an unnamed gift goes by its number in the pile."""
    return replace(cast, gift_numbers=view.numbers) if view.numbers else cast


def card_name(card: str) -> str:
    """ "Queen of Hearts" for "QH", and the present's name for an attic card such as "red 7"."""
    if card == JOKER:
        return _("Joker")
    if colour_of(card) in COLOURS:
        return present_name(card)
    ranks = {"A": _("Ace"), "K": _("King"), "Q": _("Queen"), "J": _("Jack")}
    suits = {"H": _("Hearts"), "D": _("Diamonds"), "S": _("Spades"), "C": _("Clubs")}
    return _("{rank} of {suit}").format(rank=ranks.get(card[:-1], card[:-1]), suit=suits[card[-1]])


def side_name(side: str) -> str:
    return _("left") if side == "left" else _("right")


def points(score: int) -> str:
    return ngettext("{count} point", "{count} points", score).format(count=score)


def seat_count(seats: int) -> str:
    return ngettext("{count} seat", "{count} seats", seats).format(count=seats)
