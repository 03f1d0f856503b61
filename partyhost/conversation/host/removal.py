"""Taking a no-show, or only their prize, out of a game under way. The caller holds the party's lock."""

from django.utils.translation import gettext as _

from games import matches
from games.engine.types import Event, Move, Source
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.play import moves, stickers
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.wording.text import sentences
from partyhost.parties import seating
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem, Stale


def why_not(party: Party, guest: Guest) -> str:
    """Why their seat cannot be removed just now, or ""."""
    if not guest.table_id:
        return _("%(name)s has no seat in the game.") % {"name": guest.name}
    table, move = LoadedTable.at(party, guest.table_id), Move(guest.key, "remove")
    reason = matches.why_not(table.match, move)
    return table.game.refusal(reason, table.cast, move) if reason else ""


def remove_seat(party: Party, guest: Guest) -> None:
    """Take a guest out of the game. They stay on the list as not coming, and undo puts them back."""
    if why := why_not(party, guest):
        raise Problem(why)
    assert guest.table_id
    table = LoadedTable.at(party, guest.table_id)
    before, asked = matches.gifts(table.match), matches.asks(table.match)
    events = moves.record(table, Move(guest.key, "remove"), Source.HOST)
    (gift,) = before - matches.gifts(table.match)
    newly_asked = [ask.player for ask in matches.asks(table.match) if ask not in asked]
    told = filter(None, [guest.key, events[0].facts.get("other"), *newly_asked])
    # Told while they still have their seat, so that the story can name them.
    moves.carry_on(table, events, leads={key: _news(table, events[0], table.guests[key]) for key in told})
    seating.unseat(guest, table.gifts[gift])


def prize_standing(party: Party, guest: Guest) -> str:
    """One of "in play", "set aside" and "too late", or "" where there is no prize to set aside."""
    if not guest.table_id:
        return ""
    match = LoadedTable.at(party, guest.table_id).match
    if not matches.why_not(match, Move(guest.key, "put_back")):
        return "set aside"
    reason = matches.why_not(match, Move(guest.key, "set_aside"))
    return {"": "in play", "prize_taken": "too late"}.get(reason, "")


def set_prize_aside(party: Party, guest: Guest, *, aside: bool) -> None:
    """For a game that cannot lose a seat: nobody else can win their prize, and they choose none."""
    if prize_standing(party, guest) != ("in play" if aside else "set aside"):
        raise Stale(_("The prizes have changed since this page was drawn. Nothing was done."))
    assert guest.table_id
    table = LoadedTable.at(party, guest.table_id)
    move = Move(guest.key, "set_aside" if aside else "put_back")
    moves.carry_on(table, moves.record(table, move, Source.HOST))


def _news(table: LoadedTable, removal: Event, reader: Guest) -> str:
    with for_reader(reader):
        if reader.key == removal.player:
            words = _("The host has taken you out of the game at {party}. If that is a mistake, send IN.")
            return words.format(party=table.party.name)
        name = table.guests[removal.player].name
        if reader.key != removal.facts.get("other"):
            return _("{name} is not playing after all.").format(name=name)
        words = _("{name} is not playing after all, so the gift at their seat takes the place of yours.")
        return sentences(words.format(name=name), stickers.which_to_hold(table, reader))
