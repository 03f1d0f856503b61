from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from partyhost.parties import guests
from partyhost.parties.models import Guest, Party
from partyhost.parties.santa import wishes
from partyhost.web.fields import LongSelect, filled_later
from partyhost.web.planning.guest_forms import NOT_MINE, NewGuestForm

GONE = {"invalid_choice": _("One of those guests is no longer on the list.")}


def by_name(party: Party) -> list[Guest]:
    listed = guests.of(party).filter(erased_at=None)
    return sorted(listed, key=lambda guest: guests.name_key(guest.name))


class Ticks(forms.TypedMultipleChoiceField):
    """Guests' ids, drawn by parts/ticks.html, since Django's widget is slow for a thousand."""

    def __init__(self, label: Any, listed: Sequence[Guest]) -> None:
        choices = [(guest.key, guest.name) for guest in listed]
        super().__init__(label=label, choices=choices, coerce=int, required=False, error_messages=GONE)


class ExclusionForm(forms.Form):
    guest = forms.TypedChoiceField(label=_("Guest"), coerce=int, widget=LongSelect, error_messages=GONE)
    both_ways = forms.BooleanField(
        label=_("Both ways"), required=False, initial=True, help_text=_("They do not draw this guest either.")
    )

    def __init__(self, listed: Sequence[Guest], data: Mapping[str, Any] | None, first: str) -> None:
        super().__init__(data, initial={"guest": first})
        choices = [("", _("Choose")), *((guest.key, guest.name) for guest in listed)]
        self.fields["guest"].choices = choices  # type: ignore[attr-defined]
        self.fields["others"] = Ticks(_("Must not draw"), listed)


class LatecomerForm(NewGuestForm):
    household = forms.CharField(
        label=_("Household"),
        max_length=60,
        required=False,
        help_text=_("If they live with other guests."),
        widget=forms.TextInput(NOT_MINE | {"list": "households"}),
    )
    in_room = forms.BooleanField(label=_("They will be in the room with you"), required=False)

    def __init__(self, party: Party, listed: Sequence[Guest], data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        self.fields["others"] = Ticks(_("Must not draw, or be drawn by"), listed)
        if party.place != Party.Place.MIXED:
            del self.fields["in_room"]


class WishForm(forms.Form):
    wishes = forms.CharField(
        label=_("Add wishes"),
        help_text=filled_later(
            _("One on each line, with a link if you like. At most %(most)d, of %(longest)d characters."),
            {"most": wishes.MOST_WISHES, "longest": wishes.LONGEST_WISH},
        ),
        widget=forms.Textarea({"rows": 4}),
    )
