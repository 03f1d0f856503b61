"""Which remarks are on show, and to whom. Pages and messages both go by this."""

from django.db.models import Q, QuerySet

from partyhost.conversation.models import Remark
from partyhost.conversation.remarks.reactions import REACTIONS
from partyhost.parties.models import Guest, Party


def current(party: Party) -> QuerySet[Remark]:
    """Newest first, with those that the host keeps back. None is from a game that was called off."""
    of_this_game = Q(before_start=True) | Q(table__isnull=False)
    has_dropped_out = Q(guest__rsvp=Guest.Rsvp.OUT, guest__table__isnull=True)
    listed = party.remarks.filter(of_this_game).exclude(has_dropped_out)
    return listed.exclude(state=Remark.State.TAKEN_BACK).select_related("guest").order_by("-pk")


def shown_at(party: Party, table_id: int | None) -> QuerySet[Remark]:
    """Newest first. Each table has its own talk while the game lasts, and None stands for them all."""
    if not party.table_talk:
        return Remark.objects.none()
    shown = current(party).filter(state=Remark.State.SHOWN, guest__muted=False)
    return shown.filter(Q(table=table_id) | Q(before_start=True)) if table_id and party.under_way else shown


def latest(party: Party, table_id: int | None, most: int) -> list[Remark]:
    """Oldest first. Reactions take at most half the places, so that a flurry sweeps no words away."""
    kept: list[Remark] = []
    for remark in shown_at(party, table_id)[: most * 20]:
        reacted = [each.guest_id for each in kept if each.reaction]
        if not remark.reaction or (len(reacted) < most // 2 and remark.guest_id not in reacted):
            kept.append(remark)
    return kept[:most][::-1]


def words_of(remark: Remark) -> str:
    return REACTIONS[remark.reaction].emoji if remark.reaction else remark.text
