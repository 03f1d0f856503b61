"""TELL, ANSWER, NEEDS, BUDGET and COMMANDS."""

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from partyhost.conversation.host import announcements, edits, needs_you
from partyhost.conversation.host.by_message import alerts, needs, sending, teaching
from partyhost.conversation.incoming.hosting.context import HostContext
from partyhost.conversation.outgoing import routing
from partyhost.conversation.reading.hosting import Instruction
from partyhost.conversation.wording.text import one_line
from partyhost.parties import planning
from partyhost.parties.problems import Problem
from partyhost.parties.santa import pairings

LONGEST_ECHO = 100


def tell(context: HostContext, instruction: Instruction) -> None:
    party = context.party
    if not instruction.text.strip():
        raise Problem(_('Send TELL and your words, like "TELL Cocoa is at six".'))
    announcements.signed(party, instruction.text)  # Refuses it before any check.
    context.confirm(_('Tell everyone "%(text)s"?') % {"text": _echo(instruction)}, unless=instruction.sure)
    audience = announcements.announce(
        party, instruction.text, routing.guests_at(context.contact, context.everyone)
    )
    count = len(audience.reached)
    context.say(ngettext("Sent to %(count)d guest.", "Sent to %(count)d guests.", count) % {"count": count})
    context.say_missed(audience)


def answer(context: HostContext, instruction: Instruction) -> None:
    party, named = context.party, context.named(instruction, context.waiting)
    if not (instruction.text.strip() and (named or context.waiting)):
        raise Problem(_("Send ANSWER, a guest's name and your words."))
    announcements.signed(party, instruction.text)  # Refuses it before any check.
    if not named and context.waiting[1:]:
        words = _("%(names)s are waiting for an answer. Send ANSWER, one name and your words.")
        raise Problem(words % {"names": context.names(context.waiting)})
    guest = (named or context.waiting)[0]
    facts = {"name": context.names([guest]), "text": _echo(instruction)}
    unanswered = list(needs_you.waiting(party).filter(guest=guest))
    heard = [message for message in unanswered if needs.key_of(message) in context.row.told]
    is_sure = instruction.sure and bool(named or heard)
    is_hers = party.hides_givers and any(
        each.recipient == guest for each in pairings.given_by(party, context.own)
    )
    hint = _("It goes in your name. To write as their Santa, send ASK and your words.") if is_hers else ""
    context.confirm(_('Send "%(text)s" to %(name)s?') % facts, unless=is_sure, hint=hint)
    # A message that she has not yet been told of stays waiting.
    if last := (heard or unanswered)[-1:]:
        needs_you.dismiss(party, guest.pk, last[0].pk)
    needs_you.write_to(party, guest, instruction.text)
    context.say(_("Sent to %(name)s.") % facts)


def list_needs(context: HostContext, instruction: Instruction) -> None:
    """List what needs her, starting with what she has not heard of."""
    row, party = context.row, context.party
    found = needs.of(party, context.everyone, context.own)
    shown, lines = alerts.in_one_message(
        context.contact, sorted(found, key=lambda need: need.keys[0] in row.told)
    )
    if not sending.is_unpaid(party, context.contact):  # Otherwise the list cannot leave.
        alerts.note_as_told(row, [*needs.ending(party, context.own), *found], shown)
    context.needs = shown
    context.say("\n".join(lines) or _("Nothing needs you just now."))


def set_budget(context: HostContext, instruction: Instruction) -> None:
    party, limit = context.party, int(instruction.text[:12])
    facts = {"old": party.topic.segment_limit, "new": limit}
    # "Budget 25" may well be meant for the price of a gift.
    if limit <= party.topic.segment_limit:
        raise Problem(
            _("BUDGET raises the number of text segments that we may send, which is now %(old)d.") % facts
        )
    is_modest = limit <= 2 * party.topic.segment_limit + 100
    question = _("Raise the budget from %(old)d text segments to %(new)d?") % facts
    context.confirm(question, unless=instruction.sure and is_modest)
    planning.update_party(party, sms_budget=limit)
    edits.take_in_edits(party)
    context.say(_("The budget is now %(new)d text segments.") % facts)


def list_commands(context: HostContext, instruction: Instruction) -> None:
    context.lines += [_("As the host, you can send:"), *teaching.command_lines(context.party, every=True)]
    context.lines += [_("As a guest:"), *context.player_commands] if context.player_commands else []


def _echo(instruction: Instruction) -> str:
    return Truncator(one_line(instruction.text)).chars(LONGEST_ECHO)
