"""A guest's request to have a move taken back. The caller of `grant` holds the party's lock."""

from dataclasses import dataclass

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine.types import Source
from partyhost.conversation.host import controls, needs_you
from partyhost.conversation.models import HostMessage
from partyhost.conversation.play.tables import LoadedTable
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
    if not message.asks_undo:
        return None
    seated = [g for g in guests.of(party).exclude(table=None) if message.guest in (g, g.spoken_for_by)]
    theirs = Q(player__in=[guest.key for guest in seated], created_at__lte=message.created_at)
    found = []
    for table_id in {guest.table_id for guest in seated if guest.table_id}:
        rows = controls.undoable(LoadedTable.at(party, table_id))
        if move := rows.filter(theirs).exclude(source=Source.SAFE).first():
            found.append(
                UndoRequest(table_id, move.pk, rows[0].pk, rows.filter(number__gt=move.number).count())
            )
    return max(found, key=lambda request: request.move_id, default=None)


def grant(party: Party, guest_id: int, message_id: int, last_move_id: int) -> str:
    """Undo their move and all since, and close their requests to undo. Returns as `controls.undo` does."""
    waiting = needs_you.waiting(party).filter(guest=guest_id, asks_undo=True, pk__lte=message_id)
    message = waiting.last()
    if not (request := asked_in(party, message) if message else None):
        raise Stale(_("That request has already been dealt with. Nothing was undone."))
    changes = controls.undo(party, request.table_id, last_move_id, back_to=request.move_id)
    waiting.update(closed_at=timezone.now())
    return changes
