from partyhost.conversation.wording.attic.guide import blurb, cheat_sheet, option_labels, rules_text, title
from partyhost.conversation.wording.attic.questions import pose
from partyhost.conversation.wording.attic.story import results, tell
from partyhost.conversation.wording.attic.table import announce, look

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
