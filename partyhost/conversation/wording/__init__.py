"""Everything a guest reads about a game. Pure: it takes views and events, and returns text."""

from partyhost.conversation.wording.by_game import (
    announce,
    blurb,
    cheat_sheet,
    look,
    narrate,
    option_labels,
    pose,
    rules_text,
    title,
    welcome,
)
from partyhost.conversation.wording.gift_cards import person_name
from partyhost.conversation.wording.layout import Composed, compose
from partyhost.conversation.wording.names import card_name, gift_name, with_pile_numbers
from partyhost.conversation.wording.narrator import Story
from partyhost.conversation.wording.reference import OptionLabel, Section
from partyhost.conversation.wording.refusals import refusal
from partyhost.conversation.wording.text import defuse, straighten

__all__ = [
    "Composed",
    "OptionLabel",
    "Section",
    "Story",
    "announce",
    "blurb",
    "card_name",
    "cheat_sheet",
    "compose",
    "defuse",
    "gift_name",
    "look",
    "narrate",
    "option_labels",
    "person_name",
    "pose",
    "refusal",
    "rules_text",
    "straighten",
    "title",
    "welcome",
    "with_pile_numbers",
]
