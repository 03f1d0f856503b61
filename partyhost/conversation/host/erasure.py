"""Erasing a guest from a party that may be in the middle of its game."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from notifications.models import Outgoing
from partyhost.conversation.after import deliveries, erased_messages, last_changes
from partyhost.conversation.host import edits, invitations, players
from partyhost.conversation.host.by_message import alerts
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import game_messages, memos
from partyhost.conversation.outgoing.composing import names_of
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import later
from partyhost.conversation.play import rerouting
from partyhost.conversation.play.asking import tell
from partyhost.conversation.remarks import carried
from partyhost.conversation.santa import telling, upkeep
from partyhost.parties import copies, guests, notices, privacy, shipping
from partyhost.parties.locking import changing
from partyhost.parties.models import DueErasure, Guest, Party


@dataclass(frozen=True)
class Effects:
    """What erasing a guest would mean beyond their own row, to be said before it is done."""

    housemates: list[Guest]
    wards: list[Guest]
    next_carer: Guest | None
    going: list[Guest]  # their rows in copies of the party that are erased too
    staying: list[Guest]  # and those that are kept, unless the host asks otherwise
    left_waiting: Guest | None  # who won their gift, which has yet to be sent
    is_waiting: bool  # for the gift that they won to be sent


def effects_of(guest: Guest) -> Effects:
    wards = guests.wards_of(guest)
    next_carer = guests.next_carer(guest.household, guest) if wards and guest.household else None
    # In a draw, whose gift has left is a secret.
    won = (
        []
        if guest.party.is_draw
        else shipping.won_gifts(guest.party).filter(Q(bringer=guest) | Q(winner=guest))
    )
    unsent = [gift for gift in won if shipping.has_yet_to_travel(gift) and not shipping.is_stranded(gift)]
    return Effects(
        guests.housemates_of(guest),
        wards,
        next_carer,
        *copies.elsewhere(guest),
        left_waiting=next((gift.winner for gift in unsent if gift.bringer == guest), None),
        is_waiting=any(gift.winner == guest for gift in unsent),
    )


def erase(party: Party, guest: Guest, also: Collection[str] = ()) -> None:
    """Erase the guest, and put right what that does to the game, the plan and unsent messages.

    `also` has the keys of any `Effects.staying` rows to erase as well. The caller holds the lock.
    """
    effects, pk = effects_of(guest), guest.pk
    copies.erase_later([*effects.going, *(row for row in effects.staying if row.key in also)])
    if guest.table_id:
        players.let_leave(party, guest)
    carried.erase_guest(party, guest)
    dropped = erased_messages.erase(guest)
    party.host_messages.filter(guest=guest).delete()
    _end_undo(party, guest, effects.housemates)
    # Those who lose a plan that was waiting, or whose messages go to someone new, get the whole of it.
    untold = {
        reader for message in dropped if _is_plan(party, message, pk) for reader in memos.of(message).guests
    }
    untold |= {ward.pk for ward in effects.wards}
    # So does anyone whom we write to, since our copy of what they were told before may have been blanked.
    with deliveries.replanning(party, but=list(party.guests.all())) as changed:
        privacy.erase_guest(guest)
    # Questions hold names as they were sent.
    party.questions.exclude(state=Question.State.OPEN).delete()
    _look_after_wards(party, effects)
    edits.take_in_edits(party)
    _say_again(party, dropped, pk)
    rerouting.reroute(party, effects.wards)
    if party.is_draw:
        upkeep.after_erasure(party, pk, effects.wards, dropped)
    elif party.status == Party.Status.FINISHED:
        deliveries.tell_plans(party, untold, [*changed, *filter(None, [effects.next_carer])])


def due() -> QuerySet[DueErasure, tuple[int, int]]:
    """Each party and guest that an erasure elsewhere has left to do."""
    return DueErasure.objects.values_list("guest__party", "guest")


def erase_due(party: Party, guest_id: int) -> None:
    DueErasure.objects.filter(guest=guest_id).delete()
    if guest := guests.of(party).filter(pk=guest_id, erased_at=None).first():
        erase(party, guest)


def finish_elsewhere() -> None:
    """Do the erasures queued for other parties now, and not at the clock's next tick.

    Call it outside any lock.
    """
    for party_id, guest_id in list(due()):
        with changing(party_id) as party:
            erase_due(party, guest_id)


def _end_undo(party: Party, guest: Guest, housemates: Sequence[Guest]) -> None:
    """End UNDO for those whose saved earlier details may hold this guest's address, gift or thanks."""
    partners = (other for other, named in deliveries.people_in_plans(party).items() if guest.pk in named)
    last_changes.forget(party, {other.pk for other in (guest, *housemates, *partners)})


def _is_plan(party: Party, message: Outgoing, erased: int) -> bool:
    """Whether it is part of the delivery plan, or another notice that names the erased guest."""
    memo = memos.of(message)
    is_about_them = isinstance(memo, memos.NoticeMemo) and erased in (memo.about or ())
    return is_about_them or message.key == deliveries.key_for(party)


def _say_again(party: Party, dropped: Sequence[Outgoing], erased: int) -> None:
    """Resend what the dropped messages held for other guests. `erase` resends the delivery plan."""
    remaining = guests.of(party).filter(erased_at=None).in_bulk()
    for message in dropped:
        memo = memos.of(message)
        readers = {pk: remaining[pk] for pk in memo.guests if pk in remaining}
        if isinstance(memo, memos.HostMailMemo):
            party.host_messages.filter(guest__in=memo.about or (), closed_at=None).update(mailed_at=None)
            alerts.note_as_lost(party, message)
        elif not readers or _is_plan(party, message, erased) or message.key == telling.key_for(party):
            continue
        elif isinstance(memo, memos.GameMemo):
            tell(party, game_messages.notes_in(message, readers, {}))
            rerouting.reroute(party, list(readers.values()))
        elif isinstance(memo, memos.InvitationMemo):
            invitations.invite(party, list(readers.values()), again=True)
        elif isinstance(memo, memos.NoticeMemo) and erased in memo.guests:
            texts = {readers[pk]: text for pk, text in memo.texts.items() if pk in readers}
            about = dict.fromkeys(texts, memo.about or ())
            send_notices(party, texts, quiet=memo.quiet or None, key=message.key, about=about)


def _look_after_wards(party: Party, effects: Effects) -> None:
    """Tell the new carer of those whose messages went through the guest, or else the host."""
    wards, carer = effects.wards, effects.next_carer
    if wards and not carer:
        words = gettext_lazy(
            "No message reaches %(names)s now. Under Guests, add a phone or email, or copy their link."
        )
        notices.post(party, lambda: words % {"names": names_of(wards)})
    elif carer and (carer.invited_at or carer.table_id):
        about = {carer: [ward.pk for ward in wards]}
        send_notices(party, {carer: later(_now_answers_for, party, wards)}, about=about)


def _now_answers_for(party: Party, wards: Sequence[Guest]) -> str:
    return _("%(party)s: messages for %(names)s now come to you.") % {
        "party": party.name,
        "names": names_of(wards),
    }
