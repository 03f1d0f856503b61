"""Everything that a message says, once its greeting and signature are off."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from partyhost.conversation.reading.english import coming, requests, talk
from partyhost.conversation.reading.keywords import with_english_keywords
from partyhost.conversation.reading.languages import clear_language, lexicon_of
from partyhost.conversation.reading.words import Pause

from .cues import LIKELY, SURE, Cues
from .jokes import without_jokes
from .keywords import tokenize_with_keywords
from .meanings import Said, Situation, Standing
from .parts import Part
from .splitting import each_part, split_parts
from .tokens import NAMED, PLACE, readable_length
from .values.addresses import take_address
from .values.coming import ANSWERS, Vote, decide
from .values.gifts import take_gifts
from .values.parcels import with_parcels
from .values.repacking import Read
from .wording import Wording

_MOST_PARTS = 20
_A_PLEASANTRY = 7  # words
# What is no command: a plain answer, and a question, a need or a remark that we cannot place.
YES, NO, QUESTION, NEED, UNKNOWN = "yes", "no", "question", "need", "unknown"
_SMALL_TALK = ("chat", "later")
NOBODY = Situation({"": Standing("")})


def read_message(text: str, situation: Situation, wordings: Mapping[str, Wording]) -> list[Said]:
    lexicon = lexicon_of(text)
    if readable_length(text, lexicon) < len(text):
        return [Said(NEED, text)]
    wordings = {word: wording.in_language(lexicon, word) for word, wording in wordings.items()}
    parts = list(islice(each_part(with_english_keywords(text), situation, lexicon), _MOST_PARTS + 1))
    if len(parts) > _MOST_PARTS:
        return [Said(NEED, text)]
    if not parts:
        return [Said("commands" if text.strip() and not text.strip("?¿？❓! ") else "chat")]
    for word, wording in wordings.items():
        if (rest := wording.phrase_in(*parts, whole=True)) is not None:
            return [Said(word, rest, guest=parts[0].guest)]
    said, parts = _take_openings(parts, wordings)
    addresses, parts = take_address(without_jokes(parts), situation)
    cues = {YES: coming.YES, NO: coming.NO} | {word: wording.cues for word, wording in wordings.items()}
    scored = [_best_meanings(part, situation, cues, wordings) for part in parts]
    known = [_is_known(part, votes) for part, votes in zip(parts, scored, strict=True)]
    meanings = {vote.word for votes in scored for vote in votes} | {each.word for each in addresses}
    gifts, used = take_gifts(parts, known, situation, meanings=meanings)
    left = [pair for place, pair in enumerate(zip(parts, scored, strict=True)) if place not in used]
    votes = [vote for _part, found in left for vote in found]
    read: Read = [(part, [_said(vote, wordings) for vote in found]) for part, found in left]
    rest_said = [
        each
        for part, meanings in with_parcels(read, situation)
        for each in meanings
        or [Said(_unplaced(part, situation.tags(part.guest)), part.typed, guest=part.guest)]
        if each.word not in ("in", "out", "maybe")
    ]
    unclear = any(each.word in ("about", NEED) for each in rest_said)
    answers = decide([vote for vote in votes if vote.word in ANSWERS], parts, situation, unclear=unclear)
    return list(dict.fromkeys([*answers, *said, *gifts, *addresses, *rest_said]))


def _unplaced(part: Part, tags: Collection[str]) -> str:
    """What to call a part that gives no command."""
    # It only rounds off a question: "when is it, by the way?"
    if (
        part.marked
        and part.pause == Pause.COMMA
        and not part.strange_words
        and not replace(part, marked=False).asked
    ):
        return "chat"
    if part.asked:
        return QUESTION
    is_foreign = (
        not any(word in part.lexicon[talk.COMMON] for word in part.words) and not part.typed.isascii()
    )
    is_foreign &= not re.search(part.lexicon[talk.WORD], part.typed)
    return NEED if is_foreign or requests.NEED.match(part, tags) else UNKNOWN


def answer_to_check(text: str) -> tuple[str, str]:
    """YES, NO or "" for how the message starts, and the rest of it."""
    answer, end = "", 0
    for part in each_part(text, NOBODY):
        yes, no = (cues.score(part, ()).points for cues in (coming.YES, coming.NO))
        word = YES if yes > no else NO
        if max(yes, no) <= LIKELY or (part.strange_words and max(yes, no) < LIKELY + 3):
            if not answer and part.words in (("oh",), ("sorry",), ("oops",), ("thanks",), ("lol",)):
                continue
            break
        answer, end = word if answer in ("", word) else NO, part.end
    rest = text[end:].lstrip(" ,.!-\n")
    later = (part for part in split_parts(text, NOBODY) if part.start >= end) if answer == YES else ()
    return "" if any(map(coming.TAKES_BACK.match, later)) else answer, rest


def language_written_in(text: str, names: Collection[str] = ()) -> str:
    """A language's code when the message is clearly in it, and otherwise "". `names` tell nothing."""
    text = with_english_keywords(text)
    for token in reversed(tokenize_with_keywords(text, (), lexicon_of(text))):
        if token.text in (NAMED, PLACE):
            text = text[: token.start] + text[token.end :]
    return clear_language(text, names)


