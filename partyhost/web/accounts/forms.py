from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, SetPasswordForm
from django.contrib.auth.models import User
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from partyhost.parties.parsing import text

PASSWORD_HELP = _("At least 8 characters. A few words that you will remember make a good one.")


def host_with(email: str) -> User | None:
    """A host's user name is their email in lower case, unless `createsuperuser` made them."""
    return User.objects.filter(Q(username=email.lower()) | Q(email__iexact=email)).order_by("pk").first()


class SignInForm(AuthenticationForm):
    username = forms.CharField(
        label=_("Email"), widget=forms.EmailInput({"autocomplete": "username", "autofocus": True})
    )
    error_messages = AuthenticationForm.error_messages | {
        "invalid_login": _("That email and password do not match. Check both and try again.")
    }

    def clean_username(self) -> str:
        # One spelling for each account, or the limit on wrong passwords could be dodged by changing case.
        typed: str = self.cleaned_data["username"]
        host = host_with(typed)
        return host.username if host else typed.lower()


class NewHostForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"),
        max_length=60,
        help_text=_("As your guests know you."),
        widget=forms.TextInput({"autocomplete": "name"}),
    )
    email = forms.EmailField(
        label=_("Email"), max_length=150, widget=forms.EmailInput({"autocomplete": "username"})
    )
    password = forms.CharField(
        label=_("Choose a password"),
        strip=False,
        help_text=PASSWORD_HELP,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        if host_with(email):
            raise forms.ValidationError(_("That email already has an account. Sign in to use this link."))
        return email

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        password_validation.validate_password(password, self._unsaved_host())
        return password

    def new_host(self) -> User:
        host = self._unsaved_host()
        host.set_password(self.cleaned_data["password"])
        return host

    def _unsaved_host(self) -> User:
        email, name = self.cleaned_data.get("email", ""), self.cleaned_data.get("name", "")
        return User(username=email, email=email, first_name=text.tidy(name))


class ForgottenForm(forms.Form):
    email = forms.EmailField(label=_("Email"), widget=forms.EmailInput({"autocomplete": "username"}))


class _PlainPasswordHelp(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].help_text = ""
        self.fields["new_password2"].label = _("New password again")


class ChangePasswordForm(_PlainPasswordHelp, PasswordChangeForm):
    # Django's own field takes the focus, which on a phone opens the keyboard over the sign-out button.
    old_password = forms.CharField(
        label=_("Old password"), strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )


class ResetPasswordForm(_PlainPasswordHelp, SetPasswordForm):  # type: ignore[type-arg]
    pass
