"""What Deck of Cards calls its cards and colours."""

from django.utils.translation import gettext as _

from games.deck.cards import JOKER


def card_name(card: str) -> str:
    """Such as "Queen of Hearts", for "QH"."""
    if card == JOKER:
        return _("Joker")
    ranks = {"A": _("Ace"), "K": _("King"), "Q": _("Queen"), "J": _("Jack")}
    suits = {"H": _("Hearts"), "D": _("Diamonds"), "S": _("Spades"), "C": _("Clubs")}
    return _("{rank} of {suit}").format(rank=ranks.get(card[:-1], card[:-1]), suit=suits[card[-1]])


def clothes_name(colour: str) -> str:
    return _("black") if colour == "black" else _("red")
