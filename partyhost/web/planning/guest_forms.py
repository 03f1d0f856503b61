from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

from partyhost import languages
from partyhost.conversation.games.registry import exchange
from partyhost.conversation.host import players
from partyhost.parties import guests
from partyhost.parties.models import Guest, Party
from partyhost.parties.parsing.phones import show_phone
from partyhost.parties.problems import Problem
from partyhost.web.editing import EditingForm
from partyhost.web.fields import FollowUpField, LongSelect, date_input, text_area, zone_choices
from partyhost.web.follow_ups.near_names import AddingForm
from partyhost.web.follow_ups.shared_addresses import one_address

STORED_AS_TYPED = (
    "name",
    "email",
    "consented",
    "prefers_email",
    "language",
    "rsvp",
    "in_room",
    "birthday",
    "wearing",
    "timezone",
)
NOT_MINE = {"autocomplete": "off"}  # Or the browser fills in the host's own details.


class _ContactForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=60, widget=forms.TextInput(NOT_MINE))
    phone = forms.CharField(label=_("Mobile number"), required=False, widget=forms.TelInput(NOT_MINE))
    email = forms.CharField(
        label=_("Email"), required=False, widget=forms.TextInput(NOT_MINE | {"inputmode": "email"})
    )
    language = forms.ChoiceField(
        label=_("Language"),
        required=False,
        choices=lambda: [("", _("The same as the party")), *languages.choices()],
    )
    consented = forms.BooleanField(
        label=_("They agreed to get texts"),
        required=False,
        help_text=_("If not, they get one invitation and no more texts until they answer it."),
    )


class NewGuestForm(_ContactForm, AddingForm):
    field_order = ["name", "namesake"]


class GuestForm(_ContactForm, EditingForm):
    prefers_email = forms.BooleanField(label=_("Use email rather than texts"), required=False)
    rsvp = forms.ChoiceField(
        label=_("Are they coming?"), choices=Guest.Rsvp.choices, widget=forms.RadioSelect
    )
    is_me = forms.BooleanField(
        label=_("This is me"), required=False, help_text=_("We will keep the surprises from you.")
    )
    in_room = forms.BooleanField(label=_("They are in the room with the host"), required=False)
    birthday = forms.DateField(
        label=_("Birthday"),
        required=False,
        help_text=_("Only to decide who goes first."),
        widget=date_input(),
    )
    wearing = forms.ChoiceField(
        label=_("Wearing"),
        required=False,
        help_text=_("A Queen swaps with someone in red or black."),
        choices=[("", _("Has not said")), *Guest.Wearing.choices],
    )
    household = forms.CharField(
        label=_("Household"),
        max_length=60,
        required=False,
        help_text=_("People who live together share an address and a parcel."),
        widget=forms.TextInput(NOT_MINE | {"list": "households"}),
    )
    address = forms.CharField(
        label=_("Address"),
        max_length=500,
        required=False,
        help_text=_("A household has one address, so this is for all its members."),
        widget=text_area(),
    )
    which = FollowUpField(_("The address to keep"))
    timezone = forms.ChoiceField(
        label=_("Time zone"),
        widget=LongSelect,
        required=False,
        choices=lambda: [("", _("Household's or party's")), *zone_choices()],
    )

    def __init__(self, guest: Guest, host: User, data: Mapping[str, Any] | None) -> None:
        super().__init__(data, initial=_values(guest, host))
        self.host = host
        if guest.written_to_in != guest.reads_in:
            shared = _("For their page. Messages go to a shared phone or mailbox, and are in %(language)s.")
            self.fields["language"].help_text = shared % {
                "language": languages.LANGUAGES[guest.written_to_in].name
            }
        is_drawn = guests.is_in_draw(guest)
        if guest.table_id or is_drawn:
            del self.fields["rsvp"]
        if guest.party.is_draw:
            del self.fields["birthday"]
        if guest.party.place != Party.Place.MIXED:
            del self.fields["in_room"]
        if not exchange(guest.party.game).has_clothes:
            del self.fields["wearing"]
        if not guest.party.keeps_addresses:
            del self.fields["address"]
        # Once names are drawn, one tick would open their match.
        if is_drawn or guest.user_id not in (None, host.pk):
            del self.fields["is_me"]

    def save(self, guest: Guest) -> None:
        """`guest` is freshly read inside `edits.editing`."""
        party = guest.party
        edits = self.edits(_values(guest, self.host))
        if guest.table_id and "rsvp" in edits:
            raise Problem(_("%(name)s now has a seat in the game.") % {"name": guest.name}, "rsvp")
        if "is_me" in edits:
            edits["user"] = self.host if edits.pop("is_me") else None
            party.guests.filter(user=self.host).update(user=None)
        address, wearing = edits.pop("address", None), edits.pop("wearing", None)
        if "household" in edits:
            address = self._address_after_move(guest, edits["household"], address)
        guests.update_guest(guest, **edits)
        if address is not None:
            guests.set_address(guest, address)
        if wearing is not None:
            players.set_wearing(party, guest, wearing)

    def _address_after_move(self, guest: Guest, household: str, typed: str | None) -> str | None:
        """The address to set once they move household, or None. If the two differ, the host is asked."""
        home = guests.find_household(guest.party, household)
        if not (home and home.address) or home == guest.household:
            return typed
        shown = guest.home_address if typed is None else typed
        return one_address(self, [(home.name, home.address), (guest.name, shown)])


def _values(guest: Guest, host: User) -> dict[str, Any]:
    return {name: getattr(guest, name) for name in STORED_AS_TYPED} | {
        "phone": show_phone(guest.phone, guest.party.region),
        "household": guest.household.name if guest.household else "",
        "address": guest.home_address,
        "is_me": guest.user_id == host.pk,
    }
