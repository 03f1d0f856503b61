"""Which messages go when a guest is erased: their own, and those about them. The caller holds the lock."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy
from msgspec.structs import replace

from notifications.channels.registry import PRACTICE, TRANSPORTS
from notifications.models import Contact, Incoming, Outgoing
from partyhost.conversation.after import deliveries, mentions
from partyhost.conversation.outgoing import memos
from partyhost.conversation.outgoing.readers import render
from partyhost.conversation.wording.text import defuse, one_line
from partyhost.languages import finding
from partyhost.parties import gifts, guests, privacy, shipping
from partyhost.parties.models import Gift, Guest, Party

UNSENT = [Outgoing.State.WAITING, Outgoing.State.SENDING]


def erase(guest: Guest) -> list[Outgoing]:
    """Blank the guest's messages and those about them.

    Returns the unsent ones that were dropped, as they were, since other readers may have to be told again.
    """
    party, subject = guest.party, _Subject(guest)
    gone, about, contacts, hosts = [], [], set(), set()
    for message in party.topic.outgoing.defer("html", "attachments").order_by("pk"):
        memo = memos.of(message)
        if isinstance(memo, memos.HostMemo):
            hosts.add(message.contact_id)
        if guest.pk in memo.guests:
            contacts.add(message.contact_id)
        elif subject.can_be_struck_from(message, memo):
            _strike_out(subject, message, memo)
            continue
        elif not subject.is_in(message, memo):
            continue
        about.append(message.pk)
        # Somebody else's turn or answer could not be worded again, and must still arrive.
        must_arrive = guest.pk not in memo.guests and not isinstance(
            memo, memos.NoticeMemo | memos.HostMailMemo
        )
        if not (must_arrive and message.state in UNSENT):
            gone.append(message)
    rows = party.topic.outgoing.filter(pk__in=[message.pk for message in gone])
    rows.filter(state=Outgoing.State.WAITING).update(state=Outgoing.State.DROPPED)
    privacy.blank(rows)
    _keep_instructions(guest, gone)
    party.checks.filter(message__in=about).update(state="", stored_proposals=[])
    Incoming.objects.filter(topic=party.topic, contact__in=contacts).update(body="")
    _blank_commands(guest, hosts)
    own_phone = Contact.objects.filter(pk__in=contacts, channel=PRACTICE.key)
    for address in filter(None, [guest.phone, guest.email]):
        if not party.guests.exclude(pk=guest.pk).filter(Q(phone=address) | Q(email=address)).exists():
            # Deleting it would take along the very message that asks for this, and so undo it.
            own_phone.filter(address__endswith=f"/{address}").update(address=f"{party.pk}/erased-{guest.pk}")
    return [message for message in gone if message.state == Outgoing.State.WAITING]


def _strike_out(subject: "_Subject", mail: Outgoing, memo: memos.Memo) -> None:
    """Blank only the lines of an email that name the guest, since it lists the whole table.

    Its HTML and attachments go altogether, since they may picture the guest's gift.
    """
    erased = render(gettext_lazy("(erased)"), subject.everyone.get(memo.guests[0], subject.guest))
    lines = [erased if subject.is_named_in(line) else line for line in mail.body.split("\n")]
    if isinstance(memo, memos.GameMemo) and subject.is_named_in(_told_in(memo)):
        memo = replace(memo, told=())
    Outgoing.objects.filter(pk=mail.pk).update(
        body="\n".join(lines), html="", attachments=[], memo=memos.dump(memo)
    )


def _told_in(memo: memos.Memo) -> str:
    told = memo.told if isinstance(memo, memos.GameMemo) else ()
    return " ".join(words for each in told for words in (each.story, each.result, each.up_next, each.tips))


def _keep_instructions(guest: Guest, blanked: Collection[Outgoing]) -> None:
    """Put back what blanked messages said about parcels that have nothing to do with the guest.

    Only lines that today's plan has word for word are kept, so no earlier name or address can survive.
    """
    party = guest.party
    if party.status != Party.Status.FINISHED:
        return
    parts = shipping.parts(party)

    def is_theirs(gift: Gift) -> bool:
        company = parts[gift.bringer].company if gift.bringer in parts else []
        return guest.pk in shipping.people_of(gift, *company)

    plans = {
        reader.pk: (reader, lines) for reader, lines in deliveries.plans(party, unless=is_theirs).items()
    }
    for message in blanked:
        if message.state in (*UNSENT, Outgoing.State.DROPPED):
            continue
        readers = [plans[pk] for pk in memos.of(message).guests if pk in plans]
        said = {reader: [line for line in lines if defuse(line) in message.body] for reader, lines in readers}
        if kept := [reader for reader, lines in said.items() if lines]:
            words = "\n".join(deliveries.lines_for(said, said))
            named = {pk for reader in kept for pk in parts[reader].people} - {guest.pk}
            memo = memos.NoticeMemo(
                party=party.pk, guests=tuple(reader.pk for reader in kept), about=tuple(sorted(named))
            )
            Outgoing.objects.filter(pk=message.pk).update(
                body=defuse(f"{party.name}: {words}"), memo=memos.dump(memo)
            )


def _blank_commands(guest: Guest, written_to: Collection[int]) -> None:
    """Blank the hosts' own messages that name the guest, or hold their number or address."""
    party = guest.party
    by_a_host = Q(contact__in=written_to) | Q(contact__address__in=party.host_contacts.values("address"))
    commands = party.topic.incoming.filter(by_a_host).values_list("pk", "body")
    naming = [pk for pk, body in commands if mentions.identifies(body, guest)]
    Incoming.objects.filter(pk__in=naming).update(body="")


