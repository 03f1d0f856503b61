"""Doing what a host asks, or checking it first, and sending her one answer."""

from collections.abc import Sequence
from datetime import timedelta

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from notifications.models import Outgoing
from partyhost.conversation.host.by_message import alerts, needs, sending
from partyhost.conversation.incoming import rate_limits
from partyhost.conversation.incoming.hosting.context import HostContext, Unconfirmed
from partyhost.conversation.incoming.hosting.table import command_for, why_not_now
from partyhost.conversation.models import Check, Question
from partyhost.conversation.outgoing import game_messages, memos
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.play.asking import tell
from partyhost.conversation.reading.hosting import Instruction
from partyhost.conversation.wording.text import sentences
from partyhost.languages import keyword
from partyhost.parties.locking import lock
from partyhost.parties.models import Party
from partyhost.parties.problems import Problem
from partyhost.rate_limits import count

COMMANDS_AN_HOUR = 120


class Reading(Struct, frozen=True):
    """One thing that her message may ask for. A check stores these, with the one that it asks about first."""

    party: int
    instruction: Instruction


def locked(context: HostContext, *, names_party: bool = False) -> HostContext:
    """A new context with the party locked and read afresh. It also ends any check, as every message does."""
    party = context.row.party = lock(context.party.pk)
    context.row.refresh_from_db(fields=["told"])
    context.message.topic = party.topic
    Check.objects.filter(contact=context.contact).delete()
    return HostContext(context.message, context.contact, context.row, party, names_party)


def obey(context: HostContext, readings: Sequence[Reading]) -> None:
    """Carry out the first reading, and answer. If it needs a check, a NO to that leads to the next."""
    instruction, party = readings[0].instruction, context.party
    left = COMMANDS_AN_HOUR - count(f"host commands:{context.contact.pk}", timedelta(hours=1))
    if left < 0:
        return
    command, did = command_for(party, instruction.word), ""
    try:
        with transaction.atomic():
            if not command:
                raise Problem(why_not_now(party))
            command.handler(context, instruction)
            did = "" if command.only_reads else instruction.word
    except Unconfirmed as check:
        party.refresh_from_db()
        _ask(context, check, readings)
        return
    except Problem as problem:
        party.refresh_from_db()
        context.lines = [str(problem)]
    if instruction.also:
        context.say(
            _("One thing at a time: now send %(word)s.") % {"word": keyword(instruction.also.upper())}
        )
    if not left:
        context.say(_("That is a lot of commands, so we will take no more for up to an hour."))
    answer(context, did=did)


def answer(context: HostContext, *, did: str = "", last_line: str = "") -> Outgoing | None:
    """Send the context's lines as one message, and return it. None when the budget is spent."""
    party, contact = context.party, context.contact
    if sending.is_unpaid(party, contact):
        _say_unpaid(context, done=bool(did))
        return None
    text = "\n".join([f"({party.name})", *context.lines] if context.names_party else context.lines)
    memo = replace(alerts.memo_for(context.needs, context.about), did=did)
    # Ahead of any question that the command has brought her, so that the question is the last she sees.
    return sending.send(party, contact, text, memo, last_line=last_line, opening=not last_line)


def answer_rationed(context: HostContext, text: str) -> None:
    """Answer a message that gave no command. Such answers are rationed, so that no loop runs up a bill."""
    if (warning := rate_limits.spend(context.contact, nonsense=True, is_host=True)) is not None:
        context.say(sentences(text, warning))
        answer(context)


def ask_her_again(context: HostContext) -> None:
    """For a host who plays: send her open question again, so that her next reply plainly answers it."""
    party, contact = context.party, context.contact
    question = Question.objects.open().filter(party=party, contact=contact, queued=False).first()
    on_its_way = contact.outgoing.filter(
        key=game_messages.key_for(party, contact.pk), state=Outgoing.State.WAITING
    )
    is_checking = Check.objects.filter(contact=contact).exists
    if question and party.status == Party.Status.PLAYING and not (on_its_way.exists() or is_checking()):
        guest = next(guest for guest in context.everyone if guest.pk == question.guest_id)
        tell(party, [Note(guest, question=question, passing=True)], wrote=contact)


def readings_in(check: Check) -> list[Reading]:
    return msgspec.convert(check.stored_proposals, list[Reading])


def _ask(context: HostContext, check: Unconfirmed, readings: Sequence[Reading]) -> None:
    changed = (
        _("Things have changed since we asked, so we did nothing.") if context.agreed is not None else ""
    )
    context.lines = [sentences(context.doubt, changed, check.question)]
    if message := answer(context, last_line=_("Reply OK or NO")):
        stored = msgspec.to_builtins([Reading(r.party, replace(r.instruction, sure=False)) for r in readings])
        Check.objects.create(
            party=context.party,
            contact=context.contact,
            message=message,
            stored_proposals=stored,
            state=check.state,
        )


def _say_unpaid(context: HostContext, *, done: bool) -> None:
    """With the budget spent, her answer would be held. Send a short one outside the budget instead."""
    if rate_limits.spend(context.contact, nonsense=True) is not None:
        text = sentences(_("Done.") if done else _("Nothing was changed."), needs.spent_budget(context.party))
        sending.send(context.party, context.contact, text, memos.HostMemo(about=()), off_budget=True)
