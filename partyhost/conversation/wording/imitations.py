"""Users' text that could pass for a question of ours, a result or another guest's words."""

import re

from partyhost.languages.finding import as_a_word, in_any

# The colon in "Ann: hello", but not that of a smiley.
_LABEL = re.compile(r"(?<=[^\W\d]) ?[:：](?![()DP](?!\w))")
# The bracket in "1) Open". The first branch skips pairs of brackets, such as "(red 7)".
_BRACKETS_OR_OPTION = re.compile(r"(\([^()]*\))|(?<=\d)\)")
_VERB, _BETWEEN = in_any(lambda voice: voice.send_before), in_any(lambda voice: voice.between)
_TO_SEND = rf"\b((?i:{_VERB})(?:\W+(?i:{_BETWEEN}))*\W+)"
_TO_LEAVE = f"(?i:{in_any(lambda voice: voice.to_leave)})"
_EITHER, _HARMLESS = in_any(lambda voice: voice.either), in_any(lambda voice: voice.not_to_send)
_ANSWERS = rf"(?:\d+|(?!{_HARMLESS})[A-Z]{{2,}})(?:(?:,| {_EITHER}) (?:\d+|[A-Z]{{2,}}))*"
# Such as "reply OPEN or KEEP". A reader who obeyed would make a move, give a command, or leave the party.
_ORDER = re.compile(_TO_SEND + as_a_word(f"{_ANSWERS}|{_TO_LEAVE}"))
# The same in a language whose verb comes last. This matches only the word to send.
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
    """A guest's text, made harmless if it imitates us: lower case, with "..." for what it says to send."""
    if not imitates(text):
        return text
    text = _KEYWORD_QUOTES.sub("", _WORD_TO_SEND.sub("...", _ORDER.sub(r"\1...", text)))
    return _without_options(_LABEL.sub(" -", text)).lower()


def _without_options(text: str) -> str:
    return _BRACKETS_OR_OPTION.sub(lambda found: found[1] or ".", text)


def softened(text: str) -> str:
    """A gentler `disarmed` for a host's text. Every word stays, but keywords lose their capitals."""
    if _WORD_TO_SEND.search(text):
        text = _KEYWORD_QUOTES.sub("", _WORD_TO_SEND.sub(lambda found: found[0].lower(), text))
    if not text.isupper():
        text = _LEAVING_IN_CAPITALS.sub(lambda found: found[0].lower(), text)
    return _without_options(_ORDER.sub(lambda found: found[1] + found[0][len(found[1]) :].lower(), text))
