"""An incoming message: whose it is, and which party it is for."""

from collections.abc import Iterator
from copy import copy
from datetime import timedelta

from django.utils import timezone, translation
from django.utils.translation import gettext as _

from notifications import consent
from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Incoming, Outgoing
from notifications.outgoing import outbox
from partyhost.conversation.after import trades
from partyhost.conversation.games.registry import exchange
from partyhost.conversation.host import needs_you
from partyhost.conversation.host.rematch.messages import game_meant
from partyhost.conversation.incoming import checks, commands, hosting, senders, which_draw
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.incoming.responding import respond
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import memos, probes, routing
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.outgoing.roster import Roster
from partyhost.conversation.play import questions, rerouting
from partyhost.conversation.reading import (
    addressed_to,
    answer_to_check,
    is_automatic,
    unwrap,
    with_english_keywords,
)
from partyhost.conversation.reading.english.trades import MAY_ANSWER
from partyhost.conversation.reading.parties import party_named, without_party
from partyhost.conversation.reading.remarks import opens_with_say
from partyhost.conversation.santa import telling
from partyhost.languages.proofreading import proofread
from partyhost.parties.locking import lock
from partyhost.parties.models import Party

# A phone's reaction (Liked "...") quotes one of our messages, so anything shorter is not compared with them.
SHORTEST_REACTION = 16


def handle(message: Incoming) -> None:
    contact = message.contact
    assert contact
    if not (_is_from_a_person(message, contact) or hosting.is_dictating(message)):
        return
    party_ids, may_host = routing.roles_of(contact)
    party_id = _choose_party(message, contact, party_ids)
    has_choice = len(party_ids) > 1 and not message.topic_id
    if may_host and hosting.take(message, contact, _preview(message, contact, party_id, has_choice)):
        return
    if message.answers and type(memos.of(message.answers)) is memos.HostMailMemo:
        with translation.override(senders.language_for(contact, "")):
            _answer_host(contact, message.answers)
        return
    context = _context_of(message, contact, lock(party_id), has_choice) if party_id else None
    if not context:
        _answer_stranger(contact, message.body)
        return
    context.is_host = may_host and hosting.runs(contact, context.party)
    is_first_answer = context.transport.needs_consent and contact.consent != Contact.Consent.GIVEN
    if is_first_answer:
        consent.record([contact], "Answered by text")
    with for_reader(context.guest):
        respond(context)
    if is_first_answer and context.party.under_way:
        rerouting.reroute(context.party)
    elif is_first_answer:
        telling.tell_untold(context.party)


def _is_from_a_person(message: Incoming, contact: Contact) -> bool:
    could_quote = len(message.body) >= SHORTEST_REACTION
    return not is_automatic(message.body, _recently_sent(contact) if could_quote else ())


def _recently_sent(contact: Contact) -> Iterator[str]:
    """Read only if the message turns out to hold a quotation."""
    yield from map(proofread, contact.outgoing.order_by("-pk").values_list("body", flat=True)[:10])