def may_spoil(text: str, gifts: Sequence[str]) -> bool:
    """Whether it seems to be about a gift, or uses a word from the name of one of these."""
    parts = split_parts(text, Situation(NOBODY.guests, things=tuple(gifts)))
    return any("THING" in part.words or requests.SPOILER.match(part) for part in parts)


def asks_of_arrangements(text: str) -> bool:
    """Whether it is only a question of time, place or company, in which no thing can be named."""
    parts = [part for part in split_parts(text, NOBODY) if not requests.GREETING.match(part)]
    return bool(parts) and all(map(requests.ARRANGEMENTS.match, parts))


def _take_openings(parts: Sequence[Part], wordings: Mapping[str, Wording]) -> tuple[list[Said], list[Part]]:
    said, left, end = [], [], 0
    for part in parts:
        if part.start < end:
            continue
        for word, wording in wordings.items():
            if found := wording.opening(part):
                said.append(Said(word, wording.rest(found["rest"].strip()), guest=part.guest))
                end = len(part.source) if wording.takes_all else found.end()
                break
        else:
            left.append(part)
    return said, left


def _best_meanings(
    part: Part, situation: Situation, cues: Mapping[str, Cues], wordings: Mapping[str, Wording]
) -> list[Vote]:
    """The part's best meaning, and any that rest on other words of it. "for host" may share words."""
    for word, wording in wordings.items():
        if (len(part.words) > 1 or part.typed.isupper()) and wording.phrase_in(part) is not None:
            return [Vote(word, SURE, part)]
    tags = situation.tags(part.guest)
    scores = sorted(
        ((word, each.score(part, tags)) for word, each in cues.items()), key=lambda s: -s[1].points
    )
    # A pleasant word does not make a long complaint into banter.
    is_need = len(part.words) > _A_PLEASANTRY and requests.NEED.match(part)
    votes: list[Vote] = []
    taken: set[int] = set()
    for word, score in scores:
        if score.points < LIKELY or (word in _SMALL_TALK and votes) or (word == "chat" and is_need):
            continue
        if word == "for host" or not taken.intersection(score.places):
            votes.append(Vote(word, score.points, part))
            taken |= set() if word == "for host" else {*score.places}
    return votes


def _is_known(part: Part, votes: Sequence[Vote]) -> bool:
    """Whether it is surely no gift's name. "Cute" is only a pleasantry, but "a cute teapot" is a teapot."""
    if [vote.word for vote in votes] == ["chat"]:
        at = requests.CHAT.score(part, ()).places
        return not any(map(part.lexicon.is_strange, part.words[at.stop :])) or bool(
            requests.WISHES_WELL.match(part)
        )
    return any(vote.word != YES or len(part.words) < 3 for vote in votes)


def _said(vote: Vote, wordings: Mapping[str, Wording]) -> Said:
    wording = wordings.get(vote.word)
    rest = wording.phrase_in(vote.part) if wording else ""
    rest = wording.rest(vote.part.typed) if rest is None and wording and wording.quotes else rest
    return Said(
        vote.word, rest or "", guest=vote.part.guest, sure=vote.points >= SURE or vote.word in _SMALL_TALK
    )
