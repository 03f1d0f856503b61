"""What a message says in a draw, in the light of what we last wrote to its sender."""

from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone
from msgspec.structs import replace

from notifications.models import Outgoing
from partyhost.conversation.incoming.commands.santa.table import COMMANDS
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.outgoing import memos
from partyhost.conversation.reading import Said
from partyhost.conversation.reading.santa.dictating import dictated, likely_wish
from partyhost.conversation.reading.talk.message import YES
from partyhost.conversation.santa import notes, stand_ins
from partyhost.parties.models import Guest, Pairing, Party
from partyhost.parties.santa import pairings

_STILL_ANSWERED = timedelta(days=3)
_SMALL_TALK = {"chat", "later", "for host"}
_AN_ACKNOWLEDGEMENT = {YES, "chat", "in", "got", "seen"}
_ABOUT_THEIR_MATCH = {"ask", "bought", "sent", "ordered", "order locally", "post"}


def meanings(context: MessageContext, words: str, usual: Callable[[], list[Said]]) -> list[Said]:
    """`usual` reads it as any guest's message is read."""
    given, key = pairings.given_by(context.party, context.meant), context.named.key if context.named else ""
    if context.named and words == context.words:
        words = context.unwrapped(context.text)
    names = [each.recipient.name for each in given]
    if own_words := dictated(
        words, names, context.party.host_name, [guest.name for guest in context.everyone]
    ):
        said = [replace(own_words, guest=key or _last_written_to(context, own_words.word))]
    else:
        said = _in_answer(context, words, given, usual(), key)
    # It may be about the match that they had, and must not count for the new one.
    if any(each.is_change and not each.seen_at for each in given) and _words(said) & _ABOUT_THEIR_MATCH:
        rest = [each for each in said if each.word not in _ABOUT_THEIR_MATCH]
        return said if "seen" in _words(said) else [*rest, Said("changed", guest=key)]
    return said


def _in_answer(
    context: MessageContext, words: str, given: list[Pairing], said: list[Said], key: str
) -> list[Said]:
    last = _last_message(context)
    memo = memos.of(last) if last else None
    if _words(said) == {"undo"} and isinstance(memo, memos.AnswerMemo) and memo.undone_by:
        word, rest, guest = memo.undone_by
        return [Said(word, rest, guest=guest)]
    commands = [each for each in said if each.word in COMMANDS and each.word not in _SMALL_TALK]
    is_command = any(each.sure and each.word != "in" for each in commands)
    if last and not is_command and words and (note := notes.told_in(last)):
        word, writer = ("to santa", note.recipient) if note.from_santa else ("ask", note.santa)
        return [Said(word, words, guest=writer.key, naming=note.recipient.name, sure=False)]
    if (
        last
        and last.key == stand_ins.KEY
        and _words(said) <= {YES, "in", "chat"}
        and _words(said) != {"chat"}
    ):
        return [Said("volunteer", guest=key, sure=False)]
    if _acknowledges(context, given, said):
        return [Said("seen", guest=key)]
    if not is_command and (wish := likely_wish(words)):
        return [Said("wish", wish, guest=key, sure=False)]
    return [_with_care(context, each) for each in said]


def _acknowledges(context: MessageContext, given: list[Pairing], said: list[Said]) -> bool:
    """Here "got it" is about our message. An IN that agrees to texts comes before any match is told."""
    is_waiting = any(each.told_by_id and not each.seen_at for each in given)
    is_plain = _words(said) <= _AN_ACKNOWLEDGEMENT and all(
        each.rsvp == Guest.Rsvp.IN for each in context.meant
    )
    is_of_a_parcel = "got" in _words(said) and _is_on_its_way(context)
    return is_waiting and is_plain and not (is_of_a_parcel or context.hosts_words)


def _with_care(context: MessageContext, said: Said) -> Said:
    """Words that a game's guest would mean surely, but that mean less here."""
    party = context.party
    if said.word == "gift":
        is_early = party.status == Party.Status.PLANNING
        return Said("about gifts" if is_early or not said.rest else "bought", guest=said.guest, sure=is_early)
    if said.word == "got" and not _is_on_its_way(context):
        has_come = party.gifts.filter(winner__in=context.meant, received_at__isnull=False).exists()
        return said if has_come or party.status == Party.Status.FINISHED else replace(said, sure=False)
    if said.word == "out" and party.status == Party.Status.DRAWN:
        return replace(said, sure=False)
    return said


def _is_on_its_way(context: MessageContext) -> bool:
    return context.party.gifts.filter(winner__in=context.meant, parcel__sent_at__isnull=False).exists()


def _last_written_to(context: MessageContext, word: str) -> str:
    """On a shared phone, an answer to a note is from whomever that was for."""
    if not context.guests[1:] or not (last := _last_message(context)) or not (note := notes.told_in(last)):
        return ""
    if word == "to santa" and note.from_santa:
        return note.recipient.key
    return note.santa.key if word == "ask" and not note.from_santa else ""


def _last_message(context: MessageContext) -> Outgoing | None:
    """One that is being held has not been read, unless it is our answer to their last."""
    sent = context.contact.outgoing.filter(topic=context.party.topic_id)
    left = sent.filter(first_tried_at__gt=timezone.now() - _STILL_ANSWERED).order_by("-first_tried_at", "-pk")
    return (
        sent.filter(state=Outgoing.State.WAITING, memo__kind__in=memos.kinds(memos.AnswerMemo)).last()
        or left.first()
    )


def _words(said: list[Said]) -> set[str]:
    return {each.word for each in said}
