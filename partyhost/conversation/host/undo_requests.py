"""A guest's request to have a move taken back. The caller of `grant` holds the party's lock."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine.types import Source
from partyhost.conversation.host import controls, needs_you
from partyhost.conversation.models import HostMessage
from partyhost.parties import guests
from partyhost.parties.models import Party
from partyhost.parties.problems import Stale


@dataclass(frozen=True)
class UndoRequest:
    table_id: int
    move_id: int
    last_move_id: int
    moves_since: int  # these would be taken back too


def asked_in(party: Party, message: HostMessage) -> UndoRequest | None:
    """The writer's last move before they wrote, or that of someone they act for, while it stands."""
    return asked_in_each(party, [message]).get(message)


def asked_in_each(party: Party, messages: Iterable[HostMessage]) -> dict[HostMessage, UndoRequest]:
    """`asked_in`, in the same few queries for any number of messages."""
    asking = [message for message in messages if message.asks_undo]
    if not asking:
        return {}
    acts_for: dict[int, set[str]] = defaultdict(set)
    table_ids = set()
    writers = {message.guest_id for message in asking}
    for guest in guests.of(party).exclude(table=None):
        assert guest.table_id
        for writer in writers & {guest.pk, guest.spoken_for_by.pk}:
            acts_for[writer].add(guest.key)
            table_ids.add(guest.table_id or 0)
    undoable = controls.undoable_at(party, party.tables.filter(pk__in=table_ids).select_related("match"))
    found = {}
    for message in asking:
        players = acts_for[message.guest_id]
        requests = [
            UndoRequest(table.pk, move.pk, moves[0].pk, since)
            for table, moves in undoable.items()
            for since, move in enumerate(moves)
            if move.player in players and move.created_at <= message.created_at and move.source != Source.SAFE
        ]
        if requests:
            found[message] = max(requests, key=lambda request: request.move_id)
    return found


def grant(party: Party, guest_id: int, message_id: int, last_move_id: int) -> str:
    """Undo their move and all since, and close their requests to undo. Returns as `controls.undo` does."""
    waiting = needs_you.waiting(party).filter(guest=guest_id, asks_undo=True, pk__lte=message_id)
    message = waiting.last()
    if not (request := asked_in(party, message) if message else None):
        raise Stale(_("That request has already been dealt with. Nothing was undone."))
    changes = controls.undo(party, request.table_id, last_move_id, back_to=request.move_id)
    waiting.update(closed_at=timezone.now())
    return changes
