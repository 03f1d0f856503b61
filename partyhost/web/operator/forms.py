"""The operator's settings in plain fields. A stored secret is never put back on a page."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.validators import RegexValidator
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from notifications import config
from notifications.channels.twilio.checks import check_twilio
from notifications.checks import Finding
from partyhost.installation.configuration import public_address
from partyhost.parties.parsing.phones import is_region, read_phone
from partyhost.parties.problems import Problem
from partyhost.web.editing import EditingForm
from partyhost.web.fields import filled_later
from partyhost.web.operator import typed_secrets

PLAIN = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}


def text_field(label: Any, help_text: Any = "", *, required: bool = False, **options: Any) -> forms.CharField:
    widget = forms.TextInput(PLAIN)
    return forms.CharField(
        label=label, help_text=help_text, required=required, max_length=200, widget=widget, **options
    )


def secret_field(label: Any, help_text: Any = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "new-password"})
    return forms.CharField(label=label, help_text=help_text, required=False, max_length=200, widget=widget)


def _sid(letters: str) -> RegexValidator:
    message = filled_later(
        _("It starts with %(letters)s, followed by 32 letters and digits."), {"letters": letters}
    )
    return RegexValidator(rf"^{letters}[0-9a-zA-Z]{{32}}\Z", message)


class SettingsForm(EditingForm):
    names: Mapping[str, str]
    """The setting that each field goes into."""
    secret = ""
    outlive_erasing: tuple[str, ...] = ()
    check: Callable[[], Finding] | None = None
    """Tries the settings against the service."""
    failed_check = False

    ticket = forms.SlugField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: QueryDict | None, prefix: str) -> None:
        super().__init__(None if data is None else data.copy(), initial=self.stored(), prefix=prefix)
        if self.secret:
            self._recall_typed_secret()
        if self.secret and self.stored_secret():
            self.fields[self.secret].help_text = _("One is saved. Leave this empty to keep it.")
        for name, setting in self.names.items():
            if settings.ENVIRONMENT.fixed(setting):
                field = self.fields[name]
                field.disabled, field.required, field.validators = True, False, []
                field.help_text = self.describe_fixed(setting)

    def stored(self) -> dict[str, Any]:
        return {
            name: settings.ENVIRONMENT.after_restart(key)
            for name, key in self.names.items()
            if name != self.secret
        }

    def stored_secret(self) -> str:
        return str(settings.ENVIRONMENT.get(self.names[self.secret]))

    def as_settings(self, values: Mapping[str, Any]) -> dict[str, str]:
        return {key: "" if values[name] is None else str(values[name]) for name, key in self.names.items()}

    def new_settings(self) -> dict[str, str]:
        stored = self.stored()
        values = stored | self.edits(
            {name: stored[name] for name in stored if not self.fields[name].disabled}
        )
        if self.secret:
            values[self.secret] = self.cleaned_data[self.secret] or self.stored_secret()
        return self.as_settings(values)

    def erasable(self) -> list[str]:
        return [key for name, key in self.names.items() if name not in self.outlive_erasing]

    @property
    def can_be_erased(self) -> bool:
        return bool(self.secret) and any(
            settings.ENVIRONMENT.get(key) and not settings.ENVIRONMENT.fixed(key) for key in self.erasable()
        )

    def describe_fixed(self, setting: str) -> str:
        return _("Set by %(name)s in the server's environment.") % {"name": setting}

    def keep_typed_secret(self) -> None:
        """For a form that is shown again, with its secret's field empty."""
        if self.secret and (typed := (self[self.secret].data or "").strip()):
            self.data[self.add_prefix("ticket")] = typed_secrets.keep(typed)  # type: ignore[index]
            self[self.secret].help_text = _("What you typed is kept. Leave this empty to use it again.")

    def _recall_typed_secret(self) -> None:
        ticket = self.data.get(self.add_prefix("ticket"))
        if ticket and not self.data.get(self.add_prefix(self.secret)):
            recalled = typed_secrets.fetch(ticket[:64])
            self.data[self.add_prefix(self.secret)] = recalled  # type: ignore[index]
            if not recalled:
                # Otherwise the saved secret would silently take its place.
                self.fields[self.secret].required = True
                self.fields[self.secret].error_messages["required"] = _("Type it again: it was not kept.")


class SiteForm(SettingsForm):
    url = text_field(
        _("Public address"),
        _(
            "Optional. It puts links in messages. Give an https address only once a proxy serves it, "
            "because every visitor will be sent there. You can always change it back here, from a browser "
            "on the computer that runs partyhost."
        ),
    )
    operator = text_field(_("Who runs this site"), _("Named on the privacy and text-terms pages."))
    contact = text_field(_("How guests can reach you"), _("An email address or phone number. It is public."))
    names = {"url": "PARTYHOST_URL", "operator": "PARTYHOST_OPERATOR", "contact": "PARTYHOST_CONTACT"}

    @property
    def needs_restart(self) -> bool:
        return bool(self.initial["url"] != settings.ENVIRONMENT.get("PARTYHOST_URL"))

    def clean_url(self) -> str:
        try:
            address = public_address(self.cleaned_data["url"])
        except ImproperlyConfigured as error:
            raise forms.ValidationError(str(error)) from None
        return address.geturl() if address else ""


class TwilioForm(SettingsForm):
    sid = text_field(_("Account SID"), _("From Twilio's console."), required=True, validators=[_sid("AC")])
    token = secret_field(_("Auth token"))
    number = text_field(_("Your Twilio number"), _("With its country code, such as +1 202 555 0100."))
    service = text_field(
        _("Messaging Service SID"), _("Only if you send through one."), validators=[_sid("MG")]
    )
    countries = text_field(
        _("Countries that may be texted"), _("Such as US, CA. Empty means your number's own.")
    )
    daily = forms.IntegerField(
        label=_("Most segments a day"),
        help_text=filled_later(_("For all parties together. Empty means %d."), config.DEFAULT_DAILY_SEGMENTS),
        min_value=0,
        max_value=10**9,
        required=False,
    )
    secret = "token"
    outlive_erasing = ("countries", "daily")
    check = staticmethod(check_twilio)
    names = {
        "sid": "TWILIO_ACCOUNT_SID",
        "token": "TWILIO_AUTH_TOKEN",
        "number": "TWILIO_FROM_NUMBER",
        "service": "TWILIO_MESSAGING_SERVICE_SID",
        "countries": "PARTYHOST_SMS_COUNTRIES",
        "daily": "PARTYHOST_DAILY_SEGMENTS",
    }

    def clean_token(self) -> str:
        if not self.cleaned_data["token"] and not self.stored_secret():
            raise forms.ValidationError(_("Copy the auth token from Twilio's console."))
        return str(self.cleaned_data["token"])

    def clean_number(self) -> str:
        typed: str = self.cleaned_data["number"]
        if not typed or re.fullmatch(r"[0-9]{5,6}", typed) or self.fields["number"].disabled:
            return typed
        try:
            return read_phone(typed, "US")
        except Problem as problem:
            raise forms.ValidationError(str(problem)) from None

    def clean_countries(self) -> str:
        codes = re.findall(r"[^\s,;]+", self.cleaned_data["countries"].upper())
        if wrong := [code for code in codes if not is_region(code)]:
            raise forms.ValidationError(_("%s is not a country code such as US or GB.") % wrong[0])
        return ",".join(codes)

    def clean(self) -> None:
        if self.cleaned_data.get("number") == self.cleaned_data.get("service") == "":
            self.add_error("number", _("Give a number or a Messaging Service to send from."))
