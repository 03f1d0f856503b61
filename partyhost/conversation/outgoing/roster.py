"""A party's guests, read as they are needed, so that one table's move does not read a thousand."""

from collections.abc import Iterable
from functools import cached_property

from django.db.models import Q, QuerySet

import prepared
from partyhost.parties import guests
from partyhost.parties.models import Guest, Household, Party


class Roster:
    """Each guest is one object however they are found, so a change to it is seen wherever it is used."""

    def __init__(self, party: Party) -> None:
        self.party = party
        self._read: dict[int, Guest] = {}

    @cached_property
    def everyone(self) -> list[Guest]:
        return self._adopt(guests.of(self.party))

    @cached_property
    def names(self) -> dict[int, str]:
        """Everyone's, by id."""
        return dict(self.party.guests.values_list("pk", "name"))

    def at_table(self, table_id: int) -> list[Guest]:
        return self._adopt(_at_table(table_id))

    def with_ids(self, ids: Iterable[int]) -> dict[int, Guest]:
        """Less any who are no longer in the party."""
        wanted = set(ids)
        if unread := wanted - self._read.keys():
            self._adopt(guests.of(self.party).filter(pk__in=unread))
        return {pk: self._read[pk] for pk in wanted if pk in self._read}

    def using(self, addresses: Iterable[str]) -> list[Guest]:
        """Those with one of these phones or emails, and those with neither whose carer has one."""
        return self._adopt(_using(self.party.pk, list(addresses)))

    def _adopt(self, found: Iterable[Guest]) -> list[Guest]:
        listed = list(found)
        new = [guest for guest in listed if guest.pk not in self._read]
        # Joining households and carers to every guest would more than double the columns to convert.
        unhoused = {g.household_id for g in new if g.household_id and not Guest.household.is_cached(g)}
        homes = Household.objects.select_related("carer").in_bulk(unhoused) if unhoused else {}
        for guest in new:
            self._read[guest.pk], guest.party = guest, self.party
            if guest.household_id in homes:
                guest.household = homes[guest.household_id]
        return [self._read[guest.pk] for guest in listed]


def reached_at(addresses: list[str]) -> Q:
    own = Q(phone__in=addresses) | Q(email__in=addresses)
    carers = Q(household__carer__phone__in=addresses) | Q(household__carer__email__in=addresses)
    return own | (carers & Q(phone="", email="", erased_at=None))


@prepared.select
def _at_table(table_id: int) -> QuerySet[Guest]:
    return Guest.objects.filter(table=table_id)


@prepared.select
def _using(party_id: int, addresses: list[str]) -> QuerySet[Guest]:
    return Guest.objects.filter(reached_at(addresses), party=party_id)
