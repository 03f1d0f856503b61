"""SENT and GOT."""

from django.utils.translation import gettext as _

from partyhost.conversation import deliveries
from partyhost.conversation.exchange import Exchange
from partyhost.parties import shipping
from partyhost.parties.models import Gift


def say_sent(exchange: Exchange, tracking: str) -> None:
    mine = [gift for gift in shipping.load_won_gifts(exchange.party) if gift.bringer in exchange.meant]
    posted = [gift for gift in mine if gift.parcel]
    gifts = [gift for gift in posted if not shipping.has_gone(gift)] or posted
    if not gifts:
        exchange.say(_("You have nothing to send. Send LOOK to see how things stand."), nonsense=True)
    elif len({gift.parcel_id for gift in gifts}) > 1:
        _ask_which(exchange, [(gift.bringer, gift) for gift in gifts], "SENT")
    elif parcel := gifts[0].parcel:
        deliveries.mark_sent(exchange.party, parcel, tracking)
        exchange.say(_("Thank you! %(name)s now knows that it is on its way.") % {"name": gifts[0].winner})


def say_got(exchange: Exchange, thanks: str) -> None:
    mine = [gift for gift in shipping.load_won_gifts(exchange.party) if gift.winner in exchange.meant]
    given = [gift for gift in mine if gift.bringer != gift.winner]
    awaited = [gift for gift in given if not gift.received_at]
    gifts = [gift for gift in awaited if shipping.has_gone(gift)] or awaited or given
    if not gifts:
        exchange.say(_("Nothing is on its way to you. Send LOOK to see how things stand."), nonsense=True)
    elif len({gift.parcel_id or -gift.pk for gift in gifts}) > 1:
        _ask_which(exchange, [(gift.winner, gift) for gift in gifts], "GOT")
    elif _is_only_an_acknowledgement(exchange, gifts[0]):
        exchange.say(_("If your gift has arrived already, send just GOT, with a thank-you if you like."))
    else:
        deliveries.mark_received(exchange.party, gifts, thanks)
        if thanks.strip():
            exchange.say(_("Wonderful! We have passed on your thanks."))
        else:
            exchange.say(_("Wonderful! To pass on a thank-you, send GOT and your words."))


def _is_only_an_acknowledgement(exchange: Exchange, gift: Gift) -> bool:
    """ "Got it" about a parcel that nobody has sent most likely means "understood"."""
    return not shipping.has_gone(gift) and "got it" in exchange.text.casefold()


def _ask_which(exchange: Exchange, gifts: list[tuple[object, Gift]], word: str) -> None:
    choices = [f'"{name}: {word}" ({deliveries.gift_words(gift)})' for name, gift in gifts]
    exchange.say("\n".join([_("Which one? Put the name first:"), *choices]))
