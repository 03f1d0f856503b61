"""Notes between a Santa and their recipient. Only a keyword makes one sure."""

import re

from partyhost.conversation.reading.english.santa import openings
from partyhost.conversation.reading.santa.typed import Circle, after, called, is_marked, starts
from partyhost.conversation.reading.talk.meanings import Said

_BREAK = re.compile(r"(?<=[.?!])[ \t]*\n\s*|(?<![:\s])[ \t]*\n\s*\n")  # after a sentence or a paragraph


def note_in(text: str, circle: Circle) -> Said | None:
    """An "ask" or a "to santa". Its `naming` is the guest whom it names, who need not be their recipient."""
    if starts(openings.AS_SANTA, text):
        return Said("ask", text, sure=False)
    return _to_santa(text, circle) or _to_them(text, circle) or _to_recipient(text, circle)


def question_about(text: str, circle: Circle) -> Said | None:
    """One such as "what size is Ben?", which was put to us but is for their recipient."""
    for name in circle.recipients:
        whom = called(name) + ("" if circle.recipients[1:] else "|he|she|his|her")
        if starts(openings.ABOUT_THEM.replace("{whom}", whom), text):
            return Said("ask", text, naming=name, sure=False, in_own_words=True)
    return None


def is_reported(note: str) -> bool:
    return starts(openings.REPORTED, note)


def seems_signed(note: str) -> bool:
    """By a name that is not the one on the guest list."""
    return bool(re.search(openings.SIGNED, note, re.IGNORECASE))


def card_in(note: str) -> str:
    """Its end, from a line such as "Bill" or "Sales Desk", which may sign it in a name that we lack."""
    for gap in () if note.isupper() else _BREAK.finditer(note):
        line = note[gap.end() :].strip().partition("\n")[0]
        words = re.findall(r"[^\W\d]{2,}", re.sub(r"\(.*\)|\b(?:of|and|at|the)\b", "", line))
        if words and all(word[0].isupper() for word in words) and not line.endswith(("?", "!")):
            return note[gap.start() :]
    return ""


def _to_santa(text: str, circle: Circle) -> Said | None:
    for key, name in circle.sharers.items():
        theirs = rf"{openings.RELAYED}\s+{called(name)}['’]?s\s+{openings.MY_SANTA}{openings.AFTER_WHOM}"
        if rest := after(theirs, text):
            return Said("to santa", rest, guest=key, sure=False)
    if (rest := after(openings.TO_SANTA, text)) is not None:
        return Said("to santa", rest, sure=not starts(r"(?:if|whether)\b", rest))
    if (rest := after(openings.SANTA, text)) is None:
        return None
    if is_marked(text, rest):
        return Said("to santa", rest)
    # Just after their recipient has written, they may have mixed up the two keywords.
    sure = circle.last_note != "from recipient"
    return None if starts(openings.OF_SANTA, rest) else Said("to santa", rest, sure=sure)


def _to_them(text: str, circle: Circle) -> Said | None:
    """Whoever wrote last, or else the one that they give to."""
    rest = after(openings.TO_THEM, text) or (circle.last_note and after(openings.REPLY, text))
    if not rest or any(after(rf"(?:to\s+)?{called(name)}", rest) is not None for name in circle.others):
        return None
    return Said("to santa" if circle.last_note == "from santa" else "ask", rest, sure=False)


def _to_recipient(text: str, circle: Circle) -> Said | None:
    asked = after(openings.ASK, text)
    if (rest := after(openings.TO_RECIPIENT, text)) is not None:
        return Said("ask", rest, sure=asked is not None and not is_reported(rest))
    for name in circle.recipients:
        if rest := after(rf"{openings.RELAYED}\W+{called(name)}{openings.AFTER_WHOM}", text):
            # "Ask Ben what he likes" was not worded for Ben to read, but "ASK Ben: tea?" was.
            is_plain = bool(asked and starts(rf"{called(name)}\s*[:,]", asked)) and not is_reported(rest)
            if not (starts(rf"{openings.POLITE}let\b", text) and "know" not in text.lower()):
                return Said("ask", rest, naming=name, sure=is_plain)
    if asked is None or starts(openings.NO_NOTE, asked):
        return None
    if circle.host and after(called(circle.host), asked) is not None:
        return None
    # In "ask Cleo to bring a pie", they may think that it goes to Cleo.
    other = next((name for name in circle.others if after(called(name), asked) is not None), "")
    is_doubtful = not is_marked(text, asked) and starts(openings.SOMEBODY_ELSE, asked)
    return Said("ask", asked, naming=other, sure=not (other or is_doubtful or is_reported(asked)))
