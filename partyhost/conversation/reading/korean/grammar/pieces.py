"""Cuts a word, or several that were typed with no spaces, into its stems and endings."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from partyhost.conversation.reading.korean import forms

from . import endings, vocabulary

Pieces = tuple[tuple[str, str], ...]  # each as it was typed, and in plain form

_LONGEST_WORD = 30
_START, _NOUN, _VERB, _GLUED = range(4)
_OPENING = re.compile("(?:[제내]?선물(?:은|로는?|으로는?)|저희?[는도]|나[는도]|주소는)(?=..)")
# After a noun that we do not know, these verbs are known for verbs even when they are short.
_LIGHT_VERBS = ("하다", "되다", "있다", "없다", "같다", "싶다", "않다", "주다", "드리다")
# Too many nouns end in these.
_WEAK = re.compile(
    "[인일여영유염용엔들씨께다당]|[이예에][영유]|이[라에니]|[고구네래]|세요|거든|라서|여서|[이에예]"
)
# How a verb that we do not know ends. A digit stands for a syllable with a final: 1 ㄴ, 2 ㄹ, 3 ㅆ, 4 other.
_UNKNOWN_VERBS = {
    "-까": "(?:나요|[12]까요?|1가요?|냐|4니까)",
    "-서": "(?:[아어해워져려라파빠나와가봐쳐]서|니까)요?",
    "-는데": "(?:1데|지만)요?",
    "-면": "[으다려하되가오보지나리]면",
    "-고": "(?:3|[하되먹])고",
    "-ㄹ게": "(?:2[게께래]|려고|2[거꺼](?:야|[예에]요))요?",
    "-어": r"(?:3.{1,3}|..다|[1-4][다어아네지나니]|[워져려여해돼봐줘쳐켜겨혀파빠퍼뻐네]"
    r"|[어아워]라|다니|라니|[어아여]야|[하되]나|[하보먹지]자|[라려]구|1듯|야지|잖아|더라|구나|거든|1지"
    r"|[하되가오보지리기우프쁘]다|2[듯까])요?|[아어와가세게래라러나대고구데]요|죠",
}
_ENDS = {plain: re.compile(f"(?:{pattern})$") for plain, pattern in _UNKNOWN_VERBS.items()}


class _Piece(NamedTuple):
    typed: str
    plain: str
    kind: int


def pieces(word: str, is_glued: bool) -> Pieces:
    """`is_glued` when it follows a number or Latin letters with no space, as 가 does in "Cleo가"."""
    if re.match("[ㄱ-ㅣ]", word):
        # ㅋㅋㅋ is ㅋ, and ㅇㅋㅇㅋ is ㅇㅋ.
        once = re.sub(r"(..?)\1+", r"\1", word[:_LONGEST_WORD])
        return ((word, vocabulary.CRIES.get(once) or vocabulary.CRIES.get(once[0], "아")),)
    return _cut(word, is_glued) if len(word) <= _LONGEST_WORD else ((word, word),)


@lru_cache(maxsize=4096)
def _cut(word: str, is_glued: bool) -> Pieces:
    known = (is_glued and _known(word, _GLUED, "")) or _known(word, _START, "")
    if known:
        return tuple((piece.typed, piece.plain) for piece in known)
    if cry := vocabulary.CRIES.get(re.sub(r"^(..?)\1+$", r"\1", word)):
        return ((word, cry),)
    if opening := _OPENING.match(word):
        return _cut(opening[0], False) + _cut(word[opening.end() :], False)
    if _is_goods(word):
        return ((word, word),)
    tails = [(word[:cut], tail) for cut in range(1, len(word)) if (tail := _tail(word[:cut], word[cut:]))]
    found = next((each for each in tails if _is_goods(each[0])), None)
    if not found:
        ending = _ending_of(word)
        found = next((each for each in tails if not ending or _outweighs(each[1])), None)
        if not found:
            return ((word, f"{word} {'-었 ' * forms.is_past(word)}{ending}" if ending else word),)
    return ((found[0], found[0]), *((piece.typed, piece.plain) for piece in found[1]))


def _outweighs(tail: tuple[_Piece, ...]) -> bool:
    """Whether it is a better guess than a verb that we do not know: 먹어야지 is not 먹어 with 야 and 지."""
    return len(tail[0].typed) > 1 or (len(tail) > 1 and tail[0].plain not in ("-이다 -어", "-을", "-은"))


def _is_goods(word: str) -> bool:
    return any(word[-size:] in vocabulary.GOODS for size in range(1, 5))


def _tail(noun: str, rest: str) -> tuple[_Piece, ...]:
    """What follows a noun that we do not know, if it is unlikely to be the end of that noun."""
    if not (tail := _known(rest, _NOUN, noun[-1])):
        return ()
    typed, plain, kind = tail[0]
    if plain.startswith("-"):
        is_clear = not _WEAK.fullmatch(typed) or typed == "이" or _is_goods(noun)
        is_clear &= endings.may_follow(noun, typed) or _is_goods(noun)
    elif kind == _VERB:
        is_clear = len(typed) > 2 or (plain.startswith(_LIGHT_VERBS) and len(rest) > 1 and typed != "주기")
        is_clear |= _is_goods(noun) and len(rest) > 1
    else:
        is_clear = plain in ("안", "못") and tail[-1].kind == _VERB and len(rest) > 2
    return tail if is_clear else ()


def _ending_of(word: str) -> str:
    end = word[-4:]
    finals = "".join({"": c, "ㄴ": "1", "ㄹ": "2", "ㅆ": "3"}.get(forms.final_of(c), "4") for c in end)
    return next((plain for plain, ends in _ENDS.items() if ends.search(end) or ends.search(finals)), "")


@lru_cache(maxsize=8192)
def _known(text: str, after: int, last: str) -> tuple[_Piece, ...]:
    """The text in the fewest pieces that we know, or in none. `last` is the syllable before it."""
    best: tuple[_Piece, ...] = ()
    for piece in _first_pieces(text, after, last):
        rest = text[len(piece.typed) :]
        if not rest:
            return (piece,)
        if (others := _known(rest, piece.kind, piece.typed[-1])) and (
            not best or len(others) < len(best) - 1
        ):
            best = (piece, *others)
    return best


def _first_pieces(text: str, after: int, last: str) -> Iterator[_Piece]:
    verbs, starts = _verbs(), _starts()
    size = 0
    while size < len(text) and text[: size + 1] in starts:
        size += 1
    for head in (text[:end] for end in range(size, 0, -1)):
        if (plain := endings.AFTER_A_NOUN.get(head)) and _may_be_glued(head, after, last):
            yield _Piece(head, plain, _VERB if plain.startswith("-이다") else _NOUN)
        if after == _GLUED:
            continue
        if after == _START and (plain := vocabulary.CRIES.get(head)):
            yield _Piece(head, plain, _VERB)
        plain = vocabulary.WORDS.get(head) or (head if head in vocabulary.GOODS else "")
        # After a noun, 한 is a form of 하다 and not "about".
        if plain and (head, after) != ("한", _NOUN):
            yield _Piece(head, plain, _NOUN)
        for verb, its_endings in verbs.get(head, ()):
            # A last syllable is too easily a verb by chance: 휴가, 야자.
            if after != _START and not (text[1:] or last in "안못" or verb in _LIGHT_VERBS or text in "봐마"):
                continue
            for end in range(min(len(text), len(head) + endings.LONGEST), len(head) - 1, -1):
                if ending := its_endings.get(text[len(head) : end]):
                    # "Thanks" and "sorry" are words that English has, and have no endings there.
                    is_bare = verb.isascii() and ending != "-대"
                    yield _Piece(text[:end], verb if is_bare else f"{verb} {ending}", _VERB)


def _may_be_glued(ending: str, after: int, last: str) -> bool:
    if after == _START:
        return ending.startswith(
            ("입니", "이고", "이구", "이에요", "이예요", "예요", "에요", "이요", "짜리", "으로")
        )
    if ending[-1] in "영유여염" and after != _GLUED:
        return False  # 이유 is a word
    return after == _GLUED or (after == _NOUN and (ending == "요" or endings.may_follow(last, ending)))


@cache
def _verbs() -> dict[str, list[tuple[str, dict[str, str]]]]:
    """By each shape of a stem: the verb in plain form, and the endings that the shape takes."""
    verbs = defaultdict(list)
    for stem, verb in vocabulary.VERBS.items():
        honoured = forms.conjugate(stem, ["으시"])[0]
        for each, plain in (stem, verb), (honoured, verb if verb.isascii() else f"{verb} -시"):
            for shape, its_endings in endings.shapes(each):
                verbs[shape].append((plain, its_endings))
    return dict(verbs)


@cache
def _starts() -> frozenset[str]:
    heads = [*_verbs(), *endings.AFTER_A_NOUN, *vocabulary.CRIES, *vocabulary.WORDS, *vocabulary.GOODS]
    return frozenset(head[:end] for head in heads for end in range(1, len(head) + 1))
