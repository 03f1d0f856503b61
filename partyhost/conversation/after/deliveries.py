"""After the game: telling each guest their part of the delivery plan, and how it is going."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from notifications.outgoing import outbox
from partyhost.conversation.outgoing.composing import names_of
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import Words, for_reader, later, render
from partyhost.conversation.wording.nicknames import with_sticker
from partyhost.conversation.wording.text import on_one_line, sentences
from partyhost.parties import guests, shipping
from partyhost.parties.countries import country_name, country_of
from partyhost.parties.models import Gift, Guest, Parcel, Party
from partyhost.parties.problems import Problem, Stale

EVENING = timedelta(hours=3)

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
    """Their whole plan for `only`, and all that is outstanding for anyone whose phone is written to."""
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
    party: Party, why: Words = "", *, but: Collection[Guest] = (), about: Collection[int] = ()
) -> Iterator[Untold]:
    """Around a change of addresses, households or winners: tells those whose part of the plan it alters.

    Afterwards, what it yields holds the lines that changed for those in `but`.
    """
    untold: Untold = {}
    if party.status != Party.Status.FINISHED or party.purged_at or not party.uses_real_gifts:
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
            texts[guest] = "\n".join(filter(None, [render(why, guest), *changed]))
    send(party, texts, about)


def trade(party: Party, holdings: dict[int, int], why: Words = "", *, but: Collection[Guest] = ()) -> Untold:
    """Make a trade (see `shipping.trade`) and tell those it affects. Returns what changed for `but`."""
    everyone = list(guests.of(party))
    with replanning(party, but=everyone) as changed:
        shipping.trade(party, holdings)
    # In a room, two guests who trade back have no plan, and must still be told.
    traders = [guest for guest in everyone if guest.pk in holdings.values() and not party.purged_at]
    changed |= {guest: [] for guest in traders if guest not in changed}
    why = why or gettext_lazy("The host recorded a trade, so here is the new plan.")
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
    """It is to be ordered near its winner, or posted after all. Whoever shared its parcel is told too."""
    with replanning(party, gettext_lazy("A change of plan."), but=but) as untold:
        shipping.choose_shop(gift, from_shop)
    return untold


def take_out(party: Party, gifts: Sequence[Gift], *, but: Collection[Guest] = ()) -> Untold:
    """Each leaves the parcel that they share, or never was in it. Those whose plan that alters are told."""
    why = later(_taken_out, gifts, shipping.has_gone(gifts[0]))
    with replanning(party, why, but=but, about=shipping.people_of(*gifts)) as untold:
        for gift in gifts:
            shipping.take_out(gift)
    return untold


def put_back(party: Party, gift: Gift, *, but: Collection[Guest] = ()) -> Untold:
    with replanning(party, gettext_lazy("A change of plan."), but=but) as untold:
        shipping.put_back(gift)
    if shipping.has_gone(gift):
        ends = [guest for guest in (gift.winner, gift.bringer) if guest and guest not in but]
        send(party, {guest: later(_inside_after_all, gift, guest) for guest in ends})
    return untold


def mark_ordered(party: Party, gift: Gift, tracking: str = "", *, by: Collection[Guest] = ()) -> None:
    """A shop is sending it, whether or not we had heard that one would."""
    if gift.winner and not shipping.comes_from_shop(gift):
        choose_shop(party, gift, True, but=[*by, gift.winner])
    assert gift.parcel
    mark_sent(party, gift.parcel, tracking)


def part_of(party: Party, guest: Guest) -> tuple[str, str]:
    """What the guest gets and what they send, in words. Either may be ""."""
    part = shipping.Part() if party.purged_at else shipping.parts(party).get(guest, shipping.Part())
    return (
        _arriving(part.arriving) if part.arriving else "",
        _leaving(party, part.leaving, part.company) if part.leaving else "",
    )


def people_in_plans(party: Party) -> dict[Guest, set[int]]:
    """Whom each guest's part of the plan names."""
    return {guest: part.people for guest, part in shipping.parts(party).items()}


