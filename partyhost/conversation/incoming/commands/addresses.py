"""ADDRESS. A household has one, so a change to it asks whether it is for all of them."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _
from msgspec.structs import replace

from partyhost.conversation.after import parcel_steps
from partyhost.conversation.host import edits, reminders
from partyhost.conversation.incoming.commands import facts
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.outgoing.composing import names_of
from partyhost.conversation.reading import Said
from partyhost.conversation.wording.text import on_one_line, sentences
from partyhost.parties import guests
from partyhost.parties.models import Guest


def enter_address(context: MessageContext, said: Said) -> None:
    guests.require_addresses(context.party)
    known = context.guest.home_address
    if not said.rest and context.party.gifts_assigned and known:
        facts.sending(context, said)
    elif not said.rest:
        current = [_("We have: %(address)s") % {"address": known}] if known else []
        context.say("\n".join([*current, reminders.how_to_give(context.party, "address")]))
    elif _is_shared_change(context, said) or (said.in_own_words and _loses_words(context, said)):
        check_address(context, said)
    else:
        save_for_all(context, said)


def check_address(context: MessageContext, said: Said) -> None:
    guests.require_addresses(context.party)
    words = {"address": on_one_line(said.rest), "names": names_of(_housemates(context))}
    old = _replaced(context, said)
    loss = _("It would replace %(address)s.") % {"address": old} if old else ""
    if not _is_shared_change(context, said):
        context.check(sentences(_("Save your address as %(address)s?") % words, loss), said)
        return
    context.check(
        sentences(_("Is %(address)s the address for %(names)s too?") % words, loss),
        replace(said, word="household address"),
        otherwise=replace(said, word="own address", sure=False),
    )


def save_for_all(context: MessageContext, said: Said) -> None:
    old = _replaced(context, said)
    edits.set_address(context.party, context.meant, said.rest)
    housemates = _housemates(context)
    saved = (
        _("Address saved for you and %(names)s: %(address)s.")
        if housemates
        else _("Address saved: %(address)s.")
    )
    context.say(saved % {"address": on_one_line(said.rest), "names": names_of(housemates)})
    context.say_replaced(old)
    context.say(_("Only the host and whoever sends your gift will see it."))
    _warn_if_already_sent(context, said.rest, housemates)
    context.lead_on()


def check_own(context: MessageContext, said: Said) -> None:
    guest = context.guest
    if not guests.may_move_out(guest):
        context.say(_("Only the host can give one of you an address of their own, so nothing was changed."))
        context.tell_host()
        context.answer.host_reads = _("%(name)s's own address is %(address)s") % {
            "name": guest.name,
            "address": said.rest,
        }
    else:
        context.check(_("Then save %(address)s for you alone?") % {"address": on_one_line(said.rest)}, said)


def save_own(context: MessageContext, said: Said) -> None:
    old = _replaced(context, said)
    edits.move_house(context.party, context.guest, None, said.rest)
    context.say(_("Address saved for you alone: %(address)s.") % {"address": on_one_line(said.rest)})
    context.say_replaced(old)
    _warn_if_already_sent(context, said.rest)


def _warn_if_already_sent(context: MessageContext, address: str, housemates: Sequence[Guest] = ()) -> None:
    for warning in parcel_steps.already_sent(context.party, context.guest, housemates):
        context.say(warning)
        context.tell_host()
        # Their message may be a bare OK, and does not say why the host should care.
        words = _('%(text)s (Their address is now "%(address)s", but a parcel has gone to the old one.)')
        context.answer.host_reads = words % {"text": context.message.body, "address": on_one_line(address)}


def _replaced(context: MessageContext, said: Said) -> str:
    """The addresses that the new one would replace, or ""."""
    held = dict.fromkeys(on_one_line(guest.home_address) for guest in context.meant)
    return "; ".join(address for address in held if address not in ("", on_one_line(said.rest)))


def _loses_words(context: MessageContext, said: Said) -> bool:
    """Whether the new address lacks a word of the old. One that only adds a flat's number needs no check."""
    old, new = (set(re.findall(r"\w+", text.casefold())) for text in (_replaced(context, said), said.rest))
    return not old <= new


def _housemates(context: MessageContext) -> list[Guest]:
    guest = context.guest
    return [
        other
        for other in context.roster.everyone
        if other != guest and guest.household_id and other.household_id == guest.household_id
    ]


def _is_shared_change(context: MessageContext, said: Said) -> bool:
    return bool(_housemates(context)) and context.guest.home_address not in ("", said.rest)
