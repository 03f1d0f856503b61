"""Deciding whether a message from a host's number or address is a host's command, and acting on it if so.

She may also be a guest, in this party or another. A message that could be either is checked with her, and one
that is only a guest's is left to the usual path.
"""

from collections.abc import Sequence
from itertools import takewhile

from django.utils import timezone, translation
from django.utils.translation import gettext as _

from notifications.models import Contact, Incoming, Outgoing
from partyhost import languages
from partyhost.conversation.host.by_message import sending
from partyhost.conversation.incoming import checks
from partyhost.conversation.incoming.commands import language
from partyhost.conversation.incoming.commands.santa.hosts_notes import is_a_santas
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.incoming.hosting import meanings, obeying
from partyhost.conversation.incoming.hosting.arrival import Arrival
from partyhost.conversation.incoming.hosting.as_guest import AsGuest
from partyhost.conversation.incoming.hosting.context import HostContext
from partyhost.conversation.incoming.hosting.obeying import Reading
from partyhost.conversation.models import Check
from partyhost.conversation.outgoing import memos
from partyhost.conversation.outgoing.readers import for_host
from partyhost.conversation.reading import answer_to_check
from partyhost.conversation.reading.hosting import is_dictated, only_acknowledges
from partyhost.conversation.reading.remarks import opens_with_say
from partyhost.conversation.reading.talk.message import YES
from partyhost.conversation.wording.text import sentences
from partyhost.languages.asking import Request, request_in
from partyhost.parties import host_contacts
from partyhost.parties.models import Party


def take(message: Incoming, contact: Contact, as_guest: MessageContext | None) -> bool:
    """Act on a host's message and return True, or return False having locked and changed nothing.

    `as_guest` is the message's context in the party where she is a guest, if there is one.
    """
    if as_guest and opens_with_say(as_guest.unwrapped(as_guest.text)):
        return False
    if as_guest and as_guest.party.is_draw and is_a_santas(as_guest):
        return False
    rows = [row for row in sending.rows_at(contact) if message.topic_id in (None, row.party.topic_id)]
    if not rows:
        return False
    hosted = {row.party_id: HostContext(message, contact, row, row.party) for row in rows}
    arrival = Arrival(message, contact, hosted, AsGuest(as_guest))
    with for_host(arrival.by_recency[0].row):
        return _sort(arrival, as_guest)


def _sort(arrival: Arrival, as_guest: MessageContext | None) -> bool:
    message, contact = arrival.message, arrival.contact
    request = None if message.other_sender else request_in(message.body) or request_in(arrival.words)
    if request and (request.is_unmistakable or not (arrival.follows and arrival.follows.needs)):
        # If she is a guest too, the guest's command changes both languages, and repeats her question.
        if not as_guest:
            _choose_language(arrival, request)
        return not as_guest
    check = _open_check(arrival)
    verdict, rest = answer_to_check(arrival.words) if check else ("", arrival.words)
    readings = meanings.commands_in(arrival, rest if verdict else arrival.words)
    if not verdict:
        readings = readings or meanings.answers_in(arrival)
    # Her "ok" to what we told the host is no move, and no answer to an invitation.
    is_noted = bool(arrival.follows) and only_acknowledges(arrival.words)
    is_spent = arrival.is_doubled_verdict and not checks.waiting_at(contact)
    if as_guest and not (verdict or readings or is_noted or is_spent):
        return False
    if message.other_sender:
        _only_say(
            arrival, _("An answer to our email came from another address than yours, so we did nothing.")
        )
    elif is_spent:
        obeying.ask_her_again(obeying.locked(arrival.by_recency[0]))
    elif check and verdict and (not readings or (verdict == YES and _repeats(readings[0], check))):
        has_a_but = bool(rest and not readings and not arrival.guest.is_small_talk(rest))
        obeying.ask_her_again(_settle(arrival, check, verdict, has_a_but=has_a_but))
    elif readings:
        _obey(arrival, readings)
    elif arrival.guest.is_small_talk(arrival.words):
        obeying.ask_her_again(obeying.locked(arrival.by_recency[0]))
    else:
        _only_say(
            arrival, _("We are not sure what you want. Send COMMANDS for a list, or TELL and your words.")
        )
    return True


