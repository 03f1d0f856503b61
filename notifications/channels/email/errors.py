"""Why a mail did not arrive, in words for a host."""

from django.utils.translation import gettext_lazy

_WORDS = {
    "bad_mailbox": gettext_lazy("That email address does not exist. Check it with them."),
    "bounced": gettext_lazy("Their mail server refused it. Check the address, or use their page."),
    "mail_login": gettext_lazy(
        "The mail server refused our password. The operator should check EMAIL_URL; "
        "Gmail needs an app password."
    ),
    "mail_refused": gettext_lazy(
        "Our mail server would not send it. The operator should check EMAIL_URL and DEFAULT_FROM_EMAIL."
    ),
}


def explain(error_code: str) -> str:
    return str(_WORDS.get(error_code, ""))
