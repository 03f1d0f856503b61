"""One answer to the invitation for each guest, from all that a message says about it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from partyhost.conversation.reading.english import coming, talk
from partyhost.conversation.reading.talk.cues import SURE
from partyhost.conversation.reading.talk.meanings import Said, Situation
from partyhost.conversation.reading.talk.parts import Part

ANSWERS = ("in", "out", "maybe", "yes", "no")
_AS_AN_ANSWER = {"yes": "in", "no": "out"}
# What is said after "but" or "sorry" is the answer, and what came before was manners.
_AFTER_REGRET = 4


class Vote(NamedTuple):
    word: str
    points: int
    part: Part


def decide(
    votes: Sequence[Vote], parts: Sequence[Part], situation: Situation, *, unclear: bool
) -> list[Said]:
    """`unclear` is for a message that also asks what this is, or that has words we cannot place."""
    # "Out... only kidding" leaves nothing of what came before.
    since = max((part.start for part in parts if coming.RETRACTS.match(part)), default=0)
    votes = [vote for vote in votes if vote.part.start >= since]
    by_guest: dict[str, list[Vote]] = defaultdict(list)
    for vote in votes:
        if vote.word not in _AS_AN_ANSWER or "rsvp" in situation.tags(vote.part.guest):
            by_guest[_whose(vote, situation)].append(vote)
    if len(by_guest) > 1 and (of_all := by_guest.pop("", None)):
        # "We're in, but Tim can't" is about the rest of them.
        by_guest |= {guest: of_all for guest in situation.guests if guest not in by_guest}
    decided = [_decided(guest, by_guest[guest], parts, unclear) for guest in sorted(by_guest)]
    return [said for said in decided if said]


def _whose(vote: Vote, situation: Situation) -> str:
    """A yes counts for all who share a phone. "I can't come" does not."""
    singular = {"i", "me", *(vote.part.lexicon.own(talk.FIRST_PERSON) or ())}
    is_own = len(situation.guests) > 1 and vote.word in ("out", "maybe") and singular & {*vote.part.words}
    return vote.part.guest or (situation.owner if is_own else "")


def _decided(guest: str, votes: Sequence[Vote], parts: Sequence[Part], unclear: bool) -> Said | None:
    def weight(vote: Vote) -> tuple[int, int]:
        turns = vote is not votes[0] and coming.REGRET.match(vote.part)
        return vote.points + (_AFTER_REGRET if turns else 0) - (vote.word in _AS_AN_ANSWER), vote.part.start

    best = max(votes, key=weight)
    word = _AS_AN_ANSWER.get(best.word, best.word)
    agreeing = {vote.part.start for vote in votes if _AS_AN_ANSWER.get(vote.word, vote.word) == word}
    opposed = [vote for vote in votes if vote.part.start not in agreeing]
    if any(weight(vote)[0] >= weight(best)[0] - 1 and vote.part.start > best.part.start for vote in opposed):
        return None
    after = [part for part in parts if part.start > best.part.start and part.start not in agreeing]
    if word == "in" and coming.WISHFUL.match(best.part) and any(map(coming.REGRET.match, after)):
        return Said("maybe" if opposed and opposed[-1].word == "maybe" else "out", guest=guest, sure=False)
    if word == "in" and any(coming.CONDITION.match(part) for part in parts if part.start not in agreeing):
        return Said("maybe", guest=guest, sure=False)
    hedged = any(coming.SECOND_THOUGHTS.match(part) for part in after if part.guest == best.part.guest)
    if word == "out" and not coming.REGRET.match(best.part):
        hedged |= any(coming.SUPPOSING.match(part) for part in parts if part.end <= best.part.start)
    is_plain = all(vote.word in _AS_AN_ANSWER for vote in votes if vote.points >= SURE)
    sure = best.points + len(agreeing) - 1 >= SURE and not (opposed or hedged or (unclear and is_plain))
    return Said(word, guest=guest, sure=sure)
