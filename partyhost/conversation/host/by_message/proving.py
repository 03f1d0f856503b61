"""A host proves with a code that a number or address is hers. The caller holds the party's lock."""

import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from notifications import contacts
from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Outgoing
from notifications.outgoing import errors, outbox
from partyhost import languages
from partyhost.conversation.host import edits
from partyhost.conversation.host.by_message import sending, teaching
from partyhost.conversation.reading.words import fold
from partyhost.parties import guests, host_contacts
from partyhost.parties.models import HostContact, Party
from partyhost.parties.problems import Problem, Stale
from partyhost.rate_limits import count

CODE_LASTS = timedelta(minutes=15)
MOST_WRONG_CODES = 5
# In a day, across all parties, so that the form cannot be used to pester anyone.
CODES_TO_AN_ADDRESS, CODES_FOR_A_HOST = 3, 6


def offer(party: Party, host: User, kind: str, typed: str) -> None:
    """Send a code to this number or address, unless the host has proved it for another party.

    Until she types the code, any contact that she proved earlier keeps working.
    """
    address = host_contacts.read_address(party, kind, typed)
    hers = host_contacts.of_host(party, host.pk).filter(kind=kind)
    if party.host_contacts.in_force().filter(address=address).exclude(pk__in=hers).exists():
        raise Problem(_("Another host of this party already uses that one."))
    hers.filter(proved=False).delete()
    row = HostContact(
        party=party, user=host, kind=kind, address=address, practice=sending.is_practice(party, kind)
    )
    row.language = languages.active().code
    contact = _usable_contact(row)
    row.save()
    if HostContact.objects.filter(user=host, address=address, proved=True, practice=False).exists():
        _accept(row)
    else:
        _send_code(row, contact)


def prove(party: Party, host: User, kind: str, typed: str) -> str:
    """Returns why the code is refused, or "". Raising would roll back the count of wrong codes."""
    row = host_contacts.of_host(party, host.pk).filter(kind=kind, proved=False).first()
    if not row:
        raise Stale(_("No code is waiting. Ask for a new one."))
    if not is_awaited(row):
        return _("That code no longer works. Ask for a new one.")
    if constant_time_compare("".join(filter(str.isdecimal, fold(typed))), row.code):
        _accept(row)
        return ""
    row.wrong_codes += 1
    row.save(update_fields=["wrong_codes"])
    if not is_awaited(row):
        return _("That is not the code, and it was the last try. Ask for a new one.")
    return _("That is not the code. Tries left: %(count)d.") % {"count": MOST_WRONG_CODES - row.wrong_codes}


def is_awaited(row: HostContact) -> bool:
    """Whether its code can still be typed: it has not expired, and tries are left."""
    is_fresh = bool(row.code_expires_at and row.code_expires_at > timezone.now())
    return is_fresh and row.wrong_codes < MOST_WRONG_CODES


def _usable_contact(row: HostContact) -> Contact:
    if not (contact := sending.contact_of(row)):
        raise Problem(_("A rehearsal sends no email.") if row.party.rehearsal else _("Email is not set up."))
    if why := TRANSPORTS[contact.channel].why_unanswerable():
        raise Problem(why)
    if contact.consent == Contact.Consent.STOPPED:
        raise Problem(_("It has opted out of our messages. Send us START from it, then try again."))
    contacts.lift_marks([contact])
    if refusal := TRANSPORTS[contact.channel].refusal(contact.address):
        raise Problem(errors.explain(refusal))
    return contact


def _send_code(row: HostContact, contact: Contact) -> None:
    day = timedelta(days=1)
    if not row.practice and (
        count(f"codes for:{row.user_id}", day) > CODES_FOR_A_HOST
        or count(f"codes to:{contact.pk}", day) > CODES_TO_AN_ADDRESS
    ):
        raise Problem(_("Too many codes have been asked for. Try again tomorrow."))
    row.code, row.code_expires_at = f"{secrets.randbelow(10**6):06}", timezone.now() + CODE_LASTS
    row.save()
    # It holds nothing that a host typed, so it cannot be used to send words to a stranger. It has no topic,
    # or she could read the code in the party's messages.
    body = _("%(code)s is your partyhost code. Type it on the page. If you did not ask for it, ignore this.")
    subject, priority = _("Your partyhost code"), Outgoing.Priority.ANSWER
    outbox.enqueue(
        [Outgoing(contact=contact, subject=subject, body=body % {"code": row.code}, priority=priority)]
    )


def _accept(row: HostContact) -> None:
    host_contacts.of_host(row.party, row.user_id).filter(kind=row.kind).exclude(pk=row.pk).delete()
    row.proved, row.code, row.code_expires_at = True, "", None
    row.save()
    host_contacts.set_language(row.party, row.user_id, row.language)
    _give_to_her_seat(row)
    teaching.teach(row.party)


def _give_to_her_seat(row: HostContact) -> None:
    """A host who plays gets her turns at this contact too, unless her guest row already has one."""
    party = row.party
    guest = guests.of(party).filter(user=row.user_id, **{row.kind: ""}).exclude(user=None).first()
    if guest and guest.spoken_for_by == guest and not party.rehearsal:
        consent = {"consented": True} if row.kind == HostContact.Kind.PHONE and not row.practice else {}
        guests.update_guest(guest, **{row.kind: row.address}, **consent)
        edits.take_in_edits(party)
