"""Copies of a party: one to rehearse with, a rematch, and one for next year."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from partyhost.conversation.host import players, starting
from partyhost.conversation.host.rematch.starting import start_rematch
from partyhost.parties import planning, seating
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.problems import Problem
from partyhost.web import access
from partyhost.web.console.actions import Done

LONGEST_NAME = 80


def rehearse(request: HttpRequest, party: Party) -> Done:
    """Bots play a copy, with made-up gifts, on practice phones. A draw needs no bots."""
    with translation.override(party.language):
        name = (_("Rehearsal: %(party)s") % {"party": party.name})[:LONGEST_NAME]
    copy = planning.copy_party(
        party, access.host_of(request), rehearsal=True, name=name, pace=Party.Pace.LIVE, turn_seconds=0
    )
    coming = [guest.name for guest in seating.players(party)]
    copy.guests.exclude(name__in=coming).update(rsvp=Guest.Rsvp.OUT)
    # A rehearsal has no surprises, and linking a guest to the host would hide spoilers from them.
    copy.guests.update(user=None)
    if copy.is_draw:
        starting.start_game(copy)
        words = _("A copy of your party has been drawn, on practice phones. Nothing is sent.")
        return Done(words, reverse("party_phones", args=[copy.pk]))
    bots = seating.players(copy)
    with translation.override(party.language):
        Gift.objects.bulk_create(
            Gift(party=copy, bringer=bot if copy.guests_bring_gifts else None, name=_sample_name(place))
            for place, bot in enumerate(bots)
        )
    players.set_bots(copy, bots, on=True)
    starting.start_game(copy)
    return Done(
        _("Bots are playing a copy of your party. Nothing is sent."), reverse("party_phones", args=[copy.pk])
    )


def rematch(request: HttpRequest, party: Party) -> Done:
    copy = start_rematch(party, request.POST.get("rematch", ""))
    if copy.status == Party.Status.PLANNING:
        message = _("The players have been told of the rematch. Start it when the new gifts are ready.")
    else:
        message = _("The rematch has begun.")
    return Done(message, reverse("party_phones" if copy.rehearsal else "party", args=[copy.pk]))


def copy_for_next_year(request: HttpRequest, party: Party) -> Done:
    host = access.host_of(request)
    if not access.may_create_parties(host):
        raise Problem(_("Your account cannot make new parties. Ask the party's owner to copy it."))
    copy = planning.copy_party(party, host)
    message = _("Here is your new party, with the same guests and settings. Give it a date.")
    return Done(message, reverse("party", args=[copy.pk]))


def _sample_name(place: int) -> str:
    samples = _(
        "Brass teapot,Wool socks,Tiny cactus,Jigsaw puzzle,Hot sauce,Snow globe,Singing fish,Cocoa kit,"
        "Rubber duck,Star map,Waffle iron,Pine candle,Yo-yo,Garden gnome,Bird whistle,Fudge tin"
    ).split(",")
    lap, index = divmod(place, len(samples))
    return samples[index] + (f" {chr(ord('A') + lap % 26)}" if lap else "")
