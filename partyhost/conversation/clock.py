"""Everything that happens because time has passed. Deadlines are rows, so they survive a restart."""

import logging
import secrets
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from notifications import leases
from notifications.incoming import inbox
from notifications.models import Incoming
from partyhost.conversation.after import reminders
from partyhost.conversation.models import Heartbeat, Question
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.game_messages import Note, tell
from partyhost.conversation.play import deadlines, moves
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties import guests
from partyhost.parties.hours import show_time
from partyhost.parties.locking import changing
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem

logger = logging.getLogger(__name__)

LEASE_SECONDS = 5
# Ticks come every second, so a longer gap means that we were down or asleep.
OUTAGE = timedelta(seconds=3)
BETWEEN_CHORES = timedelta(minutes=30)

_chores_done_at: datetime | None = None


def tick() -> None:
    if not leases.hold("clock", LEASE_SECONDS):
        return
    now = timezone.now()
    if Question.objects.open().exists():
        _make_up_for_an_outage(now)
        due = Question.objects.open().filter(Q(deadline__lte=now) | Q(nudge_at__lte=now))
        _each(lambda party, pk: _run_out(party, pk, now), due.values_list("party", "pk"))
        _each(_ask_after_other_party, _displaced())
    starting = Party.objects.filter(status=Party.Status.PLANNING, starts_itself=True, starts_at__lte=now)
    _each(lambda party, _pk: _start_on_time(party), starting.values_list("pk", "pk"))
    _do_chores(now)


def _do_chores(now: datetime) -> None:
    global _chores_done_at
    if _chores_done_at and abs(now - _chores_done_at) < BETWEEN_CHORES:
        return
    _chores_done_at = now
    _each(
        lambda party, _pk: reminders.follow_up(party),
        reminders.parties_to_look_at(now).values_list("pk", "pk"),
    )
    reminders.forget_strangers(now)


def _each(act: Callable[[Party, int], None], rows: Iterable[tuple[int, int]]) -> None:
    """Act on each (party, row) under that party's lock. A fault in one party holds up no other."""
    for party_id, pk in list(rows):
        try:
            with changing(party_id) as party:
                act(party, pk)
        except (OperationalError, InterfaceError):
            raise  # The whole tick is tried again, so that no outage is marked as made up for too soon.
        except Exception:
            logger.exception("The clock could not act on party %d", party_id)


def _make_up_for_an_outage(now: datetime) -> None:
    running = Question.objects.open().filter(deadline__isnull=False)
    if not running.exists():
        return
    last_look = Heartbeat.objects.values_list("at", flat=True).first()

    def extend(party: Party, pk: int) -> None:
        if (question := _open(party, pk)) and question.clock_started_at:
            unwatched_since = max(question.clock_started_at, last_look or question.clock_started_at)
            deadlines.extend_clock(question, question.guest, now - unwatched_since)
            question.save(update_fields=deadlines.FIELDS)

    if not last_look or now - last_look > OUTAGE:
        _each(extend, running.filter(clock_started_at__lt=now - OUTAGE).values_list("party", "pk"))
    if not Heartbeat.objects.update(at=now):
        Heartbeat.objects.create(at=now)


def _run_out(party: Party, pk: int, now: datetime) -> None:
    question = _open(party, pk)
    if not question or not question.deadline or party.status != Party.Status.PLAYING:
        return
    if question.deadline > now:
        if question.nudge_at and question.nudge_at <= now:
            _nudge(party, question, question.deadline)
    elif question.guest.autoplay == Guest.Autoplay.BOT:
        _play_as_bot(party, question)
    elif question.automatic:
        moves.make_move(LoadedTable.at(party, question.table_id), question, question.ask.safe, "safe")
    elif newer := _newer_elsewhere(question):
        # They could not have answered. It is asked again once the other is over, or now if that may be long.
        if not newer.deadline or newer.deadline > now + timedelta(seconds=party.turn_seconds):
            _ask_after_other_party(party, pk)
    # A reply that was sent in time may not have been fetched yet.
    elif not question.contact or inbox.caught_up_to(question.contact.channel) >= question.deadline:
        moves.make_move(LoadedTable.at(party, question.table_id), question, question.ask.safe, "clock")


