"""Seating guests at tables, each with its own match. The caller holds the party's lock."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db.models import F

from games import matches
from games.engine import chance
from games.engine.first_player import first_player
from games.engine.types import BadSetup, Entrant, Event, Move
from games.models import Match
from partyhost.parties import guests, table_plans
from partyhost.parties.gifts import BLANK, gift_of
from partyhost.parties.models import Gift, Guest, Party, Table
from partyhost.parties.problems import Problem, fingerprint


def players(party: Party, *, unanswered: bool = True) -> list[Guest]:
    """Who would be seated now. Without `unanswered`, a guest who was invited must have said yes."""
    listed = guests.of(party).filter(approved=True, erased_at=None).exclude(rsvp=Guest.Rsvp.OUT)
    return [guest for guest in listed if unanswered or not _has_yet_to_say(guest)]


def _has_yet_to_say(guest: Guest) -> bool:
    return guest.rsvp == Guest.Rsvp.MAYBE or (guest.rsvp == Guest.Rsvp.UNKNOWN and bool(guest.invited_at))


def split(party: Party, seated: Sequence[Guest]) -> list[list[Guest]]:
    """The tables, each in seat order. Raises a Problem if none fit."""
    circles = table_plans.split(party, table_plans.pools(party, seated), party.table_size)
    place = {guest: index for index, guest in enumerate(seated)}
    return [sorted(circle, key=place.__getitem__) for circle in circles]


def start_tables(party: Party, seated: Sequence[Guest]) -> list[tuple[Table, list[Event]]]:
    """Seat the guests and deal a match at each table. Returns each table with the events of its deal."""
    order = _shuffled(seated, "seats") if party.shuffle_seats else seated
    gifts = _gifts_for(party, order)
    started = []
    for number, circle in enumerate(split(party, order), 1):
        circle = _from_first_player(party, circle)
        entrants = [Entrant(g.key, gifts[g].key, gifts[g].bringer_id is not None) for g in circle]
        wearing = {guest.key: colours_of(guest) for guest in circle if guest.wearing}
        try:
            match, events = matches.start(party.game, entrants, party.options, known={"wearing": wearing})
        except BadSetup as error:
            raise Problem(error) from None
        table = Table(party=party, number=number, match=match)
        _seat(table, circle, gifts)
        started.append((table, events))
    Table.objects.bulk_create(table for table, _events in started)
    Guest.objects.bulk_update(order, ["table", "seat"])
    Gift.objects.bulk_update(gifts.values(), ["table", "number"])
    party.guests.exclude(table=None).update(rsvp=Guest.Rsvp.IN)
    return started


def seat_latecomer(table: Table, guest: Guest) -> Move:
    """Give them the last seat and a gift, and return the move that tells the match."""
    # The rules assume that a latecomer brought their gift, so where guests do bring gifts they get no spare.
    party = table.party
    gift = gift_of(guest) if party.guests_bring_gifts else _gifts_for(party, [guest])[guest]
    # Counted from the match, so that a removed gift's number stays unused.
    arrivals = len(table.match.entrants) + table.match.moves.filter(action="join").count()
    gift.table, gift.number = table, arrivals + 1
    gift.save()
    guest.table, guest.seat, guest.rsvp, guest.approved = table, gift.number, Guest.Rsvp.IN, True
    guest.save()
    return Move(guest.key, "join", gift.key)


def unseat(guest: Guest, gift: Gift) -> None:
    """Take a removed player and a gift off their table. Both keep their numbers, in case of an undo."""
    guest.table, guest.rsvp, guest.autoplay, gift.table = None, Guest.Rsvp.OUT, "", None
    guest.save(update_fields=["table", "rsvp", "autoplay"])
    gift.save(update_fields=["table"])


def staying_out(party: Party, listed: Collection[Match]) -> dict[Match, list[str]]:
    """Removed players who cannot be put back: they or their gift have since gone, or been seated anew."""
    found: dict[Match, list[str]] = {match: [] for match in listed}
    if removals := matches.removals(listed):
        free = {guest.key for guest in party.guests.filter(table=None, erased_at=None)}
        spare = {gift.key for gift in party.gifts.filter(table=None)}
        for match, player, lost in removals:
            if player not in free or not lost <= spare:
                found[match].append(player)
    return found


def follow_undo(table: Table, restored: Collection[str]) -> None:
    """Seat again those whose removal was taken back, and keep just the match's gifts on the table."""
    table.party.guests.filter(pk__in=restored).update(table=table, rsvp=Guest.Rsvp.IN)
    in_play = matches.gifts(table.match)
    ids = [gift.pk for gift in table.party.gifts.all() if gift.key in in_play]
    table.gifts.exclude(pk__in=ids).update(table=None)
    table.party.gifts.filter(pk__in=ids).update(table=table)


