"""All that a host's message may ask for, the likeliest first."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone
from msgspec.structs import replace

from partyhost.conversation.host.by_message import sending
from partyhost.conversation.incoming.hosting.arrival import Arrival
from partyhost.conversation.incoming.hosting.context import HostContext
from partyhost.conversation.incoming.hosting.obeying import Reading
from partyhost.conversation.incoming.hosting.table import command_for, only_reads
from partyhost.conversation.reading import answer_to_check
from partyhost.conversation.reading.hosting import Instruction, is_dictated, read_instruction, without_name
from partyhost.conversation.reading.parties import party_named
from partyhost.conversation.reading.talk.message import NO, YES
from partyhost.parties import copies
from partyhost.parties.models import Party

# For this long after its game, a party is as likely to be meant as one that is being planned.
STILL_CURRENT = timedelta(days=14)


def commands_in(arrival: Arrival, words: str) -> list[Reading]:
    """The command in these words, read for each party that it fits best. With several, none is sure."""
    names = {pk: (each.party.name, "") for pk, each in arrival.hosted.items()}
    named = party_named(words, names, only_in_front=True)
    named = named or (None if is_dictated(words) else party_named(words, names, only_in_front=False))
    if not named and arrival.guest.is_named(words):
        return []
    found = []
    for context in [arrival.hosted[named]] if named else arrival.by_recency:
        text = without_name(words, context.party.name) if named else words
        gathering = context.gathering(plays=bool(arrival.guest.context))
        instruction = read_instruction(arrival.guest.without_own_name(text, context), gathering)
        if instruction and (instruction := arrival.guest.weigh(context, instruction)):
            found.append((_fit(arrival, context, instruction), Reading(context.party.pk, instruction)))
    best = max((fit for fit, _reading in found), default=None)
    readings = [reading for fit, reading in found if fit == best]
    if not readings or only_reads(readings[0].instruction.word):
        return readings[:1]
    return _with_alternatives(readings, may_be_sure=not (readings[1:] or arrival.is_repeat))


def answers_in(arrival: Arrival) -> list[Reading]:
    """Readings of words with no command: a yes or no to our last alert, or an answer to a waiting guest."""
    words, memo, guest = arrival.words, arrival.follows, arrival.guest
    context = arrival.hosted[memo.party] if memo else arrival.by_recency[0]
    needs = list(memo.needs if memo else ())
    verdict, _rest = answer_to_check(words)
    if not (needs or guest.context):
        needs, verdict = [(each.pk, "answer") for each in context.waiting], ""
    if not (needs and words) or guest.is_surely_hers(words, is_verdict=bool(verdict)):
        return []
    is_only_talk = not verdict and guest.is_small_talk(words, briefly=True)
    found = []
    for pk, command in dict.fromkeys(reversed(needs)):
        if verdict == YES and command != "answer":
            found.append(Instruction(command, guests=(pk,)))
        elif verdict == NO and command in ("admit", "drop"):
            found.append(Instruction("decline", guests=(pk,)))
        elif not is_only_talk and any(each.pk == pk for each in context.waiting):
            found.append(Instruction("answer", words, guests=(pk,)))
    return _with_alternatives([Reading(context.party.pk, each) for each in found], may_be_sure=False)


def _fit(arrival: Arrival, context: HostContext, instruction: Instruction) -> tuple[bool, ...]:
    """How well the command suits this party, as a key for sorting. Earlier items count for more."""
    party, waiting = context.party, {guest.pk for guest in context.waiting}
    is_any_on = any(each.party.under_way for each in arrival.hosted.values())
    has_just_ended = bool(party.finished_at and timezone.now() - party.finished_at < STILL_CURRENT)
    return (
        bool(command_for(party, instruction.word)),
        bool(instruction.guests or instruction.namesakes),
        instruction.word == "answer" and bool(waiting.intersection(instruction.guests or waiting)),
        instruction.word == "budget" and sending.has_spent_budget(party),
        instruction.word == "rematch" and not copies.rematch_of(party),
        party.status != Party.Status.FINISHED or (has_just_ended and not is_any_on),
        instruction.sure,
    )


def _with_alternatives(readings: Sequence[Reading], *, may_be_sure: bool) -> list[Reading]:
    """The readings, each followed by what else its words could mean."""
    found = []
    for reading in readings:
        instruction = reading.instruction
        meanings = filter(None, [replace(instruction, otherwise=None), instruction.otherwise])
        found += [Reading(reading.party, replace(each, sure=each.sure and may_be_sure)) for each in meanings]
    return found