def runs(contact: Contact, party: Party) -> bool:
    """Whether the party is run from this contact."""
    return any(row.party_id == party.pk for row in sending.rows_at(contact))


def is_dictating(message: Incoming) -> bool:
    """Whether it is a host's words for her guests, which are neither an opt-out nor an automatic reply."""
    return bool(is_dictated(message.body) and message.contact and sending.rows_at(message.contact))


def _choose_language(arrival: Arrival, request: Request) -> None:
    context = obeying.locked(arrival.by_recency[0])
    if not (chosen := request.language):
        obeying.answer_rationed(context, language.what_we_have(is_lacking=bool(request.name)))
        return
    before = languages.active()
    for row in sending.rows_at(arrival.contact):
        host_contacts.set_language(row.party, row.user_id, chosen.code)
    with translation.override(chosen.code):
        way_on = _("COMMANDS lists what you can send.")
        obeying.answer_rationed(context, sentences(language.confirmation(chosen, before), way_on))


def _open_check(arrival: Arrival) -> Check | None:
    """The check that awaits her answer, if it is a host's and this message can answer it."""
    check, message = checks.waiting_at(arrival.contact), arrival.message
    if not (check and checks.is_for_host(check) and check.party_id in arrival.hosted):
        return None
    answers_another = message.answers_id and message.answers_id < check.message_id
    return check if check.message in arrival.sent and not answers_another else None


def _repeats(reading: Reading, check: Check) -> bool:
    """Whether her words only repeat the command being checked, as "yes, skip him" does.

    If the check is about Dev, "yes, skip Ben" is a new command and not an OK.
    """
    said = reading.instruction
    return any(
        said.word == asked.word and not (said.text or said.without) and said.guests in ((), asked.guests)
        for asked in [each.instruction for each in obeying.readings_in(check)[:1]]
    )


def _settle(arrival: Arrival, check: Check, verdict: str, *, has_a_but: bool) -> HostContext:
    """Act on her OK or NO. An OK that is in doubt, or that `has_a_but` after it, is checked again."""
    readings = [each for each in obeying.readings_in(check) if each.party in arrival.hosted]
    if readings and arrival.is_doubled_verdict:
        return _obey(arrival, readings, doubt=_("That may have been a double text."))
    if verdict == YES and readings:
        # An OK may be for whatever she has been asked or told since.
        since = takewhile(lambda message: message != check.message, arrival.sent)
        if has_a_but or any(map(_invites_an_answer, since)):
            return _obey(arrival, readings)
        is_old = timezone.now() - check.message.created_at > checks.LONGEST_WAIT
        return _obey(arrival, readings, agreed="" if is_old else check.state)
    if readings[1:]:
        return _obey(arrival, readings[1:])
    context = obeying.locked(arrival.hosted[check.party_id], names_party=arrival.names_party)
    context.say(_("All right, nothing was changed."))
    obeying.answer(context)
    return context


def _obey(
    arrival: Arrival, readings: Sequence[Reading], agreed: str | None = None, doubt: str = ""
) -> HostContext:
    context = obeying.locked(arrival.hosted[readings[0].party], names_party=arrival.names_party)
    context.agreed, context.doubt = agreed, doubt
    if readings[0].instruction.word == "commands":
        context.player_commands = arrival.guest.commands()
    obeying.obey(context, readings)
    return context


def _only_say(arrival: Arrival, text: str) -> None:
    obeying.answer_rationed(obeying.locked(arrival.by_recency[0]), text)


def _invites_an_answer(message: Outgoing) -> bool:
    memo = memos.of(message)
    if isinstance(memo, memos.GameMemo):
        return bool(memo.question)
    return not isinstance(memo, memos.WelcomeMemo)
