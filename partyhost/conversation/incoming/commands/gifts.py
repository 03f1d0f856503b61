"""GIFT."""

from io import BytesIO
from typing import Any

from django.utils.translation import gettext as _

from partyhost.conversation.host import reminders
from partyhost.conversation.incoming.commands import to_host
from partyhost.conversation.incoming.commands.sharing import one_guest
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said
from partyhost.languages.formats import show_price
from partyhost.parties import gifts, guests
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.parsing.photos import clean_photo
from partyhost.parties.parsing.prices import ForeignPrice, read_gift_text, read_price
from partyhost.parties.problems import Problem


def enter_gift(context: MessageContext, said: Said) -> None:
    party = context.party
    if not party.guests_bring_gifts:
        context.say(_("You need not bring a gift to this game."))
        return
    if not (guest := one_guest(context, _("GIFT teapot"))):
        return
    values, about_price = _typed(party, said)
    gift, values = gifts.gift_of(guest), values | _photo(context)
    if guest.table_id and not gift.table_id:
        raise Problem(_("The game has begun, with one of the host's gifts in place of yours."))
    if gift.table_id and gift.name and "name" in values:
        raise Problem(_("Your gift is already in the game, so only the host can rename it."))
    warning = gifts.save_gift(gift, **values) if values else ""
    if not gift.pk:
        context.say(reminders.how_to_give(party, "gift"))
        return
    if party.status == Party.Status.PLANNING and guest.rsvp == Guest.Rsvp.UNKNOWN:
        guests.set_rsvp(guest, Guest.Rsvp.IN)
    context.say(describe(context, guest, gift))
    context.say(about_price or warning)
    context.lead_on()


def check_gift(context: MessageContext, said: Said) -> None:
    party = context.party
    if context.message.has_attachments:
        # A photo is not kept until the OK, and it leaves little doubt.
        enter_gift(context, said)
    elif to_host.is_an_order(context):
        # After we have asked for a gift, "start the game" would otherwise be taken for its name.
        to_host.refuse_order(context)
    elif party.guests_bring_gifts and (guest := one_guest(context, _("GIFT teapot"))):
        values, _about_price = _typed(party, said)
        price = show_price(values["price"], party.currency, party.region) if "price" in values else ""
        name = values.get("name") and f'"{values["name"]}"'
        facts = {"gift": ", ".join(filter(None, [name, price, values.get("link")])), "name": guest.name}
        if len(context.guests) > 1:
            wording = _("Is %(name)s's gift %(gift)s?") if name else _("Save %(gift)s for %(name)s's gift?")
        else:
            wording = _("Is your gift %(gift)s?") if name else _("Save %(gift)s for your gift?")
        context.check(wording % facts, said)


def describe(context: MessageContext, guest: Guest, gift: Gift) -> str:
    parts = [
        gift.name or _("no name yet"),
        show_price(gift.price, context.party.currency, context.party.region)
        if gift.price is not None
        else "",
        _("with a link") if gift.link else "",
        _("with a photo") if gift.photo else "",
    ]
    facts = {"name": guest.name, "gift": ", ".join(filter(None, parts))}
    if not gifts.is_entered(gift):
        return _("So far we have this for %(name)s's gift: %(gift)s.") % facts
    if len(context.guests) > 1:
        return _("%(name)s's gift is wrapped: %(gift)s.") % facts
    return _("Your gift is wrapped: %(gift)s.") % facts


def _typed(party: Party, said: Said) -> tuple[dict[str, Any], str]:
    """The gift's fields as typed, and a note if its price was left out for being in another currency."""
    typed, price, about_price = None, None, ""
    try:
        typed = read_gift_text(said.rest, party.currency, party.region)
        price = read_price(said.price, party.currency, party.region) if said.price else typed.price
    except ForeignPrice as foreign:
        typed, about_price = typed or foreign.gift, str(foreign)
        if not (typed.name or typed.link):
            raise
    values: dict[str, Any] = {"name": typed.name, "price": price, "link": typed.link}
    return {field: value for field, value in values.items() if value not in ("", None)}, about_price


def _photo(context: MessageContext) -> dict[str, Any]:
    if not (attachment := context.message.attachments.first()):
        return {}
    if attachment.problem:
        raise Problem(attachment.problem)
    return {"photo": clean_photo(BytesIO(attachment.content))}
