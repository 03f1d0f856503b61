"""Making the draw, changing it, calling it off and ending it."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from notifications.outgoing import outbox
from partyhost.conversation.after import deliveries, held_notices
from partyhost.conversation.outgoing import memos
from partyhost.conversation.outgoing.composing import names_of
from partyhost.conversation.outgoing.host_mail import hosts_to_mail, mail_host
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import later
from partyhost.conversation.santa import calling_off, stand_ins, telling, wording
from partyhost.conversation.wording.text import sentences
from partyhost.parties import guests
from partyhost.parties.models import Guest, Pairing, Party
from partyhost.parties.problems import Problem, Stale
from partyhost.parties.santa import hat, pairings

# How long the board's reveal takes. Texts wait for it, so that phones in the room do not spoil it.
SHOW_FOR_EACH, LONGEST_SHOW = timedelta(seconds=8), timedelta(minutes=5)
FORGOTTEN_AFTER = timedelta(days=90)


def make_draw(party: Party, listed: Sequence[Guest]) -> None:
    """Draw and store the matches. The caller then has the Santas told, with `telling.tell_untold`."""
    drawn = hat.draw(party, listed)
    party.status, party.started_at = Party.Status.DRAWN, timezone.now()
    party.save(update_fields=["status", "started_at"])
    pairings.store(party, drawn)
    calling_off.supersede(party, drawn)


def change(
    party: Party, joining: Collection[Guest], leaving: Collection[Guest], mark: str
) -> pairings.Change:
    """Add and remove guests. The caller then has the Santas told.

    `mark` is that of the `pairings.plan_change` that the host agreed to, and a different plan is refused.
    """
    planned = pairings.plan_change(party, joining, leaving)
    if planned.mark != mark:
        raise Stale(_("Things have changed since you looked, so nothing was done. Please check it again."))
    party.guests.filter(pk__in=[guest.pk for guest in joining]).update(approved=True)
    party.guests.filter(pk__in=[guest.pk for guest in leaving]).update(rsvp=Guest.Rsvp.OUT)
    _withdraw_news(
        party, [each for each in pairings.of(party) if planned.drawn.get(each.giver_id) != each.recipient_id]
    )
    pairings.store(party, planned.drawn)
    farewell = gettext_lazy(
        "You are out of the draw, so you neither give nor get a gift. Please keep the secret!"
    )
    telling.notify(party, dict.fromkeys(leaving, farewell))
    return planned


def answer(party: Party, listed: Collection[Guest], rsvp: str) -> None:
    """Record an IN or OUT that comes after the draw. If it asks to join or leave, the hosts are mailed."""
    changing = [guest for guest in listed if guest.rsvp != rsvp]
    for guest in changing:
        guests.set_rsvp(guest, rsvp)
    waiting = pairings.waiting(party)
    if not (asking := [guest for guest in changing if guest in (*waiting.joining, *waiting.leaving)]):
        return
    for host in hosts_to_mail(party):
        mail_host(party, host, party.name, later(_request, asking, rsvp), [guest.pk for guest in asking])


def _request(asking: list[Guest], rsvp: str) -> str:
    words = _("Asking to join the draw: %(names)s.")
    if rsvp == Guest.Rsvp.OUT:
        words = _("Asking to drop out of the draw: %(names)s.")
    return sentences(
        words % {"names": names_of(asking)}, _("Nothing changes until you agree, on the Party tab.")
    )


def turn_down(party: Party, guest: Guest) -> None:
    """Refuse a guest's request to join or leave, so that the draw stays as it is."""
    waiting = pairings.waiting(party)
    if guest not in (*waiting.joining, *waiting.leaving):
        raise Stale(_("%(name)s is no longer asking for a change.") % {"name": guest})
    if guest.erased_at:
        raise Problem(_("A guest who has erased their details cannot stay in the draw."))
    if not guest.approved:
        guests.remove_guest(guest)
        return
    stays = guest in waiting.leaving
    guests.set_rsvp(guest, Guest.Rsvp.IN if stays else Guest.Rsvp.OUT)
    kept = gettext_lazy("Your host has kept you in the draw, with the same match.")
    telling.notify(party, {guest: kept if stays else gettext_lazy("Sorry, it is too late to join the draw.")})


def let_households_mix(party: Party) -> None:
    """The one option that may change after the draw, since a drop-out can leave no other way."""
    party.options = party.options | {"households_apart": False}
    party.save(update_fields=["options"])


def call_off(party: Party) -> None:
    """Back to before the draw. Wish lists and exclusions stay."""
    pairings.require_drawn(party)
    told = [each.santa for each in pairings.of(party) if each.told_by_id or each.seen_at]
    outbox.withdraw([telling.key_for(party), deliveries.key_for(party), telling.news_key_for(party)])
    pairings.clear(party)
    stand_ins.withdraw_pleas(party)
    for rows in (party.santa_notes, party.last_changes):
        rows.all().delete()
    calling_off.tell(party, told)
    party.status, party.started_at = Party.Status.PLANNING, None
    party.save(update_fields=["status", "started_at"])


def require_secret(party: Party) -> None:
    if not party.hides_givers:
        raise Stale(
            _("The Santas have already been revealed.") if party.revealed_at else _("Draw names first.")
        )


def reveal(party: Party) -> None:
    """Tell everyone who their Santa was. It ends the draw, and can also follow `end_unrevealed`."""
    require_secret(party)
    party.revealed_at = timezone.now()
    _finish(party)
    drawn = pairings.of(party)
    is_shown = party.place != Party.Place.REMOTE and not party.rehearsal
    send_notices(
        party,
        {each.recipient: later(_unmasked, each) for each in drawn},
        about={each.recipient: [each.santa.pk] for each in drawn},
        quiet=False if is_shown else None,
        wait=show_length(len(drawn)) if is_shown else timedelta(),
    )


def show_length(count: int) -> timedelta:
    return min(SHOW_FOR_EACH * count, LONGEST_SHOW)


def end_unrevealed(party: Party) -> None:
    """End the draw without naming the Santas. Parcels are still followed, and the purge can begin."""
    pairings.require_drawn(party)
    _finish(party)


def forgotten(now: datetime) -> QuerySet[Party]:
    """Draws that no host has ended, whose addresses would else be kept for ever."""
    long_ago = now - FORGOTTEN_AFTER
    recent = Q(starts_at__gt=long_ago) | Q(deliver_by__gt=long_ago.date())
    return Party.objects.filter(status=Party.Status.DRAWN, started_at__lte=long_ago).exclude(recent)


def _withdraw_news(party: Party, ending: Collection[Pairing]) -> None:
    """Drop unsent parcel news about these old matches, which would otherwise arrive after the new ones."""
    old = {(each.santa.pk, each.recipient_id) for each in ending}

    def is_about_old_match(memo: memos.NoticeMemo) -> bool:
        return len(memo.guests) == 1 and any((memo.guests[0], pk) in old for pk in memo.about or ())

    held_notices.drop(party, deliveries.key_for(party), is_about_old_match)


def _finish(party: Party) -> None:
    party.status, party.finished_at = Party.Status.FINISHED, party.finished_at or timezone.now()
    party.save(update_fields=["status", "finished_at", "revealed_at"])
    party.pairings.update(needs_stand_in=False)
    stand_ins.withdraw_pleas(party)


def _unmasked(pairing: Pairing) -> str:
    words = _("%(party)s: the secret is out! Your Secret Santa was %(name)s.")
    return words % {"party": pairing.gift.party.name, "name": wording.santa_name(pairing)}
