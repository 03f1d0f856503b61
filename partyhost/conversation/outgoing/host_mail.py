"""Mail to a party's hosts."""

from collections.abc import Collection

from django.contrib.auth.models import User
from django.utils import translation

from notifications import contacts
from notifications.channels import registry
from notifications.models import Outgoing
from notifications.outgoing import outbox
from partyhost.conversation.outgoing import memos
from partyhost.conversation.outgoing.readers import Words
from partyhost.parties import host_contacts
from partyhost.parties.models import Party


def hosts_to_mail(party: Party) -> list[User]:
    """Leaves out a host who runs the party by mail from her account's address, and so gets its alerts."""
    proved = set(party.host_contacts.in_force().values_list("address", flat=True))
    hosts = dict.fromkeys([party.owner, *party.cohosts.all()])
    return [host for host in hosts if host and host.email not in proved]


def mail_host(
    party: Party, host: User | None, subject: Words, body: Words, about: Collection[int] = ()
) -> None:
    """Nothing is sent where the host has no address, or mail is not set up."""
    if host and host.email and not party.rehearsal and (mail := registry.reaching("email")):
        (contact,) = contacts.find([(mail.key, host.email)]).values()
        memo = memos.dump(memos.HostMailMemo(party=party.pk, about=tuple(about)))
        with translation.override(host_contacts.language_of(party, host.pk)):
            words = {"subject": str(subject), "body": str(body)}
        outbox.enqueue([Outgoing(contact=contact, topic=party.topic, memo=memo, **words)])
