"""Telling guests the delivery plan and each change to it. The caller holds the party's lock."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from notifications.outgoing import outbox
from partyhost.conversation.after import delivery_wording as wording
from partyhost.conversation.after.delivery_wording import gift_list as gift_list
from partyhost.conversation.after.delivery_wording import gift_words as gift_words
from partyhost.conversation.outgoing.composing import names_of
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import Words, for_reader, later, render
from partyhost.parties import guests, shipping
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.santa import timing

# For this long after gifts are assigned, guests are taken to be still at the party, and awake.
EVENING = timedelta(hours=3)

# Changed lines of the plan that were not sent, since the caller puts them in its own answer.
Untold = dict[Guest, list[str]]


def begin(party: Party) -> None:
    """Plan the parcels of a game that has just ended, and tell everyone who has a part in it."""
    shipping.plan_parcels(party)
    told = plans(party)
    # Once to a phone, however many share it.
    for guest in {_inbox(guest): guest for guest in told}.values():
        told[guest].append(render(gettext_lazy("To swap gifts with someone, send TRADE."), guest))
    send(party, {guest: "\n".join(lines) for guest, lines in told.items()})


def tell_plans(party: Party, only: Collection[int], written_to: Collection[Guest] = ()) -> None:
    """Send the guests whose ids are in `only` their whole plan.

    Anyone who shares a contact with them or with `written_to` gets the part of theirs that is still to do.
    """
    whole = {guest: lines for guest, lines in plans(party).items() if guest.pk in only}
    inboxes = {_inbox(guest) for guest in (*whole, *written_to)}
    outstanding = plans(party, unless=lambda gift: bool(gift.received_at))
    told = {guest: lines for guest, lines in outstanding.items() if _inbox(guest) in inboxes} | whole
    send(party, {guest: "\n".join(lines) for guest, lines in told.items()})


def call_off(party: Party) -> None:
    """Before a finished game is reopened: drop the plan, and whatever of it has not been sent."""
    shipping.drop_plan(party)
    outbox.withdraw([key_for(party)])


@contextmanager
def replanning(
    party: Party,
    why: Words | Callable[[Guest], Words] = "",
    *,
    but: Collection[Guest] = (),
    about: Collection[int] = (),
) -> Iterator[Untold]:
    """Wrap a change of addresses, households or winners, to tell those whose plan it alters.

    `why` goes before their changed lines. Guests in `but` are sent nothing: once the block ends, their lines
    are in the dict that it yields.
    """
    untold: Untold = {}
    but = set(but)
    if not party.gifts_assigned or party.purged_at or not party.uses_real_gifts:
        yield untold
        return
    before = plans(party, unless=shipping.has_gone)
    yield untold
    shipping.plan_parcels(party)
    texts = {}
    for guest, lines in plans(party, unless=shipping.has_gone).items():
        changed = [line for line in lines if line not in before.get(guest, ())]
        if changed and guest in but:
            untold[guest] = changed
        elif changed:
            lead = render(why(guest) if callable(why) else why, guest)
            texts[guest] = "\n".join(filter(None, [lead, *changed]))
    send(party, texts, about)


def trade(
    party: Party,
    holdings: dict[int, int],
    why: Words = "",
    *,
    but: Collection[Guest] = (),
    back: bool = False,
) -> Untold:
    """Make a trade (see `shipping.trade`) and tell those it affects. Returns what changed for `but`."""
    everyone = list(guests.of(party))
    with replanning(party, but=everyone) as changed:
        shipping.trade(party, holdings, back=back)
    # In a room, two guests who trade back have no plan, and must still be told.
    traders = [guest for guest in everyone if guest.pk in holdings.values() and not party.purged_at]
    changed |= {guest: [] for guest in traders if guest not in changed}
    recorded = gettext_lazy("The host recorded a trade between %(names)s, so here is the new plan.")
    why = why or later(lambda: recorded % {"names": names_of(traders)})
    texts = {guest: "\n".join([render(why, guest), *changed[guest]]) for guest in changed if guest not in but}
    send(party, texts, holdings.values())
    return {guest: lines for guest, lines in changed.items() if guest in but}


def lines_for(untold: Untold, readers: Collection[Guest]) -> list[str]:
    """What changed for them, as part of an answer. On a shared contact it says whom each part is for."""
    label = _("For %(name)s:") + " " if len(readers) > 1 else ""
    return [
        label % {"name": guest} + "\n".join(lines)
        for guest, lines in untold.items()
        if lines and guest in readers
    ]


def choose_shop(party: Party, gift: Gift, from_shop: bool, *, but: Collection[Guest] = ()) -> Untold:
    """Have the gift ordered near its winner, or posted after all. Whoever shared its parcel is told."""
    with replanning(party, gettext_lazy("A change of plan."), but=but) as untold:
        shipping.choose_shop(gift, from_shop)
    return untold


def choose_kind(party: Party, gift: Gift, kind: str, *, but: Collection[Guest] = ()) -> None:
    with replanning(party, gettext_lazy("A change of plan."), but=but):
        shipping.choose_kind(gift, kind)


def take_out(party: Party, gifts: Sequence[Gift], *, but: Collection[Guest] = ()) -> Untold:
    """Take these gifts out of their shared parcel, and tell those whose plan that alters."""
    had_gone = shipping.has_gone(gifts[0])

    def why(reader: Guest) -> Words:
        return later(wording.taken_out, gifts, had_gone, reader)

    with replanning(party, why, but=but, about=shipping.people_of(*gifts)) as untold:
        for gift in gifts:
            shipping.take_out(gift)
    return untold


def put_back(party: Party, gift: Gift, *, but: Collection[Guest] = ()) -> Untold:
    with replanning(party, gettext_lazy("A change of plan."), but=but) as untold:
        shipping.put_back(gift)
    if shipping.has_gone(gift):
        ends = [guest for guest in (gift.winner, gift.bringer) if guest and guest not in but]
        send(party, {guest: later(wording.inside_after_all, gift, guest) for guest in ends})
    return untold


def part_of(party: Party, guest: Guest) -> tuple[str, str]:
    """What the guest gets and what they send, in words. Either may be ""."""
    part = (
        shipping.Part() if party.purged_at else shipping.parts_of(party, [guest]).get(guest, shipping.Part())
    )
    leaving = [wording.leaving(party, gift, part.company) for gift in part.to_give]
    return wording.arriving(part.arriving) if part.arriving else "", "\n".join(leaving)


def gifts_of(party: Party, listed: Collection[Guest]) -> list[Gift]:
    """The won gifts that these guests get or brought, and any others in the same parcels."""
    return shipping.load_won_gifts(party, shipping.concerning(party, listed))


def packed_with(gift: Gift) -> list[Gift]:
    """The other gifts in its parcel."""
    inside = shipping.load_won_gifts(gift.party, Q(parcel=gift.parcel_id)) if gift.parcel_id else []
    return shipping.packed_with(gift, inside)


def people_in_plans(party: Party) -> dict[Guest, set[int]]:
    """Whom each guest's part of the plan names."""
    return {guest: part.people for guest, part in shipping.parts(party).items()}


