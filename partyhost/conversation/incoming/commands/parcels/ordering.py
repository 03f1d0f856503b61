"""ORDER, ORDERED and POST: a gift that comes from a shop near its winner, or in the post after all."""

from django.utils.translation import gettext as _

from partyhost.conversation.after import deliveries, parcel_steps
from partyhost.conversation.after.delivery_wording import brought_words, soon_told
from partyhost.conversation.incoming.commands.parcels import choosing, marking
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said
from partyhost.parties import shipping
from partyhost.parties.models import Gift
from partyhost.parties.santa import timing


def order(context: MessageContext, said: Said) -> None:
    if gift := _gift(context, said):
        _choose(context, gift, from_shop=True)


def post(context: MessageContext, said: Said) -> None:
    if gift := _gift(context, said):
        _choose(context, gift, from_shop=False)


def ordered(context: MessageContext, said: Said) -> None:
    if not (gift := _gift(context, said)):
        return
    old = marking.replaced_number(gift, said)
    if old and said.in_own_words:
        marking.check_new_number(context, gift, said)
        return
    parcel_steps.mark_ordered(context.party, gift, said.rest, by=context.guests)
    told = _("Thank you! %(name)s now knows that a shop is sending it.") % {"name": gift.winner}
    context.say(soon_told(gift) if timing.is_delayed(context.party) else told)
    if old:
        marking.say_new_number(context, said, old)


def check_order(context: MessageContext, said: Said) -> None:
    words = _("Will you order %(gift)s from a shop that delivers to %(name)s, instead of posting it?")
    _check(context, said, words)


def check_ordered(context: MessageContext, said: Said) -> None:
    _check(context, said, _("Have you ordered %(gift)s from a shop, to go straight to %(name)s?"))


def check_post(context: MessageContext, said: Said) -> None:
    _check(context, said, _("Will you post %(gift)s to %(name)s yourself, instead of ordering it?"))


def _check(context: MessageContext, said: Said, words: str) -> None:
    if (gift := _gift(context, said)) and said.word == "ordered" and marking.replaced_number(gift, said):
        marking.check_new_number(context, gift, said)
    elif gift and not shipping.has_gone(gift):
        if why := shipping.why_not_from_shop(gift):
            context.say(why)
        else:
            context.check(words % {"gift": brought_words(gift), "name": gift.winner}, said)


def _choose(context: MessageContext, gift: Gift, *, from_shop: bool) -> None:
    assert gift.bringer
    untold = deliveries.choose_shop(context.party, gift, from_shop, but=context.guests)
    # It is said again when nothing has changed.
    untold[gift.bringer] = [deliveries.part_of(context.party, gift.bringer)[1]]
    context.say("\n".join(deliveries.lines_for(untold, context.guests)))


def _gift(context: MessageContext, said: Said) -> Gift | None:
    """One gift, since two that share a parcel would come from a shop each by itself."""
    return next(iter(choosing.to_send(context, said, singly=True)), None)
