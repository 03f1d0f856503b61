"""Whether a message from a host's number or address is a host's, and which party it is for.

She may be a guest too, here or elsewhere. What could be either is checked, and a guest's own is left.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from itertools import takewhile

from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from notifications import contacts
from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Incoming, Outgoing
from partyhost.conversation.host.by_message import sending
from partyhost.conversation.incoming import checks, doubts
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.incoming.hosting import obeying
from partyhost.conversation.incoming.hosting.as_guest import AsGuest
from partyhost.conversation.incoming.hosting.context import HostContext
from partyhost.conversation.incoming.hosting.obeying import Reading
from partyhost.conversation.incoming.hosting.table import COMMANDS
from partyhost.conversation.models import Check
from partyhost.conversation.outgoing import memos
from partyhost.conversation.reading import answer_to_check, unwrap
from partyhost.conversation.reading.hosting import Instruction, is_dictated, read_instruction
from partyhost.conversation.reading.parties import party_named, without_party
from partyhost.conversation.reading.remarks import opens_with_say
from partyhost.conversation.reading.talk.message import NO, YES
from partyhost.parties.models import HostContact, Party

# For this long, plain words after we told her of a guest's message may be her answer to it.
STILL_IN_MIND = timedelta(days=1)


def rows_at(contact: Contact) -> list[HostContact]:
    """One for each party that is run from this contact, newest first."""
    rows = HostContact.objects.in_force().filter(party__purged_at=None).select_related("party__topic")
    address = (
        contact.address.partition("/")[2] if TRANSPORTS[contact.channel].is_practice else contact.address
    )
    found = rows.filter(address__in=contacts.variants(address)).order_by("-party", "pk")
    return list({row.party_id: row for row in found if sending.contact_of(row) == contact}.values())


def runs(contact: Contact, party: Party) -> bool:
    return any(row.party_id == party.pk for row in rows_at(contact))


def is_dictating(message: Incoming) -> bool:
    """Whether it is a host's words for her guests, which are neither an opt-out nor an automatic reply."""
    return bool(is_dictated(message.body) and message.contact and rows_at(message.contact))


def take(message: Incoming, contact: Contact, as_guest: MessageContext | None) -> bool:
    """Act on it and return True, or return False having locked and changed nothing."""
    if as_guest and opens_with_say(as_guest.unwrapped(as_guest.text)):
        return False
    rows = [row for row in rows_at(contact) if message.topic_id in (None, row.party.topic_id)]
    hosted = [HostContext(message, contact, row, row.party) for row in rows]
    return bool(hosted) and _Sorting(message, contact, hosted, AsGuest(as_guest)).act()


