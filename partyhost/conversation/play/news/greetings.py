"""Welcoming players to their tables."""

from collections.abc import Iterable, Mapping

from notifications.models import Contact, Outgoing
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.outgoing.welcome import welcome_message
from partyhost.conversation.play.news import ledger, places, tips
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.wording.text import sentences
from partyhost.parties.models import Guest


def greeting(
    contact: Contact,
    seated: Mapping[Guest, LoadedTable],
    directions: str = "",
    lengths: places.Lengths | None = None,
) -> Outgoing:
    """The unsaved welcome for the guests at one contact."""
    reader, table = next(iter(seated.items()))
    with for_reader(reader):
        where = sentences(
            *(places.place_of(at, guest, lengths, named=len(seated) > 1) for guest, at in seated.items())
        )
        ways = tips.ways_to_follow(table, reader)
    return welcome_message(table.party, contact, list(seated), sentences(where, directions), ways)


def note_newcomers(table: LoadedTable, welcomes: Mapping[Guest, Outgoing | None]) -> None:
    """Enter in the table's ledger what their welcomes had no room for."""
    book, up_next = ledger.of(table), table.game.next_up(table.view(None))
    for guest, welcome in welcomes.items():
        with for_reader(guest):
            book.owed[guest.key] = [tips.SCREEN, *_left_out(table, guest, welcome)]
        if guest.key == up_next and welcome:
            book.next = up_next
    ledger.save(table, book)


def _left_out(table: LoadedTable, guest: Guest, welcome: Outgoing | None) -> Iterable[str]:
    # One of those who share a phone hears them for all.
    if welcome and welcome.memo["guests"][0] != guest.pk:
        return ()
    ways = tips.ways_to_follow(table, guest)
    return (tip for tip, words in ways.items() if not (welcome and words in welcome.body))