def clear_tables(party: Party) -> None:
    """Forget the matches. Guests stay in the order that they sat in, and gifts keep their names."""
    seated = list(party.guests.order_by(F("table__number").asc(nulls_last=True), "seat", "pk"))
    for seat, guest in enumerate(seated, 1):
        guest.seat = seat
    Guest.objects.bulk_update(seated, ["seat"])
    party.guests.filter(autoplay=Guest.Autoplay.LEFT).update(autoplay="")
    # These were made at the start, for seats with no gift entered.
    party.gifts.filter(BLANK, number__isnull=False, kind=Gift.Kind.IN_HAND).delete()
    party.gifts.update(table=None, number=None, winner=None)
    Match.objects.filter(table__party=party).delete()


def record_winners(tables: Sequence[Table]) -> None:
    """Copy each finished match's outcome onto its gifts, or clear it after an undo."""
    results = (matches.result(table.match) for table in tables)
    holds = (result.holds for result in results if result.finished and result.holds)
    winners = {gift: int(player) for held in holds for player, gift in held.items()}
    on_tables = Gift.objects.filter(table__in=tables)
    # Cleared first, since nobody may win two gifts even for a moment.
    on_tables.update(winner=None)
    gifts = list(on_tables)
    for gift in gifts:
        gift.winner_id = winners.get(gift.key)
    Gift.objects.bulk_update(gifts, ["winner"])


def colours_of(guest: Guest) -> list[str]:
    return [] if guest.wearing == Guest.Wearing.NEITHER else guest.wearing.split()


def _from_first_player(party: Party, circle: list[Guest]) -> list[Guest]:
    keys = [guest.key for guest in circle]
    named = str(party.first_guest_id) if str(party.first_guest_id) in keys else None
    # At the tables where the named guest does not sit, it falls to chance.
    by_chance = party.first_player == Party.FirstPlayer.NAMED and not named
    rule = Party.FirstPlayer.CHANCE.value if by_chance else party.first_player
    birthdays = {guest.key: guest.birthday for guest in circle if guest.birthday}
    first = keys.index(first_player(keys, rule, birthdays, named, chance.new_seed()))
    return circle[first:] + circle[:first]


def _gifts_for(party: Party, seated: Sequence[Guest]) -> dict[Guest, Gift]:
    """Each seat's gift: the guest's own, else one of the host's spares, else an unnamed one."""
    entered = list(party.gifts.filter(table=None))
    own = {gift.bringer_id: gift for gift in entered}
    spares = [gift for gift in reversed(entered) if gift.bringer_id is None]
    host_supplies = party.uses_real_gifts and not party.guests_bring_gifts
    gifts = {}
    for guest in seated:
        unnamed = Gift(party=party, bringer=None if host_supplies else guest)
        gifts[guest] = own.get(guest.pk) or (spares.pop() if spares else unnamed)
    # Stored in a shuffled order, so that a gift's key says nothing about who brought it.
    new = [gift for gift in gifts.values() if not gift.pk]
    Gift.objects.bulk_create(_shuffled(new, "gifts"))
    return gifts


def _seat(table: Table, circle: list[Guest], gifts: dict[Guest, Gift]) -> None:
    """Give each guest a seat and each gift a sticker. The caller saves them."""
    on_table = [gifts[guest] for guest in circle]
    # Stickers follow the pile or the prizes where the game numbers them, and are shuffled otherwise.
    pile = matches.hand_out(table.match).numbered or _shuffled([gift.key for gift in on_table], "stickers")
    for seat, guest in enumerate(circle, 1):
        guest.table, guest.seat, guest.rsvp = table, seat, Guest.Rsvp.IN
        gifts[guest].table, gifts[guest].number = table, pile.index(gifts[guest].key) + 1


def _shuffled(items: Sequence[chance.Item], purpose: str) -> list[chance.Item]:
    return chance.shuffled(items, chance.new_seed(), purpose)


@dataclass(frozen=True)
class Lineup:
    """Who Start would seat: all the `players`, or all but the `unanswered`."""

    players: list[Guest]
    unanswered: list[Guest]
    table_sizes: list[int]
    problem: str

    @property
    def mark(self) -> str:
        """A `fingerprint` of who is listed, so that Start can refuse a list that has changed."""
        return fingerprint(*(sorted(guest.pk for guest in part) for part in (self.players, self.unanswered)))


def lineup_of(party: Party) -> Lineup:
    seated = players(party)
    unanswered = list(filter(_has_yet_to_say, seated))
    if party.is_draw:
        return Lineup(seated, unanswered, [], "")  # `santa.hat.hitch_in` says whether it can be made.
    try:
        return Lineup(seated, unanswered, [len(circle) for circle in split(party, seated)], "")
    except Problem as problem:
        return Lineup(seated, unanswered, [], str(problem))
