"""Starting the game, or making the draw."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from django.utils import timezone
from django.utils.translation import gettext as _

from notifications.models import Contact
from notifications.outgoing import outbox
from partyhost.conversation.host import invitations, restarting
from partyhost.conversation.models import Narration
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import for_reader, later
from partyhost.conversation.play import moves, questions, stickers
from partyhost.conversation.play.asking import tell
from partyhost.conversation.play.narration import narrate
from partyhost.conversation.play.news import greetings, ledger, places
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.santa import drawing, telling
from partyhost.languages import keyword
from partyhost.parties import gifts, planning, seating
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Stale
from partyhost.parties.santa import pairings
from partyhost.parties.santa.pairings import Change


def start_game(
    party: Party, *, unanswered: bool = True, lineup: str | None = None, absent: Collection[int] = ()
) -> None:
    """Seat the guests and ask the first questions. See `seating.players` for `unanswered`.

    `lineup` is the mark of the `seating.Lineup` that the host was shown, if any. The guests whose ids
    are `absent` are put down as not coming.
    """
    planning.require_planning(party)
    if lineup is not None and lineup != seating.lineup_of(party).mark:
        raise Stale(_("The list of players has changed. Check it, then start again."))
    party.guests.filter(pk__in=absent).update(rsvp=Guest.Rsvp.OUT)
    if party.is_draw:
        drawing.make_draw(party, seating.players(party, unanswered=unanswered))
        tell_santas(party)
        return
    seated = seating.players(party, unanswered=unanswered)
    undecided = {guest.key: guest.rsvp for guest in seated if guest.is_undecided}
    started = seating.start_tables(party, seated)
    party.status, party.started_at, party.starts_itself = Party.Status.PLAYING, timezone.now(), False
    party.save(update_fields=["status", "started_at", "starts_itself"])
    notes, tables = [], [LoadedTable(party, row) for row, _events in started]
    narrations = [Narration(table=table.row) for table in tables]
    for table in tables:
        if here := {key: undecided[key] for key in table.guests if key in undecided}:
            ledger.put(table, ledger.Ledger(undecided=here))
    Narration.objects.bulk_create(narrations)
    welcome(party, [(table, guest) for table in tables for guest in table.guests.values()])
    restarting.tell_those_left_out(party)
    _return_unconfirmed_gifts(party, [guest for table in tables for guest in table.guests.values()])
    for table, (_row, events) in zip(tables, started, strict=True):
        notes += narrate(table, events, questions.renew(table).fresh)
    tell(party, notes)
    # Where cards are drawn for the players, the deal may leave nothing to ask.
    if ended := [table for table in tables if table.match.finished]:
        moves.finish(party, ended)


def change_draw(party: Party, joining: Collection[Guest], leaving: Collection[Guest], mark: str) -> Change:
    """See `drawing.change`."""
    change = drawing.change(party, joining, leaving, mark)
    tell_santas(party)
    return change


def tell_santas(party: Party) -> None:
    """Tell Santas their matches. A number that has not agreed to texts is asked for that first."""
    invitations.ask_consent(party, [each.santa for each in pairings.of(party, telling.UNSEEN)])
    telling.tell_untold(party)


def welcome(party: Party, seated: Sequence[tuple[LoadedTable, Guest]]) -> None:
    """One welcome for each contact. A number that has not agreed to texts is asked first."""
    tables = {guest: table for table, guest in seated}
    invitations.ask_consent(party, tables)
    found = routing.routes(party, tables)
    inboxes: dict[Contact, list[Guest]] = defaultdict(list)
    for guest in tables:
        if contact := found[guest.pk]:
            inboxes[contact].append(guest)
    lengths = places.Lengths(party)
    messages = {
        contact: greetings.greeting(
            contact, {g: tables[g] for g in readers}, _directions(tables, readers), lengths
        )
        for contact, readers in inboxes.items()
    }
    outbox.enqueue(list(messages.values()))
    welcomes = {guest: messages[contact] for contact, readers in inboxes.items() for guest in readers}
    for table in dict.fromkeys(tables.values()):
        greetings.note_newcomers(table, {g: welcomes.get(g) for g, at in tables.items() if at is table})


def _return_unconfirmed_gifts(party: Party, seated: Sequence[Guest]) -> None:
    """Tell guests whose gift was still waiting for their OK that it was not saved.

    The game's first messages take the place of that check, so the gift would otherwise be lost in silence.
    """
    notices = {}
    for check in party.checks.select_related("contact"):
        sharing = sorted(routing.guests_at(check.contact, seated), key=lambda g: g.spoken_for_by != g)
        for proposal in check.stored_proposals:
            said = proposal.get("said", {})
            meant = [guest for guest in sharing if said.get("guest") in ("", guest.key)]
            # A gift that has a name by now is in the game, and its bringer cannot rename it.
            if said.get("word") == "gift" and meant and said["rest"] and not gifts.gift_of(meant[0]).name:
                whose = f"{meant[0].name}: " if sharing[1:] else ""
                typed = ", ".join(filter(None, [said["rest"], said["price"]]))
                notices[meant[0]] = later(_not_saved, whose, typed)
    if notices:
        send_notices(party, notices, urgent=True)


def _not_saved(whose: str, gift: str) -> str:
    words = _("The game began before your OK, so this is not saved. To save it, send: %(command)s")
    return words % {"command": f"{whose}{keyword('GIFT')} {gift}"}


def _directions(tables: dict[Guest, LoadedTable], readers: Sequence[Guest]) -> str:
    """What the guests at one contact should do with their real gifts."""
    with for_reader(readers[0]):
        told = {guest: stickers.directions(tables[guest], guest) for guest in readers}
    return " ".join(
        f"{guest.name}: {words}" if readers[1:] else words for guest, words in told.items() if words
    )
