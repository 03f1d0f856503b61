"""The one step that cuts a message into parts."""

import re
from itertools import pairwise

from partyhost.conversation.reading.english import talk
from partyhost.conversation.reading.languages import lexicon_of
from partyhost.conversation.reading.lexicon import Lexicon
from partyhost.conversation.reading.words import Pause, is_shouted

from .keywords import tokenize_with_keywords
from .meanings import Situation
from .names import as_subject, mark_names, sharer_of
from .parts import Part
from .speakers import with_guests
from .tokens import CODE, NAMED, PLACE, Token

_LOOK_AHEAD = 4


def split_parts(text: str, situation: Situation, lexicon: Lexicon | None = None) -> list[Part]:
    """By line, sentence, comma and keyword, and where a new clause starts with no punctuation."""
    lexicon = lexicon or lexicon_of(text)
    names = [standing.name for standing in situation.guests.values() if standing.name]
    tokens = mark_names(tokenize_with_keywords(text, names, lexicon), situation, text, lexicon)
    words = [as_subject(token.text) for token in tokens]
    pauses = {0: Pause.LINE} | {n: _pause(text, *pair, lexicon) for n, pair in enumerate(pairwise(tokens), 1)}
    starts = {place: pause for place, pause in pauses.items() if pause}
    for start, end in pairwise([*starts, len(tokens)]):
        clause = start
        for place in range(start + 1, end):
            before, ahead = (
                words[max(clause, place - 3) : place],
                words[place : min(end, place + _LOOK_AHEAD)],
            )
            goes_on = lexicon[talk.GOES_ON_ASKING].match(" ".join(ahead))
            if goes_on and lexicon[talk.QUESTION].match(" ".join(words[clause:place]) + " "):
                continue
            if _starts_a_clause(
                text, tokens[place - 1], tokens[place], " ".join(before), " ".join(ahead), lexicon
            ):
                starts[clause := place] = Pause.NONE
    parts = []
    for start, end in pairwise([*sorted(starts), len(tokens)] if tokens else []):
        after = text[tokens[end - 1].end : tokens[end].start if end < len(tokens) else None]
        gap = text[tokens[start - 1].end if start else 0 : tokens[start].start]
        marked = bool(re.search("[?？]", after)) or "¿" in gap
        parts.append(Part(text, tuple(tokens[start:end]), starts[start], marked=marked, lexicon=lexicon))
    return list(with_guests(parts, situation))


def _pause(text: str, before: Token, token: Token, lexicon: Lexicon) -> Pause:
    gap = text[before.end : token.start]
    if token.text in (NAMED, PLACE) or (token.text == CODE and before.text == "sent"):
        return Pause.NONE
    if "\n" in gap:
        return Pause.LINE
    if gap.strip() == "/" and before.text in (lexicon.own(talk.ABBREVIATIONS) or ()):
        return Pause.NONE  # "C/ Mayor"
    is_initial = before.end - before.start == 1 and not re.match(lexicon[talk.WORD], text[before.start])
    if gap.strip() == "." and (before.text in lexicon[talk.ABBREVIATIONS] or is_initial):
        return Pause.NONE if before.text not in ("i", "ok") and before.text.isalpha() else Pause.SENTENCE
    if re.search(r"[.!?¡¿;…。？！\u2600-\u27bf\U0001f000-\U0001faff]", gap):
        return Pause.SENTENCE
    return Pause.COMMA if re.search(r"[,，:(){}–—~|=]|\s[-/]|[-/]\s|--", gap) else Pause.NONE


def _starts_a_clause(text: str, last: Token, token: Token, before: str, ahead: str, lexicon: Lexicon) -> bool:
    if token.start == last.start or text[token.start - 1] in '-"“':
        return False
    if text[token.start : token.end] in talk.KEYWORDS and not is_shouted(text):
        return talk.keyword_may_follow(last.text, lexicon[talk.COMMON])
    if last.text in (NAMED, PLACE) and not lexicon[talk.FOR_WHOM].match(ahead):
        return True
    # "New Hope" and "12 Will Rogers Dr" are names.
    if (
        text[token.start : token.end].istitle()
        and token.end - token.start > 3
        and token.text not in ("thanks", "thank")
        and (text[last.start].isupper() or last.text.isdecimal())
        and not sharer_of(token.text)
    ):
        return False
    if lexicon[talk.ENDS_A_CLAUSE].search(f"{before} {ahead.split()[0]}"):
        return True
    return bool(lexicon[talk.STARTS_A_CLAUSE].match(ahead + " ")) and not lexicon[talk.NEEDS_MORE].search(
        before
    )
