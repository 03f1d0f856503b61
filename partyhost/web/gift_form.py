"""The form for one gift, which hosts and guests share."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django import forms
from django.core import signing
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext_lazy as _

from partyhost.parties import gifts
from partyhost.parties.models import Gift, Party
from partyhost.parties.parsing import photos, prices
from partyhost.parties.problems import Problem, Stale
from partyhost.web.editing import EditingForm
from partyhost.web.fields import FollowUpField, LimitedFileInput, price_as_typed, text_area

_SALT = "kept photo"


class GiftForm(EditingForm):
    """Validate it before taking the party's lock, since a photo is slow to shrink, and save it under it."""

    name = forms.CharField(label=_("What is it?"), max_length=60, required=False)
    replacing = FollowUpField(_("Replace it?"))
    price = forms.CharField(label=_("Price"), max_length=60, required=False)
    description = forms.CharField(label=_("Description"), max_length=500, required=False, widget=text_area())
    photo = forms.FileField(
        label=_("Photo"),
        required=False,
        help_text=_("Up to 25 MB. We shrink it and take out where it was taken."),
        widget=LimitedFileInput(photos.MAX_BYTES, {"accept": "image/*,.heic,.heif"}),
    )
    # A browser cannot be given a file back, so a refused form carries the shrunken photo itself.
    kept_photo = forms.CharField(widget=forms.HiddenInput, required=False)
    remove_photo = forms.BooleanField(label=_("Remove the photo"), required=False)
    link = forms.CharField(
        label=_("Shop link"), max_length=1000, required=False, widget=forms.TextInput({"inputmode": "url"})
    )
    kind = forms.ChoiceField(label=_("Where is it now?"), choices=Gift.Kind.choices, required=False)

    def __init__(
        self,
        party: Party,
        gift: Gift,
        data: Mapping[str, Any] | None = None,
        files: MultiValueDict[str, Any] | None = None,
    ) -> None:
        super().__init__(data, files if data is not None else None, initial=_values(party, gift))
        self.party, self.gift = party, gift
        self.fields["name"].widget.attrs["autocomplete"] = "off"
        if party.limit_words:
            self.fields["price"].help_text = _("Gifts should cost %(limit)s.") % {"limit": party.limit_words}
        if not (gift.photo or self.files.get("photo") or self.data.get("kept_photo")):
            del self.fields["remove_photo"]

    def clean_price(self) -> Decimal | None:
        typed = self.cleaned_data["price"]
        try:
            return prices.read_price(typed, self.party.currency, self.party.region) if typed else None
        except Problem as problem:
            raise forms.ValidationError(str(problem)) from None

    def clean_photo(self) -> bytes | None:
        upload = self.cleaned_data["photo"]
        try:
            photo = photos.clean_photo(upload) if upload else None
        except Problem as problem:
            if not (self.gift.photo or self.kept_jpeg):
                self.fields["remove_photo"].widget = forms.HiddenInput()
            raise forms.ValidationError(str(problem)) from None
        if photo:
            self.redraw_with(
                kept_photo=signing.Signer(salt=_SALT).sign(b64encode(photo).decode()), remove_photo=""
            )
        elif self.data.get("remove_photo"):
            self.redraw_with(kept_photo="")
        return b64decode(self.kept_jpeg) or None

    @property
    def kept_jpeg(self) -> str:
        """In base 64, the photo that has been sent but is not saved yet, or ""."""
        try:
            return signing.Signer(salt=_SALT).unsign(self.data.get("kept_photo", ""))
        except signing.BadSignature:
            return ""

    def clean_kind(self) -> str:
        return str(self.cleaned_data["kind"] or self.gift.kind)

    def save(self, *, may_be_mistaken: bool = False, by_its_bringer: bool = False) -> str:
        """Gives a warning about the price, or "". Raises a Problem that names the field.

        Someone who `may_be_mistaken` about whose page it is must confirm before anything is replaced.
        """
        gift = self._stored_gift()
        values = self.edits(_values(gift.party, gift))
        if by_its_bringer and "name" in values and gift.table_id and gift.name:
            why = _(
                "Your gift is already in the game as “%(name)s”, so only the host can rename it. "
                "Put that name back to save the rest."
            )
            raise Problem(why % {"name": gift.name}, "name")
        photo = self.cleaned_data["photo"]
        drops_photo = gift.photo and (photo or self.cleaned_data.get("remove_photo"))
        if may_be_mistaken and (drops_photo or any(getattr(gift, name) for name in values.keys() - {"kind"})):
            whose = {"name": gift.bringer}
            why = _("A gift is already entered for %(name)s. If that is not you, press “Not you?” above.")
            self.follow_up("replacing", why % whose, {"yes": _("I am %(name)s, so replace it") % whose})
        if drops_photo and not photo:
            gifts.discard_photo(gift)
        warning = gifts.save_gift(gift, photo=photo, **values)
        self.gift = gift
        return warning

    def _stored_gift(self) -> Gift:
        """The gift as it is now that the lock is held."""
        party = Party.objects.get(pk=self.party.pk)
        bringer = self.gift.bringer_id
        if self.gift.pk:
            if gift := party.gifts.filter(pk=self.gift.pk).first():
                return gift
            raise Stale(_("This gift was removed after you opened the page."))
        if not bringer:
            return Gift(party=party)
        if guest := party.guests.filter(pk=bringer).first():
            return gifts.gift_of(guest)
        raise Stale(_("This guest was removed after you opened the page."))


def _values(party: Party, gift: Gift) -> dict[str, Any]:
    values = {name: getattr(gift, name) for name in ("name", "description", "link", "kind")}
    return values | {"price": price_as_typed(gift.price, party)}
