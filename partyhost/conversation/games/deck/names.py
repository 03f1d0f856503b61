"""What Deck of Cards calls its cards and colours."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.deck.cards import JOKER


def card_name(card: str) -> str:
    """Such as "Queen of Hearts", for "QH"."""
    if card == JOKER:
        return _("Joker")
    ranks = {"A": _("Ace"), "K": _("King"), "Q": _("Queen"), "J": _("Jack")}
    return _("{rank} of {suit}").format(rank=ranks.get(card[:-1], card[:-1]), suit=_suit(card))


def card_in_sentence(card: str) -> str:
    """What follows an English "the". A language whose article depends on the card has it here."""
    if card == JOKER:
        return pgettext("card after 'the'", "Joker")
    names = {
        "A": pgettext("card after 'the'", "Ace of {suit}"),
        "K": pgettext("card after 'the'", "King of {suit}"),
        "Q": pgettext("card after 'the'", "Queen of {suit}"),
        "J": pgettext("card after 'the'", "Jack of {suit}"),
    }
    name = names.get(card[:-1]) or pgettext("card after 'the'", "{number} of {suit}")
    return name.format(number=card[:-1], suit=_suit(card))


def _suit(card: str) -> str:
    return {"H": _("Hearts"), "D": _("Diamonds"), "S": _("Spades"), "C": _("Clubs")}[card[-1]]


def clothes_name(colour: str) -> str:
    return _("black") if colour == "black" else _("red")
