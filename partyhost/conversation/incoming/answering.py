"""Sending the one answer to a message."""

from django.utils.translation import gettext as _

from notifications.models import Outgoing
from notifications.outgoing import outbox
from partyhost.conversation.games.registry import exchange
from partyhost.conversation.host import invitations, needs_you, reminders
from partyhost.conversation.incoming import checks, rate_limits
from partyhost.conversation.incoming.commands import to_host
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.outgoing import memos, subjects
from partyhost.conversation.outgoing.composing import draft, pieces
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.outgoing.invitation import invitation_message
from partyhost.conversation.play.asking import tell
from partyhost.conversation.reading import asks_of_arrangements, may_spoil
from partyhost.conversation.wording.text import defuse, sentences
from partyhost.parties import guests
from partyhost.parties.models import Guest, Party

_MOST_WORDS_IN_AN_ORDER = 5  # A longer message may be about something else too.


def finish(context: MessageContext) -> bool:
    """Add what ends an answer. False when the contact is over its rate limit, so nothing may be done."""
    answer = context.answer
    if answer.for_host:
        context.say(_pass_on(context), nonsense=True)
    if answer.leads_on and not answer.checks:
        context.say(next_step(context), nonsense=True)
    if not (answer.lines or answer.checks or answer.repeats_from is not None):
        return True
    is_nonsense = not (answer.useful or answer.checks)
    warning = rate_limits.spend(context.contact, nonsense=is_nonsense, is_host=context.is_host)
    context.say(warning or "", nonsense=True)
    return warning is not None


def text_of(context: MessageContext) -> str:
    lines = context.answer.lines
    return "\n".join(lines) if any("\n" in line or "://" in line for line in lines) else sentences(*lines)


def send(context: MessageContext) -> None:
    """At once, whatever the hour. It ends with a check, or else with the question that is open."""
    answer, text = context.answer, text_of(context)
    question = context.question if context.party.status == Party.Status.PLAYING else None
    if answer.checks:
        asking = defuse("\n".join(filter(None, [text, " ".join(answer.checks.values())])))
        checks.store(context, _enqueue(context, asking + "\n" + _("Reply OK or NO"))[-1])
    elif answer.invites:
        length = invitations.likely_length(context.party)
        lead = defuse(text)
        outbox.enqueue([invitation_message(context.party, context.contact, answer.invites, length, (), lead)])
    elif question and (
        answer.repeats_from is not None or (text and not (answer.stands_alone or question.queued))
    ):
        asked = next(guest for guest in context.guests if guest.pk == question.guest_id)
        note = Note(asked, text, question=question, passing=True, start=answer.repeats_from or 0)
        tell(context.party, [note], wrote=context.awake)
    elif text:
        _enqueue(context, defuse(text))


def next_step(context: MessageContext) -> str:
    """The next thing that anyone on this contact owes, so that one message leads to the next."""
    party = context.party
    if party.status != Party.Status.PLANNING:
        return ""
    listed = list(guests.of(party).filter(pk__in=[guest.pk for guest in context.guests]))
    listed.sort(key=context.guests.index)
    owing = [(guest, due[0]) for guest, due in reminders.owed(party, listed).items() if due]
    if not owing:
        is_coming = any(guest.rsvp == Guest.Rsvp.IN for guest in listed) and not context.answer.for_host
        return _all_set(party, listed) if is_coming else ""
    guest, thing = owing[0]
    facts = {"name": guest.name, "limit": f" ({party.limit_words})" if party.limit_words else ""}
    if len(listed) > 1 and thing == "gift":
        return _('What gift is %(name)s bringing%(limit)s? Send it like "%(name)s: GIFT teapot".') % facts
    if thing == "rsvp" and not all(each.is_undecided for each in listed):
        return _('Is %(name)s coming? Send "%(name)s: IN" or "%(name)s: OUT".') % facts
    return reminders.how_to_give(party, thing)


def _all_set(party: Party, listed: list[Guest]) -> str:
    if not party.is_draw:
        return _("You are all set. We will write when the game starts.")
    hint = _("To help your Secret Santa, send WISH and something that you would like.")
    has_wishes = party.wishes.filter(guest__in=listed).exists()
    return sentences(_("We will write when the names are drawn."), "" if has_wishes else hint)


def _pass_on(context: MessageContext) -> str:
    party, guest, facts = context.party, context.guest, {"host": context.host_name}
    if context.is_from_host:
        return _("We cannot answer that. COMMANDS lists what you can send.")
    owes_a_gift = any("gift" in due for due in reminders.owed(party, context.guests).values())
    gifts = party.gifts.filter(bringer__in=context.guests).values_list("name", flat=True)
    words = context.answer.host_reads or context.words
    has_secrets = owes_a_gift or (party.under_way and exchange(party.game).has_secret_hands)
    is_harmless = asks_of_arrangements(words) or (
        to_host.is_an_order(context) and not words.split()[_MOST_WORDS_IN_AN_ORDER:]
    )
    if party.under_way and guest.table_id:
        has_secrets = has_secrets or guest.key in context.table.view(None).in_secret
    spoils = (has_secrets and not is_harmless) or may_spoil(words, list(gifts))
    spoils = spoils or party.hides_givers  # Even "when do I send hers?" says something.
    # All of it, in case we took too much for a signature.
    text = context.answer.host_reads or context.message.body
    if needs_you.pass_on(party, guest, text, may_spoil=spoils, asks_undo=context.answer.asks_undo):
        return _("We have passed your message on to %(host)s.") % facts
    context.answer.useful = False
    return _("We cannot pass on more until %(host)s has read your earlier messages.") % facts


def _enqueue(context: MessageContext, text: str) -> list[Outgoing]:
    party, contact = context.party, context.contact
    if context.names_party:
        text = f"({party.name})\n{text}"
    memo, quiet = context.answer.memo or memos.AnswerMemo(), False if context.awake else None
    memo = subjects.noted_on(memo, party, context.guests)
    bodies = [(body, memo, Outgoing.Priority.ANSWER) for body in pieces(contact, text)]
    if context.answer.checks_move and context.question:
        # The game waits for this as it does for a question.
        bodies[-1] = (
            bodies[-1][0],
            memos.CheckMemo(question=context.question.pk, about=memo.about),
            Outgoing.Priority.QUESTION,
        )
    readers = [context.guest] if context.answer.checks_move else context.readers
    messages = [
        draft(party, contact, readers, body, noted, quiet=quiet, priority=priority)
        for body, noted, priority in bodies
    ]
    outbox.enqueue(messages)
    return messages
