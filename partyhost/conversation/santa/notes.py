"""Unsigned notes between a Santa and their recipient."""

from collections import defaultdict
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from notifications.models import Outgoing
from partyhost.conversation.after import deliveries, mentions
from partyhost.conversation.models import SantaNote
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import later
from partyhost.conversation.wording.text import one_line
from partyhost.parties.models import Guest, Pairing, Party
from partyhost.parties.parsing.text import tidy
from partyhost.parties.problems import Problem, Stale
from partyhost.parties.santa import pairings, timing

LONGEST_NOTE, MOST_IN_A_DAY = 500, 10
KEY = "note "  # and the id of the last note in the message


def why_not(pairing: Pairing, *, from_santa: bool) -> str:
    party, recipient = pairing.gift.party, pairing.recipient
    if party.purged_at:
        return _("This party is over, so we no longer pass on notes.")
    if not party.passes_notes or recipient.notes == Guest.Notes.ENDED:
        return _("The host has turned off notes.")
    if from_santa and recipient.erased_at:
        return _("The guest that you drew has left.")
    if from_santa and recipient.notes == Guest.Notes.MUTED:
        return _("%(name)s has turned off notes.") % {"name": recipient}
    return ""


def checked(pairing: Pairing, text: str, *, from_santa: bool) -> str:
    """The note's text as it would be sent. Raises a Problem if it cannot be."""
    if why := why_not(pairing, from_santa=from_santa):
        raise Problem(why, "text")
    if not (text := tidy(text)):
        raise Problem(_("Write your note first."), "text")
    if len(text) > LONGEST_NOTE:
        words = _("A note can be at most %(most)d characters, and this has %(count)d.")
        raise Problem(words % {"most": LONGEST_NOTE, "count": len(text)}, "text")
    # A recipient's notes are counted whichever Santa they went to, or a fresh allowance would show that their
    # Santa had changed.
    theirs = _between(pairing) if from_santa else SantaNote.objects.filter(recipient=pairing.recipient)
    today = theirs.filter(from_santa=from_santa, written_at__gt=timezone.now() - timedelta(days=1))
    if today.count() >= MOST_IN_A_DAY:
        raise Problem(_("We pass on at most %(most)d notes a day.") % {"most": MOST_IN_A_DAY}, "text")
    return text


def write(pairing: Pairing, text: str, *, from_santa: bool) -> SantaNote:
    """Store a note, to be passed on after a random delay and never ahead of an earlier one."""
    party, text = pairing.gift.party, checked(pairing, text, from_santa=from_santa)
    before = _between(pairing).filter(from_santa=from_santa).exclude(due_at=None).values_list("due_at")
    due = max([timezone.now() + timing.random_delay(party), *(at for (at,) in before if at)])
    return party.santa_notes.create(
        santa=pairing.santa, recipient=pairing.recipient, from_santa=from_santa, text=text, due_at=due
    )


def gives_away(santa: Guest, text: str) -> bool:
    """Whether a note with this text would tell its reader who their Santa is."""
    return santa.party.hides_givers and mentions.identifies(text, santa)


def take_back(writer: Guest, note_id: int) -> None:
    theirs = Q(santa=writer, from_santa=True) | Q(recipient=writer, from_santa=False)
    if not SantaNote.objects.filter(theirs, pk=note_id).exclude(due_at=None).delete()[0]:
        raise Stale(_("That note has already been passed on."))


def told_in(message: Outgoing) -> SantaNote | None:
    """The last note that this message passed on, if any."""
    return (
        SantaNote.objects.filter(pk=message.key.removeprefix(KEY)).first()
        if message.key.startswith(KEY)
        else None
    )


def seen_by_santa(pairing: Pairing) -> QuerySet[SantaNote]:
    return _between(pairing).filter(Q(from_santa=True) | Q(due_at=None))


def seen_by_recipient(recipient: Guest) -> QuerySet[SantaNote]:
    """Their notes with every Santa that they have had, so that a change of Santa does not show.

    Never show a note's `santa` or its time.
    """
    return SantaNote.objects.filter(Q(from_santa=False) | Q(due_at=None), recipient=recipient)


def mute(guest: Guest, is_muted: bool) -> None:
    if guest.notes == Guest.Notes.ENDED:
        raise Problem(_("The host has turned off notes."))
    _set(guest, Guest.Notes.MUTED if is_muted else Guest.Notes.ON)


def end_for(guest: Guest, is_ended: bool) -> None:
    """The host turns a guest's notes off or on, in both directions. She need not know who the Santa is."""
    if is_ended or guest.notes == Guest.Notes.ENDED:
        _set(guest, Guest.Notes.ENDED if is_ended else Guest.Notes.ON)


def pass_on_due(party: Party) -> None:
    """Send the notes whose delay is over, and delete any that can no longer be passed on."""
    threads = defaultdict(list)
    for note in party.santa_notes.filter(due_at__lte=timezone.now()):
        threads[note.recipient_id, note.from_santa].append(note)
    if not threads:
        return
    recipients = {recipient_id for recipient_id, _from_santa in threads}
    by_recipient = {each.recipient_id: each for each in pairings.of(party, Q(recipient__in=recipients))}
    for (recipient_id, from_santa), waiting in threads.items():
        pairing = by_recipient.get(recipient_id)
        is_open = pairing and not why_not(pairing, from_santa=from_santa)
        # What a recipient wrote is for whoever is their Santa now.
        going = [
            note for note in waiting if pairing and (note.santa_id == pairing.santa.pk or not from_santa)
        ]
        if pairing and is_open and going:
            party.santa_notes.filter(pk__in=[n.pk for n in going]).update(due_at=None, santa=pairing.santa)
            _send(party, pairing, going)
        party.santa_notes.filter(pk__in=[note.pk for note in waiting]).exclude(due_at=None).delete()


def _send(party: Party, pairing: Pairing, going: list[SantaNote]) -> None:
    santa, recipient = pairing.santa, pairing.recipient
    reader, writer = (recipient, santa) if going[0].from_santa else (santa, recipient)
    send_notices(
        party,
        {reader: later(_words, pairing, going)},
        quiet=deliveries.waits_for_morning(party),
        key=f"{KEY}{going[-1].pk}",
        about={reader: [writer.pk]},
    )


def _words(pairing: Pairing, going: list[SantaNote]) -> str:
    if going[0].from_santa:
        opening = _("%(party)s: your Secret Santa writes:")
        closing = _("To answer, send SANTA and your words. For no more notes, send NOTES OFF.")
    else:
        opening = _("%(party)s: %(name)s writes to their Secret Santa:")
        closing = _("To answer unsigned, send ASK and your words.")
        if not pairing.gift.party.hides_givers:
            closing = _("To answer, send ASK and your words.")
    facts = {"party": pairing.gift.party.name, "name": pairing.recipient}
    return "\n".join([opening % facts, *(f'"{one_line(note.text)}"' for note in going), closing])


def _between(pairing: Pairing) -> QuerySet[SantaNote]:
    return SantaNote.objects.filter(santa=pairing.santa, recipient=pairing.recipient)


def _set(guest: Guest, state: str) -> None:
    guest.notes = state
    guest.save(update_fields=["notes"])
