from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from partyhost.parties.models import Party
from partyhost.web.follow_ups.near_names import AddingForm


class NewcomerForm(AddingForm):
    name = forms.CharField(
        label=_("Your name"), max_length=60, widget=forms.TextInput({"autocomplete": "given-name"})
    )
    phone = forms.CharField(
        label=_("Mobile number"),
        max_length=40,
        required=False,
        widget=forms.TelInput({"autocomplete": "tel"}),
    )
    consented = forms.BooleanField(
        label=_("Text me about this game. Message rates may apply, and STOP ends the texts."), required=False
    )
    email = forms.CharField(
        label=_("Email"), max_length=254, required=False, widget=forms.EmailInput({"autocomplete": "email"})
    )
    in_room = forms.BooleanField(label=_("I will be in the room with the host"), required=False)

    def __init__(self, party: Party, data: QueryDict | None) -> None:
        super().__init__(data)
        if party.place != Party.Place.MIXED:
            del self.fields["in_room"]
