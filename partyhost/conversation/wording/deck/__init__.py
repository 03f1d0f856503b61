from partyhost.conversation.wording.deck.guide import blurb, cheat_sheet, option_labels, rules_text, title
from partyhost.conversation.wording.deck.questions import pose
from partyhost.conversation.wording.deck.story import results, tell
from partyhost.conversation.wording.deck.table import announce, look

__all__ = [
    "announce",
    "blurb",
    "cheat_sheet",
    "look",
    "option_labels",
    "pose",
    "results",
    "rules_text",
    "tell",
    "title",
]
