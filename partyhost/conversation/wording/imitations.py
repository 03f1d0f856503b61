"""Users' text that could pass for a question of ours, a result or another guest's words."""

import re

_LABEL = re.compile(r"(?<=[^\W\d]) ?[:：](?![()DP](?!\w))")
# The first branch takes up a number that only ends a pair of brackets.
_BRACKETS_OR_OPTION = re.compile(r"(\([^()]*\))|(?<=\d)\)")
_TO_SEND = r"\b((?i:text|txt|reply|send|type|answer|respond)(?:\W+(?i:back|with|us|the|word))*\W+)"
# A reader who obeyed would make a move, give a command, or leave the party.
_TO_LEAVE = r"(?i:stop(?:all)?|unsubscribe|cancel|end|quit|revoke|opt ?out|remove|erase)"
_ORDER = re.compile(
    rf"{_TO_SEND}(?:(?:\d+|(?!HELP|IT|ME)[A-Z]{{2,}})(?:(?:,| or) (?:\d+|[A-Z]{{2,}}))*|{_TO_LEAVE})\b"
)
_LEAVING_IN_CAPITALS = re.compile(rf"\b(?=[A-Z]{{2}}){_TO_LEAVE}\b")
_OUR_VOICE = re.compile(
    r"reply|result|says ?[:：]|[:：] ?'"
    r"|\b(?:your|ur) (?:turn|go|gift is)\b|\b(?:stole|took) your\b|\bswapped with you\b"
    r"|\byou(?:'re| are) (?:next|up|out)\b"
    r"|(?:^|[.!?:,] *|\band )you(?:'ve| have| now| will|'ll)* "
    r"(?:get|got|win|won|lose|lost|drew|hold|keep|unwrap|steal|stole|brought)\b"
    r"|\bgame (?:is |has )?(?:been )?(?:over|paused|ended|begun)\b",
    re.IGNORECASE,
)


def imitates(text: str) -> bool:
    return bool(_OUR_VOICE.search(text) or _ORDER.search(text)) or _without_options(text) != text


def disarmed(text: str) -> str:
    """An imitation loses our capitals and layout, and whatever it says to send. Other text is left alone."""
    if not imitates(text):
        return text
    return _without_options(_LABEL.sub(" -", _ORDER.sub(r"\1...", text))).lower()


def _without_options(text: str) -> str:
    return _BRACKETS_OR_OPTION.sub(lambda found: found[1] or ".", text)


def softened(text: str) -> str:
    """For the host's own words, which keep their sense: only our capitals and numbered lines are lost."""
    if not text.isupper():
        text = _LEAVING_IN_CAPITALS.sub(lambda found: found[0].lower(), text)
    return _without_options(_ORDER.sub(lambda found: found[1] + found[0][len(found[1]) :].lower(), text))
