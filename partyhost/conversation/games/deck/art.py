"""Playing cards, as pictures."""

from django.utils.html import format_html

from games.deck.cards import JOKER
from partyhost.conversation.games.svg import INK, IVORY, RED, blank, card_back, picture, shape, words


def _columns(*heights: int) -> list[tuple[int, int]]:
    return [(x, y) for y in heights for x in (37, 63)]


PIPS = {
    "2": [(50, 36), (50, 104)],
    "3": [(50, 36), (50, 70), (50, 104)],
    "4": _columns(42, 98),
    "5": [*_columns(42, 98), (50, 70)],
    "6": _columns(38, 70, 102),
    "7": [*_columns(36, 72, 104), (50, 54)],
    "8": [*_columns(34, 70, 106), (50, 52), (50, 88)],
    "9": [*_columns(32, 56, 84, 108), (50, 70)],
    "10": [*_columns(30, 57, 83, 110), (50, 43), (50, 97)],
}


def playing_card(card: str, label: str = "") -> str:
    """A card such as "QH" or "JOKER". An empty one is the back of the deck."""
    if not card:
        return card_back("#a81a3c", "wrapped", label)
    if card == JOKER:
        stars = [shape("star", 14, 15, 16), shape("star", 86, 125, 16)]
        return picture("playing-card", 140, label, "#7b3fc0", [blank(IVORY), *stars, shape(card, 50, 66, 80)])
    rank, suit = card[:-1], card[-1]
    ink = RED if suit in "HD" else INK
    corner = words(rank, 14, 22, 17 if rank == "10" else 20, ink) + shape(suit, 14, 32, 13)
    if rank in PIPS:
        middle = [shape(suit, x, y, 20) for x, y in PIPS[rank]]
    else:
        middle = [shape(suit, 50, 70, 54) if rank == "A" else shape(rank, 50, 66, 72)]
    turned = format_html('<g transform="rotate(180 50 70)">{}</g>', corner)
    return picture("playing-card", 140, label, ink, [blank(IVORY), corner, turned, *middle])
