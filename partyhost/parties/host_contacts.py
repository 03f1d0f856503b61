"""The numbers and addresses by which hosts run a party. The caller of a change holds the party's lock."""

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet

from partyhost.parties.models import HostContact, Party
from partyhost.parties.parsing.emails import read_email
from partyhost.parties.parsing.phones import read_phone, show_phone
from partyhost.parties.problems import Problem

# The address of the host's practice phone in a rehearsal, which stores no real numbers.
STAND_IN = "host"


def of_host(party: Party, user_id: int | None) -> QuerySet[HostContact]:
    """That host's contacts, proved or not. Those that came from a party file count as the owner's."""
    from_file = Q(user=None) if user_id == party.owner_id else Q()
    return party.host_contacts.filter(Q(user=user_id) | from_file)


def language_of(party: Party, user_id: int | None) -> str:
    """A host's language: the one set on one of her contacts, else hers as a guest, else the party's."""
    rows = list(of_host(party, user_id or party.owner_id).order_by("-proved", "-pk"))
    if chosen := next((row.language for row in rows if row.language), ""):
        return chosen
    addresses = [row.address for row in rows]
    hers = Q(phone__in=addresses) | Q(email__in=addresses) | Q(user__in=[user_id or party.owner_id or 0])
    return (
        party.guests.filter(hers).order_by("pk").values_list("language", flat=True).first() or party.language
    )


def language_at(row: HostContact) -> str:
    return row.language or language_of(row.party, row.user_id)


def set_language(party: Party, user_id: int | None, language: str) -> None:
    of_host(party, user_id or party.owner_id).update(language=language)


def read_address(party: Party, kind: str, typed: str) -> str:
    return read_phone(typed, party.region) if kind == HostContact.Kind.PHONE else read_email(typed)


def shown(row: HostContact) -> str:
    return show_phone(row.address, row.party.region) if row.kind == HostContact.Kind.PHONE else row.address


def take_on_trust(party: Party, kind: str, typed: str) -> None:
    """Store a contact from a party file as already proved, since only the operator can load one."""
    try:
        address = read_address(party, kind, typed)
    except Problem as problem:
        raise Problem(problem, f"host_{kind}") from None
    party.host_contacts.create(kind=kind, address=address, proved=True)


def owners(party: Party) -> dict[str, str]:
    """The owner's addresses by kind, for a party file. Only proved ones, since loading a file trusts them."""
    rows = of_host(party, party.owner_id).filter(proved=True, practice=False)
    return dict(rows.values_list("kind", "address"))


def add_stand_in(rehearsal: Party) -> None:
    rehearsal.host_contacts.create(kind=HostContact.Kind.PHONE, address=STAND_IN, proved=True, practice=True)


def copy(source: Party, party: Party, owner: User | None) -> None:
    """Give a copied party the proved contacts of the host who copies it, and no other host's."""
    rows = list(of_host(source, owner.pk if owner else None).filter(proved=True))
    if party.rehearsal:
        if rows:
            add_stand_in(party)
        return
    for row in rows:
        # An emailed command goes to the party whose mail it answers, so the copy must first send her one.
        taught = row.kind == HostContact.Kind.PHONE
        party.host_contacts.create(
            user=owner,
            kind=row.kind,
            address=row.address,
            language=row.language,
            practice=row.practice,
            proved=True,
            taught=taught,
        )
