"""SENT and GOT."""

from django.utils.translation import gettext as _

from partyhost.conversation.after import deliveries
from partyhost.conversation.incoming.context import MessageContext
from partyhost.parties import shipping
from partyhost.parties.models import Gift


def say_sent(context: MessageContext, tracking: str) -> None:
    mine = [gift for gift in shipping.load_won_gifts(context.party) if gift.bringer in context.meant]
    posted = [gift for gift in mine if gift.parcel]
    gifts = [gift for gift in posted if not shipping.has_gone(gift)] or posted
    if not gifts:
        context.say(_("You have nothing to send. Send LOOK to see how things stand."), nonsense=True)
    elif len({gift.parcel_id for gift in gifts}) > 1:
        _ask_which(context, [(gift.bringer, gift) for gift in gifts], "SENT")
    elif parcel := gifts[0].parcel:
        deliveries.mark_sent(context.party, parcel, tracking)
        context.say(_("Thank you! %(name)s now knows that it is on its way.") % {"name": gifts[0].winner})


def say_got(context: MessageContext, thanks: str) -> None:
    mine = [gift for gift in shipping.load_won_gifts(context.party) if gift.winner in context.meant]
    given = [gift for gift in mine if gift.bringer != gift.winner]
    awaited = [gift for gift in given if not gift.received_at]
    gifts = [gift for gift in awaited if shipping.has_gone(gift)] or awaited or given
    if not gifts:
        context.say(_("Nothing is on its way to you. Send LOOK to see how things stand."), nonsense=True)
    elif len({gift.parcel_id or -gift.pk for gift in gifts}) > 1:
        _ask_which(context, [(gift.winner, gift) for gift in gifts], "GOT")
    elif _is_only_an_acknowledgement(context, gifts[0]):
        context.say(_("If your gift has arrived already, send just GOT, with a thank-you if you like."))
    else:
        deliveries.mark_received(context.party, gifts, thanks)
        if thanks.strip():
            context.say(_("Wonderful! We have passed on your thanks."))
        else:
            context.say(_("Wonderful! To pass on a thank-you, send GOT and your words."))


def _is_only_an_acknowledgement(context: MessageContext, gift: Gift) -> bool:
    """ "Got it" about a parcel that nobody has sent most likely means "understood"."""
    return not shipping.has_gone(gift) and "got it" in context.text.casefold()


def _ask_which(context: MessageContext, gifts: list[tuple[object, Gift]], word: str) -> None:
    choices = [f'"{name}: {word}" ({deliveries.gift_words(gift)})' for name, gift in gifts]
    context.say("\n".join([_("Which one? Put the name first:"), *choices]))
