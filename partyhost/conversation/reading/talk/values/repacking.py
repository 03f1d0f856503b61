"""Words that put a parcel right: a gift goes by itself, was not inside, or has not gone or come after all."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from partyhost.conversation.reading.english import parcels, talk
from partyhost.conversation.reading.languages import all_of, lexicon_of
from partyhost.conversation.reading.talk.meanings import Said, Situation
from partyhost.conversation.reading.talk.parts import Part
from partyhost.conversation.reading.talk.tokens import POSSESSIVE, spaced, tokenize

Read = list[tuple[Part, list[Said]]]
Key = TypeVar("Key")

# What is said of the gift that a "send apart" names.
ALONE, MISSING, ONLY = "alone", "missing", "only"
CORRECTIONS = ("send apart", "send together", "not sent", "not got")
_NAMING = ("sent", "got", "ordered", "order locally", "post")
_APART = [  # each with whether the gift is named from there on, or up to there
    (parcels.SEPARATE, "", True),
    (parcels.SEPARATE_AHEAD, "", True),
    (parcels.CAME_ALONE, ONLY, False),
    (parcels.LEFT_OUT, MISSING, False),
    (parcels.NOT_WITH_IT, MISSING, False),
    (parcels.LEFT_OUT_AHEAD, MISSING, True),
    (parcels.ONLY_AHEAD, ONLY, True),
    (parcels.GOES_ALONE, ALONE, False),
]


def with_corrections(read: Read, situation: Situation) -> Read:
    return [(part, _corrected(part, meanings, situation)) for part, meanings in read]


def with_naming(read: Read) -> Read:
    """Gives SENT and GOT the words that may name their gift, and has them wait for any splitting."""
    said = [each for _part, meanings in read for each in meanings]
    naming = " ".join(part.typed for part, meanings in read if _may_name(meanings))
    apart = next((each for each in said if each.word == "send apart"), None)
    step = next((each for each in said if each.word in ("sent", "got")), None) if apart else None

    def completed(each: Said) -> Said:
        if each is apart and step:
            return replace(each, then=completed(step))
        return replace(each, naming=naming) if each.word in _NAMING else each

    def is_taken_up(each: Said) -> bool:
        return bool(apart and each is not apart and each.word in (*CORRECTIONS, step and step.word))

    return [
        (part, [Said("chat") if is_taken_up(each) else completed(each) for each in meanings])
        for part, meanings in read
    ]


def best_named(
    text: str, names: Mapping[Key, str], *, people: bool = False, distinct: bool = False
) -> list[Key]:
    """The keys whose names share words with the text, except where another shares the same words and more.

    With `distinct`, two that share exactly the same words are both left out.
    """
    typed = _words(text, people)
    found = {key: words for key, name in names.items() if (words := typed & _words(name, people))}
    return [
        key
        for key, words in found.items()
        if not any(words < other or (distinct and words == other) for k, other in found.items() if k != key)
    ]


def _words(text: str, people: bool) -> set[str]:
    text = spaced(text, lexicon_of(text))
    words = {token.text for token in tokenize(text) if token.text != POSSESSIVE}
    # "Will" is seldom a guest, but "book" is likely the gift.
    return {
        word.removesuffix("s") for word in words - (talk.COMMON if people else all_of(parcels.NAMES_NO_GIFT))
    }


def _may_name(meanings: list[Said]) -> bool:
    words = {each.word for each in meanings}
    return bool(words & {*_NAMING}) or not words & {*CORRECTIONS, "later", "for host"}


def _corrected(part: Part, meanings: list[Said], situation: Situation) -> list[Said]:
    tags = situation.tags(part.guest) | part.tags

    def found(word: str, rest: str = "", naming: str = part.typed) -> Said:
        return Said(word, rest, guest=part.guest, sure=False, naming=naming)

    if any("offer" in each.word for each in meanings):
        return meanings
    steps = [each for each in meanings if each.word in (*_NAMING, "for host")]
    for cue, kind, is_ahead in _APART:
        if (at := cue.match(part, tags)) and not (kind == MISSING and parcels.NOT_LEFT_OUT.match(part)):
            words = part.cut(at.start) if is_ahead else part.cut(0, at.stop)
            apart = found("send apart", kind, words.typed if words else "")
            is_missing = kind == MISSING or (kind == ONLY and all(each.word != "sent" for each in steps))
            return [*steps, apart, *[Said("for host")] * is_missing]
    if parcels.TOGETHER.match(part, tags) and not steps:
        return [found("send together")]
    for cue, word in (parcels.NOT_SENT, "not sent"), (parcels.NOT_COME, "not got"):
        if not cue.match(part, tags):
            continue
        if not parcels.OF_ANOTHER.match(part):
            return [found(word), *(each for each in meanings if each.word == "for host")]
        if word == "not sent" and "shares" in tags and "NAME" in part.words:
            return [found("send apart", MISSING)]
    return meanings
