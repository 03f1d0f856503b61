"""Which remarks are on show, and to whom. Pages and messages both go by this."""

from django.db.models import Q, QuerySet

from partyhost.conversation.models import Remark
from partyhost.conversation.remarks.reactions import REACTIONS
from partyhost.parties.models import Guest, Party


def current(party: Party) -> QuerySet[Remark]:
    """This game's remarks, newest first, including hidden ones and those of muted guests."""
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
    """Oldest first."""
    return few(shown_at(party, table_id), most)[::-1]


def for_host(party: Party, most: int) -> list[Remark]:
    """Newest first, from every table, hidden or not."""
    return few(current(party), most)


def takes_part(party: Party, guest: Guest) -> bool:
    """Whether the talk is for them: before the game anyone who may be coming, and then those with a seat."""
    may_come = party.status == Party.Status.PLANNING and guest.approved and guest.rsvp != Guest.Rsvp.OUT
    return bool(guest.table_id) or may_come


def is_hidden(remark: Remark) -> bool:
    return remark.state == Remark.State.HIDDEN or remark.guest.muted


def words_of(remark: Remark) -> str:
    return REACTIONS[remark.reaction].emoji if remark.reaction else remark.text


def few(remarks: QuerySet[Remark], most: int) -> list[Remark]:
    """The newest `most` of these remarks.

    Reactions take at most half the places, one for each guest, so that a flurry of them does not push out the
    words.
    """
    if not (recent := list(remarks[: most * 5])):
        return []
    reactions: dict[int, Remark] = {}
    for remark in recent:
        if remark.reaction and len(reactions) < most // 2:
            reactions.setdefault(remark.guest_id, remark)
    kept = [*reactions.values(), *remarks.filter(reaction="")[:most]]
    return sorted(kept, key=lambda remark: -remark.pk)[:most]
