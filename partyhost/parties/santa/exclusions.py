"""Who must not draw whom, and who drew whom in earlier years."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

import msgspec
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.santa.group import Pair
from partyhost.parties import guests
from partyhost.parties.models import Exclusion, Guest, Party
from partyhost.parties.problems import Problem, Stale

MOST_EARLIER = 10
IN_A_FILE = ("never", "earlier")  # the keys of a party file's options that are stored as exclusions


def never(party: Party) -> QuerySet[Exclusion]:
    return party.exclusions.filter(draws_ago=0).select_related("giver", "recipient")


def earlier(party: Party) -> list[list[Pair]]:
    """The pairs of each earlier draw, newest first. They may still be secret, so no page shows them."""
    draws: dict[int, list[Pair]] = defaultdict(list)
    for row in party.exclusions.exclude(draws_ago=0):
        draws[row.draws_ago].append((row.giver_id, row.recipient_id))
    return [draws[age] for age in sorted(draws)]


def forbid(party: Party, giver: Guest, others: Collection[Guest], *, both_ways: bool = True) -> None:
    """After the draw, only pairs with a latecomer may be added, or the host could probe for who has whom."""
    if not others:
        raise Problem(_("Choose who must not be drawn."), "others")
    if giver in others:
        raise Problem(_("Nobody can draw their own name anyway."), "others")
    drawn = set(party.pairings.values_list("giver", flat=True))
    if giver.pk in drawn and drawn & {other.pk for other in others}:
        raise Problem(_("The names are drawn, so a new exclusion can only be for someone who is not in yet."))
    pairs = [(giver.pk, other.pk) for other in others]
    _store(party, [pairs + [(other, one) for one, other in pairs if both_ways]])


def allow(party: Party, ids: Collection[int]) -> None:
    if not never(party).filter(pk__in=ids).delete()[0]:
        raise Stale(_("That exclusion has already been removed."))


def forget_earlier(party: Party) -> None:
    party.exclusions.exclude(draws_ago=0).delete()


def copy(source: Party, party: Party, copies: Mapping[int | None, Guest]) -> None:
    """Copy the exclusions, with the source's own draw as the newest earlier one.

    A rehearsal gets no earlier draws: it shows its result, which would hint at them.
    """
    drawn = list(source.pairings.values_list("giver", "recipient"))
    before = [] if party.rehearsal else list(filter(None, [drawn, *earlier(source)]))
    lists = [list(never(source).values_list("giver", "recipient")), *before]
    _store(
        party,
        [[(copies[a].pk, copies[b].pk) for a, b in pairs if {a, b} <= copies.keys()] for pairs in lists],
    )


def load(party: Party, options: Mapping[str, Any]) -> None:
    """Store the `never` and `earlier` of a party file, which give guests by name."""
    ids = {guests.name_key(guest.name): guest.pk for guest in party.guests.all()}
    barred = _read(options, "never", list[tuple[str, str]], _("a list of [giver, recipient] pairs"))
    before = _read(options, "earlier", list[dict[str, str]], _("a list of {giver: recipient} objects"))
    for place, pair in enumerate(barred):
        for name in pair:
            if guests.name_key(name) not in ids:
                words = _("There is no guest called %(name)s.") % {"name": name}
                raise Problem(words, f"options.never[{place}]")
    keyed = [
        [tuple(map(guests.name_key, pair)) for pair in pairs]
        for pairs in (barred, *(d.items() for d in before))
    ]
    _store(
        party, [[(ids[a], ids[b]) for a, b in pairs if a != b and {a, b} <= ids.keys()] for pairs in keyed]
    )


def dump(party: Party, *, with_earlier: bool) -> dict[str, Any]:
    names = dict(party.guests.filter(approved=True, erased_at=None).values_list("pk", "name"))

    def named(pairs: Collection[Pair]) -> list[list[str]]:
        return [[names[a], names[b]] for a, b in pairs if {a, b} <= names.keys()]

    found = {
        "never": named(list(never(party).values_list("giver", "recipient"))),
        "earlier": [dict(named(pairs)) for pairs in earlier(party)] if with_earlier else [],
    }
    return {name: value for name, value in found.items() if value}


def _read(options: Mapping[str, Any], name: str, shape: Any, wanted: str) -> Any:
    try:
        return msgspec.convert(options.get(name, []), shape)
    except msgspec.ValidationError:
        raise Problem(_("It must be %(wanted)s.") % {"wanted": wanted}, f"options.{name}") from None


def _store(party: Party, lists: list[list[Pair]]) -> None:
    """The first list has the pairs never to draw, and the others each earlier draw, newest first."""
    rows = [
        Exclusion(party=party, giver_id=giver, recipient_id=recipient, draws_ago=age)
        for age, pairs in enumerate(lists[: MOST_EARLIER + 1])
        for giver, recipient in pairs
    ]
    Exclusion.objects.bulk_create(rows, ignore_conflicts=True)
