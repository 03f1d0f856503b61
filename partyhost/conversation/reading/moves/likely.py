"""The move that a reply probably means, when it is not sure. It is only ever made after a check."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice

from partyhost.conversation.prompt import Option
from partyhost.conversation.reading import english
from partyhost.conversation.reading.english import turns
from partyhost.conversation.reading.lexicon import ENGLISH
from partyhost.conversation.reading.talk.message import NOBODY
from partyhost.conversation.reading.talk.parts import Part
from partyhost.conversation.reading.talk.splitting import each_part
from partyhost.conversation.reading.words import split_reply, texts_of

from .answers import understand
from .by_sound import respelt
from .choosing import TARGETS, choose
from .clues import Clue, Kind, Scanner
from .glossing import gloss
from .grammar import Asked
from .outcomes import Ambiguous, Understood

_MOST_PARTS = 8
_LONGEST_PART = 60  # words
_MOST_WORDS_MENDED = 4
_MENTION, _CHOICE = 1, 2


def likely_option(text: str, asked: Asked) -> Option | None:
    text = asked.own_words(text)
    # 밥 is rice as well as Bob, so the rest must be beyond doubt.
    if (named := respelt(text, asked)) and (
        named.is_plain or isinstance(understand(named.text, asked), Understood)
    ):
        text = named.text
    # Where a name is also a word, the check is for the name.
    texts = gloss(text, asked).texts
    return next(filter(None, (_likeliest(each, asked) for each in texts)), None)


def _likeliest(text: str, asked: Asked) -> Option | None:
    """The one option that the reply's strongest parts point to. A correction cancels what came before."""
    rest = each_part(text, NOBODY, ENGLISH)
    parts = list(islice(rest, _MOST_PARTS + 1))
    if declined := _declined(chain(parts, rest), asked):
        return declined
    if len(parts) > _MOST_PARTS or any(len(part.words) > _LONGEST_PART for part in parts):
        return None
    scanner = Scanner(asked)
    votes: list[tuple[int, Option]] = []
    wants = False
    for part in parts:
        if corrects := bool(turns.SECOND_THOUGHTS.match(part)):
            votes = [(_MENTION - 1, option) for _strength, option in votes]
        if turns.NO_STEALING.match(part) and not turns.NOT_NOW.match(part):
            votes += [(_MENTION, o) for o in asked.prompt.options if o.move == asked.prompt.safe]
        if not (own := _what_is_wanted(part)):
            continue
        clues = _clues(own, scanner)
        is_choice = bool(turns.WANTS.match(own) or turns.FROM_THE_PILE.match(own)) or any(
            clue.kind is Kind.VERB for clue in clues
        )
        wants |= bool(turns.CLAIMS.match(own)) or any(clue.kind is Kind.VERB for clue in clues)
        if turns.COUNTS.match(own) or not (is_choice or turns.ALONE.match(own)):
            clues = [clue for clue in clues if clue.kind is not Kind.NUMBER]
        if option := _option(clues, own, asked):
            is_bare = all(clue.kind in TARGETS for clue in scanner.scan(split_reply(own.typed), things=True))
            # A name before a comma is being spoken to.
            is_called = (
                option.player and is_bare and part is parts[0] and len(parts) > 1 and not own.words[1:]
            )
            is_called = (
                is_called and any(clue.kind is Kind.PLAYER for clue in clues) and len(parts[1].words) > 2
            )
            if is_choice or (corrects and votes) or ((is_bare or not _is_a_remark(own)) and not is_called):
                votes.append((_CHOICE if is_choice else _MENTION, option))
            elif not votes:
                votes.append((_MENTION - 1, option))
    strongest = max((strength for strength, _option in votes), default=0)
    best = {option for strength, option in votes if strength == strongest}
    return best.pop() if len(best) == 1 and (strongest or wants) else None


def _declined(parts: Iterable[Part], asked: Asked) -> Option | None:
    """The option that declines, such as KEEP, when the reply says nothing but no and thanks."""
    declines = False
    for part in parts:
        if turns.DECLINES.match(part) and not part.asked:
            declines = True
        elif texts_of(split_reply(part.typed)) not in english.THANKS:
            return None
    if not declines:
        return None
    return next((o for o in asked.prompt.options if o.move.action == asked.grammar.no_action), None)


def _what_is_wanted(part: Part) -> Part | None:
    """The part as far as any "not" or "instead of", unless it only wonders or speaks of somebody else."""
    if (part.asked and not turns.POLITE.match(part)) or turns.NOT_NOW.match(part):
        return None
    denial = turns.DENIAL.match(part)
    return part.cut(0, denial.start) if denial else part


def _is_a_remark(part: Part) -> bool:
    return len(part.lines[-1][1]) > 2 or bool(turns.ONLY_REMARKS.match(part))


def _clues(part: Part, scanner: Scanner) -> list[Clue]:
    words = split_reply(part.typed)
    # Among many words, one is always a slip away from something.
    for tried in [words, scanner.mend(words)] if len(words) <= _MOST_WORDS_MENDED else [words]:
        if clues := [c for c in scanner.scan(tried, things=True) if c.kind in (Kind.VERB, *TARGETS)]:
            break
    return [clue for clue in clues if clue.text != "one" or len(words) == 1]


def _option(clues: Sequence[Clue], part: Part, asked: Asked) -> Option | None:
    targets = [clue for clue in clues if clue.kind in TARGETS]
    if "open" in asked.grammar.verbs and turns.FROM_THE_PILE.match(part):
        clues = [Clue(Kind.VERB, text="open"), *(clue for clue in targets if clue.kind is Kind.NUMBER)]
    verbs = [clue for clue in clues if clue.kind is Kind.VERB]
    # The verb goes first, since only a sure move minds whether "Cleo" could be its subject.
    reading = choose([*verbs, *(clue for clue in clues if clue.kind in TARGETS)], asked) if clues else None
    if isinstance(reading, Understood):
        return next(option for option in asked.prompt.options if option.move == reading.move)
    if isinstance(reading, Ambiguous) and len(reading.candidates) == 1:
        return reading.candidates[0]
    # OPEN and STEAL never stand in for each other, but "keep" or "swap" may be loosely meant.
    is_loose = verbs and targets and all(verb.text not in ("open", "wrapped", "steal") for verb in verbs)
    return _option(targets, part, asked) if is_loose else None
