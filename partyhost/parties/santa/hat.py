"""Whether some guests' names can be drawn, and drawing them. Nothing here is stored."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from games.engine import chance
from games.santa.group import Group, Impossible, Obstacle, Standing
from partyhost.languages import formats
from partyhost.parties.models import Exclusion, Guest, Household, Party
from partyhost.parties.problems import Problem
from partyhost.parties.santa import exclusions

MOST_NAMED = 8


@dataclass(frozen=True)
class Hitch:
    """Why there is no draw, and the exclusions of which at least one must go."""

    why: str
    households: list[Household] = field(default_factory=list)
    never: list[Exclusion] = field(default_factory=list)

    def __str__(self) -> str:
        causes = [_("%(name)s is kept apart as a household") % {"name": home} for home in self.households]
        words = _("%(giver)s must not give to %(recipient)s")
        causes += [words % {"giver": row.giver, "recipient": row.recipient} for row in self.never]
        return (
            f"{self.why} " + _("In the way: %(causes)s.") % {"causes": _some(causes)} if causes else self.why
        )


def hitch_in(party: Party, listed: Sequence[Guest]) -> Hitch | None:
    if hitch := _too_few(party, listed):
        return hitch
    if (group := group_of(party, listed)).has_room_to_spare:
        return None
    from games.santa.matching import obstacle_in  # Slow to import, which most parties are spared.

    obstacle = obstacle_in(group)
    return _explain(party, listed, obstacle) if obstacle else None


def draw(party: Party, listed: Sequence[Guest], standing: Standing | None = None) -> dict[int, int]:
    """Each giver's recipient, by id. Raises a Problem that says why, if no draw is possible."""
    from games.santa.draw import draw  # Slow to import.

    if hitch := _too_few(party, listed):
        raise Problem(hitch)
    try:
        return draw(group_of(party, listed), chance.new_seed(), standing)
    except Impossible as impossible:
        raise Problem(_explain(party, listed, impossible.obstacle)) from None


def group_of(party: Party, listed: Sequence[Guest]) -> Group:
    apart, readers = party.game_options.households_apart, defaultdict(list)
    for guest in listed:
        readers[guest.written_to_at].append(guest)
    return Group(
        [guest.pk for guest in listed],
        {guest.pk: guest.household_id for guest in listed if apart and guest.household_id},
        list(exclusions.never(party).values_list("giver", "recipient")),
        exclusions.earlier(party),
        [
            (giver.pk, reader.pk)
            for sharing in readers.values()
            for reader in sharing
            if reader.spoken_for_by == reader
            for giver in sharing
            if giver != reader
        ],
    )


def _too_few(party: Party, listed: Sequence[Guest]) -> Hitch | None:
    facts = {"fewest": party.terms.min_players, "count": len(listed)}
    words = _("A draw needs at least %(fewest)d guests, and this would have %(count)d.")
    return Hitch(words % facts) if len(listed) < party.terms.min_players else None


def _explain(party: Party, listed: Sequence[Guest], obstacle: Obstacle) -> Hitch:
    barred = set(obstacle.never)
    return Hitch(
        _why(listed, obstacle),
        list(party.households.filter(pk__in=obstacle.homes)),
        [row for row in exclusions.never(party) if (row.giver_id, row.recipient_id) in barred],
    )


def _why(listed: Sequence[Guest], obstacle: Obstacle) -> str:
    """If some have too few to give to, the rest have too few to get from. We name the smaller group."""
    stuck, reached = set(obstacle.givers), set(obstacle.recipients)
    many, few = ([guest.name for guest in listed if guest.pk in part] for part in (stuck, reached))
    words = _("No draw is possible: %(many)s has nobody to give to.")
    if few:
        words = _(
            "No draw is possible: %(count)d guests (%(many)s) have only %(left)d to give to between them "
            "(%(few)s)."
        )
    if len(listed) - len(reached) < len(stuck):
        many, few = ([guest.name for guest in listed if guest.pk not in part] for part in (reached, stuck))
        words = _("No draw is possible: nobody can give to %(many)s.")
        if few:
            words = _("No draw is possible: %(count)d guests (%(many)s) can get a gift only from %(few)s.")
    return words % {"many": _some(many), "few": _some(few), "count": len(many), "left": len(few)}


def _some(words: list[str]) -> str:
    if (more := len(words) - MOST_NAMED) > 1:
        words = [*words[:MOST_NAMED], _("%(count)d more") % {"count": more}]
    return formats.listed(words)
