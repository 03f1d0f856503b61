"""The numbers on real gifts in a room. Nothing else outside the rules reads who holds a wrapped gift.

Which number is where is no secret, since it is written on the paper. Who brought it is.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games import matches
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.wording.names import player_name
from partyhost.conversation.wording.text import sentences
from partyhost.languages import formats
from partyhost.parties.models import Gift, Guest, Party

MOST_NAMED = 9  # of those at a player's table


@dataclass(frozen=True)
class Sticker:
    number: int
    known_as: str  # a secret: its bringer, or its name when the host supplied it
    holder: str  # "" while nobody has it
    bringer_key: str


def listed(table: LoadedTable) -> list[Sticker]:
    """For the host: each gift in the room, and who should have it now."""
    holders = {gift: player for player, gift in (matches.result(table.match).holds or {}).items()}
    found = []
    for key, gift in table.gifts.items():
        if gift.number and table.is_in_room(gift):
            bringer, holder = table.guests.get(str(gift.bringer_id)), table.guests.get(holders.get(key, ""))
            known_as, whose = (bringer.name, bringer.key) if bringer else (gift.name, "")
            found.append(Sticker(gift.number, known_as, holder.name if holder else "", whose))
    return sorted(found, key=lambda sticker: sticker.number)


def to_collect(table: LoadedTable, names: Mapping[int, str]) -> list[tuple[str, str]]:
    """After the game, each gift's label and its winner, after any trades. Some may still be wrapped.

    `names` has every guest of the party by id, since a trade may cross tables.
    """
    prizes = [gift for gift in table.gifts.values() if gift.number and table.is_in_room(gift)]
    won = sorted((gift.number or 0, names[gift.winner_id]) for gift in prizes if gift.winner_id)
    return [(label(table, number), name) for number, name in won]


def which_to_take(table: LoadedTable, guest: Guest) -> str:
    """For a game that was ended early, when their gift may still be wrapped or in the pile."""
    gift = next((gift for gift in table.gifts.values() if gift.winner_id == guest.pk), None)
    if not (gift and gift.number and guest.is_in_room and table.is_in_room(gift)):
        return ""
    return _("It is marked %(label)s.") % {"label": label(table, gift.number)}


def far_away(table: LoadedTable) -> list[int]:
    """At a mixed party, the numbers that nobody will find in the pile."""
    if table.party.place != Party.Place.MIXED or not table.party.uses_real_gifts:
        return []
    return sorted(g.number for g in table.gifts.values() if g.number and not table.is_in_room(g))


def in_hands(table: LoadedTable, *, all_wrapped: bool = False) -> dict[str, int | None]:
    """The number on each wrapped gift that a player holds, where they are really passed round."""
    if table.party.place != Party.Place.ROOM:
        return {}
    holds, seats = matches.result(table.match).holds or {}, table.view(None).seats
    held = {
        seat.player: table.gifts.get(holds.get(seat.player, ""))
        for seat in seats
        if seat.wrapped or all_wrapped
    }
    return {player: gift.number for player, gift in held.items() if gift}


def label(table: LoadedTable, number: int) -> str:
    """What goes on the paper. Every table numbers its gifts from 1."""
    if table.is_one_of_several:
        return _('"Table %(table)d, #%(number)d"') % {"table": table.row.number, "number": number}
    return f"#{number}"


def numbered_by(table: LoadedTable, guest: Guest) -> Gift | None:
    """The gift that they were asked to write a number on, until the game is over."""
    gift = next((gift for gift in table.gifts.values() if gift.bringer_id == guest.pk), None)
    return gift if gift and gift.number and table.is_in_room(gift) and not table.match.finished else None


def what_to_write(table: LoadedTable, guest: Guest) -> str:
    gift = numbered_by(table, guest)
    if not (gift and gift.number) or _is_unwrapped(table, gift):
        return ""
    return _("Write %(label)s on the gift you brought.") % {"label": label(table, gift.number)}


def own_numbers(table: LoadedTable, guest: Guest) -> str:
    """For a player who asks for their gift's number, which may mean either of two."""
    gift, brought = numbered_by(table, guest), ""
    if gift and gift.number:
        brought = _("The gift you brought is %(label)s.") % {"label": label(table, gift.number)}
    return sentences(brought, which_to_hold(table, guest))


def which_to_hold(table: LoadedTable, guest: Guest) -> str:
    number = in_hands(table).get(guest.key)
    return _("The one to hold is #%(number)d.") % {"number": number} if number else ""


def directions(table: LoadedTable, guest: Guest) -> str:
    """All that a player needs to match the room to the game: their table, their gift, what to pick up."""
    held = table.gifts.get((matches.result(table.match).holds or {}).get(guest.key, ""))
    passed_round = table.party.place == Party.Place.ROOM and not table.match.finished
    take = (
        _("Pick up #%(number)d.") % {"number": held.number} if held and held.number and passed_round else ""
    )
    return sentences(_which_table(table, guest), what_to_write(table, guest), take)


def reminder(table: LoadedTable, guest: Guest) -> str:
    """For a player who asks how things stand."""
    return "" if table.match.finished else sentences(_which_table(table, guest), which_to_hold(table, guest))


def _which_table(table: LoadedTable, guest: Guest) -> str:
    if not table.is_one_of_several:
        return ""
    names = [player_name(s.player, table.cast) for s in table.view(None).seats if s.player != guest.key]
    if len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = [_("%(count)d others") % {"count": len(names) - MOST_NAMED + 1}]
    words = _("You're at table %(number)d with %(names)s.") if names else _("You're at table %(number)d.")
    return words % {"number": table.row.number, "names": formats.listed(names)}


def _is_unwrapped(table: LoadedTable, gift: Gift) -> bool:
    if not table.game.board.shows(table.view(None), gift.key):
        return False
    # The deal itself may open a gift, while the room is still numbering them.
    return matches.undoable(table.match).exclude(action="remove").exists()
