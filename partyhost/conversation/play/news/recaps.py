"""What a player has missed. Only public events are told, in the words that the board uses."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from django.db.models import Max
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import matches
from games.engine.types import Event
from games.engine.view import View
from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Outgoing
from partyhost.conversation.outgoing import emails, game_messages
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.outgoing.roster import Roster
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.wording.text import one_line
from partyhost.parties.models import Guest

MOST_LINES_IN_A_MAIL = 30


def headlines(
    table: LoadedTable, view: View, events: Sequence[Event], reader: Guest
) -> list[tuple[int, str]]:
    """Lines on what the others did, each with its event's index. The most notable, then latest, are first."""
    game, kinds = table.game, table.game.headlines
    ranked = sorted((kinds.index(e.kind), -place) for place, e in enumerate(events) if game.is_headline(e))
    return [(-at, line) for _rank, at in ranked for line in _missed(table, view, [events[-at]], reader)]


def add_to_mail(roster: Roster, inboxes: Mapping[Contact, list[Note]], sharing: set[int]) -> None:
    """Email is free, so it also says what has happened since the last one, and how things stand."""
    mailboxes = {c: notes for c, notes in inboxes.items() if notes and TRANSPORTS[c.channel].has_html}
    if not mailboxes:
        return
    party = roster.party
    sent = Outgoing.objects.filter(
        contact__in=mailboxes, key__in=[game_messages.key_for(party, contact.pk) for contact in mailboxes]
    ).exclude(state__in=[Outgoing.State.DROPPED, Outgoing.State.FAILED])
    last_mails = dict(sent.values_list("contact").annotate(Max("created_at")))
    tables: dict[int, LoadedTable] = {}
    events: dict[tuple[int, datetime | None], list[Event]] = {}
    for contact, notes in mailboxes.items():
        guest, since = notes[-1].guest, last_mails.get(contact.pk)
        if not (pk := guest.table_id):
            continue
        table = tables[pk] = tables.get(pk) or LoadedTable.at(party, pk, roster)
        if (pk, since) not in events:
            events[pk, since] = matches.events_since(table.match, since)
        if events[pk, since] and table.match.move_count:
            with for_reader(guest):
                sections = _sections(
                    table, events[pk, since], guest, is_first=not since, named=guest.pk in sharing
                )
            notes[-1] = replace(notes[-1], sections=sections)


def _sections(
    table: LoadedTable, events: Sequence[Event], guest: Guest, *, is_first: bool, named: bool
) -> tuple[emails.Section, ...]:
    view = table.view(guest.key)
    if not view.seat(guest.key):
        return ()
    missed = [] if guest.news == Guest.News.ALL else _missed(table, table.view(None), events, guest)
    if (earlier := len(missed) - MOST_LINES_IN_A_MAIL) > 0:
        cut = ngettext("({count} earlier line left out)", "({count} earlier lines left out)", earlier)
        missed = [cut.format(count=earlier), *missed[earlier:]]
    standing = table.game.look(view, guest.key, table.cast)
    now = (
        _("How things stand for {name}").format(name=one_line(guest.name)) if named else _("How things stand")
    )
    sections = (
        emails.Section(_("So far") if is_first else _("Since your last email"), missed),
        emails.Section(_("How it ended"), standing[1:]) if view.finished else emails.Section(now, standing),
    )
    return tuple(section for section in sections if section.lines)


def _missed(table: LoadedTable, view: View, events: Sequence[Event], reader: Guest) -> list[str]:
    game = table.game
    # An event with no player tells a room what to do.
    of_others = [
        event
        for event in events
        if event.player
        and reader.key not in (event.player, event.facts.get("other"))
        and (game.is_headline(event) or event.kind not in game.unreported)
    ]
    return game.announce(view, of_others, table.cast)
