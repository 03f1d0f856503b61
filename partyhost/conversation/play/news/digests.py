"""In a slow game, a guest who would otherwise go a day without news gets one short digest.

The outbox is the only record: a digest is itself news, so under the party's lock none is due twice.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Max, Q
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import matches
from games.engine.view import View
from notifications import segments
from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Outgoing
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import game_messages, routing
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.play import questions
from partyhost.conversation.play.asking import tell
from partyhost.conversation.play.news import recaps, tips
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.wording.names import player_name
from partyhost.conversation.wording.text import sentences
from partyhost.languages.formats import listed
from partyhost.parties import guests
from partyhost.parties.hours import last_waking, next_waking
from partyhost.parties.models import Guest, Party

BETWEEN_LOOKS = timedelta(minutes=5)
LONGEST_SILENCE = timedelta(days=1)
# A digest is written this long before the day is up, so that a late look or a queue does not overrun it.
LEAD = timedelta(minutes=30)
MOST_NAMED = 3

State = Outgoing.State


class Latest(NamedTuple):
    """When the last of a contact's messages in one state was written, and when it left."""

    state: str
    written: datetime
    left: datetime


@dataclass(frozen=True)
class Due:
    contact: Contact
    readers: list[Guest]
    since: datetime  # when their last news was written


def parties_due(now: datetime) -> list[int]:
    """Takes no lock, and changes nothing."""
    under_way = [Party.Status.PLAYING, Party.Status.PAUSED]
    slow = Party.objects.filter(status__in=under_way, pace=Party.Pace.SLOW).select_related("topic")
    return [party.pk for party in slow.order_by("pk") if _due(party, now)]


def send(party: Party, now: datetime) -> None:
    """The caller holds the party's lock."""
    if not (party.under_way and party.pace == Party.Pace.SLOW):
        return
    tables = {table.pk: table for table in LoadedTable.all(party)}
    asked = {question.guest_id: question for question in questions.open_in(party.pk) if not question.queued}
    notes: dict[str, list[Note]] = defaultdict(list)
    for due in _due(party, now):
        told = set()
        for guest in due.readers:
            table, question = tables[guest.table_id or 0], asked.get(guest.pk)
            # A question that moved to another contact would get a new clock, day after day.
            is_here = question and question.contact_id == due.contact.pk
            question = question if is_here and party.status == Party.Status.PLAYING else None
            with for_reader(guest):
                if table.pk in told:
                    story = _standing(table, table.view(guest.key), guest)
                else:
                    story = _digest(table, guest, due.since, question)
            told.add(table.pk)
            note = Note(guest, story, question=question, news_only=True, passing=True, by_day=True)
            notes[due.contact.channel].append(note)
    for channel, going in notes.items():
        tell(party, going, skip=[other for other in TRANSPORTS if other != channel])


def _due(party: Party, now: datetime) -> list[Due]:
    readers = _readers(party)
    directory = routing.Directory(party, readers)
    every_way = {contact.pk for guest in readers for contact in directory.contacts(guest)}
    keys = [game_messages.key_for(party, pk) for pk in every_way]
    news = Outgoing.objects.filter(
        Q(key__in=keys) | Q(opening=True), contact__in=every_way, topic=party.topic_id
    )
    latest: dict[int, list[Latest]] = defaultdict(list)
    for pk, *row in news.values_list("contact", "state").annotate(
        written=Max("created_at"), left=Max(Coalesce("sent_at", "not_before"))
    ):
        latest[pk].append(Latest._make(row))
    asked_at = {question.guest_id: question.contact_id for question in questions.open_in(party.pk)}
    inboxes: dict[Contact, list[Guest]] = defaultdict(list)
    for guest in readers:
        way = _best_way(directory.contacts(guest), asked_at.get(guest.pk), latest)
        if contact := directory.route(guest, prefer=way):
            inboxes[contact].append(guest)
    found, start = [], party.started_at or now
    for contact, listening in inboxes.items():
        # A failed message counts as news only on its own contact, so that this is tried just once a day.
        rows = [
            row
            for each in directory.contacts(listening[0])
            for row in latest[each.pk]
            if row.state != State.DROPPED and (row.state != State.FAILED or each == contact)
        ]
        if any(row.state in (State.WAITING, State.SENDING) for row in rows):
            continue
        if _is_time(listening[0].spoken_for_by, max([start, *(row.left for row in rows)]), now):
            found.append(Due(contact, listening, max([start, *(row.written for row in rows)])))
    return found