def plans(party: Party, *, unless: Callable[[Gift], bool] = lambda gift: False) -> dict[Guest, list[str]]:
    """What each guest gets and sends. A gift that is already in its winner's hands needs no words."""

    def needs_words(gift: Gift) -> bool:
        return not ((_is_handed_out(gift) and not gift.traded) or unless(gift))

    found = {}
    for guest, part in ({} if party.purged_at else shipping.parts(party)).items():
        with for_reader(guest):
            lines = [_arriving(part.arriving)] if part.arriving and needs_words(part.arriving) else []
            if part.leaving and needs_words(part.leaving) and not _is_handed_out(part.leaving):
                lines.append(_leaving(party, part.leaving, part.company))
        if lines:
            found[guest] = lines
    return found


def mark_sent(party: Party, parcel: Parcel, tracking: str = "", *, by: Sequence[Guest] = ()) -> None:
    """`by` has whoever says so, and then those who read the answer with them. Without it, it is the host."""
    had_gone, had_tracking = bool(parcel.sent_at), bool(parcel.tracking)
    if not shipping.mark_sent(parcel, tracking, by[0] if by else None):
        return
    texts = {}
    for gift in shipping.load_won_gifts(party):
        if gift.parcel_id == parcel.pk and gift.winner and not gift.received_at:
            texts[gift.winner] = later(_wrong_tracking if had_tracking else _arriving, gift)
            if by and not had_gone and gift.bringer and gift.bringer not in by:
                texts[gift.bringer] = later(_sent_by_another, gift, by[0])
    send(party, texts)


def correct_tracking(party: Party, parcel: Parcel, tracking: str) -> None:
    """Of a parcel that has gone. A blank takes the number away."""
    if not parcel.sent_at:
        raise Stale(_("That parcel is no longer marked as sent."))
    if tracking.strip():
        mark_sent(party, parcel, tracking)
    else:
        restore_tracking(party, parcel, "", by=())


def mark_received(party: Party, gifts: Sequence[Gift], thanks: str = "") -> None:
    """Note that these gifts arrived, tell everyone who filled their parcel, and pass on the thanks."""
    before = {gift.pk: (gift.received_at, gift.thanks) for gift in party.gifts.all()}
    for gift in gifts:
        shipping.mark_received(gift, thanks)
    texts = {}
    for gift in shipping.load_won_gifts(party):
        if (
            gift.bringer
            and gift.bringer != gift.winner
            and before[gift.pk] != (gift.received_at, gift.thanks)
        ):
            is_presumed = gift not in gifts and gift.parcel and gift.parcel.presumed_sent
            texts[gift.bringer] = later(_received_with_another if is_presumed else _received, gift)
    send(party, texts)


def unmark_sent(party: Party, parcel: Parcel, *, by: Collection[Guest] = ()) -> None:
    """It has not gone after all. Everyone with a gift in it is told, apart from those who say so."""
    if parcel.sent_at:
        inside = list(parcel.gifts.values_list("pk", flat=True))
        shipping.unmark_sent(parcel)
        _correct(party, inside, by)


def restore_tracking(party: Party, parcel: Parcel, tracking: str, *, by: Collection[Guest]) -> None:
    if parcel.tracking != tracking:
        parcel.tracking = tracking
        parcel.save(update_fields=["tracking"])
        gifts = [gift for gift in shipping.load_won_gifts(party) if gift.parcel_id == parcel.pk]
        told = {gift.winner: gift for gift in gifts if gift.winner and gift.winner not in by}
        send(party, {winner: later(_wrong_tracking, gift) for winner, gift in told.items()})


def unmark_received(party: Party, gift: Gift, *, by: Collection[Guest] = ()) -> None:
    """Neither it nor the rest of its parcel has come. Without `by`, it is the host who says so."""
    if not gift.received_at:
        return
    together = list(shipping.won_gifts(party).filter(parcel=gift.parcel)) if gift.parcel else [gift]
    if by and (witness := next((g.winner for g in together if g.thanks and g.winner not in by), None)):
        words = _("%(name)s has sent thanks for this parcel. If your gift was not in it, send SEPARATE.")
        raise Problem(words % {"name": witness})
    shipping.unmark_received(gift)
    _correct(party, [each.pk for each in together], by, was_received=True)


