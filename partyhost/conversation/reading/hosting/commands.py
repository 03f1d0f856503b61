"""From a host's message, without its wrapping, to the command that it gives."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from partyhost.conversation.reading import spelling
from partyhost.conversation.reading.english.hosting import cues, relays
from partyhost.conversation.reading.keywords import with_english_keywords
from partyhost.conversation.reading.languages import lexicon_of, likeliest_first
from partyhost.conversation.reading.lexicon import ENGLISH
from partyhost.conversation.reading.talk.cues import LIKELY, SURE
from partyhost.conversation.reading.talk.message import NOBODY
from partyhost.conversation.reading.talk.parts import Part
from partyhost.conversation.reading.talk.splitting import each_part
from partyhost.conversation.reading.talk.tokens import tokenize
from partyhost.conversation.reading.words import Pause, tightened

from .instructions import Gathering, Instruction
from .mentions import Marked, Mention, Names
from .relays import is_dictated, read_relay

_MOST_PARTS = 8
_MOST_WORDS = 200
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_KEYWORDS = frozenset(word.upper() for word in cues.CUES)


def read_instruction(text: str, gathering: Gathering) -> Instruction | None:
    text, names = tightened(text), Names(gathering.names)
    if relay := read_relay(text, gathering, names):
        return relay
    lexicons = likeliest_first(text)
    for lexicon in lexicons:
        if found := lexicon[relays.NEW_GUEST].match(text):
            return Instruction("invite", found["name"], address=found["address"])
    # With words after it, a keyword is read by its own language's cues, which know what may follow.
    if (keyword := with_english_keywords(text, _KEYWORDS)).strip(" .!¡~") in _KEYWORDS:
        text, lexicons = keyword, [ENGLISH]
    if tokenize(text)[_MOST_WORDS:]:
        return None
    clauses: list[Part] = []
    pauses = 0
    for clause in each_part(_THOUSANDS.sub("", text), NOBODY, ENGLISH):
        clauses.append(clause)
        pauses += bool(clause.pause)
        if pauses > 2 * _MOST_PARTS:
            return None
    readings = (
        _read(text, [replace(e, lexicon=each) for e in clauses], gathering, names) for each in lexicons
    )
    likely = None
    for reading in filter(None, readings):
        if reading.sure:
            return reading
        likely = likely or reading
    return likely


def _read(text: str, clauses: list[Part], gathering: Gathering, names: Names) -> Instruction | None:
    """The command in the clauses, by the cues of their `lexicon`."""
    parts = list(islice(_parts(clauses, gathering, names), _MOST_PARTS + 1))
    if parts[_MOST_PARTS:]:
        return None
    votes = [(vote, each) for each in parts if (vote := _best(each.part, gathering))]
    votes = [(vote, each) for vote, each in votes if not (parts[1:] and cues.INTERJECTION.match(each.part))]
    if not votes:
        return None
    (points, word), chosen = max(votes, key=lambda vote: vote[0][0] >= SURE)
    others = [each for each in parts if each is not chosen]
    is_hedged = any(cues.SECOND_THOUGHTS.match(each.part) for each in others)
    mentions = [*(chosen.mentions or _referred_to(chosen, others)), *_listed_beside(chosen, parts)]
    absent = [each for each in parts if word == "begin" and cues.ABSENT.match(each.part)]
    mentions += [mention for each in absent for mention in each.mentions or _referred_to(each, parts)]
    also = [other for (score, other), _part in votes if score >= SURE and other != word]
    also += ["tell"] if chosen.part.lexicon[relays.AND_TELL_ALL].search(text) else []
    if word == "who":
        return Instruction(word)
    if word in ("rematch", "time"):  # Any of her words may name the game, or give the time.
        return Instruction(word, text, sure=points >= SURE and not is_hedged)
    return Instruction(
        word,
        _particulars(word, chosen.part),
        guests=tuple(dict.fromkeys(each.guests[0] for each in mentions if len(each.guests) == 1)),
        sure=points >= SURE and not is_hedged,
        namesakes=next((each.guests for each in mentions if each.guests[1:]), ()),
        myself=bool(cues.MYSELF.match(chosen.part)),
        everyone=bool(cues.EVERYONE.match(chosen.part)),
        without=bool(cues.WITHOUT.match(chosen.part) or (absent and mentions)),
        table=max(each.table for each in parts),
        also=next(iter(also), ""),
    )


def without_name(text: str, party: str) -> str:
    """The party's name in front is dropped. Further on it becomes "the game", unless it is for her guests."""
    name = rf"(?<!\w)(?:the\s+)?{re.escape(party)}(?!\w)"
    text = re.sub(rf"(?i)^\W*(?:for\s+)?{name}[\s:,)]*(?=\S)", "", text)
    if is_dictated(text):
        return text
    return re.sub(rf"(?i){name}", "the game", re.sub(rf"(?i)\s+(?:for|to|at|in)\s+{name}", "", text))


