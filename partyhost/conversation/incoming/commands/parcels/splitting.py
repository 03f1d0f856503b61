"""SEPARATE and TOGETHER: taking a gift out of a shared parcel, and putting it back. Both ask first."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from msgspec.structs import replace

from partyhost.conversation.after import deliveries
from partyhost.conversation.incoming.commands.parcels import choosing, marking
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said
from partyhost.conversation.reading.talk.values.repacking import ALONE, MISSING, ONLY
from partyhost.parties import shipping
from partyhost.parties.models import Gift
from partyhost.parties.problems import Stale


def separate(context: MessageContext, said: Said) -> None:
    """Take the gifts out of their parcel, after the OK to `check_separate`."""
    gifts = [gift for gift in _shared(context) if gift.pk in said.gifts]
    if not gifts:
        raise Stale(_("That gift no longer shares a parcel."))
    context.answer.beyond_undo = True
    untold = deliveries.take_out(context.party, gifts, but=context.guests)
    context.say(_("We have taken %(gifts)s out of that parcel.") % {"gifts": choosing.listed(context, gifts)})
    if said.then:
        _go_on(context, replace(said.then, sure=True, in_own_words=False))
    # What they have just sent needs no instructions.
    due = deliveries.plans(context.party, only=context.guests, unless=shipping.has_gone)
    untold = {
        guest: [line for line in lines if line in due.get(guest, ())] for guest, lines in untold.items()
    }
    context.say("\n".join(deliveries.lines_for(untold, context.guests)))
    if not said.then:
        context.say(_("To put it back, send TOGETHER."))


def check_separate(context: MessageContext, said: Said) -> None:
    shared = _shared(context)
    named = [gift for gift in shared if gift.pk in said.gifts] or choosing.named(said.naming, shared)
    if not shared or (said.gifts and not named) or _names_another(context, said, shared):
        if said.then:
            _go_on(context, replace(said.then, sure=said.then.sure and said.rest == ALONE))
        elif said.rest in ("", ALONE):
            context.say(_("That gift already travels by itself."))
        return
    # A housemate both sends and gets, so their name alone does not tell which parcel is meant.
    likeliest = _likeliest(context, said, shared)
    gift = next((each for each in named if each.parcel == likeliest[0].parcel), (named or likeliest)[0])
    if said.rest == MISSING and not (said.then or shipping.has_gone(gift)):
        context.tell_host()
        return
    others = shipping.packed_with(gift, shared)
    # Whoever posted a parcel did not leave their own gift out of it.
    posted_it = gift.parcel and gift.bringer in context.guests and gift.parcel.sent_by_id == gift.bringer_id
    is_inside = said.rest == ONLY or (posted_it and not said.gifts and not (named and said.rest == MISSING))
    out, left = (others, [gift]) if is_inside else ([gift], others)
    is_guess = not (named or said.then) and shipping.has_gone(gift)
    instead = offer_for(left[0]) if is_guess else said.then
    ask(context, out, left, then=_without(context, said, left), otherwise=instead)


def offer_for(gift: Gift) -> Said:
    return Said("send apart", gifts=(gift.pk,), sure=False)


def ask(
    context: MessageContext,
    out: Sequence[Gift],
    left: Sequence[Gift],
    *,
    then: Said | None = None,
    otherwise: Said | None = None,
) -> None:
    """Check that `out` travels apart from `left`. `then` is a SENT or GOT to carry out after the OK."""
    if out[0].received_at or (then and then.word == "got"):
        words = _("Did %(left)s come without %(out)s?")
    elif shipping.has_gone(out[0]):
        words = _("We have %(out)s as sent with %(left)s. Did that parcel go without %(out)s?")
    elif then:
        words = _("Do %(out)s and %(left)s go in separate parcels?")
    else:
        words = _("Shall %(out)s go in a parcel of its own, and not with %(left)s?")
    wording = words % {"out": choosing.listed(context, out), "left": choosing.listed(context, left)}
    context.check(wording, choosing.settled(Said("send apart", then=then), out), otherwise=otherwise)


def together(context: MessageContext, said: Said) -> None:
    """Put the gift back in its parcel, after the OK to `check_together`."""
    if not (pair := _to_rejoin(context, said)):
        return
    context.answer.beyond_undo = True
    untold = deliveries.put_back(context.party, pair[0], but=context.guests)
    context.say(_("We have %(gifts)s in one parcel again.") % {"gifts": choosing.listed(context, pair)})
    context.say("\n".join(deliveries.lines_for(untold, context.guests)))


def check_together(context: MessageContext, said: Said) -> None:
    if not (pair := _to_rejoin(context, said)):
        return
    words = _("Shall %(gift)s go in one parcel with %(other)s after all?")
    if shipping.has_gone(pair[1]):
        words = _("%(other)s has been sent. Was %(gift)s in that parcel after all?")
    facts = {"gift": choosing.listed(context, pair[:1]), "other": choosing.listed(context, pair[1:])}
    context.check(words % facts, choosing.settled(said, pair[:1]))


def _to_rejoin(context: MessageContext, said: Said) -> tuple[Gift, Gift] | None:
    """A gift that was taken out of a parcel, and a gift in the parcel that it could go back into."""
    gifts = shipping.load_won_gifts(context.party)
    pairs = {
        gift: other
        for gift in gifts
        if (other := shipping.could_rejoin(gift, gifts))
        and (_is_theirs(context, gift) or _is_theirs(context, other))
        and (not said.gifts or gift.pk in said.gifts)
    }
    if not pairs:
        context.say(_("You have no unsent gift that was taken out of a shared parcel."), nonsense=True)
        return None
    own = [gift for gift in pairs if _is_theirs(context, gift)]
    gift = (choosing.named(said.naming, list(pairs)) or own or list(pairs))[0]
    return gift, pairs[gift]


def _is_theirs(context: MessageContext, gift: Gift) -> bool:
    return gift.bringer in context.guests or gift.winner in context.guests


def _shared(context: MessageContext) -> list[Gift]:
    """Every gift in the shared parcels that they send or get."""
    gifts = [] if context.party.purged_at else deliveries.gifts_of(context.party, context.guests)
    parcels = {gift.parcel_id for gift in gifts if _is_theirs(context, gift)}
    return [gift for gift in gifts if gift.parcel_id in parcels and shipping.packed_with(gift, gifts)]


def _names_another(context: MessageContext, said: Said, shared: Sequence[Gift]) -> bool:
    """Whether the message names a gift of theirs that travels alone."""
    own = [gift for gift in deliveries.gifts_of(context.party, context.guests) if _is_theirs(context, gift)]
    named = choosing.named(said.naming, [*shared, *(gift for gift in own if gift not in shared)])
    return bool(named) and not any(gift in shared for gift in named)


def _likeliest(context: MessageContext, said: Said, shared: Sequence[Gift]) -> list[Gift]:
    """Their own gifts among `shared`, with the one that they most likely mean first."""
    sending = [gift for gift in shared if gift.bringer in context.meant]
    getting = [gift for gift in shared if gift.winner in context.meant]
    if said.then or said.rest == ALONE:
        is_arrival = bool(said.then and said.then.word == "got")
        return (getting if is_arrival else sending) or sending or getting or list(shared)

    def last_news(gift: Gift) -> float:
        at = gift.received_at if gift in getting else gift.parcel and gift.parcel.sent_at
        return at.timestamp() if at else float(gift in getting and shipping.has_gone(gift))

    return sorted([*sending, *getting], key=last_news, reverse=True) or list(shared)


def _without(context: MessageContext, said: Said, left: Sequence[Gift]) -> Said | None:
    """The SENT or GOT in the same message, narrowed so that it leaves out a gift that was missing."""
    if not said.then or (said.then.word == "sent" and said.rest == ALONE):
        return said.then
    own = [gift for gift in left if _is_theirs(context, gift)]
    return choosing.settled(said.then if own else replace(said.then, rest=""), own or left)


def _go_on(context: MessageContext, said: Said) -> None:
    if said.word == "sent":
        (marking.say_sent if said.sure else marking.check_sent)(context.about(said), said)
    else:
        (marking.say_got if said.sure else marking.check_got)(context.about(said), said)