def plans(
    party: Party,
    *,
    only: Collection[Guest] | None = None,
    unless: Callable[[Gift], bool] = lambda gift: False,
) -> dict[Guest, list[str]]:
    """The lines that tell each guest what they get and send, leaving out the gifts that `unless` picks.

    A gift that changed hands in the room has no line, unless it has been traded since.
    """
    if party.purged_at:
        return {}

    def needs_words(gift: Gift) -> bool:
        return not ((wording.is_handed_out(gift) and not gift.traded) or unless(gift))

    found = {}
    for guest, part in (shipping.parts(party) if only is None else shipping.parts_of(party, only)).items():
        with for_reader(guest):
            lines = [wording.arriving(part.arriving)] if part.arriving and needs_words(part.arriving) else []
            for gift in part.to_give:
                if needs_words(gift) and not wording.is_handed_out(gift):
                    lines.append(wording.leaving(party, gift, part.company))
        if lines:
            found[guest] = lines
    return found


def _inbox(guest: Guest) -> object:
    """Equal for guests who share a phone or email."""
    owner = guest.spoken_for_by
    return owner.phone or owner.email or owner


def send(party: Party, texts: Mapping[Guest, Words], about: Collection[int] = ()) -> None:
    """Send news of the plan. `about` has any guests whom the texts name beyond each reader's own part."""
    named = {guest: f"{party.name}: {render(text, guest)}" for guest, text in texts.items()}
    if named:
        planned = {guest: part.people for guest, part in shipping.parts_of(party, named).items()}
        subjects = {guest: {*planned.get(guest, ()), *about} for guest in named}
        quiet, wait = waits_for_morning(party), timing.random_delay(party)
        send_notices(party, named, quiet=quiet, key=key_for(party), about=subjects, wait=wait)


def waits_for_morning(party: Party) -> bool | None:
    """The `quiet` argument of `send_notices`, for news of the plan.

    Soon after the game it is None, so that the party's pace decides. Later news always waits out the reader's
    night.
    """
    return None if party.assigned_at and timezone.now() - party.assigned_at < EVENING else True


def key_for(party: Party) -> str:
    return f"plan:{party.pk}"