def gift_words(gift: Gift) -> str:
    return gift.name or with_sticker(gift.number or 0)


def gift_list(gifts: Sequence[Gift]) -> str:
    return get_text_list([gift_words(gift) for gift in gifts], _("and"))


def send_by(party: Party) -> str:
    return format_date(party.deliver_by, _("M j")) if party.deliver_by else ""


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
                lines.append(sentences(_taken_back(gift, was_received), _arriving(gift)))
            if (gift := part.leaving) and gift.pk in changed:
                to_do = "" if shipping.has_gone(gift) else _leaving(party, gift, part.company)
                lines.append(f"{_taken_back(gift, was_received)} {to_do}".strip())
        if lines and guest not in but:
            texts[guest] = "\n".join(lines)
    send(party, texts)


def _is_handed_out(gift: Gift) -> bool:
    """It changed hands in the room, so its bringer has no more to do with it."""
    return not gift.parcel and gift.party.place == Party.Place.ROOM and gift.kind == Gift.Kind.IN_HAND


def _inbox(guest: Guest) -> object:
    owner = guest.spoken_for_by
    return owner.phone or owner.email or owner


def _taken_back(gift: Gift, was_received: bool) -> str:
    if was_received:
        return _("A correction: %(winner)s does not have %(gift)s yet.") % _facts(gift)
    return _("A correction: %(gift)s has not been sent yet.") % _facts(gift)


def _taken_out(gifts: Sequence[Gift], had_gone: bool) -> str:
    if had_gone:
        return _("A correction: the shared parcel went without %(gifts)s.") % {"gifts": gift_list(gifts)}
    return _("A change of plan: %(gifts)s will go separately.") % {"gifts": gift_list(gifts)}


def _inside_after_all(gift: Gift, reader: Guest) -> str:
    news = _("A correction: %(gift)s was in the shared parcel after all.") % _facts(gift)
    return sentences(news, _arriving(gift) if reader == gift.winner else _("You have nothing more to send."))


def _sent_by_another(gift: Gift, sender: Guest) -> str:
    words = _(
        "%(sender)s has sent the parcel that you share, so we told %(winner)s that %(gift)s is on its way. "
        "If it was not inside, send SEPARATE."
    )
    return words % _facts(gift, sender=sender.name)


def _received_with_another(gift: Gift) -> str:
    return sentences(_received(gift), _("If it was not in the parcel that you share, send SEPARATE."))


def _wrong_tracking(gift: Gift) -> str:
    return sentences(_("A correction: that tracking number was a mistake."), _arriving(gift))


def _received(gift: Gift) -> str:
    said = _('%(winner)s says: "%(thanks)s"') % _facts(gift, thanks=gift.thanks) if gift.thanks else ""
    return sentences(_("%(winner)s has %(gift)s.") % _facts(gift), said)


def _arriving(gift: Gift) -> str:
    assert gift.winner
    facts, parcel = _facts(gift), gift.parcel
    if gift.traded and _is_handed_out(gift) and not gift.received_at:
        return _("You get %(gift)s. Please make the exchange in person.") % facts
    if gift.bringer == gift.winner:
        return _("You keep %(gift)s, so there is nothing to send.") % facts
    if gift.received_at:
        return _("You have %(gift)s, from %(bringer)s.") % facts
    if shipping.is_stranded(gift):
        return _("Whoever brought %(gift)s has erased their details. Ask the host about it.") % facts
    if not parcel:
        return _("%(bringer)s will hand you %(gift)s.") % facts
    if parcel.sent_at:
        tracking = _("Tracking: %(number)s") % {"number": parcel.tracking} if parcel.tracking else ""
        on_its_way = _("%(bringer)s has sent you %(gift)s! When it comes, send GOT and a thank-you.")
        if parcel.from_shop:
            on_its_way = _(
                "%(bringer)s has ordered %(gift)s for you, so it comes from a shop! "
                "When it does, send GOT and a thank-you."
            )
        old = on_one_line(shipping.went_elsewhere(gift))
        where = _("It went to the address that we had then: %(address)s.") % {"address": old} if old else ""
        return " ".join(filter(None, [on_its_way % facts, where, tracking]))
    coming = _("%(bringer)s will send you %(gift)s.") % facts
    if parcel.from_shop:
        coming = _("%(bringer)s will order %(gift)s for you, so it will come from a shop.") % facts
    if parcel.digital or shipping.destination(gift) or not gift.party.keeps_addresses:
        return coming
    return coming + " " + _("We need your address: send ADDRESS and where it should go.")


