"""Going back to before the start. The caller holds the party's lock."""

from collections import defaultdict

from django.utils.translation import gettext as _

from games.engine.types import Source
from games.models import Move
from notifications.models import Outgoing
from partyhost.conversation.after import deliveries
from partyhost.conversation.outgoing import memos
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import later
from partyhost.conversation.play import stickers
from partyhost.conversation.play.news import ledger
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.wording.text import sentences
from partyhost.parties import guests, seating
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Stale

CALLED_OFF = "called off"  # the outbox key of the notice that the game is off, until the next start


def back_to_before_start(party: Party, table_id: int) -> None:
    """Call off the game, clear the tables and tell the players.

    `table_id` is any table of the game that the host was looking at, so that a second click cannot call off a
    newer game.
    """
    if not party.tables.filter(pk=table_id).exists():
        raise Stale(_("That game has already been called off."))
    deliveries.call_off(party)
    players = list(guests.of(party).exclude(table=None))
    tables = LoadedTable.all(party)
    _give_back_answers(party, tables, players)
    numbered = {
        guest for table in tables for guest in table.guests.values() if stickers.numbered_by(table, guest)
    }
    about_the_game = memos.kinds(memos.GameMemo, memos.WelcomeMemo, memos.LookMemo)
    unsent = Outgoing.objects.filter(topic=party.topic_id, state=Outgoing.State.WAITING)
    unsent.filter(memo__kind__in=about_the_game).update(state=Outgoing.State.DROPPED)
    party.checks.update(state="")
    seating.clear_tables(party)
    party.status, party.started_at, party.finished_at = Party.Status.PLANNING, None, None
    party.save(update_fields=["status", "started_at", "finished_at"])
    notices = {guest: later(_called_off, party, guest in numbered) for guest in players}
    send_notices(party, notices, key=CALLED_OFF)


def tell_those_left_out(party: Party) -> None:
    """At a new start, tell anyone who was promised a new deal and now has no seat."""
    promises = party.topic.outgoing.filter(key=CALLED_OFF)
    if not (promised := {pk for message in promises for pk in memos.of(message).guests}):
        return
    promises.update(key="")
    left_out = guests.of(party).filter(pk__in=promised, table=None, erased_at=None)
    send_notices(party, dict.fromkeys(left_out, later(_left_out, party)))


def tell_before_deleting(party: Party, guest: Guest) -> None:
    """Tell a guest who was promised a new deal, and is about to be deleted, not to wait for it."""
    promises = party.topic.outgoing.filter(key=CALLED_OFF)
    if any(guest.pk in memos.of(message).guests for message in promises):
        send_notices(party, {guest: later(_off_the_list, party)})


def _give_back_answers(party: Party, tables: list[LoadedTable], players: list[Guest]) -> None:
    """Seating an undecided guest marked them as coming. Restore their answer, unless they took part."""
    moves = Move.objects.filter(match__in=[table.match for table in tables])
    by_people = moves.exclude(source__in=(Source.CLOCK, Source.SAFE, Source.BOT))
    played = set(by_people.values_list("player", flat=True))
    answers = {key: answer for table in tables for key, answer in ledger.of(table).undecided.items()}
    by_answer: dict[str, list[int]] = defaultdict(list)
    for guest in players:
        took_part = guest.key in played or guest.claimed_at
        if guest.key in answers and guest.rsvp == Guest.Rsvp.IN and not took_part:
            by_answer[answers[guest.key]].append(guest.pk)
    for answer, ids in by_answer.items():
        party.guests.filter(pk__in=ids).update(rsvp=answer)


def _off_the_list(party: Party) -> str:
    words = _("%(party)s: you will not be dealt in again after all. If that is a mistake, ask your host.")
    return words % {"party": party.name}


def _left_out(party: Party) -> str:
    words = _("%(party)s: the game has started again without you. If that is a mistake, tell your host.")
    return words % {"party": party.name}


def _called_off(party: Party, wrote_a_number: bool) -> str:
    words = _(
        "%(party)s: the host is starting the game over, so nothing so far counts. We will deal you in again."
    )
    cross_out = _("Cross out the number on the gift you brought.") if wrote_a_number else ""
    return sentences(words % {"party": party.name}, cross_out)
