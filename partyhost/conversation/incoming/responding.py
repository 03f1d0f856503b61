"""What to do about a message: each part gets the first outcome that fits, and all get one answer."""

import re
from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _
from msgspec.structs import replace

from partyhost.conversation.incoming import answering, changes, checks, commands, game_replies, leftovers
from partyhost.conversation.incoming.context import Answer, MessageContext
from partyhost.conversation.incoming.situation import situation_of
from partyhost.conversation.models import Check
from partyhost.conversation.reading import Reading, Said, Understood, answer_to_check
from partyhost.conversation.reading.talk.coming import ANSWERS
from partyhost.conversation.reading.talk.message import UNKNOWN, YES
from partyhost.parties.models import Party

_SECOND_PART = re.compile(r"[\n,.!?;]\W*\w")


def respond(context: MessageContext) -> None:
    check = checks.take(context)
    verdict, words = answer_to_check(context.words) if check else ("", "")
    move_text, words = (words, words) if verdict else (context.text, context.words)
    reading = game_replies.read(context, move_text)
    if isinstance(reading, Understood) and not verdict and not _SECOND_PART.search(words):
        context.answer.move = reading
    else:
        with transaction.atomic():
            said = _meanings(context, words, move_text, reading) if words or not verdict else []
            _act(context, _with_check(context, check, verdict, said) if check else said, reading)
            if not answering.finish(context):
                transaction.set_rollback(True)
                context.answer = Answer(move=context.answer.move)
    if not context.answer.move:
        answering.send(context)
    elif doubt := game_replies.doubt(context):
        context.answer = Answer(lines=context.answer.lines)
        context.ask_again(doubt)
        if answering.finish(context):
            answering.send(context)
    else:
        game_replies.accept(context, lead=answering.text_of(context))


def _meanings(context: MessageContext, words: str, move_text: str, reading: Reading) -> list[Said]:
    only_greets = not words and any(map(str.isalpha, context.text))
    said = [Said("now")] if only_greets else commands.read(words, situation_of(context))
    has_photo = context.message.has_attachments and context.party.status == Party.Status.PLANNING
    if has_photo and not any(each.word == "gift" for each in said):
        said = [Said("gift"), *(each for each in said if each.word != UNKNOWN)]
    return game_replies.with_move(context, move_text, reading, said) if context.turn else said


def _with_check(context: MessageContext, check: Check, verdict: str, said: list[Said]) -> list[Said]:
    proposals = checks.proposals_of(check)
    if not verdict:
        return [_completed(each, [proposal.said for proposal in proposals]) for each in said]
    context.lead_on()
    if not checks.still_holds(check, context):
        context.say(_("Things have changed since we asked, so we did nothing."))
        return said
    if verdict != YES:
        instead = [proposal.otherwise for proposal in proposals if proposal.otherwise]
        if not (instead or context.answer.move) and not any(map(commands.may_change, said)):
            context.say(_("All right, nothing was changed."))
        return [*instead, *said]
    # In "yes, I am coming", the words count for more than the yes.
    answered = any(each.word in ANSWERS[:3] for each in said)
    agreed = [replace(proposal.said, sure=True) for proposal in proposals]
    moves_otherwise = bool(context.answer.move)
    return [
        *(
            each
            for each in agreed
            if not (answered and each.word in ANSWERS) and not (moves_otherwise and each.word == "move")
        ),
        *(each for each in said if each.sure or each.word not in {one.word for one in agreed}),
    ]


def _completed(said: Said, dropped: Sequence[Said]) -> Said:
    """A price that follows a gift in a text of its own belongs to it, and the two are checked together."""
    gift = next((each for each in dropped if each.word == "gift"), None)
    if gift and said.word == "gift" and said.price and not said.rest:
        return replace(gift, price=said.price)
    return said


def _act(context: MessageContext, said: Sequence[Said], reading: Reading) -> None:
    known = [each for each in said if commands.allows(context.about(each), each)]
    may_change = any(map(commands.may_change, known))
    before = (
        changes.details_of(context) if may_change and all(each.word != "undo" for each in known) else None
    )
    # The sure ones first, since they may leave nothing to check.
    for each in sorted(known, key=lambda each: not each.sure):
        commands.obey(context.about(each), each)
    if before:
        changes.record(context, before)
    refused = [Said(UNKNOWN) for each in said if each not in known and each.word in commands.COMMANDS]
    leftovers.deal_with(context, [*said, *refused], reading)
