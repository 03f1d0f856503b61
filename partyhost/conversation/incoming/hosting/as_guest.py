"""How a host's message would be read if it came from her as a guest. Nothing here changes anything."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from partyhost.conversation.after import trades
from partyhost.conversation.incoming import commands, game_replies
from partyhost.conversation.incoming.commands.santa.hosts_notes import may_be_a_note
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.incoming.hosting.context import HostContext
from partyhost.conversation.incoming.hosting.table import command_for, only_reads
from partyhost.conversation.incoming.situation import situation_of
from partyhost.conversation.reading import Reading, Said, Understood, Unreadable, with_english_keywords
from partyhost.conversation.reading.hosting import Instruction
from partyhost.conversation.reading.parties import party_named
from partyhost.conversation.reading.talk.message import NO, NOBODY, YES

_SMALL_TALK = {"chat", "later"}
# Guests' commands that catch whatever no other does, and so say little about what she meant.
_VAGUE = {*_SMALL_TALK, "for host", "host", "now"}
_SHORT_REPLY_WORDS = 3


@dataclass
class AsGuest:
    context: MessageContext | None  # None when she is nobody's guest

    def weigh(self, host: HostContext, instruction: Instruction) -> Instruction | None:
        """Weigh a host's command against what the same words would mean from her as a guest.

        Returns it unchanged, or marked as unsure so that it is checked, or None when the guest's meaning
        wins.
        """
        if not (context := self.context):
            return instruction
        word, is_bare = (
            instruction.word,
            not (instruction.guests or instruction.namesakes or instruction.table),
        )
        fits = bool(command_for(host.party, word))
        is_also_a_guests = is_bare and not instruction.myself and word in {each.word for each in self._said}
        if context.named and context.named not in host.own[:1]:
            return None
        if context.party.is_draw and word == "undo" and not fits:
            return None
        if word in ("tell", "answer") and instruction.sure:
            return replace(instruction, sure=not may_be_a_note(context))
        if is_also_a_guests and word != "commands" and (not fits or self._is_her_own(host, word)):
            return None
        # Her "we're back" is no guest's IN, and her "no, without Dev" no guest's OUT.
        if fits and (word == "resume" or (word == "begin" and instruction.without and not is_bare)):
            return instruction
        is_a_move = isinstance(self._move, Understood)
        if not instruction.sure and (
            not fits or is_a_move or (self._gives_a_command and not is_also_a_guests)
        ):
            return None
        has_more = any(
            commands.may_change(each) and each.sure and each.word not in ("undo", "pick")
            for each in self._said
        )
        if has_more and is_bare and (only_reads(word) or not fits):
            return None
        return replace(instruction, sure=False) if is_a_move or (has_more and is_bare) else instruction

    def is_surely_hers(self, words: str, *, is_verdict: bool) -> bool:
        """Whether the words are her own move or guest's command, and not an answer to a guest.

        A bare yes or no (`is_verdict`) is never hers here, since a guest has just asked her something.
        """
        if not self.context or is_verdict:
            return False
        is_a_choice = not isinstance(self._move, Unreadable) and len(words.split()) <= _SHORT_REPLY_WORDS
        # Her answer to a guest may well hold an address or name a gift.
        first, *others = with_english_keywords(words).split()
        is_plain = not others[1:] or "?" in words or first.strip(":,").casefold() in commands.keywords()
        return is_a_choice or isinstance(self._move, Understood) or (is_plain and self._gives_a_command)

    def is_small_talk(self, words: str, *, briefly: bool = False) -> bool:
        """Whether it is only chat, a yes or a no. With `briefly`, it must also be a few words at most."""
        meanings = {each.word for each in commands.read(words, NOBODY)}
        return meanings <= {"chat", YES, NO} and not (briefly and len(words.split()) > _SHORT_REPLY_WORDS)

    def is_named(self, words: str) -> bool:
        """Whether the message starts with the name of the party at which she is a guest."""
        names = {self.context.party.pk: (self.context.party.name, "")} if self.context else {}
        return bool(party_named(words, names, only_in_front=True))

    def without_own_name(self, text: str, host: HostContext) -> str:
        """Without her own name in front, which on a shared phone she is used to adding."""
        return self.context.text if self.context and self.context.named in host.own[:1] else text

    def commands(self) -> Sequence[str]:
        """The lines that COMMANDS would give her as a guest."""
        if not self.context:
            return ()
        commands.obey(self.context, Said("commands"))
        return "\n".join(self.context.answer.lines).splitlines()[1:]

    def _is_her_own(self, host: HostContext, word: str) -> bool:
        """Whether her WAIT or UNDO is about her own turn or details, and not the game that she hosts."""
        assert self.context
        context = self.context
        if word == "wait":
            return context.party != host.party or all(each.guest in host.own for each in host.asked())
        changed = context.party.last_changes.filter(contact=context.contact).values_list("made_at", flat=True)
        last = max(
            filter(None, [*changed, trades.last_dealt_at(context.party, context.guests)]), default=None
        )
        ended = host.party.finished_at
        return bool(last and (context.party != host.party or (ended and last > ended)))

    @cached_property
    def _move(self) -> Reading:
        assert self.context
        return game_replies.read(self.context, self.context.text)

    @cached_property
    def _said(self) -> list[Said]:
        assert self.context
        context = self.context
        said = commands.read(context.words, situation_of(context), commands.table_of(context.party))
        return [each for each in said if commands.allows(context.about(each), each)]

    @property
    def _gives_a_command(self) -> bool:
        return any(each.sure and each.word not in _VAGUE for each in self._said)
