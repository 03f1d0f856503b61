"""Guests who live together."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from partyhost.conversation.host.edits import editing
from partyhost.parties import guests
from partyhost.parties.models import Guest, Household, Party
from partyhost.parties.problems import Problem
from partyhost.web import access
from partyhost.web.editing import EditingForm, once, posted, problems_shown_on
from partyhost.web.fields import FollowUpField, LongSelect, text_area, zone_choices
from partyhost.web.follow_ups.shared_addresses import one_address


class HouseholdForm(EditingForm):
    name = forms.CharField(
        label=_("Name"),
        max_length=60,
        widget=forms.TextInput({"placeholder": _("The Smiths"), "autocomplete": "off"}),
    )
    members = forms.MultipleChoiceField(
        label=_("Who lives there?"), required=False, widget=forms.CheckboxSelectMultiple
    )
    carer = forms.ChoiceField(
        label=_("Who answers for the children?"),
        widget=LongSelect,
        required=False,
        help_text=_("They get the messages of members who have no phone or email."),
    )
    address = forms.CharField(
        label=_("Address"),
        max_length=500,
        required=False,
        help_text=_("Only the hosts, and guests who send a parcel there, see it."),
        widget=text_area(),
    )
    which = FollowUpField(_("The address to keep"))
    timezone = forms.ChoiceField(
        label=_("Time zone"),
        widget=LongSelect,
        required=False,
        choices=lambda: [("", _("Same as the party")), *zone_choices()],
    )

    def __init__(self, home: Household, data: Mapping[str, Any] | None) -> None:
        super().__init__(data, initial=_values(home))
        if not home.party.keeps_addresses:
            del self.fields["address"]
        listed = guests.of(home.party).filter(erased_at=None)
        self.fields["members"].choices = [  # type: ignore[attr-defined]
            (
                guest.pk,
                f"{guest} ({guest.household})" if guest.household_id not in (None, home.pk) else guest.name,
            )
            for guest in listed
        ]
        self.fields["carer"].choices = [("", _("Nobody")), *((g.pk, g.name) for g in listed)]  # type: ignore[attr-defined]

    def save(self, home: Household) -> None:
        """`home` is new, or freshly read under the party's lock."""
        stored = _values(home)
        values = stored | self.edits(stored)
        listed = {guest.key: guest for guest in guests.of(home.party).filter(erased_at=None)}
        carer = listed.get(values["carer"])
        if carer and carer.key not in values["members"]:
            if values["carer"] != stored["carer"]:
                raise Problem(_("%(name)s is not in this household.") % {"name": carer.name}, "carer")
            carer = None
        joining = [
            guest
            for key, guest in listed.items()
            if key in values["members"] and key not in stored["members"]
        ]
        brought = [(guest.name, guest.home_address) for guest in joining]
        address = one_address(self, [(values["name"], values["address"]), *brought])
        # They leave first, so that it is the old address that they keep.
        for key in (set(stored["members"]) - set(values["members"])) & listed.keys():
            guests.update_guest(listed[key], household=None)
        guests.update_household(
            home, carer=None, name=values["name"], address=address, timezone=values["timezone"]
        )
        for guest in joining:
            guests.update_guest(guest, household=home)
        if values["carer"] and not carer:  # They have just moved out.
            carer = guests.next_carer(home)
        guests.update_household(home, carer=carer)


def _values(home: Household) -> dict[str, Any]:
    members = home.members.filter(erased_at=None) if home.pk else Guest.objects.none()
    return {
        "name": home.name,
        "address": home.address,
        "timezone": home.timezone,
        "members": [guest.key for guest in members],
        "carer": str(home.carer_id or ""),
    }


def _household(party: Party, household_id: int | None) -> Household:
    return (
        Household(party=party)
        if household_id is None
        else get_object_or_404(party.households, pk=household_id)
    )


@access.host_view
def household_list(request: HttpRequest, party: Party) -> HttpResponse:
    homes = party.households.select_related("carer").prefetch_related("members")
    return render(request, "web/planning/households.html", {"party": party, "homes": homes})


@access.host_view
def edit_household(request: HttpRequest, party: Party, household_id: int | None = None) -> HttpResponse:
    home = _household(party, household_id)
    form = HouseholdForm(home, posted(request))

    def save() -> str:
        with editing(party.pk) as locked:
            form.save(_household(locked, household_id))
        return _("Saved %(name)s.") % {"name": form.cleaned_data["name"]}

    if form.is_valid():
        with problems_shown_on(form):
            messages.success(request, once(request, save))
            return redirect("party_households", party.pk)
    return render(request, "web/planning/household.html", {"party": party, "home": home, "form": form})


@require_POST
@access.host_view
def remove_household(request: HttpRequest, party: Party, household_id: int) -> HttpResponse:
    with editing(party.pk) as party:
        if home := party.households.filter(pk=household_id).first():
            guests.remove_household(home)
    messages.success(
        request, _("The household is gone. Its members are still guests, each with its address.")
    )
    return redirect("party_households", party.pk)
