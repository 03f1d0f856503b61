"""Telling apart the guests who share a phone or an email address."""

from django.utils.translation import gettext as _

from partyhost.conversation.incoming.context import MessageContext
from partyhost.parties.models import Guest


def one_guest(context: MessageContext, example: str) -> Guest | None:
    """The guest that a personal command is about. If that is unclear, asks for a name and returns None."""
    coming = [guest for guest in context.meant if guest.rsvp != Guest.Rsvp.OUT] or context.meant
    if len(coming) == 1:
        return coming[0]
    facts = {"name": coming[-1].name, "example": example}
    context.say(_('Who is that for? Put their name first, like "%(name)s: %(example)s".') % facts)
    return None


def label_for(context: MessageContext, guest: Guest) -> str:
    """What goes before a part of the answer that is for this guest. "" unless the contact is shared."""
    return _("For %(name)s:") % {"name": guest.name} if len(context.guests) > 1 else ""
