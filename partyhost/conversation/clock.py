"""Everything that happens because time has passed. Deadlines are rows, so they survive a restart."""

import logging
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from functools import partial

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine import chance
from games.engine.types import Source
from notifications import leases, outages
from notifications.channels.registry import TRANSPORTS
from notifications.models import Incoming
from partyhost.conversation.after import purging, reminders, trades
from partyhost.conversation.host import erasure, needs_you
from partyhost.conversation.host import outages as host_outages
from partyhost.conversation.host.by_message import alerts, sending
from partyhost.conversation.host.starting import start_game
from partyhost.conversation.models import Heartbeat, Question
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.outgoing.readers import later
from partyhost.conversation.play import cut_off, deadlines, moves, nudges, questions, rerouting
from partyhost.conversation.play.asking import tell
from partyhost.conversation.play.news import digests
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.santa import drawing, upkeep
from partyhost.parties import guests, notices
from partyhost.parties.locking import lock, lock_quietly
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem

logger = logging.getLogger(__name__)

LEASE_SECONDS = 5
# Ticks come every second, so a longer gap means that we were down or asleep.
OUTAGE = timedelta(seconds=3)
BETWEEN_LOOKS = timedelta(minutes=30)

_looked_after_at: datetime | None = None
_looked_for_digests_at: datetime | None = None
_told_of: dict[str, datetime] = {}


def tick() -> None:
    if not leases.hold("clock", LEASE_SECONDS):
        return
    now = timezone.now()
    if Question.objects.open().exists():
        _make_up_for_an_outage(now)
        _stop_clocks_of_the_unheard()
        due = Question.objects.open().filter(Q(deadline__lte=now) | Q(nudge_at__lte=now))
        _each(lambda party, pk: _run_out(party, pk, now), due.values_list("party", "pk"))
        _each(_ask_after_other_party, _displaced())
        _send_digests(now)
    due_to_start = Party.objects.filter(status=Party.Status.PLANNING, starts_itself=True, starts_at__lte=now)
    _each_party(_start_on_time, due_to_start)
    _each_party(needs_you.mail_hosts, needs_you.parties_to_mail(now))
    _each(lambda party, _pk: alerts.look(party), alerts.due(now).values_list("pk", "pk"), lock_quietly)
    _each(erasure.erase_due, erasure.due())
    _each_party(trades.settle, trades.parties_to_settle(now))
    _each_party(upkeep.catch_up, upkeep.due(now))
    _look_after_parties(now)


def _look_after_parties(now: datetime) -> None:
    global _looked_after_at
    if _looked_after_at and abs(now - _looked_after_at) < BETWEEN_LOOKS:
        return
    if not _looked_after_at:
        # A start may follow a repair, and release 0.1.0 gave up on a question that met an outage.
        unplaced = Question.objects.open().filter(contact=None, automatic=False).values("party")
        _each_party(rerouting.reroute, Party.objects.filter(pk__in=unplaced))
    _looked_after_at = now
    # Release 0.1.0 left a party playing when its game ended on the deal.
    unended = Party.objects.filter(status__in=[Party.Status.PLAYING, Party.Status.PAUSED])
    _each_party(_finish_if_over, unended.exclude(tables__match__finished=False))
    _each_party(reminders.chase_parcels, reminders.parties_with_parcels())
    _each_party(upkeep.end_if_forgotten, drawing.forgotten(now))
    _each_party(purging.purge_when_due, purging.parties_nearly_due(now))
    purging.forget_strangers(now)


def _send_digests(now: datetime) -> None:
    global _looked_for_digests_at
    if not _looked_for_digests_at or abs(now - _looked_for_digests_at) >= digests.BETWEEN_LOOKS:
        _looked_for_digests_at = now
        _each(lambda party, _pk: digests.send(party, now), ((pk, pk) for pk in digests.parties_due(now)))


def _finish_if_over(party: Party) -> None:
    if party.under_way:
        moves.finish(party, [table for table in LoadedTable.all(party) if table.match.finished])


def _each_party(act: Callable[[Party], None], parties: QuerySet[Party]) -> None:
    _each(lambda party, _pk: act(party), parties.values_list("pk", "pk"))


def _each(
    act: Callable[[Party, int], None], rows: Iterable[tuple[int, int]], take: Callable[[int], Party] = lock
) -> None:
    """Act on each (party, row) under that party's lock. A fault in one party holds up no other."""
    for party_id, pk in list(rows):
        try:
            with transaction.atomic():
                act(take(party_id), pk)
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


