"""The language of an answer that no party gives: to a stranger, or to STOP and START."""

from django.utils import translation

from notifications import contacts
from notifications.models import Contact
from partyhost.conversation.outgoing import routing
from partyhost.conversation.reading import language_of_stop, unwrap
from partyhost.conversation.reading.languages import lexicon_of
from partyhost.languages import ENGLISH, asking
from partyhost.parties import guests, host_contacts
from partyhost.parties.models import HostContact, Party


def language_for(contact: Contact, text: str) -> str:
    """The language that they wrote in. English tells us nothing, since everyone sends STOP in it."""
    # Whatever language is active would win a tie.
    with translation.override(ENGLISH.code):
        request = asking.request_in(text)
        wanted = request.language.code if request and request.language else lexicon_of(text).language.code
        if wanted == ENGLISH.code:
            # One word is too little to tell a language by, unless it is that language's STOP, such as BAJA.
            wanted = language_of_stop(unwrap(text)) or wanted
    if wanted != ENGLISH.code:
        return wanted
    return _as_guest(contact) or _as_host(contact) or ENGLISH.code


def _as_guest(contact: Contact) -> str:
    """In the party that wrote to them last."""
    parties = Party.objects.filter(pk__in=routing.parties_of(contact)).order_by("-pk")
    heard = contact.outgoing.filter(topic__party__in=parties).order_by("-pk").values_list("topic", flat=True)
    party = parties.filter(topic=heard.first() or 0).first() or parties.first()
    listed = routing.guests_at(contact, guests.of(party)) if party else []
    return listed[0].written_to_in if listed else ""


def _as_host(contact: Contact) -> str:
    row = HostContact.objects.filter(address__in=contacts.variants(contact.address)).last()
    if row:
        return host_contacts.language_at(row)
    # A host who is only mailed.
    party = Party.objects.filter(topic__outgoing__contact=contact).order_by("pk").last()
    return party.language if party else ""
