"""Every party, for the operator. Personal links and what the gifts are stay out of it.

Adding and deleting belong to the host's pages, which also see to seats, messages and photos.
"""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext as _

from partyhost.parties import guests, locking, shared_phones
from partyhost.parties.models import Gift, Guest, Household, Pairing, Party, Table
from partyhost.parties.parsing.emails import read_email
from partyhost.parties.parsing.phones import read_phone
from partyhost.parties.problems import Problem


class PartyRowAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Saves only what was changed, under the party's lock, since a game may be going on."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Any, form: forms.BaseForm, change: bool) -> None:
        party_id = obj.pk if isinstance(obj, Party) else obj.party_id
        locking.lock(party_id)
        obj.save(update_fields=[field.name for field in obj._meta.fields if field.name in form.changed_data])
        if shared_phones.DECIDING_FIELDS.intersection(form.changed_data):
            shared_phones.settle_languages(Party.objects.get(pk=party_id))


class ReadOnlyAdmin(PartyRowAdmin):
    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Party)
class PartyAdmin(PartyRowAdmin):
    list_display = ["name", "owner", "game", "status", "starts_at", "topic__segments_used"]
    list_filter = ["status", "game", "rehearsal"]
    list_select_related = ["owner", "topic"]
    search_fields = ["name", "owner__email"]
    readonly_fields = ["game", "options", "status", "created_at", "started_at", "finished_at"]
    fields = [
        *["name", "owner", "cohosts", "host_name", "note", "venue", "starts_at", "starts_itself", "timezone"],
        *["language", "drops_accents", "currency", "price_limit", "price_minimum", "over_limit"],
        *readonly_fields,
    ]
    filter_horizontal = ["cohosts"]


class GuestForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        others = self.instance.party.guests.exclude(pk=self.instance.pk).values_list("name", flat=True)
        if guests.name_key(name) in map(guests.name_key, others):
            raise forms.ValidationError(_("There is already a guest called %(name)s.") % {"name": name})
        return name

    def clean_phone(self) -> str:
        return self._read("phone", lambda typed: read_phone(typed, self.instance.party.region))

    def clean_email(self) -> str:
        return self._read("email", read_email)

    def _read(self, name: str, read: Callable[[str], str]) -> str:
        try:
            return read(self.cleaned_data[name]) if self.cleaned_data[name] else ""
        except Problem as problem:
            raise forms.ValidationError(str(problem)) from None


@admin.register(Guest)
class GuestAdmin(PartyRowAdmin):
    form = GuestForm
    list_display = ["name", "party", "phone", "email", "rsvp"]
    list_filter = ["rsvp", "approved"]
    search_fields = ["name", "phone", "email", "party__name"]
    readonly_fields = ["party", "household", "rsvp", "consented", "approved", "table", "erased_at"]
    fields = ["name", "phone", "email", "language", "timezone", "birthday", *readonly_fields]


@admin.register(Household)
class HouseholdAdmin(PartyRowAdmin):
    list_display = ["name", "party", "timezone"]
    search_fields = ["name", "party__name"]
    readonly_fields = ["name", "party", "carer"]
    fields = [*readonly_fields, "address", "timezone"]


@admin.register(Gift)
class GiftAdmin(ReadOnlyAdmin):
    list_display = ["pk", "party", "bringer", "winner"]
    list_select_related = ["party", "bringer", "winner"]
    search_fields = ["party__name"]
    fields = ["party", "bringer", "kind", "winner"]

    def get_queryset(self, request: HttpRequest) -> Any:
        """Leaves out a draw's gifts, whose bringers and winners would show who drew whom."""
        return super().get_queryset(request).filter(pairing=None)


@admin.register(Pairing)
class PairingAdmin(ReadOnlyAdmin):
    """The list names nobody, so that an operator who is in the draw does not see it by accident."""

    list_display = ["pk", "party"]
    search_fields = ["party__name"]
    fields = ["party", "giver", "recipient", "seen_at", "bought_at"]


@admin.register(Table)
class TableAdmin(ReadOnlyAdmin):
    list_display = ["party", "number", "match"]
    search_fields = ["party__name"]
