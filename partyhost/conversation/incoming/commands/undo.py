"""UNDO takes back the last thing that a guest told us. Only the host can take back a move."""

from datetime import datetime, timedelta
from decimal import Decimal

from django.utils import timezone
from django.utils.translation import gettext as _

from partyhost.conversation.after import deliveries, parcel_steps
from partyhost.conversation.after.delivery_wording import not_arrived
from partyhost.conversation.after.trades import last_dealt_at
from partyhost.conversation.host import edits
from partyhost.conversation.incoming import changes
from partyhost.conversation.incoming.changes import Details
from partyhost.conversation.incoming.commands import remarks
from partyhost.conversation.incoming.commands.gifts import describe
from partyhost.conversation.incoming.commands.parcels import taking_back
from partyhost.conversation.incoming.commands.trades import offers
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.models import LastChange, Question, QuestionQuerySet
from partyhost.conversation.reading import Said
from partyhost.conversation.wording.text import on_one_line
from partyhost.parties import gifts, guests, shipping
from partyhost.parties.models import Guest
from partyhost.parties.problems import Problem

FRESH = timedelta(hours=1)  # An older change is taken back only after a check.


def undo(context: MessageContext, said: Said) -> None:
    """`said.rest` is "checked" after the OK to `check_undo`, or the step of a parcel after the OK to that."""
    if said.rest in taking_back.STEPS:
        taking_back.take_back(context, said)
        return
    if said.rest != "checked" and remarks.undo(context, said, _last_done(context)):
        return
    if not (change := _undoable(context)):
        _offer_another_way(context, said)
        return
    # They may have forgotten what it was.
    if timezone.now() - change.made_at > FRESH and said.rest != "checked":
        check_undo(context, said)
        return
    now = {details.guest: details for details in changes.details_of(context)}
    differences = list(changes.differences(change))
    if any(getattr(now.get(new.guest), name, None) != getattr(new, name) for name, _old, new in differences):
        raise Problem(_("That has changed again since, so we cannot take it back."))
    listed = guests.of(context.party)
    lines = [_RESTORERS[name](context, listed.get(pk=old.guest), old, new) for name, old, new in differences]
    for line in [_("Undone."), *lines]:
        context.say(line)
    change.delete()
    context.lead_on()


def check_undo(context: MessageContext, said: Said) -> None:
    if said.rest in taking_back.STEPS and taking_back.check_take_back(context, said.rest):
        return
    if remarks.undo(context, said, _last_done(context)):
        return
    if not (change := _undoable(context)):
        _offer_another_way(context, said)
        return
    subjects = {
        "rsvp": _("whether you are coming"),
        "gift": _("your gift"),
        "home": _("your address"),
        "leaving": _("the parcel that you send"),
        "arriving": _("the gift that you get"),
    }
    name = list(changes.differences(change))[-1][0]
    context.check(
        _("Take back what you last told us about %(subject)s?") % {"subject": subjects[name]},
        Said("undo", "checked"),
    )


def _undoable(context: MessageContext) -> LastChange | None:
    """Their last change of details, unless they have made a move since."""
    change = changes.last(context)
    return change if change and not _moves(context).filter(closed_at__gt=change.made_at).exists() else None


def _last_done(context: MessageContext) -> datetime | None:
    """When they last changed a detail, made a move or dealt with a trade."""
    change, move = changes.last(context), _moves(context).last()
    times = [change.made_at if change else None, move.closed_at if move else None]
    return max(filter(None, [*times, last_dealt_at(context.party, context.guests)]), default=None)


def _moves(context: MessageContext) -> QuestionQuerySet:
    return Question.objects.filter(
        guest__in=context.guests, state__in=[Question.State.ANSWERED, Question.State.TIMED_OUT]
    )


def _offer_another_way(context: MessageContext, said: Said) -> None:
    """With no recorded change to undo: offer to take back a trade or a parcel's step, or ask the host."""
    # A parcel may have been marked on a page, or before their last message.
    if said.sure and offers.check_take_back(context, since=taking_back.last_step_at(context)):
        return
    if not (said.sure and taking_back.check_take_back(context)):
        _leave_to_host(context, said)


def _leave_to_host(context: MessageContext, said: Said) -> None:
    if said.sure and not _moves(context).exists():
        context.say(_("There is nothing to undo."), nonsense=True)
        return
    context.say(_("Only the host can take back a move.") if context.party.under_way or said.sure else "")
    if said.sure:
        words = _('Asks you to undo a move, and wrote: "%(text)s"')
        context.answer.host_reads = words % {"text": context.words}
    context.answer.asks_undo = True
    context.tell_host()


def _restore_rsvp(context: MessageContext, guest: Guest, old: Details, new: Details) -> str:
    guests.set_rsvp(guest, old.rsvp)
    return f"{guest.name}: {guest.get_rsvp_display()}."


def _restore_gift(context: MessageContext, guest: Guest, old: Details, new: Details) -> str:
    gift, was = gifts.gift_of(guest), old.gift
    if gift.table_id and was.name != gift.name:
        raise Problem(_("Your gift is already in the game, so only the host can rename it."))
    if was == changes.GiftDetails() and not (gift.table_id or gift.description):
        gifts.remove_gift(gift)
        return _("We have no gift for %(name)s now.") % {"name": guest.name}
    # A photo that was replaced is gone.
    if was.photo != new.gift.photo:
        gifts.discard_photo(gift)
    gifts.save_gift(gift, name=was.name, price=Decimal(was.price) if was.price else None, link=was.link)
    return describe(context, guest, gift)


def _restore_home(context: MessageContext, guest: Guest, old: Details, new: Details) -> str:
    if old.home.household != new.home.household:
        household = context.party.households.filter(pk=old.home.household or 0).first()
        edits.move_house(context.party, guest, household, "" if household else old.home.address)
    else:
        edits.set_address(context.party, [guest], old.home.address)
    if not guest.home_address:
        return _("We have no address for you now.")
    return _("We have your address as %(address)s.") % {"address": on_one_line(guest.home_address)}


def _restore_leaving(context: MessageContext, guest: Guest, old: Details, new: Details) -> str:
    gift = shipping.parts_of(context.party, [guest])[guest].leaving
    if not (old.leaving and gift and gift.parcel):
        return ""
    if old.leaving.sent:
        parcel_steps.restore_tracking(context.party, gift.parcel, old.leaving.tracking, by=context.guests)
    else:
        parcel_steps.unmark_sent(context.party, gift.parcel, by=context.guests)
    if old.leaving.from_shop != shipping.comes_from_shop(gift):
        deliveries.choose_shop(context.party, gift, old.leaving.from_shop, but=[guest])
    return deliveries.part_of(context.party, guest)[1]


def _restore_arriving(context: MessageContext, guest: Guest, old: Details, new: Details) -> str:
    gift = shipping.parts_of(context.party, [guest])[guest].arriving
    if not (old.arriving and gift and gift.received_at):
        return ""
    if old.arriving.received:
        context.party.gifts.filter(pk=gift.pk).update(thanks=old.arriving.thanks)
        return _("Your words had already been passed on, but we no longer keep them.")
    parcel_steps.unmark_received(context.party, gift, by=context.guests)
    return not_arrived(gift, context.guests)


_RESTORERS = {
    "rsvp": _restore_rsvp,
    "gift": _restore_gift,
    "home": _restore_home,
    "leaving": _restore_leaving,
    "arriving": _restore_arriving,
}