def _leaving(party: Party, gift: Gift, others: Sequence[Gift]) -> str:
    facts, parcel = _facts(gift, date=send_by(party)), gift.parcel
    buy = _("It is time to buy %(gift)s.") % facts + " " if gift.kind == Gift.Kind.TO_BUY else ""
    if gift.received_at:
        return _("%(winner)s has %(gift)s.") % facts
    if shipping.is_stranded(gift):
        words = _(
            "Whoever won %(gift)s has erased their details, so do not send it. Ask the host what to do."
        )
        return words % facts
    if not parcel:
        return buy + _("Please hand %(gift)s to %(winner)s.") % facts
    if parcel.from_shop:
        return _("You have ordered %(gift)s for %(winner)s.") % facts if parcel.sent_at else _to_order(gift)
    if parcel.sent_at:
        return _("You have sent %(gift)s to %(winner)s.") % facts
    lines = [buy + _("Please send %(gift)s to %(winner)s by %(date)s.") % facts]
    if others:
        sharers = [other.bringer for other in others if other.bringer]
        company = _("%(names)s's gift") % {"names": names_of(sharers)} if sharers else _("the host's gift")
        lines[0] += " " + _("Pack it with %(company)s, going to the same home.") % {"company": company}
    if address := shipping.destination(gift):
        lines += [address, _("Once it has gone, send us SENT and any tracking number.")]
    elif parcel.digital or not party.keeps_addresses:
        lines.append(_("Ask the host how to reach them, and send us SENT once it has gone."))
    else:
        lines.append(_("We have asked for the address, and will pass it on."))
    if shipping.abroad(gift):
        offer = _(
            "%(winner)s seems to live abroad (%(country)s), so you may need a customs form, and food or "
            "alcohol may be refused. To order it from a shop there instead%(limit)s, send ORDER."
        )
        lines.append(sentences(offer % _shop_facts(gift), gift.link))
    return "\n".join(lines)


def _to_order(gift: Gift) -> str:
    words = _("Please order %(gift)s%(limit)s by %(date)s, from a shop near %(winner)s (%(country)s).")
    if address := shipping.destination(gift):
        ending = [address, _("Once you have, send us ORDERED and any tracking number.")]
    else:
        ending = [_("We have asked for the address, and will pass it on.")]
    ending[-1] = sentences(ending[-1], _("To post it after all, send POST."))
    return "\n".join([sentences(words % _shop_facts(gift), gift.link), *ending])


def _shop_facts(gift: Gift) -> dict[str, object]:
    assert gift.winner
    limit, country = gift.party.limit_words, country_name(country_of(gift.winner))
    return _facts(gift, date=send_by(gift.party), country=country, limit=f" ({limit})" if limit else "")


def _facts(gift: Gift, **more: str) -> dict[str, object]:
    return {
        "gift": gift_words(gift),
        "bringer": gift.bringer or _("Your host"),
        "winner": gift.winner,
        **more,
    }


def send(party: Party, texts: Mapping[Guest, Words], about: Collection[int] = ()) -> None:
    """`about` has any guests whom the texts name beyond each reader's own part of the plan."""
    named = {guest: f"{party.name}: {render(text, guest)}" for guest, text in texts.items()}
    if named:
        planned = people_in_plans(party)
        subjects = {guest: {*planned.get(guest, ()), *about} for guest in named}
        send_notices(party, named, quiet=waits_for_morning(party), key=key_for(party), about=subjects)


def waits_for_morning(party: Party) -> bool | None:
    """The plan follows a live game at once, which None leaves to its pace. What comes days after waits."""
    return None if party.finished_at and timezone.now() - party.finished_at < EVENING else True


def key_for(party: Party) -> str:
    return f"plan:{party.pk}"
