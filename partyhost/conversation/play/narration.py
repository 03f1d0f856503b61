"""Telling each player at a table what a deal or a move meant for them."""

from collections.abc import Sequence

from django.utils import translation

from games.engine.types import Event
from partyhost.conversation.models import Narration, Question
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.outgoing.readers import language_of
from partyhost.conversation.play.news import ledger, places, tips
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties.models import Gift


def narrate(table: LoadedTable, events: Sequence[Event], fresh: Sequence[Question]) -> list[Note]:
    asked = {question.guest.key: question for question in fresh}
    narration, view = table.row.narration, table.view(None)
    levels = {key: guest.news for key, guest in table.guests.items()}
    languages = {key: language_of(guest) for key, guest in table.guests.items()}
    stories, before, book = {}, narration.memory, ledger.of(table)
    # Who hears what, and so the memory, is the same in every language.
    for language in set(languages.values()):
        with translation.override(language):
            told, narration.memory = table.game.narrate(view, events, table.cast, before, levels, asked)
        stories[language] = told
    held = _pictured_gifts(table)
    notes = {
        key: Note(
            table.guests[key],
            story.story,
            story.result,
            asked.get(key),
            story.news_only,
            gift=held.get(key),
            if_free=story.if_free,
        )
        for key in told
        for story in [stories[languages[key]][key]]
    }
    places.tell_who_is_next(table, view, notes, book)
    for key, note in notes.items():
        tipped = note if note.if_free else tips.add(table, view, note, book.owed.get(key, []))
        notes[key] = places.liven_up(table, view, events, tipped)
    book.owed = {key: owed for key, owed in book.owed.items() if owed}
    Narration.objects.filter(pk=narration.pk).update(memory=ledger.put(table, book))
    return list(notes.values())


def _pictured_gifts(table: LoadedTable) -> dict[str, Gift]:
    """The opened gift that each player holds, where there is more to show than its name."""
    shown = {key: gift for key, gift in table.gifts.items() if gift.photo or gift.description or gift.link}
    seats = table.view(None).seats if shown else ()
    return {seat.player: shown[seat.gift] for seat in seats if seat.gift in shown}
