"""SENT and GOT."""

from django.utils.translation import gettext as _
from msgspec.structs import replace

from partyhost.conversation.after import deliveries, parcel_steps
from partyhost.conversation.after.delivery_wording import giver_words, soon_told
from partyhost.conversation.incoming.commands.parcels import choosing
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.outgoing.composing import names_of
from partyhost.conversation.reading import Said
from partyhost.parties import shipping
from partyhost.parties.models import Gift
from partyhost.parties.santa import timing


def say_sent(context: MessageContext, said: Said) -> None:
    party, gifts = context.party, choosing.to_send(context, said)
    won = deliveries.gifts_of(party, context.guests)
    for parcel, gift in {gift.parcel: gift for gift in reversed(gifts)}.items():
        assert parcel
        assert gift.bringer
        others = shipping.packed_with(gift, won)
        if others and not said.gifts and _may_be_another_parcel(context, gift, said):
            _ask_whether_another(context, gift, others, said)
            continue
        old = replaced_number(gift, said)
        if old and said.in_own_words:
            check_new_number(context, gift, said)
            continue
        parcel_steps.mark_sent(party, parcel, said.rest, by=[gift.bringer, *context.guests])
        if party.purged_at:
            context.say(_("We have noted that it has gone. This party is over, so we keep nothing more."))
        elif old:
            say_new_number(context, said, old)
        elif timing.is_delayed(party):
            context.say(soon_told(gift))
        elif others:
            words = _(
                "Thank you! We have marked %(gifts)s as sent, in one parcel. "
                "If one was not inside, send SEPARATE."
            )
            context.say(words % {"gifts": choosing.listed(context, [gift, *others])})
        elif len(context.guests) > 1:
            words = _("Thank you! %(name)s now knows that %(gift)s is on its way.")
            context.say(words % {"name": gift.winner, "gift": deliveries.gift_words(gift, context.guests)})
        else:
            context.say(_("Thank you! %(name)s now knows that it is on its way.") % {"name": gift.winner})


def check_sent(context: MessageContext, said: Said) -> None:
    if gifts := choosing.to_send(context, said):
        winners = names_of([gift.winner for gift in gifts if gift.winner])
        others = deliveries.packed_with(gifts[0])
        # A draw calls a gift after its recipient, whom these questions name anyway.
        called = _("the gift") if context.party.is_draw else deliveries.gift_list(gifts, context.guests)
        facts = {"gift": called, "name": winners, "number": said.rest}
        if context.party.purged_at:
            said = replace(said, rest="")
        if others and not said.gifts and _may_be_another_parcel(context, gifts[0], said):
            _ask_whether_another(context, gifts[0], others, said)
        elif replaced_number(gifts[0], said):
            check_new_number(context, gifts[0], said)
        elif said.rest:
            context.check(
                _("Have you sent %(gift)s to %(name)s, with tracking number %(number)s?") % facts, said
            )
        elif not shipping.has_gone(gifts[0]):
            context.check(_("Have you sent %(gift)s to %(name)s?") % facts, said)


def replaced_number(gift: Gift, said: Said) -> str:
    """The tracking number that this would overwrite, if any."""
    held = gift.parcel.tracking if gift.parcel else ""
    return held if said.rest not in ("", held) else ""


def check_new_number(context: MessageContext, gift: Gift, said: Said) -> None:
    words = _("Change the tracking number of %(gift)s from %(old)s to %(new)s?")
    facts = {"gift": choosing.listed(context, [gift]), "old": replaced_number(gift, said), "new": said.rest}
    context.check(words % facts, choosing.settled(said, [gift]))


def say_new_number(context: MessageContext, said: Said, old: str) -> None:
    context.say(_("Tracking number saved: %(number)s.") % {"number": said.rest})
    context.say_replaced(old)


def say_got(context: MessageContext, said: Said) -> None:
    if not (gifts := choosing.to_get(context, said)):
        return
    if said.in_own_words and any(gift.parcel and not gift.received_at for gift in gifts):
        check_got(context, said)
        return
    nobody_to_thank = not context.party.hides_givers and all(
        gift.bringer and gift.bringer.erased_at for gift in gifts
    )
    others = [] if gifts[0].received_at else deliveries.packed_with(gifts[0])
    parcel_steps.mark_received(context.party, gifts, said.rest)
    if context.party.purged_at:
        context.say(_("We have noted that it came. This party is over, so we no longer pass on words."))
        return
    if gifts[0].winner not in context.guests:
        context.say(_("We have noted that %(gifts)s came.") % {"gifts": choosing.listed(context, gifts)})
        return
    if nobody_to_thank:
        context.say(_("We have noted that it came. Whoever brought it can no longer be reached."))
    elif said.rest:
        context.say(_('Wonderful! We have passed on your thanks: "%(thanks)s"') % {"thanks": said.rest})
    elif said.trouble:
        context.say(_("We have noted that it came, and we are sorry about the trouble."))
    else:
        context.say(_("Wonderful! To pass on a thank-you, send GOT and your words."))
    if others:
        words = _("We have marked %(gifts)s as arrived. If one was not inside, send SEPARATE.")
        context.say(words % {"gifts": choosing.listed(context, [gifts[0], *others])})


def check_got(context: MessageContext, said: Said) -> None:
    if not (gifts := choosing.to_get(context, said)):
        return
    if context.party.purged_at:
        said = replace(said, rest="")
    if gifts[0].received_at and said.rest:
        facts = {"thanks": said.rest, "name": giver_words(gifts[0], context.host_name)}
        context.check(_('Shall we tell %(name)s "%(thanks)s"?') % facts, said)
    elif not gifts[0].received_at:
        context.check(_has_it_arrived(context, gifts, said.rest), said)


def _has_it_arrived(context: MessageContext, gifts: list[Gift], thanks: str) -> str:
    asked = [_("Has %(gift)s arrived?") % {"gift": choosing.listed(context, gifts[:1])}]
    packed = deliveries.packed_with(gifts[0])
    if others := list(dict.fromkeys([*gifts[1:], *packed])):
        asked.append(_("We would mark %(gifts)s too.") % {"gifts": choosing.listed(context, others)})
    if thanks:
        asked.append(_('We would pass on your thanks: "%(thanks)s"') % {"thanks": thanks})
    return " ".join(asked)


def _may_be_another_parcel(context: MessageContext, gift: Gift, said: Said) -> bool:
    """Whether somebody else marked it as sent, and its bringer now gives another tracking number."""
    parcel = gift.parcel
    assert parcel
    is_new = said.rest and said.rest != parcel.tracking and not context.party.purged_at
    return bool(is_new and parcel.sent_at and parcel.sent_by_id != gift.bringer_id)


def _ask_whether_another(context: MessageContext, gift: Gift, others: list[Gift], said: Said) -> None:
    words = _("We have %(gift)s as sent with %(others)s. Did it go in a parcel of its own, as %(number)s?")
    facts = {"gift": deliveries.gift_words(gift, context.guests), "others": choosing.listed(context, others)}
    sent = choosing.settled(said, [gift])
    context.check(
        words % (facts | {"number": said.rest}),
        Said("send apart", gifts=(gift.pk,), then=sent),
        otherwise=replace(sent, sure=False),
    )
