"""What a message says in a draw, in the light of what we last wrote to its sender."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from partyhost.conversation.incoming.commands.santa import own_words, replies
from partyhost.conversation.incoming.commands.santa.replies import commands_in, says, words_of
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.models import Check, SantaNote
from partyhost.conversation.outgoing import memos
from partyhost.conversation.reading import Said, answer_to_check
from partyhost.conversation.reading.english.santa import cues, openings
from partyhost.conversation.reading.languages import lexicon_of
from partyhost.conversation.reading.santa.dictating import clauses, dictated, opens_with_keyword
from partyhost.conversation.reading.santa.leaving import gives_a_reason
from partyhost.conversation.reading.santa.noting import question_about
from partyhost.conversation.reading.santa.typed import Circle, called, names
from partyhost.conversation.reading.santa.wishing import likely_wish, no_longer_wanted, one_more
from partyhost.conversation.reading.talk.message import NEED, NOBODY, QUESTION, UNKNOWN, YES
from partyhost.conversation.reading.talk.splitting import split_parts
from partyhost.conversation.santa import notes, stand_ins
from partyhost.parties.models import Guest, Pairing, Party
from partyhost.parties.santa import pairings

_ABOUT_THEIR_MATCH = {"ask", "bought", "sent", "ordered", "order locally", "post"}
# "Hey Santa, who do I have?" is put to us.
_FOR_US = {"match", "limit", "when", "rules", "commands", "in", "out", "seen"}
_OF_A_GIVER = {"bought", "not bought", "sent", "ordered", "match", "wishes"}
_SHORT_REPLY_WORDS = 4


def meanings(
    context: MessageContext, words: str, check: Check | None, usual: Callable[[str], list[Said]]
) -> list[Said]:
    """The commands in a message to a draw. `usual` reads words as they would be read in any party."""
    whole = words
    if context.named and words == context.words:
        words = context.unwrapped(context.text)
    # Unless they agree to our check, they may be putting their answer to a note another way.
    passed_over = check.message_id if check and answer_to_check(context.words)[0] != YES else None
    note = own_words.last_note(context, passed_over)
    # The usual reading gets the name in front too, as in "Tim got his gift". A note does not.
    reader = _Reader(context, lambda text: usual(whole if text == words else text), note)
    said = reader.read(words)
    context.named = context.named or _giver_meant(context, words, said)
    said = [_with_writer(context, each, reader.note) for each in said]
    # It may be about the match that they had, and must not count for the new one.
    unseen = context.party.pairings.filter(gift__bringer__in=context.meant, seen_at=None)
    if words_of(said) & _ABOUT_THEIR_MATCH and "seen" not in words_of(said) and unseen.filter(is_change=True):
        rest = [each for each in said if each.word not in _ABOUT_THEIR_MATCH]
        is_wasted = words_of(said) & {"bought", "sent", "ordered"} and words.split()[_SHORT_REPLY_WORDS:]
        return [
            *rest,
            _with_writer(context, Said("changed"), None),
            *([Said("for host")] if is_wasted else []),
        ]
    return said


@dataclass
class _Reader:
    context: MessageContext
    usual: Callable[[str], list[Said]]
    note: SantaNote | None  # the one that they may be answering

    @cached_property
    def waiting(self) -> list[Pairing]:
        """The matches that they have been told of, and have yet to confirm."""
        theirs = self.context.party.pairings.filter(gift__bringer__in=self.context.meant)
        return list(theirs.filter(seen_at=None).exclude(told_by=None))

    @cached_property
    def circle(self) -> Circle:
        return own_words.circle_of(self.context, self.note)

    def read(self, words: str) -> list[Said]:
        own, left = own_words.take(self.context, words, self.circle)
        if not own:
            return self._plain(words)
        if own[0].word == "to santa" and own[0].rest and not (left or self.note or opens_with_keyword(words)):
            said = self.usual(own[0].rest)
            if words_of(said) - {"chat", YES} and words_of(said) <= {*_FOR_US, "chat", YES}:
                return self._plain(own[0].rest)
        if self.context.party.status == Party.Status.PLANNING:
            # They have no Santa yet, and a hint for one belongs on their list.
            own = [replace(e, word="wish", sure=False) if e.word == "to santa" and e.rest else e for e in own]
        return [*(self._plain(left) if left else []), *own]

    def _plain(self, words: str) -> list[Said]:
        """Read words that have no note's or wish's keyword, first as an answer to our last message."""
        context, said = self.context, self.usual(words)
        last = own_words.last_message(context)
        memo = memos.of(last) if last else None
        if isinstance(memo, memos.AnswerMemo) and memo.undone_by:
            word, rest, guest = memo.undone_by
            if words_of(said) == {"undo"}:
                return [Said(word, rest, guest=guest)]
            if word == "unwish" and words_of(said) - {"chat"} == {UNKNOWN} and (more := one_more(words)):
                return [Said("wish", more, guest="" if context.named else guest, sure=False)]
        if self.note and words and (found := replies.to_note(context, self.note, words, said)):
            return found
        if last and last.key == stand_ins.key_for(context.party) and (found := replies.to_plea(words, said)):
            return found
        meant = self._without_keyword(words, said) or self._as_commands(words, said)
        return self._to_earlier_note(words, said, meant) or meant

    def _to_earlier_note(self, words: str, said: list[Said], meant: list[Said]) -> list[Said] | None:
        """Words that mean nothing else, or only perhaps SEEN, may answer a note from before our last news."""
        is_a_guess = [(each.word, each.sure) for each in meant] == [("seen", False)]
        if words_of(said if is_a_guess else meant) - {"chat"} != {UNKNOWN}:
            return None
        earlier = own_words.unanswered_note(self.context)
        return replies.to_note(self.context, earlier, words, said) if earlier else None

    def _without_keyword(self, words: str, said: list[Said]) -> list[Said]:
        """A note or a wish in their own words, which is checked, and whatever came before it."""
        context = self.context
        if words_of(said) & {"got", "host", "swap"}:
            return []
        for start, clause in clauses(words):
            own = likely_wish(clause, self.circle, is_named=bool(context.named))
            own = own or (dictated(clause, self.circle) if start else None)
            if own and own.rest and not commands_in(self.usual(clause) if start else said):
                before = self._as_commands(start, self.usual(start)) if start else []
                return [*before, replace(own, sure=False)]
        if commands_in(said):
            return []
        if lookup := self._lookup_by_name(words):
            return lookup
        if words_of(said) <= {QUESTION, NEED, "for host", "chat"} and (
            asked := question_about(words, self.circle)
        ):
            # The host could not answer without learning their match.
            theirs = pairings.given_by(context.party, context.meant)
            if not any(notes.why_not(e, from_santa=True) for e in theirs if e.recipient.name == asked.naming):
                return [asked]
        for guest in context.meant:
            if gone := no_longer_wanted(words, [str(wish) for wish in guest.wishes.all()]):
                return [Said("unwish", "\n".join(gone), guest=guest.key, sure=False)]
        pairing = pairings.given_to(context.party, context.guest) if context.party.revealed_at else None
        thanks = lexicon_of(words).either(openings.MENTIONS_THANKS)
        thanks = thanks.replace("{whom}", called(pairing.santa.name) if pairing else "(?!)")
        if context.party.gifts_assigned and re.search(thanks, words, re.IGNORECASE):
            return [Said("to santa", words, sure=False)]
        return []

    def _lookup_by_name(self, words: str) -> list[Said]:
        """Read a MATCH or WISHES that names their recipient, who may be called Will or May.

        The usual reading would take such a name for an ordinary word.
        """
        for name in self.circle.recipients:
            plain, count = re.subn(rf"\b{called(name)}\b", "my person", words)
            if count and words_of(said := self.usual(plain)) in ({"match"}, {"wishes"}):
                return said
        return []

    def _as_commands(self, words: str, said: list[Said]) -> list[Said]:
        """The usual reading, corrected for what its words mean in a draw."""
        context = self.context
        if says(cues.ABSENT, words):
            others = [each for each in commands_in(said) if each.word != "out"]
            if (
                self.circle.recipients
                and context.party.status == Party.Status.DRAWN
                and "out" not in words_of(said)
            ):
                return [*others, Said("absent")]
            if says(cues.STILL_GIVES, words):
                return (
                    [*others, Said("absent")]
                    if self.circle.recipients
                    else [Said("in", sure=False), Said("for host")]
                )
        if found := replies.to_match(context, self.waiting, words, said):
            return found
        # A pleasantry gets no answer, which must not hide that we missed the rest.
        if any(each.word == UNKNOWN and each.rest.split()[_SHORT_REPLY_WORDS:] for each in said):
            said = [each for each in said if each.word != "chat"]
        if "bought" in words_of(said) and context.meant[1:] and says(cues.BOTH, words):
            bought = next(each for each in said if each.word == "bought")
            said = [*(e for e in said if e != bought), *(replace(bought, guest=g.key) for g in context.meant)]
        if "never came" in words_of(said) and not split_parts(words, NOBODY)[1:]:  # The host gets our words.
            said = [each for each in said if each.word != "for host"]
        if self.circle.recipients and "out" in words_of(said) and gives_a_reason(words):
            said = [*(each for each in said if each.word != "for host"), Said("for host")]
        if "match" in words_of(said):  # It may come with how they lost it.
            said = [each for each in said if each.word != "undo"]
        return [_with_care(context, each) for each in said]


def _with_care(context: MessageContext, said: Said) -> Said:
    """Change or mark as unsure a GIFT, GOT or OUT, each of which is less clear in a draw than in a game."""
    party = context.party
    if said.word == "gift":
        is_early = party.status == Party.Status.PLANNING
        return Said("about gifts" if is_early or not said.rest else "bought", guest=said.guest, sure=is_early)
    if said.word == "got" and not replies.is_on_its_way(context):
        has_come = party.gifts.filter(winner__in=context.meant, received_at__isnull=False).exists()
        return said if has_come or party.status == Party.Status.FINISHED else replace(said, sure=False)
    if said.word == "out" and party.status == Party.Status.DRAWN:
        return replace(said, sure=False)
    return said


def _giver_meant(context: MessageContext, words: str, said: list[Said]) -> Guest | None:
    """On a shared phone, "I bought Ben's" is from whoever gives to Ben, or did until a change."""
    meant = words_of(said)
    if not (context.guests[1:] and meant & _OF_A_GIVER) or any(each.guest for each in said):
        return None
    if words_of(commands_in(said)) - _OF_A_GIVER or _names(words, context.guests):
        return None
    givers = {
        each.santa
        for each in pairings.given_by(context.party, context.guests)
        if _names(words, filter(None, [each.recipient, None if each.seen_at else each.replaces]))
    }
    return next(guest for guest in context.guests if guest in givers) if len(givers) == 1 else None


def _names(words: str, guests: Iterable[Guest]) -> bool:
    return any(names(words, guest.name, "s?") for guest in guests)


def _with_writer(context: MessageContext, said: Said, note: SantaNote | None) -> Said:
    """Say which guest on a shared phone it is from. An answer to a note is from that note's reader."""
    if said.guest or context.named:
        return replace(said, guest=said.guest or (context.named.key if context.named else ""))
    if note and not said.naming and said.word == ("to santa" if note.from_santa else "ask"):
        return replace(said, guest=(note.recipient if note.from_santa else note.santa).key)
    return said
