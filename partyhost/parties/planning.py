"""Making, changing and copying a party."""

from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from games.engine.options import as_json
from games.engine.types import BadSetup
from games.registry import exchanges
from notifications.models import Topic
from partyhost.parties import guests, host_contacts, shared_phones
from partyhost.parties.models import Guest, Household, Party
from partyhost.parties.parsing import validation
from partyhost.parties.problems import Problem, Stale
from partyhost.parties.santa import exclusions

LARGEST_BUDGET = 10_000_000
FIXED_ONCE_STARTED = ("game", "options")
COPIED = [
    "name",
    "host_name",
    "note",
    "place",
    "venue",
    "video_url",
    "region",
    "timezone",
    "language",
    "drops_accents",
    "currency",
    "price_limit",
    "price_minimum",
    "over_limit",
    "game",
    "options",
    "pace",
    "turn_seconds",
    "quiet_from",
    "quiet_until",
    "shuffle_seats",
    "table_size",
    "tables_by_country",
    "minutes_to_play",
    "days_to_play",
    "first_player",
    "table_talk",
    "passes_notes",
]
COPIED_FOR_GUESTS = [
    "name",
    "phone",
    "email",
    "consented",
    "prefers_email",
    "news",
    "language",
    "offered_languages",
    "address",
    "timezone",
    "in_room",
    "birthday",
    "user",
    "seat",
    "planned_table",
]


@transaction.atomic
def create_party(owner: User | None, **values: Any) -> Party:
    party = Party(owner=owner, topic=Topic.objects.create())
    update_party(party, **values)
    return party


def update_party(party: Party, *, sms_budget: int | None = None, **values: Any) -> None:
    """Check and store the values, or raise a Problem that names the field. The caller holds the lock."""
    before = [getattr(party, field) for field in FIXED_ONCE_STARTED]
    has_new_language = party.pk and values.get("language", party.language) != party.language
    if values.get("game", party.game) != party.game:
        values.setdefault("set_aside", party.set_aside_for(values["game"]))
    validation.fill(party, values)
    party.options = _checked_options(party)
    if party.status != Party.Status.PLANNING and before != [getattr(party, f) for f in FIXED_ONCE_STARTED]:
        raise Problem(_("The game and its options cannot change once it has started."), "game")
    if sms_budget is not None:
        if not 0 <= sms_budget <= LARGEST_BUDGET:
            raise Problem(_("The budget must be from 0 to 10,000,000 segments."), "sms_budget")
        party.topic.segment_limit = sms_budget
        party.topic.save(update_fields=["segment_limit"])
    party.save()
    if has_new_language:
        shared_phones.settle_languages(party)


def _checked_options(party: Party) -> dict[str, Any]:
    if party.game not in exchanges():
        raise Problem(_("The game must be one of: %(games)s.") % {"games": ", ".join(exchanges())}, "game")
    try:
        return as_json(party.terms.options(party.options))
    except BadSetup as error:
        raise Problem(error, "options") from None


def adopt_parties(host: User) -> None:
    """Give the first host the parties that were loaded before there was one."""
    Party.objects.filter(owner=None).update(owner=host)


@transaction.atomic
def copy_party(source: Party, owner: User | None, **changes: Any) -> Party:
    """The same settings, households, guests and exclusions, without dates, answers, gifts or games."""
    settings = {field: getattr(source, field) for field in COPIED}
    settings["set_aside"] = source.set_aside_for(changes.get("game", source.game))
    party = create_party(owner, sms_budget=source.topic.segment_limit, **(settings | changes))
    homes = {
        old: Household(party=party, name=old.name, address=old.address, timezone=old.timezone)
        for old in source.households.all()
    }
    Household.objects.bulk_create(homes.values())
    copies: dict[int | None, Guest] = {
        old.pk: Guest(
            party=party,
            origin=old.origin or old.pk,
            household=homes[old.household] if old.household else None,
            **{field: getattr(old, field) for field in COPIED_FOR_GUESTS},
        )
        for old in guests.of(source).filter(erased_at=None, approved=True)
    }
    Guest.objects.bulk_create(copies.values())
    for old_home, home in homes.items():
        home.carer = copies.get(old_home.carer_id)
    Household.objects.bulk_update(homes.values(), ["carer"])
    party.first_guest = copies.get(source.first_guest_id)
    if party.rehearsal:
        party.rehearsal_of_id = source.rehearsal_of_id or source.pk
    party.save()
    host_contacts.copy(source, party, owner)
    exclusions.copy(source, party, copies)
    if party.rehearsal:
        # A rehearsal needs nobody's details, and would keep them after the real party's were erased.
        party.guests.update(phone="", email="", address="", consented=False)
        party.households.update(address="")
    shared_phones.settle_languages(party)
    return party


def require_planning(party: Party) -> None:
    if party.status != Party.Status.PLANNING:
        raise Stale(
            _("The names have already been drawn.") if party.is_draw else _("The game has already started.")
        )
