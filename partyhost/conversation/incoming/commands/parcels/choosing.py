"""Which gift a message is about, where a phone or a parcel is shared."""

from collections.abc import Callable, Sequence
from typing import Literal

from django.db.models import Q
from django.utils.translation import gettext as _
from msgspec.structs import replace

from partyhost.conversation.after import deliveries
from partyhost.conversation.incoming.context import MessageContext, Proposal
from partyhost.conversation.outgoing import memos
from partyhost.conversation.reading import Said
from partyhost.conversation.reading.talk.message import UNKNOWN
from partyhost.conversation.reading.talk.values.repacking import best_named
from partyhost.languages import formats
from partyhost.parties import shipping
from partyhost.parties.models import Gift

End = Literal["bringer", "winner"]


def named(text: str, gifts: Sequence[Gift]) -> list[Gift]:
    """The gifts that the text names: by a gift's own name, or else by its bringer's or winner's."""
    return _by_title(text, gifts) or best_named(text, {gift: _people(gift) for gift in gifts}, people=True)


def _people(gift: Gift) -> str:
    """The names that a gift can be called by. Never its Secret Santa's, or a guess would be confirmed."""
    return f"{'' if gift.party.hides_givers else gift.bringer or ''} {gift.winner}"


def narrowed(context: MessageContext, said: Said, gifts: Sequence[Gift], end: End) -> list[Gift]:
    """Those of the gifts that the command may be about. `end` says which role the sender has in them."""
    if said.gifts:
        return [gift for gift in gifts if gift.pk in said.gifts]
    theirs = [gift for gift in gifts if getattr(gift, end) in context.meant]
    return _by_title(said.naming, gifts) or named(said.naming, theirs) or theirs


def to_send(context: MessageContext, said: Said, *, singly: bool = False) -> list[Gift]:
    """The gifts that a SENT is about. Empty if we have said that there are none, or asked which.

    Gifts in one parcel count as one choice, unless `singly`.
    """
    brought = shipping.load_won_gifts(context.party, Q(bringer__in=context.guests))
    posted = [gift for gift in brought if gift.parcel and gift.winner and not gift.winner.erased_at]
    meant = narrowed(context, said, posted, "bringer")
    gifts = [gift for gift in meant if not shipping.has_gone(gift)] or meant
    if not gifts:
        context.say(_("You have nothing to send. Send LOOK to see how things stand."), nonsense=True)
    # One tracking number is not for two parcels.
    if not (singly or said.rest) and _names_each(said, gifts):
        return gifts
    return _one_of(context, said, gifts, lambda gift: gift.pk if singly else gift.parcel_id)


def to_get(context: MessageContext, said: Said) -> list[Gift]:
    """The gifts that a GOT is about. Empty if we have said that there are none, or asked which."""
    if said.gifts:
        meant = shipping.load_won_gifts(context.party, Q(pk__in=said.gifts))
    else:
        meant = narrowed(context, said, coming_to(context), "winner")
    awaited = [gift for gift in meant if not gift.received_at]
    if awaited and _names_each(said, awaited):
        return awaited
    gifts = [gift for gift in awaited if shipping.has_gone(gift)] or awaited or meant
    if not gifts:
        context.say(_("Nothing is on its way to you. Send LOOK to see how things stand."), nonsense=True)
    return _one_of(context, said, gifts, lambda gift: gift.parcel_id or -gift.pk)


def coming_to(context: MessageContext) -> list[Gift]:
    """The gifts that the guests on this contact won from somebody else."""
    won = shipping.load_won_gifts(context.party, Q(winner__in=context.guests))
    return [gift for gift in won if gift.bringer != gift.winner]


def settled(said: Said, gifts: Sequence[Gift]) -> Said:
    """The same command, for exactly these gifts."""
    return replace(said, gifts=tuple(gift.pk for gift in gifts), naming="", guest="")


def answering(context: MessageContext, proposals: Sequence[Proposal], said: list[Said]) -> list[Said]:
    """Read a name as the answer to our question of which gift was meant.

    The tracking number or thanks that they first typed still counts.
    """
    asked = next(
        (each for each in proposals if each.otherwise and each.otherwise.word == each.said.word), None
    )
    if not (asked and asked.otherwise and asked.said.gifts and asked.otherwise.gifts):
        return said
    first = replace(asked.said, gifts=(), sure=True)
    if any(each.word == first.word for each in said):
        return [
            replace(each, rest=each.rest or first.rest, trouble=each.trouble or first.trouble)
            if each.word == first.word
            else each
            for each in said
        ]
    offered = {*asked.said.gifts, *asked.otherwise.gifts}
    gifts = named(context.words, shipping.load_won_gifts(context.party, Q(pk__in=offered)))
    if gifts and all(each.word in (UNKNOWN, "chat") for each in said):
        return [settled(first, gifts)]
    return said


def listed(context: MessageContext, gifts: Sequence[Gift]) -> str:
    """The gifts' names, for the answer."""
    note_people(context, *gifts)
    return deliveries.gift_list(gifts, context.guests)


def note_people(context: MessageContext, *gifts: Gift) -> None:
    """Record that the answer is about whoever brought or won these gifts, so that an erasure finds it."""
    memo = context.answer.memo or memos.AnswerMemo()
    about = {*(memo.about or ()), *shipping.people_of(*gifts)}
    context.answer.memo = replace(memo, about=tuple(sorted(about)))


def _by_title(text: str, gifts: Sequence[Gift]) -> list[Gift]:
    return best_named(text, {gift: "" if gift.party.is_draw else gift.name for gift in gifts})


def _names_each(said: Said, gifts: Sequence[Gift]) -> bool:
    return best_named(said.naming, {gift: gift.name for gift in gifts}, distinct=True) == list(gifts)


def _one_of(
    context: MessageContext, said: Said, gifts: list[Gift], parcel_of: Callable[[Gift], object]
) -> list[Gift]:
    """The gifts, if they are all in one parcel. Otherwise asks about the first parcel, and returns none.

    The check keeps their tracking number or thanks meanwhile.
    """
    first = [gift for gift in gifts if parcel_of(gift) == parcel_of(gifts[0])]
    if not (others := [gift for gift in gifts if gift not in first]):
        return gifts
    words = _("Do you mean %(gift)s, from %(bringer)s to %(winner)s? If you mean %(others)s, say NO.")
    if context.party.is_draw:
        words = _("Do you mean %(gift)s? If you mean %(others)s, say NO.")
    facts = {
        "gift": listed(context, first),
        "bringer": first[0].bringer or context.host_name,
        "winner": first[0].winner,
        "others": formats.listed((deliveries.gift_words(gift, context.guests) for gift in others), "or"),
    }
    context.check(words % facts, settled(said, first), otherwise=replace(settled(said, others), sure=False))
    return []
