"""A host's UNDO: the last move, or all since one guest's."""

from collections.abc import Collection

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.types import Source
from games.models import Move
from partyhost.conversation.host import controls, needs_you, undo_requests
from partyhost.conversation.incoming.hosting.context import HostContext
from partyhost.conversation.outgoing import memos
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.reading.hosting import Instruction
from partyhost.conversation.wording.text import sentences
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem


def undo(context: HostContext, instruction: Instruction) -> None:
    """The check names the mover and never the move, which may be a secret."""
    party, named = context.party, context.named(instruction, context.waiting)
    if named[1:]:
        raise Problem(_("Send UNDO and one name."))
    tables = [each for each in LoadedTable.all(party) if instruction.table in (0, each.row.number)]
    table, move = _move_meant(party, tables, named)
    rows = controls.undoable(table)
    since = rows.filter(number__gt=move.number).exclude(source=Source.SAFE).count()
    mover = next((guest for guest in context.everyone if guest.key == move.player), None)
    what = _described(context, mover, move, since)
    is_plain = bool(named) or (not tables[1:] and _is_no_other_undo(context, mover))
    lines = [_("Take back %(moves)s?") % {"moves": what}]
    if party.status == Party.Status.FINISHED:
        lines.append(_("That reopens the game."))
    if not named and mover and mover not in context.own and any(guest.table_id for guest in context.own):
        lines.append(_('For your own, send "undo my move".'))
    is_sure = instruction.sure and is_plain and not since and party.under_way
    context.confirm(sentences(*lines), rows[0].pk, unless=is_sure)
    changes = controls.undo(party, table.pk, rows[0].pk, back_to=move.pk)
    askers = [*named, *([mover, mover.spoken_for_by] if mover else [])]
    needs_you.waiting(party).filter(guest__in=askers, asks_undo=True).update(closed_at=timezone.now())
    context.say(sentences(_("We took back %(moves)s.") % {"moves": what}, changes))


def _move_meant(
    party: Party, tables: list[LoadedTable], named: Collection[Guest]
) -> tuple[LoadedTable, Move]:
    """The move that a named guest asked to undo, or else the latest, not counting automatic safe answers."""
    asking = needs_you.waiting(party).filter(guest__in=named, asks_undo=True).last()
    request = undo_requests.asked_in(party, asking) if asking else None
    undoable = controls.undoable_at(party, [table.row for table in tables])
    found = [(table, move) for table in tables for move in undoable[table.row] if move.source != Source.SAFE]
    if request:
        found = [(table, move) for table, move in found if move.pk == request.move_id]
    elif keys := {guest.key for guest in named}:
        found = [(table, move) for table, move in found if move.player in keys]
    if not found:
        raise Problem(_("There is no move to undo."))
    return max(found, key=lambda pair: pair[1].pk)


def _described(context: HostContext, mover: Guest | None, move: Move, since: int) -> str:
    if move.action == Move.END:
        return _("the early end")
    if mover and [mover] == context.own[:1]:
        what = _("your last move")
    else:
        what = _("%(name)s's last move") % {"name": context.names([mover])} if mover else _("the last move")
    words = ngettext("%(moves)s and the move since", "%(moves)s and the %(count)d moves since", since)
    return words % {"moves": what, "count": since} if since else what


def _is_no_other_undo(context: HostContext, mover: Guest | None) -> bool:
    """Whether a bare UNDO can only mean the last move.

    It could also mean the host's own move, her own details, a guest's request, or another command that she
    has just given.
    """
    party = context.party
    if needs_you.waiting(party).filter(asks_undo=True).exclude(guest=mover).exists():
        return False
    if context.own and (
        mover not in context.own or party.last_changes.filter(contact=context.contact).exists()
    ):
        return False
    last = context.contact.outgoing.filter(topic=party.topic_id).order_by("-pk").first()
    memo = memos.of(last) if last else None
    return not (isinstance(memo, memos.HostMemo) and memo.did not in ("", "skip", "undo", "begin"))