def _best_way(ways: list[Contact], asked_at: int | None, latest: dict[int, list[Latest]]) -> Contact | None:
    """Where their question is, or else the first at which the last message did not fail."""

    def has_failed(way: Contact) -> bool:
        tried = sorted(
            (row.written, row.state == State.FAILED) for row in latest[way.pk] if row.state != State.DROPPED
        )
        return bool(tried) and tried[-1][1]

    return min(ways, key=lambda way: (way.pk != asked_at, has_failed(way)), default=None)


def _readers(party: Party) -> list[Guest]:
    seated = guests.of(party).exclude(table=None).exclude(autoplay=Guest.Autoplay.LEFT)
    # Once a table has finished, only parcels are left to wait for.
    seated = seated if party.uses_real_gifts else seated.filter(table__match__finished=False)
    awaited = Question.objects.open().filter(party=party, party__status=Party.Status.PLAYING).values("guest")
    return list(seated.filter(~Q(news=Guest.News.LEAST) | Q(pk__in=awaited)))


def _is_time(guest: Guest, heard_at: datetime, now: datetime) -> bool:
    arrives = next_waking(guest, now)
    same_day = arrives.astimezone(guest.zone).date() == heard_at.astimezone(guest.zone).date()
    if arrives - now > LEAD or (same_day and next_waking(guest, heard_at) == heard_at):
        return False
    return now >= last_waking(guest, heard_at + LONGEST_SILENCE) - LEAD


def _digest(table: LoadedTable, guest: Guest, since: datetime, question: Question | None) -> str:
    """Its spare room goes to a tip, what they hold, and the day's headlines, in that order."""
    party, view = table.party, table.view(None)
    opening = _("{party}:").format(party=party.name)
    if view.finished:
        return sentences(opening, _("Your table has finished. We will write again when the others have."))
    closing = sentences(_awaited(table, view, guest), _place(table, view, guest))
    events = matches.events_since(table.match, since)
    ranked = recaps.headlines(table, view, events, guest)
    movers = {event.player for event in events if event.player and event.audience is None} - {guest.key}
    quiet = _("No moves since we last wrote.")
    summary = _("Moves by {names}.").format(names=_names(table, view, movers)) if movers else quiet
    allowed = segments.count(sentences(opening, summary, closing), table.party.drops_accents)

    def fits(*parts: str) -> bool:
        return segments.count(sentences(opening, *parts), table.party.drops_accents) <= allowed

    # Their turn may be days away, so tips that the welcome had no room for cannot wait for it.
    tip = "" if question else tips.take_one(table, guest, lambda words: fits(summary, closing, words))
    held = table.game.stands(view, guest.key, table.cast)
    closing = sentences(closing, held if fits(summary, closing, held, tip) else "", tip)
    chosen: list[tuple[int, str]] = []
    for headline in ranked:
        more = sorted([*chosen, headline])
        if fits(*(line for _at, line in more), closing):
            chosen = more
    return sentences(opening, *([line for _at, line in chosen] or [summary]), closing)


def _awaited(table: LoadedTable, view: View, guest: Guest) -> str:
    is_paused = table.party.status == Party.Status.PAUSED
    if guest.key in view.to_move and is_paused:
        return _("The host has paused the game. After that we wait for you.")
    if guest.key in view.to_move:
        return _("We're waiting for you.")
    names = _names(table, view, set(view.to_move))
    if is_paused:
        return _("The host has paused the game. After that we wait for {names}.").format(names=names)
    return _("We're waiting for {names}.").format(names=names)


def _standing(table: LoadedTable, view: View, guest: Guest) -> str:
    return sentences(_place(table, view, guest), table.game.stands(view, guest.key, table.cast))


def _place(table: LoadedTable, view: View, guest: Guest) -> str:
    if guest.key not in (waiting := table.game.yet_to_play(view)):
        return ""
    ahead = waiting.index(guest.key)
    more = ngettext("Then {count} more, then you.", "Then {count} more, then you.", ahead)
    return more.format(count=ahead) if ahead else _("Then it's you.")


def _names(table: LoadedTable, view: View, players: set[str]) -> str:
    names: Sequence[str] = [player_name(s.player, table.cast) for s in view.seats if s.player in players]
    if len(names) > MOST_NAMED:
        names = [*names[: MOST_NAMED - 1], _("{count} others").format(count=len(names) - MOST_NAMED + 1)]
    return listed(names) or _("a guest")