def _choose_party(message: Incoming, contact: Contact, party_ids: list[int]) -> int | None:
    if message.topic_id:
        return (
            Party.objects.filter(topic=message.topic_id, pk__in=party_ids)
            .values_list("pk", flat=True)
            .first()
        )
    if len(party_ids) < 2:
        return next(iter(party_ids), None)
    left = contact.outgoing.filter(first_tried_at__isnull=False, topic__party__in=party_ids).order_by(
        "-first_tried_at", "-pk"
    )
    heard = list(left.values_list("topic__party", "key")[:50])
    # A party that has never written to them cannot take their messages from one that has.
    by_recency = list(dict.fromkeys(party_id for party_id, _key in heard)) or party_ids
    playing = Question.objects.open().filter(party__status=Party.Status.PLAYING)
    asking = playing.last_sent_to(contact).values_list("party", flat=True).first()
    if opens_with_say(message.body):  # Whom and what a remark speaks of says nothing about its party.
        return asking or int(by_recency[0])
    found = Party.objects.in_bulk(party_ids)
    draw = which_draw.by_its_words(message.body, [found[pk] for pk in by_recency])
    names = {pk: (party.name, party.host_name) for pk, party in found.items()}
    if named := party_named(message.body, names, only_in_front=bool(asking or draw)):
        return named
    if draw:
        return draw.pk
    check = checks.waiting_at(contact)
    if check and left.first() == check.message and answer_to_check(unwrap(message.body))[0]:
        return check.party_id
    asked = [(party_id, key) for party_id, key in heard if key == "invitation" or key.startswith(trades.KEY)]
    if asked and asked[0][1] != "invitation" and MAY_ANSWER.search(with_english_keywords(message.body)):
        return int(asked[0][0])
    word = commands.likely_word(message.body, just_invited=bool(heard) and heard[0][1] == "invitation")
    if word in commands.COMMANDS and (status := commands.COMMANDS[word].usual_status):
        statuses = [status, Party.Status.DRAWN] if status == Party.Status.FINISHED else [status]
        fitting = set(
            Party.objects.filter(pk__in=by_recency, status__in=statuses).values_list("pk", flat=True)
        )
        by_recency.sort(key=lambda party_id: party_id not in fitting)
        if fitting:
            return game_meant(word, by_recency[0], party_ids)
    if asking and heard and which_draw.awaits_answer(found[heard[0][0]], heard[0][1]):
        is_a_move = which_draw.is_plainly_a_move(_preview(message, contact, asking, True))
        return asking if is_a_move else int(heard[0][0])
    return game_meant(word, asking or by_recency[0], party_ids)


def _preview(
    message: Incoming, contact: Contact, party_id: int | None, has_choice: bool
) -> MessageContext | None:
    """Its context, read without the lock: it may be for another party, and no transaction locks two."""
    party = Party.objects.select_related("topic").filter(pk=party_id or 0).first()
    return _context_of(copy(message), contact, party, has_choice) if party else None


def _context_of(message: Incoming, contact: Contact, party: Party, has_choice: bool) -> MessageContext | None:
    roster = Roster(party)
    sharing = sorted(routing.guests_using(contact, roster), key=lambda guest: guest.spoken_for_by != guest)
    speakers = {guest.key: guest for guest in sharing}
    if not speakers:
        return None
    message.topic = party.topic
    body = without_party(message.body, party.name) if has_choice else message.body
    named, text = None, body
    if len(speakers) > 1 or ":" in text:
        names = {key: guest.name for key, guest in speakers.items()}
        key, text = addressed_to(text, names, exchange(party.game).grammars, commands.keywords(party))
        named = speakers[key] if key else None
    asked = questions.open_for(party, [named] if named else sharing)
    # What was put to this contact comes before what was put to the same guest elsewhere.
    question = min(asked, key=lambda q: (q.queued, q.contact_id != contact.pk, q.pk), default=None)
    return MessageContext(message, contact, party, roster, sharing, named, body, text, question, has_choice)


def _answer_host(contact: Contact, mail: Outgoing) -> None:
    """A host replied to our mail to hosts. That is not read as a guest's message, even if she is one."""
    if not outbox.count_since(contact, "host reply", timezone.now() - timedelta(hours=1)):
        body, fields = needs_you.where_to_answer(), {"subject": mail.subject, "memo": mail.memo}
        outbox.enqueue(
            [Outgoing(contact=contact, topic_id=mail.topic_id, body=body, key="host reply", **fields)]
        )


def _answer_stranger(contact: Contact, words: str) -> None:
    yesterday = timezone.now() - timedelta(days=1)
    if probes.is_reply_to_probe(contact):
        return
    if not TRANSPORTS[contact.channel].has_threads and not outbox.count_since(contact, "stranger", yesterday):
        with translation.override(senders.language_for(contact, words)):
            text = _(
                "This number runs gift games, and yours is not on a guest list. "
                "Please ask your host to add it."
            )
        outbox.enqueue([Outgoing(contact=contact, body=text, key="stranger")])