@dataclass
class _Subject:
    """The guest being erased, and the ways to tell whether a message is about them."""

    guest: Guest

    @cached_property
    def everyone(self) -> dict[int, Guest]:
        return guests.of(self.guest.party).in_bulk()

    def is_in(self, message: Outgoing, memo: memos.Memo) -> bool:
        """Whether a message to somebody else is about the guest."""
        # A check repeats the host's words, and may be about someone who was not yet on the list.
        if (
            isinstance(memo, memos.HostMemo)
            and message.state not in UNSENT
            and mentions.identifies(message.body, self.guest)
        ):
            return True
        if memo.about is not None:
            is_echo = isinstance(memo, memos.AnswerMemo) and self._is_quoted_in(message.body)
            return is_echo or self.guest.pk in memo.about
        if isinstance(memo, memos.GameMemo | memos.WelcomeMemo):
            # Of a game that was called off, we no longer know who sat where.
            if not self._is_of_this_game(message):
                return True
            is_named = self.guest.renamed or self.is_named_in(f"{message.body} {_told_in(memo)}")
            return is_named and bool(self._players & set(memo.guests))
        if isinstance(memo, memos.NoticeMemo | memos.AnswerMemo | memos.LookMemo | memos.HostMailMemo):
            return self._is_in_unlabelled(message, memo)
        return False

    def can_be_struck_from(self, message: Outgoing, memo: memos.Memo) -> bool:
        """Whether it is a game email, already sent to someone at their table, that can lose single lines.

        That needs every name that the guest has had, which we lack for one marked as `renamed`.
        """
        return (
            isinstance(memo, memos.GameMemo | memos.WelcomeMemo)
            and TRANSPORTS[message.channel].has_html
            and message.state not in UNSENT
            and not self.guest.renamed
            and self._is_of_this_game(message)
            and bool(self._players & set(memo.guests))
        )

    def is_named_in(self, text: str) -> bool:
        """Whether text that we wrote names them or their gift. We write names as they are stored."""
        ways = (finding.as_a_word(re.escape(name)) for name in self._names)
        return any(re.search(way, one_line(text)) for way in ways) or self._is_quoted_in(text)

    def _is_quoted_in(self, text: str) -> bool:
        """We read a guest's remark back to them in quotes, where a name may have no capital."""
        return any(privacy.holds_first_name(words, self.guest) for words in re.findall(r'"(.*?)"', text))

    def _is_of_this_game(self, message: Outgoing) -> bool:
        started = self.guest.party.started_at
        return bool(started and message.created_at >= started)

    @cached_property
    def _names(self) -> set[str]:
        guest = self.guest
        names = [one_line(name).partition(" ")[0] for name in (guest.name, *guest.earlier_names)]
        names += map(one_line, (gifts.gift_of(guest).name, *guest.earlier_gift_names))
        return {written for name in names if name for written in (name, capfirst(name))}

    def _is_in_unlabelled(self, message: Outgoing, memo: memos.Memo) -> bool:
        """As `is_in`, for a memo from release 0.1.0, which does not say whom it is about.

        The name is searched for only in messages that have left, so a chance match never drops an unsent one.
        """
        address = self.guest.home_address
        if self._partners & set(memo.guests) and (
            message.key == deliveries.key_for(self.guest.party) or (address and address in message.body)
        ):
            return True
        name = finding.as_a_word(re.escape(self.guest.name))
        return message.state not in UNSENT and bool(re.search(name, message.body))

    @cached_property
    def _partners(self) -> set[int]:
        """The guests whose part of the delivery plan names them."""
        plans = deliveries.people_in_plans(self.guest.party)
        return {reader.pk for reader, named in plans.items() if self.guest.pk in named}

    @cached_property
    def _players(self) -> set[int]:
        """Everyone who has been at a table with them, counting seats that were removed."""
        party, seated = self.guest.party, defaultdict(set)
        for table, pk in party.guests.values_list("table", "pk"):
            seated[table].add(pk)
        removals = party.tables.filter(match__moves__action="remove")
        for table, key in removals.values_list("pk", "match__moves__player"):
            seated[table].add(int(key))
        return {pk for table, keys in seated.items() if table and self.guest.pk in keys for pk in keys}
