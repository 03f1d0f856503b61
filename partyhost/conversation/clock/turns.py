"""Reminders, time-outs and bots' moves, and questions that another party's question interrupted."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from games.engine import chance
from games.engine.types import Source
from notifications.channels.registry import TRANSPORTS
from notifications.models import Incoming
from partyhost.conversation.clock.locked import each_row, still_open
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.outgoing.readers import later
from partyhost.conversation.play import cut_off, moves, nudges, questions
from partyhost.conversation.play.asking import tell
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties.models import Guest, Party


def act_on_deadlines(now: datetime) -> None:
    due = Question.objects.open().filter(Q(deadline__lte=now) | Q(nudge_at__lte=now))
    each_row(lambda party, pk: _run_out(party, pk, now), due.values_list("party", "pk"))


def ask_displaced_again() -> None:
    each_row(_ask_after_other_party, _displaced())


def _run_out(party: Party, pk: int, now: datetime) -> None:
    question = still_open(party, pk)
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
    if question := still_open(party, pk):
        questions.mark_unasked(question)
        story = later(lambda: _("Back to %(party)s.") % {"party": party.name})
        tell(party, [Note(question.guest, story, question=question, passing=True)])
