"""Writing to a host at the number or address that she has proved."""

from collections.abc import Collection, Iterable
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from notifications import consent, contacts
from notifications.channels import registry
from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Outgoing
from notifications.outgoing import budgets, outbox
from partyhost.conversation.outgoing import memos, routing
from partyhost.conversation.outgoing.composing import drops_accents, pieces
from partyhost.conversation.outgoing.readers import Words, for_host
from partyhost.conversation.wording.text import defuse
from partyhost.parties import host_contacts
from partyhost.parties.models import Guest, HostContact, Party


def is_practice(party: Party, kind: str) -> bool:
    """Practice phones stand in for phones, until real ones can be reached."""
    return kind == HostContact.Kind.PHONE and (party.rehearsal or not registry.reaching(kind))


def contact_of(row: HostContact) -> Contact | None:
    """The contact that carries this row's messages, or None while no channel reaches it.

    A number that was proved only on a practice phone is never really texted.
    """
    if is_practice(row.party, row.kind):
        pair = (registry.PRACTICE.key, f"{row.party_id}/{row.address}")
    elif (transport := registry.reaching(row.kind)) and not (row.practice or row.party.rehearsal):
        pair = (transport.key, row.address)
    else:
        return None
    return contacts.find([pair])[pair]


def rows_at(contact: Contact) -> list[HostContact]:
    """The proved rows that use this contact: one for each party run from it, newest first."""
    is_practice = TRANSPORTS[contact.channel].is_practice
    forms = contacts.variants(contact.address.partition("/")[2] if is_practice else contact.address)
    rows = HostContact.objects.in_force().filter(address__in=forms, party__purged_at=None)
    found = rows.select_related("party__topic").order_by("-party", "pk")
    return [row for row in found if contact_of(row) == contact]


def obstacle(contact: Contact) -> str:
    """Why we cannot write to it, as a code for `errors.explain`; "" when we can."""
    if contact.consent == Contact.Consent.STOPPED:
        return "stopped"
    return contact.error_code or TRANSPORTS[contact.channel].refusal(contact.address)


def is_unpaid(party: Party, contact: Contact) -> bool:
    """Whether a message to it would be held, because the party's budget for texts is spent."""
    return TRANSPORTS[contact.channel].costs_money and has_spent_budget(party)


def has_spent_budget(party: Party) -> bool:
    topic = party.topic
    held = topic.outgoing.filter(state=Outgoing.State.WAITING, error_code=budgets.OVER_BUDGET)
    # What was held keeps its code for a moment after the budget is raised.
    is_held = held.filter(not_before__gt=timezone.now()).exists
    return topic.segments_used >= topic.segment_limit or is_held()


def reachable(party: Party, skip: Collection[str] = ()) -> list[tuple[HostContact, Contact]]:
    """One contact for each host: her phone if it works and the budget allows, and else her email."""
    found: dict[int | None, tuple[HostContact, Contact]] = {}
    for row in party.host_contacts.in_force().order_by("-kind", "pk"):
        contact, host = contact_of(row), row.user_id or party.owner_id
        is_wanted = host not in found or is_unpaid(party, found[host][1])
        if contact and is_wanted and contact.channel not in skip and not obstacle(contact):
            found[host] = (row, contact)
    return list(found.values())


def own_guests(row: HostContact, contact: Contact, everyone: Iterable[Guest]) -> list[Guest]:
    """The guests who are this host, or who share her phone or email. She herself comes first."""
    party, everyone = row.party, list(everyone)
    host = row.user_id or party.owner_id
    addresses = set(host_contacts.of_host(party, host).values_list("address", flat=True))
    sharing = routing.guests_at(contact, everyone)
    hers = [
        g for g in everyone if g in sharing or {g.phone, g.email} & addresses or (host and g.user_id == host)
    ]
    return sorted(hers, key=lambda g: (not g.user_id, g.name != party.host_name, g.spoken_for_by != g))


def send(
    party: Party,
    contact: Contact,
    text: str,
    memo: memos.HostMemo,
    *,
    last_line: str = "",
    off_budget: bool = False,
    **fields: Any,
) -> Outgoing:
    """Queue a message to a host, and return its last piece. Only `last_line` can ask for a reply.

    An `off_budget` message leaves even when the budget is spent, because it has no topic. Erasure cannot find
    it either, so it must name no guest.
    """
    consent.record([contact], "Gave it as a host's own")
    stored = memos.dump(replace(memo, party=party.pk))
    fields |= {
        "subject": _("Hosting %(party)s") % {"party": party.name},
        "priority": Outgoing.Priority.ANSWER,
        "drops_accents": drops_accents(party, contact),
    }
    messages = [
        Outgoing(contact=contact, topic=None if off_budget else party.topic, body=body, memo=stored, **fields)
        for body in pieces(contact, f"{defuse(text)}\n{last_line}".strip())
    ]
    outbox.enqueue(messages)
    return messages[-1]


def tell_hosts(party: Party, text: Words, skip: Collection[str] = (), *, or_by_skipped: bool = False) -> None:
    """Tell each host at once of a single event. The text must name no guest.

    `skip` has channels to avoid. With `or_by_skipped`, they are still used for a host who has no other.
    """
    ways = [*(reachable(party) if or_by_skipped else ()), *reachable(party, skip)]
    for row, contact in {row.user_id or party.owner_id: (row, contact) for row, contact in ways}.values():
        memo, off_budget = memos.HostMemo(about=()), is_unpaid(party, contact)
        with for_host(row):
            send(party, contact, f"{party.name}: {text}", memo, off_budget=off_budget)