def _stop_clocks_of_the_unheard() -> None:
    deaf = {outage.channel: outage for outage in outages.lasting() if outage.way == outages.Way.IN}
    since = {channel: outage.since for channel, outage in deaf.items()}

    def bring_in_step(party: Party, pk: int) -> None:
        if question := _open(party, pk):
            cut_off.bring_in_step(question, since)

    _each(bring_in_step, cut_off.out_of_step(since).values_list("party", "pk"))
    for channel, outage in deaf.items():
        if outage.since != _told_of.get(channel):
            asking = Question.objects.open().filter(contact__channel=channel).values("party")
            warn = partial(
                host_outages.tell_hosts, channel=channel, way=outage.way, error_code=outage.error_code
            )
            _each_party(warn, Party.objects.filter(pk__in=asking))
            _told_of[channel] = outage.since


def _run_out(party: Party, pk: int, now: datetime) -> None:
    question = _open(party, pk)
    if not question or not question.deadline or party.status != Party.Status.PLAYING:
        return
    if question.deadline > now:
        if question.nudge_at and question.nudge_at <= now and not cut_off.is_being_asked(question):
            nudges.send(party, question)
    elif question.guest.autoplay == Guest.Autoplay.BOT:
        _play_as_bot(party, question)
    elif question.automatic:
        moves.make_move(LoadedTable.at(party, question.table_id), question, question.ask.safe, Source.SAFE)
    elif newer := _newer_elsewhere(question):
        # They could not have answered. It is asked again once the other is over, or now if that may be long.
        if not newer.deadline or newer.deadline > now + timedelta(seconds=party.turn_seconds):
            _ask_after_other_party(party, pk)
    elif cut_off.has_had_its_time(question):
        moves.make_move(LoadedTable.at(party, question.table_id), question, question.ask.safe, Source.CLOCK)


def _play_as_bot(party: Party, question: Question) -> None:
    options = question.prompt.options
    # An action first, so that a long list of gifts to open does not crowd out stealing.
    seed, purpose = chance.new_seed(), f"bot {question.pk}"
    action = chance.one_of(sorted({option.move.action for option in options}), seed, f"{purpose} action")
    option = chance.one_of([option for option in options if option.move.action == action], seed, purpose)
    if question.contact and TRANSPORTS[question.contact.channel].is_practice:
        # Only for the practice phone to show: the move is made below.
        Incoming.objects.create(
            contact=question.contact,
            channel=question.contact.channel,
            topic=party.topic,
            provider_id=f"bot:{question.pk}",
            body=option.reply,
            state=Incoming.State.HANDLED,
        )
    moves.make_move(LoadedTable.at(party, question.table_id), question, option.move, Source.BOT)


def _newer_elsewhere(question: Question) -> Question | None:
    """Another party's question, when that is the one last sent to this question's phone."""
    if not question.contact or TRANSPORTS[question.contact.channel].has_threads:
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
    texted = Question.objects.open().filter(
        contact__channel__in=routing.unthreaded_channels(), party__status=Party.Status.PLAYING
    )
    return texted.filter(Exists(elsewhere), ~Exists(still_first)).values_list("party", "pk")


def _ask_after_other_party(party: Party, pk: int) -> None:
    if question := _open(party, pk):
        questions.mark_unasked(question)
        story = later(lambda: _("Back to %(party)s.") % {"party": party.name})
        tell(party, [Note(question.guest, story, question=question, passing=True)])


def _start_on_time(party: Party) -> None:
    if party.status != Party.Status.PLANNING or not party.starts_itself:
        return
    if not _why_no_start(party, keep=True):
        return
    Party.objects.filter(pk=party.pk).update(starts_itself=False)
    words = gettext_lazy("The game could not start by itself. %(problem)s")
    # A refusal is worded as it is raised, so it is had afresh in each language.
    notices.post(party, lambda: words % {"problem": _why_no_start(party, keep=False)})
    way_on = gettext_lazy("Send WHO to see who is in, and BEGIN when you are ready.")
    sending.tell_hosts(party, later(lambda: f"{party.notice_words} {way_on}"))


def _why_no_start(party: Party, *, keep: bool) -> str:
    """Tries it. Unless we are to `keep` it, a start that works is taken back."""
    try:
        with transaction.atomic():
            start_game(party, unanswered=False)
            transaction.set_rollback(not keep)
    except Problem as problem:
        return str(problem)
    return ""


def _open(party: Party, pk: int) -> Question | None:
    question = Question.objects.open().filter(pk=pk).select_related("contact").first()
    if question:
        question.guest = guests.of(party).get(pk=question.guest_id)
    return question
