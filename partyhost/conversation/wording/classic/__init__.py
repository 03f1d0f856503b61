from partyhost.conversation.wording.classic.guide import blurb, cheat_sheet, option_labels, rules_text, title
from partyhost.conversation.wording.classic.questions import pose
from partyhost.conversation.wording.classic.story import results, tell
from partyhost.conversation.wording.classic.table import announce, look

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
