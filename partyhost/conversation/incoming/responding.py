"""What to do about a message: each part gets the first outcome that fits, and all get one answer."""

import re
from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction

from notifications.models import Incoming
from partyhost.conversation.incoming import (
    answering,
    changes,
    checks,
    commands,
    doubts,
    game_replies,
    leftovers,
)
from partyhost.conversation.incoming.commands import language, trades
from partyhost.conversation.incoming.commands.santa import meanings as santa
from partyhost.conversation.incoming.context import Answer, MessageContext
from partyhost.conversation.incoming.situation import situation_of
from partyhost.conversation.models import Check
from partyhost.conversation.reading import Reading, Said, Understood, answer_to_check, remark_in
from partyhost.conversation.reading.santa.dictating import dictated
from partyhost.conversation.reading.talk.message import NO, UNKNOWN, YES
from partyhost.conversation.reading.talk.plainness import with_form_noted
from partyhost.parties.models import Party

_BESIDE_A_LANGUAGE = {"in", "out", "maybe", "chat", "rules", "commands", "look", "about", "now", YES, NO}
_SECOND_PART = re.compile(r"[\n,.!?;]\W*\w")


def respond(context: MessageContext) -> None:
    check = checks.take(context)
    if asked := language.asked_for(context):
        _only_change_language(context, asked, check)
    else:
        _answer(_with_language_chosen(context), check)
    if context.party.purged_at:
        # No second purge would come for it.
        Incoming.objects.filter(pk=context.message.pk).update(body="")


def _only_change_language(context: MessageContext, asked: Said, check: Check | None) -> None:
    with transaction.atomic():
        commands.obey(context, asked)
        for said in checks.to_ask_again(context, check):
            commands.obey(context.about(said), said)
        if asked.rest and not context.answer.checks:
            language.say_what_is_open(context)
        if not answering.finish(context):
            transaction.set_rollback(True)
            return
    answering.send(context)


def _with_language_chosen(context: MessageContext) -> MessageContext:
    """Change language for "I'm in! Spanish please", and give the rest. Not for "a book in Spanish"."""
    if not (found := language.asked_beside(context)):
        return context
    asked, rest = found
    if not isinstance(game_replies.read(context, rest), Understood):
        meant = {each.word for each in commands.read(rest, situation_of(context))}
        if not meant <= _BESIDE_A_LANGUAGE:
            return context
    commands.obey(context, asked)
    return replace(context, body=rest, text=rest)


def _answer(context: MessageContext, check: Check | None) -> None:
    context, remarks = _without_remark(context)
    verdict, words = answer_to_check(context.words) if check else ("", "")
    move_text, words = (words, words) if verdict else (context.text, context.words)
    reading = game_replies.read(context, move_text)
    said: list[Said] = []
    if isinstance(reading, Understood) and not (verdict or remarks or _SECOND_PART.search(words)):
        context.answer.move = reading
    else:
        with transaction.atomic():
            said = _meanings(context, check, words) if words or not (verdict or remarks) else []
            said = said if verdict else trades.with_plain_answer(context, said)
            said = game_replies.with_move(context, move_text, reading, said) if context.turn else said
            said = checks.settle(context, check, verdict, said) if check else said
            _act(context, [*said, *remarks], reading)
            if not answering.finish(context):
                transaction.set_rollback(True)
                context.answer = Answer(move=context.answer.move)
    language.offer(context, said)
    if not context.answer.move:
        answering.send(context)
    elif doubts.hold_back(context):
        if answering.finish(context):
            answering.send(context)
    else:
        game_replies.accept(context, lead=answering.text_of(context))


def _without_remark(context: MessageContext) -> tuple[MessageContext, list[Said]]:
    """What is left of the message once its table talk is taken out, and what to do about that."""
    words = context.words if context.text == context.body else context.unwrapped(context.text)
    spoken = remark_in(words, is_asked=bool(context.turn))
    if not spoken or (context.party.is_draw and dictated(words)):
        return context, []
    guest = context.named.key if context.named else ""
    remarks = [Said("say", spoken.words and context.whole(spoken.words), guest=guest)]
    if spoken.words and not spoken.by_keyword:
        # "Tell everyone I can't come" is news for us, or for the host, too.
        meant = commands.read(spoken.words, situation_of(context))
        if not context.party.under_way and any(map(commands.may_change, meant)):
            return replace(context, body=spoken.words, text=spoken.words), []
        if any(each.word in ("for host", "out", "play") for each in meant):
            remarks.append(Said("for host", guest=guest))
    return replace(context, body=spoken.before, text=spoken.before), remarks


def _meanings(context: MessageContext, check: Check | None, words: str) -> list[Said]:
    if context.party.is_draw:
        return santa.meanings(context, words, check, lambda text: _usual_meanings(context, check, text))
    return _usual_meanings(context, check, words)


def _usual_meanings(context: MessageContext, check: Check | None, words: str) -> list[Said]:
    only_greets = not words and any(map(str.isalpha, context.text))
    situation = situation_of(context, checks.proposed_address(check))
    said = [Said("now")] if only_greets else commands.read(words, situation, commands.table_of(context.party))
    said = [with_form_noted(each, words) for each in said]
    has_photo = context.message.has_attachments and context.party.status == Party.Status.PLANNING
    if has_photo and not any(each.word == "gift" for each in said):
        said = [Said("gift"), *(each for each in said if each.word != UNKNOWN)]
    return said


def _act(context: MessageContext, said: Sequence[Said], reading: Reading) -> None:
    known = [each for each in said if commands.allows(context.about(each), each)]
    before = None
    if any(commands.may_change(each) and each.word != "undo" for each in known):
        # An UNDO beside a correction is ignored, since the correction replaces what was wrong.
        known, said = ([each for each in listed if each.word != "undo"] for listed in (known, said))
        before = changes.details_of(context)
    # The sure ones first, since they may leave nothing to check.
    for each in sorted(known, key=lambda each: not each.sure):
        context.answer.guests.update(context.about(each).meant)
        commands.obey(context.about(each), each)
    if not (before and changes.record(context, before)) and any(
        commands.table_of(context.party)[each.word].ends_undo for each in known
    ):
        changes.forget(context)
    if context.answer.is_silent:
        return
    refused = [Said(UNKNOWN) for each in said if each not in known and each.word in commands.COMMANDS]
    leftovers.deal_with(context, [*said, *refused], reading)
