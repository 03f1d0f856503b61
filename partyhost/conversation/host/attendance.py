"""Who is in the room, and whether the host plays. The caller of a change holds the party's lock."""

from collections.abc import Collection, Mapping
from datetime import timedelta

from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.translation import gettext as _

from notifications.models import Incoming
from partyhost.conversation.after import deliveries
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import later
from partyhost.conversation.play import stickers
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties import copies, guests
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem, Stale

LATELY = timedelta(hours=6)


def not_seen(party: Party, listed: Collection[Guest]) -> list[Guest]:
    """Those expected in the room who have neither taken their page nor written to us lately."""
    since = timezone.now() - LATELY
    # A bounce or an automatic reply is set aside, and is no sign of anyone.
    heard = Incoming.objects.filter(received_at__gt=since).exclude(state=Incoming.State.SET_ASIDE)
    # Whoever wrote during the game before a rematch is here for this one too.
    games = copies.series(party) if party.rematch_of_id else [party]
    lately = heard.filter(topic__in=[game.topic_id for game in games])
    wrote = set(lately.values_list("contact__address", flat=True))

    def seen(guest: Guest) -> bool:
        scanned = guest.claimed_at and guest.claimed_at > since
        return bool(
            guest.user_id or scanned or wrote & {guest.phone, guest.email, routing.practice_address(guest)}
        )

    return [guest for guest in listed if guest.is_in_room and not (seen(guest) or seen(guest.spoken_for_by))]


def set_in_room(party: Party, answers: Mapping[int, bool]) -> None:
    """Record who is in the room, by guest id.

    Parcels are planned again, since a gift that stays within the room is handed over and not posted.
    """
    if party.place != Party.Place.MIXED:
        raise Stale(_("This party is no longer partly in a room and partly far away."))
    arriving = party.guests.filter(in_room=False, pk__in=[pk for pk in answers if answers[pk]])
    keys, table_ids = {guest.key for guest in arriving}, {guest.table_id for guest in arriving}
    with deliveries.replanning(party):
        for in_room in (True, False):
            party.guests.filter(pk__in=[pk for pk in answers if answers[pk] == in_room]).update(
                in_room=in_room
            )
    if keys and party.under_way:
        numbers = {
            guest: later(stickers.what_to_write, table, guest)
            for table in LoadedTable.all(party)
            if table.pk in table_ids
            for key, guest in table.guests.items()
            if key in keys and stickers.what_to_write(table, guest)
        }
        send_notices(party, numbers)


def play_too(party: Party, host: User, guest: Guest | None = None) -> Guest:
    """Make the host a player, as that guest or a new one. From then on surprises are kept from her."""
    if party.status == Party.Status.FINISHED:
        raise Problem(_("This party is over."))
    if playing := party.guests.filter(user=host).first():
        raise Stale(_("You are already playing, as %(name)s.") % {"name": playing.name})
    if not guest:
        name = host.first_name[:60] or party.host_name or _("Host")
        return guests.add_guest(
            party, name=name, email=host.email, user=host, rsvp=Guest.Rsvp.IN, in_room=True
        )
    if guest.user_id or guest.erased_at:
        raise Stale(_("%(name)s is somebody else.") % {"name": guest.name})
    guests.update_guest(guest, user=host, rsvp=Guest.Rsvp.IN, in_room=True, approved=True)
    return guest


def stop_playing(party: Party, host: User, *, was_me: bool) -> None:
    """Unlink the host from her guest row, which stays on the list.

    If it `was_me` it is marked as not coming. Otherwise it was somebody else's all along.
    """
    guest = guests.of(party).filter(user=host).first()
    if not guest:
        raise Stale(_("You are not down as playing."))
    if was_me:
        guests.set_rsvp(guest, Guest.Rsvp.OUT)
    guests.update_guest(guest, user=None)
