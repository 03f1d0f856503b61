"""SENT and GOT, and taking either back."""

from datetime import datetime

from django.utils.translation import gettext as _
from msgspec.structs import replace

from partyhost.conversation.after import deliveries
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said
from partyhost.parties import shipping
from partyhost.parties.models import Gift, Party

STEPS = ("sent", "got", "order")


def say_sent(context: MessageContext, said: Said) -> None:
    if (gifts := to_send(context, "SENT")) and (parcel := gifts[0].parcel):
        deliveries.mark_sent(context.party, parcel, said.rest)
        if context.party.purged_at:
            context.say(_("We have noted that it has gone. This party is over, so we keep nothing more."))
        else:
            context.say(_("Thank you! %(name)s now knows that it is on its way.") % {"name": gifts[0].winner})


def check_sent(context: MessageContext, said: Said) -> None:
    if gifts := to_send(context, "SENT"):
        facts = {"gift": deliveries.gift_words(gifts[0]), "name": gifts[0].winner, "number": said.rest}
        if context.party.purged_at:
            said = replace(said, rest="")
        if said.rest:
            context.check(
                _("Have you sent %(gift)s to %(name)s, with tracking number %(number)s?") % facts, said
            )
        elif not shipping.has_gone(gifts[0]):
            context.check(_("Have you sent %(gift)s to %(name)s?") % facts, said)


def say_got(context: MessageContext, said: Said) -> None:
    if not (gifts := _to_get(context)):
        return
    nobody_to_thank = all(gift.bringer and gift.bringer.erased_at for gift in gifts)
    deliveries.mark_received(context.party, gifts, "" if nobody_to_thank else said.rest)
    if context.party.purged_at:
        context.say(_("We have noted that it came. This party is over, so we no longer pass on words."))
    elif nobody_to_thank:
        context.say(_("We have noted that it came. Whoever brought it can no longer be reached."))
    elif said.rest:
        context.say(_('Wonderful! We have passed on your thanks: "%(thanks)s"') % {"thanks": said.rest})
    elif said.trouble:
        context.say(_("We have noted that it came, and we are sorry about the trouble."))
    else:
        context.say(_("Wonderful! To pass on a thank-you, send GOT and your words."))


def check_got(context: MessageContext, said: Said) -> None:
    if not (gifts := _to_get(context)):
        return
    if context.party.purged_at:
        said = replace(said, rest="")
    if gifts[0].received_at and said.rest:
        facts = {"thanks": said.rest, "name": gifts[0].bringer or context.host_name}
        context.check(_('Shall we tell %(name)s "%(thanks)s"?') % facts, said)
    elif not gifts[0].received_at:
        context.check(_("Has %(gift)s arrived?") % {"gift": deliveries.gift_words(gifts[0])}, said)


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
    wording = questions[step] % {"gift": deliveries.gift_words(steps[step])}
    context.check(
        wording, Said("undo", step), otherwise=Said("undo", earlier[0], sure=False) if earlier else None
    )
    return True


def take_back(context: MessageContext, said: Said) -> None:
    party, gift = context.party, _steps(context).get(said.rest)
    if not gift:
        context.say(_("There is nothing to undo."))
    elif said.rest == "got":
        deliveries.unmark_received(party, gift, by=context.guests)
        context.say(_("Undone. %(gift)s has not arrived yet.") % {"gift": deliveries.gift_words(gift)})
    elif gift.parcel and gift.bringer:
        if said.rest == "order":
            deliveries.choose_shop(party, gift, False, but=[gift.bringer])
        else:
            deliveries.unmark_sent(party, gift.parcel, by=context.guests)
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
    is_followed = party.status == Party.Status.FINISHED and not party.purged_at
    for gift in shipping.load_won_gifts(party) if is_followed else []:
        if gift.received_at and gift.winner in context.meant:
            found.append((gift.received_at, "got", gift))
        elif gift.parcel and gift.parcel.sent_at and not gift.received_at and gift.bringer in context.meant:
            found.append((gift.parcel.sent_at, "sent", gift))
        elif shipping.comes_from_shop(gift) and not shipping.has_gone(gift) and gift.bringer in context.meant:
            found.append((party.created_at, "order", gift))  # It has no time of its own, so it comes last.
    return found


def to_send(context: MessageContext, keyword: str) -> list[Gift]:
    mine = [gift for gift in shipping.load_won_gifts(context.party) if gift.bringer in context.meant]
    posted = [gift for gift in mine if gift.parcel and gift.winner and not gift.winner.erased_at]
    gifts = [gift for gift in posted if not shipping.has_gone(gift)] or posted
    if not gifts:
        context.say(_("You have nothing to send. Send LOOK to see how things stand."), nonsense=True)
    elif len({gift.parcel_id for gift in gifts}) > 1:
        return ask_which(context, [(gift.bringer, gift) for gift in gifts], keyword)
    return gifts


def _to_get(context: MessageContext) -> list[Gift]:
    mine = [gift for gift in shipping.load_won_gifts(context.party) if gift.winner in context.meant]
    given = [gift for gift in mine if gift.bringer != gift.winner]
    awaited = [gift for gift in given if not gift.received_at]
    gifts = [gift for gift in awaited if shipping.has_gone(gift)] or awaited or given
    if not gifts:
        context.say(_("Nothing is on its way to you. Send LOOK to see how things stand."), nonsense=True)
    elif len({gift.parcel_id or -gift.pk for gift in gifts}) > 1:
        return ask_which(context, [(gift.winner, gift) for gift in gifts], "GOT")
    return gifts


def ask_which(context: MessageContext, gifts: list[tuple[object, Gift]], word: str) -> list[Gift]:
    choices = [f'"{name}: {word}" ({deliveries.gift_words(gift)})' for name, gift in gifts]
    context.say("\n".join([_("Which one? Put the name first:"), *choices]))
    return []
