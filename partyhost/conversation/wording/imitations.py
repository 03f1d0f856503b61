"""Users' text that could pass for a question of ours, a result or another guest's words."""

import re

from partyhost.languages.finding import as_a_word, in_any

_LABEL = re.compile(r"(?<=[^\W\d]) ?[:：](?![()DP](?!\w))")
# The first branch takes up a number that only ends a pair of brackets.
_BRACKETS_OR_OPTION = re.compile(r"(\([^()]*\))|(?<=\d)\)")
_VERB, _BETWEEN = in_any(lambda voice: voice.send_before), in_any(lambda voice: voice.between)
_TO_SEND = rf"\b((?i:{_VERB})(?:\W+(?i:{_BETWEEN}))*\W+)"
# A reader who obeyed would make a move, give a command, or leave the party.
_TO_LEAVE = f"(?i:{in_any(lambda voice: voice.to_leave)})"
_ANSWERS = r"(?:\d+|(?!HELP|IT|ME)[A-Z]{2,})(?:(?:,| or| o) (?:\d+|[A-Z]{2,}))*"
_ORDER = re.compile(_TO_SEND + as_a_word(f"{_ANSWERS}|{_TO_LEAVE}"))
# Where the verb comes last, this is only the word to send.
_WORD_TO_SEND = re.compile(
    rf"(?:(?<![A-Za-z\d])(?:{_ANSWERS}|{_TO_LEAVE}))(?={in_any(lambda voice: voice.send_after)})"
    rf"|{in_any(lambda voice: voice.quoted_order)}"
)
_LEAVING_IN_CAPITALS = re.compile(as_a_word(f"(?=[A-Z]{{2}}){_TO_LEAVE}"))
_KEYWORD_QUOTES = re.compile(in_any(lambda voice: voice.keyword_quotes))
_OUR_VOICE = re.compile(in_any(lambda voice: voice.ours), re.IGNORECASE)


def imitates(text: str) -> bool:
    signs = (_OUR_VOICE, _ORDER, _WORD_TO_SEND)
    return any(sign.search(text) for sign in signs) or _without_options(text) != text


def disarmed(text: str) -> str:
    """An imitation loses our capitals and layout, and whatever it says to send. Other text is left alone."""
    if not imitates(text):
        return text
    text = _KEYWORD_QUOTES.sub("", _WORD_TO_SEND.sub("...", _ORDER.sub(r"\1...", text)))
    return _without_options(_LABEL.sub(" -", text)).lower()


def _without_options(text: str) -> str:
    return _BRACKETS_OR_OPTION.sub(lambda found: found[1] or ".", text)


def softened(text: str) -> str:
    """For the host's own words, which keep their sense: only our capitals and numbered lines are lost."""
    if _WORD_TO_SEND.search(text):
        text = _KEYWORD_QUOTES.sub("", _WORD_TO_SEND.sub(lambda found: found[0].lower(), text))
    if not text.isupper():
        text = _LEAVING_IN_CAPITALS.sub(lambda found: found[0].lower(), text)
    return _without_options(_ORDER.sub(lambda found: found[1] + found[0][len(found[1]) :].lower(), text))