def _nudge(party: Party, question: Question, deadline: datetime) -> None:
    question.nudge_at = None
    seconds = (deadline - timezone.now()).total_seconds()
    if party.pace == Party.Pace.SLOW:
        when = _("at %(time)s") % {"time": show_time(deadline, question.guest.zone)}
    elif seconds < 120:
        when = _("in %(seconds)d seconds") % {"seconds": max(5, round(seconds / 5) * 5)}
    else:
        when = _("in %(time)s") % {"time": timeuntil(deadline, depth=1).replace("\xa0", " ")}
    story = _("Still there, %(name)s? We play for you %(when)s.") % {
        "name": question.guest.name,
        "when": when,
    }
    tell(party, [Note(question.guest, story, question=question, passing=True)])


def _play_as_bot(party: Party, question: Question) -> None:
    options = question.prompt.options
    # An action first, so that a long list of gifts to open does not crowd out stealing.
    action = secrets.choice(sorted({option.move.action for option in options}))
    option = secrets.choice([option for option in options if option.move.action == action])
    if question.contact and question.contact.channel == routing.PRACTICE:
        # Only for the practice phone to show: the move is made below.
        Incoming.objects.create(
            contact=question.contact,
            channel=routing.PRACTICE,
            topic=party.topic,
            provider_id=f"bot:{question.pk}",
            body=option.reply,
            state=Incoming.State.HANDLED,
        )
    moves.make_move(LoadedTable.at(party, question.table_id), question, option.move, "bot")


def _newer_elsewhere(question: Question) -> Question | None:
    """Another party's question, when that is the one last sent to this question's phone."""
    if not question.contact or question.contact.channel != routing.SMS:
        return None
    last = Question.objects.last_sent_to(question.contact).first()
    return last if last and last.party_id != question.party_id else None


def _displaced() -> Iterable[tuple[int, int]]:
    """Open questions that another party's newer question pushed aside, now that it has been answered."""
    newer = Question.objects.filter(contact=OuterRef("contact"), last_asked_at__gt=OuterRef("last_asked_at"))
    elsewhere = newer.exclude(party=OuterRef("party"))
    others_open = Question.objects.open().filter(contact=OuterRef("contact")).exclude(party=OuterRef("party"))
    others_open = others_open.filter(party__status=Party.Status.PLAYING)
    still_first = others_open.filter(Q(last_asked_at=None) | Q(last_asked_at__gt=OuterRef("last_asked_at")))
    texted = Question.objects.open().filter(contact__channel=routing.SMS, party__status=Party.Status.PLAYING)
    return texted.filter(Exists(elsewhere), ~Exists(still_first)).values_list("party", "pk")


def _ask_after_other_party(party: Party, pk: int) -> None:
    if question := _open(party, pk):
        question.message = question.asked_at = question.last_asked_at = None
        deadlines.stop_clock(question)
        story = _("Back to %(party)s.") % {"party": party.name}
        tell(party, [Note(question.guest, story, question=question, passing=True)])


def _start_on_time(party: Party) -> None:
    if party.status != Party.Status.PLANNING or not party.starts_itself:
        return
    try:
        with transaction.atomic():
            moves.start_game(party, unanswered=False)
    except Problem as problem:
        notice = _("The game could not start by itself. %(problem)s") % {"problem": problem}
        Party.objects.filter(pk=party.pk).update(starts_itself=False, notice=notice[:300])


def _open(party: Party, pk: int) -> Question | None:
    question = Question.objects.open().filter(pk=pk).select_related("contact").first()
    if question:
        question.guest = guests.of(party).get(pk=question.guest_id)
    return question
