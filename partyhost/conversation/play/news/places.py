"""Where a player comes in the order, and that they are next."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from functools import cached_property

from django.utils.translation import gettext as _

from games.engine.types import Event
from games.engine.view import View
from notifications.models import Outgoing
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.play import estimates
from partyhost.conversation.play.news import recaps
from partyhost.conversation.play.news.ledger import Ledger
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.wording.durations import roughly
from partyhost.conversation.wording.names import player_name
from partyhost.conversation.wording.text import sentences
from partyhost.parties.models import Guest, Party


class Lengths:
    """How long a party's tables take. Share one among welcomes, since it reads every guest's time zone."""

    def __init__(self, party: Party) -> None:
        self._party = party
        self._known: dict[int, timedelta] = {}

    def of(self, players: int) -> timedelta:
        if players not in self._known:
            clock, options = self._party.turn_seconds, self._party.game_options
            self._known[players] = self._estimator.estimate([players], clock, options).length
        return self._known[players]

    @cached_property
    def _estimator(self) -> estimates.Estimator:
        return estimates.Estimator(self._party, 0)


def place_of(table: LoadedTable, guest: Guest, lengths: Lengths | None = None, *, named: bool = False) -> str:
    """Their place, and about when their turn comes. It is `named` on a shared phone."""
    view = table.view(None)
    players = [*(seat.player for seat in view.seats), *view.arriving]
    if guest.key not in players:
        return ""
    if table.game.keeps_its_order:
        place = _("{name} is player {place} of {count}") if named else _("You're player {place} of {count}")
    elif named:
        place = _("{name} starts as player {place} of {count}")
    else:
        place = _("You start as player {place} of {count}")
    place = place.format(name=guest.name, place=players.index(guest.key) + 1, count=len(players))
    waiting = table.game.yet_to_play(view)
    if guest.key not in waiting:
        return _("{place}.").format(place=place)
    if guest.key == waiting[0]:
        return _("{place}, next after {name}.").format(
            place=place, name=player_name(view.to_move[0], table.cast)
        )
    return _("{place}, up in {wait}.").format(place=place, wait=wait_of(table, view, guest, lengths))


def wait_of(table: LoadedTable, view: View, guest: Guest, lengths: Lengths | None = None) -> str:
    """Roughly how long it is until their turn, or "" when they are not waiting for one in this lap."""
    waiting, players = table.game.yet_to_play(view), len(view.seats) + len(view.arriving)
    if guest.key not in waiting:
        return ""
    a_turn = (lengths or Lengths(table.party)).of(players) / players / table.game.laps(view)
    return roughly(a_turn * (waiting.index(guest.key) + 1))


def tell_who_is_next(table: LoadedTable, view: View, notes: dict[str, Note], ledger: Ledger) -> None:
    """Adds to `notes`, when the move has changed who is next."""
    player, moves = table.game.next_up(view), table.match.move_count
    is_replayed = moves <= ledger.furthest
    if player == ledger.next and not is_replayed:
        return
    ledger.next, ledger.furthest = player, max(moves, ledger.furthest)
    guest = table.guests.get(player)
    if not guest or guest.news == Guest.News.LEAST or (is_replayed and _was_told(table, guest)):
        return
    with for_reader(guest):
        words = _("You're next, after {name}.").format(name=player_name(view.to_move[0], table.cast))
    note = notes.get(player) or Note(guest, news_only=True, if_free=True)
    # It is worth a text of its own only in the first lap. Later it goes by email, or with other news.
    notes[player] = replace(note, up_next=words, if_free=note.if_free and not table.game.is_first_lap(view))


def liven_up(table: LoadedTable, view: View, events: Sequence[Event], note: Note) -> Note:
    """A text that only says who is next has room for what has just happened, and what they hold."""
    if not note.up_next or note.story:
        return note
    with for_reader(note.guest):
        lines = [line for _place, line in recaps.headlines(table, view, events, note.guest)]
        held = "" if table.game.has_points else table.game.stands(view, note.guest.key, table.cast)
    longer = (
        replace(note, up_next=sentences(line, note.up_next, last))
        for line in [*lines, ""]
        for last in (held, "")
    )
    return next((each for each in longer if each.segments == note.segments), note)


def _was_told(table: LoadedTable, guest: Guest) -> bool:
    since_the_deal = Outgoing.objects.filter(
        topic=table.party.topic_id, created_at__gte=table.match.created_at
    )
    return since_the_deal.filter(memo__up_next=guest.pk).exclude(state=Outgoing.State.DROPPED).exists()