def only_acknowledges(text: str) -> bool:
    return {token.text for token in tokenize(text, lexicon_of(text))} - {"thanks"} == {"ok"}


def _parts(clauses: list[Part], gathering: Gathering, names: Names) -> Iterator[Marked]:
    """The clauses with names marked, and joined again where one command spans several.

    The splitter cuts "remind those who have not answered" before "who".
    """
    runs: list[list[Part]] = []
    for part in (_mended(each, names) for each in clauses):
        if runs and part.pause == Pause.NONE and part.words[0] == "who":
            runs[-1][-1] = replace(part, tokens=runs[-1][-1].tokens + part.tokens)
        elif runs and part.pause == Pause.NONE:
            runs[-1].append(part)
        else:
            runs.append([part])
    for run in runs:
        cut = [names.mark(part) for part in run]
        if cut[1:]:
            whole = names.mark(replace(run[-1], tokens=tuple(token for part in run for token in part.tokens)))
            best = _best(whole.part, gathering)
            if best and all(best[0] >= (_best(each.part, gathering) or (0, ""))[0] for each in cut):
                cut = [whole]
        yield from cut


def _mended(part: Part, names: Names) -> Part:
    """With a mistyped command corrected. It is then marked as a question, so that it gets a check."""
    for place, token in enumerate(part.tokens if part.lexicon is ENGLISH else ()):
        near = spelling.meant(token.text, cues.OFTEN_MISTYPED, cues.NOT_MISTYPED)
        is_a_slip = len(near) == 1 and token.text[4:] and not token.text.startswith(near[0])
        if is_a_slip and part.lexicon.is_strange(token.text) and not names.at([token]):
            tokens = (*part.tokens[:place], token._replace(text=near[0]), *part.tokens[place + 1 :])
            return replace(part, tokens=tokens, marked=True)
    return part


def _best(part: Part, gathering: Gathering) -> tuple[int, str] | None:
    """The score and key of the part's best command, if that is at least likely."""
    table = part.lexicon.own(cues.CUES) or cues.CUES
    scores = [(each.own_score(part, gathering.tags).points, word) for word, each in table.items()]
    points, word = max(scores, key=lambda score: score[0])
    if points < LIKELY:
        return None
    # "Pause?" wonders, where "can you pause?" asks.
    is_mended = any(
        token.text in cues.OFTEN_MISTYPED and token.text not in part.typed.lower() for token in part.tokens
    )
    if part.marked and (len(part.words) < 3 or is_mended) and word not in ("who", "needs", "commands"):
        points = min(points, SURE - 1)
    return points, word


def _referred_to(chosen: Marked, others: list[Marked]) -> list[Mention]:
    """Whom a pronoun stands for, as in "Dev is asleep, skip him"."""
    mentions = [mention for each in others for mention in each.mentions]
    return mentions if cues.REFERS_BACK.match(chosen.part) and len(mentions) == 1 else []


def _listed_beside(chosen: Marked, parts: list[Marked]) -> list[Mention]:
    """Names in parts of their own, as in "SKIP: Dev" and "remind Ann, Ben and Cleo"."""
    place = parts.index(chosen)
    listed = [each for each in parts[:place] if cues.NAMES_FIRST.match(each.part)]
    listed += [each for each in parts[place + 1 :] if cues.ONLY_NAMES.match(each.part)]
    return [mention for each in listed for mention in each.mentions]


def _particulars(word: str, part: Part) -> str:
    """The number in a BUDGET, or whatever may be the name of somebody who is not on the list."""
    if word == "budget":
        return "".join(filter(str.isdecimal, part.typed))
    if word == "invite" and (own := part.lexicon.own(cues.STRANGER)):
        found = own.fullmatch(part.typed)
        return found["name"] if found and "NAME" not in part.words else ""
    unknown = [
        token for token in part.tokens[1:] if part.lexicon.is_strange(token.text) and token.text.islower()
    ]
    is_name = word == "invite" and unknown and part.words[0] == "invite"
    return part.source[unknown[0].start : unknown[-1].end] if is_name else ""
