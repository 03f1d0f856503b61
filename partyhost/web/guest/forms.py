"""What a guest can tell us. Each form's `save` takes the guest as read under the party's lock."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from partyhost.conversation.games.registry import exchange
from partyhost.conversation.host import players
from partyhost.conversation.host.edits import move_house, set_address
from partyhost.parties import guests
from partyhost.parties.models import Guest
from partyhost.web.editing import EditingForm
from partyhost.web.fields import FollowUpField, zone_choices
from partyhost.web.follow_ups.shared_addresses import moves_alone


def needs_address(guest: Guest) -> bool:
    party = guest.party
    return party.uses_real_gifts and party.keeps_addresses and party.place != party.Place.ROOM


class AddressForm(EditingForm):
    address = forms.CharField(
        label=_("Your address"),
        max_length=500,
        help_text=_("Only the host and whoever sends your gift will see it."),
        widget=forms.Textarea({"rows": 3, "autocomplete": "street-address"}),
    )
    whose = FollowUpField(_("Whose it is"))

    def __init__(self, guest: Guest, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(data, initial={"address": guest.home_address})

    def save(self, guest: Guest) -> None:
        if not (edited := self.edits({"address": guest.home_address})):
            return
        if moves_alone(self, guest):
            move_house(guest.party, guest, None, edited["address"])
        else:
            set_address(guest.party, [guest], edited["address"])


class PreferencesForm(EditingForm):
    wearing = forms.ChoiceField(
        label=_("What are you wearing?"),
        choices=Guest.Wearing.choices,
        required=False,
        help_text=_("Whoever draws a Queen may swap with someone in her colour."),
        widget=forms.RadioSelect,
    )
    news = forms.ChoiceField(
        label=_("What should we send you?"), choices=Guest.News.choices, widget=forms.RadioSelect
    )
    prefers_email = forms.BooleanField(label=_("Email me instead of texting"), required=False)
    timezone = forms.ChoiceField(label=_("Your time zone"), choices=zone_choices)

    def __init__(self, guest: Guest, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(data, initial=_preferences(guest))
        if not exchange(guest.party.game).has_clothes:
            del self.fields["wearing"]
        if guest.party.is_draw:
            del self.fields["news"]
        if not (guest.phone and guest.email):
            del self.fields["prefers_email"]

    def save(self, guest: Guest) -> None:
        edits = self.edits(_preferences(guest))
        if "wearing" in edits:
            players.set_wearing(guest.party, guest, edits.pop("wearing"))
        guests.update_guest(guest, **edits)


def _preferences(guest: Guest) -> dict[str, Any]:
    values = {name: getattr(guest, name) for name in ("wearing", "news", "prefers_email")}
    return values | {"timezone": guest.zone.key}
