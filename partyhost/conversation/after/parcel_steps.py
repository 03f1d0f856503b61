"""Recording that a parcel has gone or come, and telling both ends. The caller holds the party's lock."""

from collections.abc import Collection, Sequence

from django.db.models import Q
from django.utils.translation import gettext as _

from partyhost.conversation.after import delivery_wording as wording
from partyhost.conversation.after import held_notices
from partyhost.conversation.after.deliveries import choose_shop, key_for, send
from partyhost.conversation.outgoing.readers import for_reader, in_every_language, later
from partyhost.conversation.wording.text import sentences
from partyhost.parties import shipping
from partyhost.parties.models import Gift, Guest, Parcel, Party
from partyhost.parties.problems import Problem, Stale


def mark_ordered(party: Party, gift: Gift, tracking: str = "", *, by: Collection[Guest] = ()) -> None:
    """Record that a shop is sending the gift, even if the plan was to post it."""
    if gift.winner and not shipping.comes_from_shop(gift):
        choose_shop(party, gift, True, but=[*by, gift.winner])
    assert gift.parcel
    mark_sent(party, gift.parcel, tracking)


def mark_sent(party: Party, parcel: Parcel, tracking: str = "", *, by: Sequence[Guest] = ()) -> None:
    """Record that the parcel has gone, and tell those who wait for it.

    `by` has the guest who says so, and then any who share their contact. It is empty when the host says so.
    """
    had_gone, had_tracking = bool(parcel.sent_at), bool(parcel.tracking)
    if not shipping.mark_sent(parcel, tracking, by[0] if by else None):
        return
    texts = {}
    for gift in _awaited(party, parcel):
        if gift.winner:
            texts[gift.winner] = later(wording.wrong_tracking if had_tracking else wording.arriving, gift)
            if by and not had_gone and gift.bringer and gift.bringer not in by:
                texts[gift.bringer] = later(wording.sent_by_another, gift, by[0])
    send(party, texts)


def correct_tracking(party: Party, parcel: Parcel, tracking: str) -> None:
    """Change the tracking number of a parcel that has gone. A blank takes it away."""
    if not parcel.sent_at:
        raise Stale(_("That parcel is no longer marked as sent."))
    restore_tracking(party, parcel, tracking, by=())


def correct_destination(party: Party, parcel: Parcel, address: str) -> None:
    """Change the address that a sent parcel went to, and tell those who wait for it."""
    if shipping.set_destination(parcel, address):
        send(party, {g.winner: later(wording.wrong_address, g) for g in _awaited(party, parcel) if g.winner})


def already_sent(party: Party, guest: Guest, housemates: Sequence[Guest] = ()) -> list[str]:
    """For a guest who has given a new address: a warning for each gift that is going to the old one."""
    parts = shipping.parts_of(party, [guest, *housemates])
    own = _("But your gift has already been sent, to the address that we had.")
    theirs = _("The gift for %(name)s has already been sent, to the address that we had.")
    return [
        own if winner == guest else theirs % {"name": winner.name}
        for winner in (guest, *housemates)
        if (gift := parts.get(winner, shipping.Part()).arriving) and shipping.went_elsewhere(gift)
    ]


def _awaited(party: Party, parcel: Parcel) -> list[Gift]:
    return shipping.load_won_gifts(party, Q(parcel=parcel, received_at=None))


def mark_received(party: Party, gifts: Sequence[Gift], thanks: str = "") -> None:
    """Note that these gifts arrived, tell everyone who filled their parcel, and pass on the thanks."""
    arrived = Q(pk__in=[gift.pk for gift in gifts]) | Q(parcel__in=[gift.parcel_id for gift in gifts])
    before = {gift.pk: (gift.received_at, gift.thanks) for gift in party.gifts.filter(arrived)}
    for gift in gifts:
        _drop_news_of_sending(party, gift)
        shipping.mark_received(gift, thanks)
    texts = {}
    for gift in shipping.load_won_gifts(party, arrived):
        if (
            gift.bringer
            and gift.bringer != gift.winner
            and before[gift.pk] != (gift.received_at, gift.thanks)
        ):
            is_presumed = gift not in gifts and gift.parcel and gift.parcel.presumed_sent
            texts[gift.bringer] = later(
                wording.received_with_another if is_presumed else wording.received, gift
            )
    send(party, texts)


def _drop_news_of_sending(party: Party, gift: Gift) -> None:
    """A gift that is handed over can arrive while "it is on its way" is still being held."""
    if not (gift.winner and gift.parcel and gift.parcel.sent_at):
        return
    news = [
        {gift.winner.pk: f"{party.name}: {words}"}
        for words in in_every_language(later(wording.arriving, gift))
    ]
    held_notices.drop(party, key_for(party), lambda memo: memo.texts in news)


def unmark_sent(party: Party, parcel: Parcel, *, by: Collection[Guest] = ()) -> None:
    """Record that it has not gone after all. Everyone with a gift in it is told, apart from `by`."""
    if parcel.sent_at:
        inside = list(parcel.gifts.values_list("pk", flat=True))
        shipping.unmark_sent(parcel)
        _correct(party, inside, by)


def restore_tracking(party: Party, parcel: Parcel, tracking: str, *, by: Collection[Guest]) -> None:
    """Make this its number, and tell those who still wait for it, apart from `by`."""
    words = wording.wrong_tracking if parcel.tracking else wording.arriving
    if shipping.set_tracking(parcel, tracking):
        awaited = _awaited(party, parcel)
        send(party, {g.winner: later(words, g) for g in awaited if g.winner and g.winner not in by})


def unmark_received(party: Party, gift: Gift, *, by: Collection[Guest] = ()) -> None:
    """Record that the gift and the rest of its parcel have not come. Without `by`, the host says so."""
    if not gift.received_at:
        return
    together = list(shipping.won_gifts(party).filter(parcel=gift.parcel)) if gift.parcel else [gift]
    if by and (witness := next((g.winner for g in together if g.thanks and g.winner not in by), None)):
        words = _("%(name)s has sent thanks for this parcel. If your gift was not in it, send SEPARATE.")
        raise Problem(words % {"name": witness})
    shipping.unmark_received(gift)
    _correct(party, [each.pk for each in together], by, was_received=True)


def _correct(
    party: Party, changed: Collection[int], but: Collection[Guest], *, was_received: bool = False
) -> None:
    """Tell both ends of these gifts how they stand, now that a step has been taken back."""
    shipping.plan_parcels(party)
    texts = {}
    for guest, part in shipping.parts(party).items():
        with for_reader(guest):
            lines = []
            if (gift := part.arriving) and gift.pk in changed:
                lines.append(sentences(wording.taken_back(gift, was_received, guest), wording.arriving(gift)))
            for gift in (gift for gift in part.to_give if gift.pk in changed):
                to_do = "" if shipping.has_gone(gift) else wording.leaving(party, gift, part.company)
                lines.append(f"{wording.taken_back(gift, was_received, guest)} {to_do}".strip())
        if lines and guest not in but:
            texts[guest] = "\n".join(lines)
    send(party, texts)
