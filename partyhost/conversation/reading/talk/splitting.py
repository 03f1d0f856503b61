"""The one step that cuts a message into parts."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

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

_LOOK_BACK, _LOOK_AHEAD = 3, 4  # words


def split_parts(text: str, situation: Situation, lexicon: Lexicon | None = None) -> list[Part]:
    """By line, sentence, comma and keyword, and where a new clause starts with no punctuation."""
    return list(each_part(text, situation, lexicon))


def each_part(text: str, situation: Situation, lexicon: Lexicon | None = None) -> Iterator[Part]:
    """The same parts one by one, for a caller that may stop before the end of a long message."""
    lexicon = lexicon or lexicon_of(text)
    names = [standing.name for standing in situation.guests.values() if standing.name]
    tokens = mark_names(tokenize_with_keywords(text, names, lexicon), situation, text, lexicon)
    return with_guests(_parts(text, tokens, lexicon), tokens, situation)


def _parts(text: str, tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[Part]:
    ends = chain(_starts(text, tokens, lexicon), [(len(tokens), Pause.NONE)])
    for (start, pause), (end, _next_pause) in pairwise(ends):
        after = text[tokens[end - 1].end : tokens[end].start if end < len(tokens) else None]
        gap = text[tokens[start - 1].end if start else 0 : tokens[start].start]
        marked = "?" in after or "？" in after or "¿" in gap
        yield Part(text, tuple(tokens[start:end]), pause, marked=marked, lexicon=lexicon)


def _starts(text: str, tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[tuple[int, Pause]]:
    """The place of each part's first token, and the pause before it."""
    start, pause = 0, Pause.LINE
    for end in range(1, len(tokens) + 1):
        next_pause = _pause(text, tokens[end - 1], tokens[end], lexicon) if end < len(tokens) else Pause.LINE
        if next_pause:
            yield start, pause
            for place in _clause_starts(text, tokens[start:end], lexicon):
                yield start + place, Pause.NONE
            start, pause = end, next_pause


def _clause_starts(text: str, tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[int]:
    """The places where a new clause starts, among tokens that have no punctuation between them."""
    words, clause = [as_subject(token.text) for token in tokens], 0
    goes_on_asking, question = lexicon[talk.GOES_ON_ASKING], lexicon[talk.QUESTION]
    for place in range(1, len(tokens)):
        before = " ".join(words[max(clause, place - _LOOK_BACK) : place])
        ahead = " ".join(words[place : place + _LOOK_AHEAD])
        if _starts_a_clause(text, tokens[place - 1], tokens[place], before, ahead, lexicon) and not (
            goes_on_asking.match(ahead) and question.match(" ".join(words[clause:place]) + " ")
        ):
            clause = place
            yield place


def _pause(text: str, before: Token, token: Token, lexicon: Lexicon) -> Pause:
    gap = text[before.end : token.start]
    if gap in ("", " ") or token.text in (NAMED, PLACE) or (token.text == CODE and before.text == "sent"):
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
    typed = text[token.start : token.end]
    if typed in talk.KEYWORDS and not is_shouted(text):
        return talk.keyword_may_follow(last.text, lexicon[talk.COMMON])
    if last.text in (NAMED, PLACE) and not lexicon[talk.FOR_WHOM].match(ahead):
        return True
    # "New Hope" and "12 Will Rogers Dr" are names.
    if (
        typed.istitle()
        and len(typed) > 3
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