@dataclass
class _Sorting:
    message: Incoming
    contact: Contact
    hosted: list[HostContext]
    guest: AsGuest

    def act(self) -> bool:
        check = self._check()
        verdict, rest = answer_to_check(self._words) if check else ("", "")
        readings = (
            self._commands(rest) if verdict and rest else [] if verdict else self._commands(self._words)
        )
        # In "no, skip Dev" and "ok, pause", the command counts for more than the answer.
        if check and verdict and readings and verdict == YES:
            asked = obeying.readings_in(check)[:1]
            readings = (
                [] if [r.instruction.word for r in asked] == [readings[0].instruction.word] else readings
            )
        if check and verdict and not readings:
            return self._settle(check, verdict)
        if not (readings := readings or self._after_alert()) and self.guest.context:
            return False
        if self.message.other_sender:
            self._refuse_sender()
        elif readings:
            self._obey(readings)
        elif not self.guest.is_small_talk(self._words):
            text = _("We are not sure what you want. To write to everyone, send TELL and your words.")
            text += " " + _("COMMANDS lists the rest.")
            obeying.shrug(obeying.locked(self._by_recency[0]), text, names_party=self._names_party)
        elif check:
            obeying.locked(self._context(check.party_id))
        return True

    @cached_property
    def _words(self) -> str:
        body = self.message.body.strip()
        # A text's last words are meant, where an email's are its signature.
        if is_dictated(body) and not TRANSPORTS[self.contact.channel].has_html:
            return body
        return unwrap(body, self.hosted[0].party.host_name)

    @cached_property
    def _sent(self) -> list[Outgoing]:
        """What she can have seen, newest first."""
        left = self.contact.outgoing.filter(first_tried_at__lte=self.message.received_at)
        return list(left.defer("html", "attachments").order_by("-first_tried_at", "-pk")[:50])

    @cached_property
    def _by_recency(self) -> list[HostContext]:
        heard = [message.topic_id for message in self._sent]
        return sorted(
            self.hosted,
            key=lambda each: (
                each.party.status == Party.Status.FINISHED,
                heard.index(each.party.topic_id) if each.party.topic_id in heard else len(heard),
            ),
        )

    @property
    def _names_party(self) -> bool:
        parties = {each.party.pk for each in self.hosted if each.party.status != Party.Status.FINISHED}
        parties |= {self.guest.context.party.pk} if self.guest.context else set()
        return len(parties) > 1 or bool(self.guest.context and self.guest.context.names_party)

    def _context(self, party_id: int) -> HostContext:
        return next(each for each in self.hosted if each.party.pk == party_id)

    def _commands(self, words: str) -> list[Reading]:
        """What the words ask of each party that they could be for, the likeliest first."""
        names = {each.party.pk: (each.party.name, "") for each in self.hosted}
        named = party_named(words, names, only_in_front=is_dictated(words))
        if self.guest.is_named_elsewhere(words, named):
            return []
        found = []
        for context in [self._context(named)] if named else self._by_recency:
            text = without_party(words, context.party.name) if named else words
            gathering = context.gathering(plays=bool(self.guest.context))
            instruction = read_instruction(self.guest.without_own_name(text, context), gathering)
            if instruction and (instruction := self.guest.leaves(context, instruction)):
                found.append((_fit(context, instruction), Reading(context.party.pk, instruction)))
        best = max((fit for fit, _reading in found), default=None)
        readings = [reading for fit, reading in found if fit == best]
        if not readings or COMMANDS[readings[0].instruction.word].only_reads:
            return readings[:1]
        return _with_alternatives(readings, is_sure=not (readings[1:] or self._is_repeat()))

    def _is_repeat(self) -> bool:
        """A text that arrives twice must not skip two players or undo two moves."""
        earlier = self.contact.incoming.filter(pk__lt=self.message.pk).order_by("-pk").first()
        is_recent = earlier and self.message.received_at - earlier.received_at < doubts.usual_window()
        return bool(earlier and is_recent and earlier.body == self.message.body)

    def _after_alert(self) -> list[Reading]:
        """Her plain words, just after we told her of something that needs her, may be about that."""
        last = self.message.answers or next(iter(self._sent), None)
        memo = memos.of(last) if last else None
        if not (
            last and isinstance(memo, memos.HostMemo) and timezone.now() - last.created_at < STILL_IN_MIND
        ):
            return []
        if all(each.party.pk != memo.party for each in self.hosted) or not self._words:
            return []
        context, (verdict, _rest) = self._context(memo.party), answer_to_check(self._words)
        if self.guest.is_surely_hers(self._words, is_verdict=bool(verdict)):
            return []
        is_only_talk = not verdict and self.guest.is_small_talk(self._words, briefly=True)
        found = []
        for guest, command in dict.fromkeys(reversed(memo.needs)):
            if verdict == YES and command != "answer":
                found.append(Instruction(command, guests=(guest,)))
            elif verdict == NO and command == "admit":
                found.append(Instruction("decline", guests=(guest,)))
            elif not is_only_talk and any(each.pk == guest for each in context.waiting):
                found.append(Instruction("answer", self._words, guests=(guest,)))
        return _with_alternatives([Reading(memo.party, each) for each in found], is_sure=False)

    def _check(self) -> Check | None:
        """Her open check, if it is a host's and this message can answer it."""
        check = checks.waiting_at(self.contact)
        if not (
            check and checks.is_for_host(check) and any(c.party.pk == check.party_id for c in self.hosted)
        ):
            return None
        left_at, answers = check.message.first_tried_at, self.message.answers_id
        is_in_time = left_at and left_at <= self.message.received_at
        return check if is_in_time and not (answers and answers < check.message_id) else None

    def _settle(self, check: Check, verdict: str) -> bool:
        if self.message.other_sender:
            self._refuse_sender()
            return True
        hosted = {each.party.pk for each in self.hosted}
        readings = [each for each in obeying.readings_in(check) if each.party in hosted]
        if verdict == YES and readings:
            is_old = timezone.now() - check.message.created_at > checks.LONGEST_WAIT
            # An OK may be for whatever she has been asked or told since.
            is_overtaken = any(map(_invites_an_answer, takewhile(check.message.__ne__, self._sent)))
            context = self._obey(readings, agreed="" if is_old else None if is_overtaken else check.state)
        elif readings[1:]:
            context = self._obey(readings[1:])
        else:
            context = obeying.locked(self._context(check.party_id))
            context.say(_("All right, nothing was changed."))
            obeying.answer(context, names_party=self._names_party)
        obeying.ask_her_again(context)
        return True

    def _obey(self, readings: Sequence[Reading], agreed: str | None = None) -> HostContext:
        context = obeying.locked(self._context(readings[0].party), agreed=agreed)
        if readings[0].instruction.word == "commands":
            context.player_commands = self.guest.commands()
        obeying.obey(context, readings, names_party=self._names_party or len(self.hosted) > 1)
        return context

    def _refuse_sender(self) -> None:
        text = _("An answer to our email came from another address than yours, so we did nothing.")
        obeying.shrug(obeying.locked(self._by_recency[0]), text, names_party=False)


def _fit(context: HostContext, instruction: Instruction) -> tuple[bool, ...]:
    status = context.party.status
    return (
        status in COMMANDS[instruction.word].statuses,
        bool(instruction.guests or instruction.namesakes),
        instruction.word == "answer"
        and any(g.pk in instruction.guests or not instruction.guests for g in context.waiting),
        status != Party.Status.FINISHED,
        instruction.sure,
    )


def _with_alternatives(readings: Sequence[Reading], *, is_sure: bool) -> list[Reading]:
    """Each is followed by what else it could mean. None but the first can be sure."""
    found = []
    for reading in readings:
        instruction = reading.instruction
        meanings = filter(None, [replace(instruction, otherwise=None), instruction.otherwise])
        found += [Reading(reading.party, replace(each, sure=each.sure and is_sure)) for each in meanings]
    return found


def _invites_an_answer(message: Outgoing) -> bool:
    memo = memos.of(message)
    return (
        bool(memo.question) if isinstance(memo, memos.GameMemo) else not isinstance(memo, memos.WelcomeMemo)
    )
