"""Taking back SENT, GOT or ORDER: by UNDO, or by saying the opposite of what we hold."""

from datetime import datetime

from django.utils.translation import gettext as _
from msgspec.structs import replace

from partyhost.conversation.after import deliveries, parcel_steps
from partyhost.conversation.after.delivery_wording import not_arrived
from partyhost.conversation.incoming.commands.parcels import choosing, splitting
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said
from partyhost.parties import shipping
from partyhost.parties.models import Gift

STEPS = ("sent", "got", "order")


def not_sent(context: MessageContext, said: Said) -> None:
    gifts = deliveries.gifts_of(context.party, context.guests)
    posted = [gift for gift in gifts if gift.parcel and gift.bringer in context.guests]
    meant = choosing.narrowed(context, said, posted, "bringer")
    if not _contradicts(context, meant, [gift for gift in meant if shipping.has_gone(gift)]):
        return
    gift, others = meant[0], shipping.packed_with(meant[0], gifts)
    assert gift.parcel
    facts = {"gift": deliveries.gift_words(gift, context.guests), "name": gift.winner}
    if others and (gift.received_at or gift.parcel.sent_by_id != gift.bringer_id) and said.rest != "all":
        whole = None if gift.received_at else replace(said, rest="all", gifts=(gift.pk,), sure=False)
        splitting.ask(context, [gift], others, otherwise=whole)
    elif gift.received_at:
        context.say(_("We were told that %(name)s has %(gift)s.") % facts)
        context.tell_host()
    elif said.sure:
        parcel_steps.unmark_sent(context.party, gift.parcel, by=context.guests)
        _undone(context, deliveries.part_of(context.party, gift.bringer or context.guest)[1])
    else:
        words = _("We have %(gifts)s as sent. Change that to not sent yet?")
        wording = words % {"gifts": choosing.listed(context, [gift, *others])}
        instead = splitting.offer_for(gift) if others and said.rest != "all" else None
        context.check(wording, replace(said, gifts=(gift.pk,), naming=""), otherwise=instead)


def not_got(context: MessageContext, said: Said) -> None:
    meant = choosing.narrowed(context, said, choosing.coming_to(context), "winner")
    if not _contradicts(context, meant, [gift for gift in meant if gift.received_at]):
        return
    gift, others = meant[0], deliveries.packed_with(meant[0])
    if any(other.thanks and other not in meant for other in others):
        splitting.ask(context, [gift], others)
    elif said.sure:
        parcel_steps.unmark_received(context.party, gift, by=context.guests)
        _undone(context, not_arrived(gift, context.guests))
    else:
        words = _("We have %(gifts)s as arrived. Change that to not here yet?")
        wording = words % {"gifts": choosing.listed(context, [gift, *others])}
        instead = splitting.offer_for(gift) if others else None
        context.check(wording, replace(said, gifts=(gift.pk,), naming=""), otherwise=instead)


def _contradicts(context: MessageContext, meant: list[Gift], marked: list[Gift]) -> bool:
    """Whether every gift that they may mean is `marked`. If not, what they say may simply be true."""
    if meant and marked == meant:
        return True
    if not context.answer.lines:
        context.say(_("All right. Just tell us when you can."), nonsense=True)
    return False


def _undone(context: MessageContext, plan: str) -> None:
    context.answer.beyond_undo = True
    context.say(_("Undone."))
    context.say(plan)


def check_take_back(context: MessageContext, only: str = "") -> bool:
    """Offer to take back the latest step of their parcels, if there is one. A NO offers the other."""
    if not (steps := {step: gift for step, gift in _steps(context).items() if only in ("", step)}):
        return False
    questions = {
        "sent": _("Take back that you have sent %(gift)s?"),
        "got": _("Take back that you have %(gift)s?"),
        "order": _("Take back that you will order %(gift)s from a shop?"),
    }
    step, *earlier = steps
    wording = questions[step] % {"gift": deliveries.gift_words(steps[step], context.guests)}
    context.check(
        wording, Said("undo", step), otherwise=Said("undo", earlier[0], sure=False) if earlier else None
    )
    return True


def take_back(context: MessageContext, said: Said) -> None:
    """After the OK to `check_take_back`. `said.rest` is one of `STEPS`."""
    party, gift = context.party, _steps(context).get(said.rest)
    if not gift:
        context.say(_("There is nothing to undo."))
    elif said.rest == "got":
        parcel_steps.unmark_received(party, gift, by=context.guests)
        context.say(_("Undone."))
        context.say(not_arrived(gift, context.guests))
    elif gift.parcel and gift.bringer:
        if said.rest == "order":
            deliveries.choose_shop(party, gift, False, but=[gift.bringer])
        else:
            parcel_steps.unmark_sent(party, gift.parcel, by=context.guests)
        context.say(_("Undone."))
        context.say(deliveries.part_of(party, gift.bringer)[1])


def last_step_at(context: MessageContext) -> datetime:
    return max((at for at, _step, _gift in _timed_steps(context)), default=context.party.created_at)


def _steps(context: MessageContext) -> dict[str, Gift]:
    """What they could take back, the latest first."""
    steps: dict[str, Gift] = {}
    for _at, step, gift in sorted(_timed_steps(context), key=lambda each: each[0], reverse=True):
        steps.setdefault(step, gift)
    return steps


def _timed_steps(context: MessageContext) -> list[tuple[datetime, str, Gift]]:
    party, found = context.party, []
    is_followed = party.gifts_assigned and not party.purged_at
    for gift in deliveries.gifts_of(party, context.meant) if is_followed else []:
        if gift.received_at and gift.winner in context.meant:
            found.append((gift.received_at, "got", gift))
        elif gift.parcel and gift.parcel.sent_at and not gift.received_at and gift.bringer in context.meant:
            found.append((gift.parcel.sent_at, "sent", gift))
        elif shipping.comes_from_shop(gift) and not shipping.has_gone(gift) and gift.bringer in context.meant:
            found.append((party.created_at, "order", gift))  # It has no time of its own, so it comes last.
    return found
