"""What a newcomer hears once: that the game is on screen, and how to follow it."""

from collections.abc import Callable
from dataclasses import replace

from django.utils.translation import gettext as _

from games.engine.view import View
from notifications import config
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.play import stickers
from partyhost.conversation.play.news import ledger
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.wording.text import sentences
from partyhost.parties.models import Guest

SCREEN, BOARD, NEWS = "screen", "board", "news"


def ways_to_follow(table: LoadedTable, guest: Guest) -> dict[str, str]:
    """The tips that apply to them, with the link last."""
    ways = {}
    if guest.news == Guest.News.MINE:
        ways[NEWS] = _("Send NEWS ALL for every move.")
    # The board only shows the game, so this link is safe to pass on, as that of their own page is not.
    if base := config.public_url():
        only = f"?table={table.row.number}" if table.is_one_of_several else ""
        ways[BOARD] = _("Watch: {link}").format(link=f"{base}/b/{table.party.board_token}/{only}")
    return ways


def add(table: LoadedTable, view: View, note: Note, owed: list[str]) -> Note:
    """The note with those of the `owed` tips that belong in it. They are removed from `owed`."""
    if not owed or note.result or note.guest.autoplay == Guest.Autoplay.LEFT:
        return note
    seat = view.seat(note.guest.key)
    has_played = bool(seat and seat.played)
    with for_reader(note.guest):
        # Where cards are drawn for them, a first turn may ask nothing.
        if SCREEN in owed and (note.question or has_played):
            owed.remove(SCREEN)
            note = replace(note, story=sentences(str(note.story), _on_screen(table, note.guest)))
        if note.question or owed in ([], [SCREEN]):
            return note
        ways = ways_to_follow(table, note.guest)
    owed[:] = [tip for tip in owed if tip == SCREEN or tip in ways]
    for tip, words in ways.items():
        longer = replace(note, tips=sentences(note.tips, words))
        # A tip waits for a text with room for it, but no longer than the end of their first turn.
        if tip in owed and (has_played or longer.segments == note.segments):
            owed.remove(tip)
            note = longer
    return note


def take_one(table: LoadedTable, guest: Guest, fits: Callable[[str], bool]) -> str:
    """The first of the `ways_to_follow` that they are owed and that fits. It is recorded as told."""
    book = ledger.of(table)
    for tip, words in ways_to_follow(table, guest).items():
        if tip in book.owed.get(guest.key, []) and fits(words):
            book.owed[guest.key].remove(tip)
            ledger.save(table, book)
            return words
    return ""


def _on_screen(table: LoadedTable, guest: Guest) -> str:
    if not guest.is_in_room:
        return str(table.game.on_screen_far_away)
    elsewhere = _("Gifts from far away are on screen only.") if stickers.far_away(table) else ""
    return sentences(str(table.game.on_screen), elsewhere)
