"""Why a message was set aside. It is stored in English, and worded for whoever looks."""

from django.utils.translation import gettext, gettext_noop

KEPT_FAILING = gettext_noop("Handling it kept failing with %s.")
UNREADABLE = gettext_noop("It could not be read (%s).")
TOO_LARGE = gettext_noop("It is over %s MB.")


def explain(reason: str) -> str:
    for words in (KEPT_FAILING, UNREADABLE, TOO_LARGE):
        start, end = words.split("%s")
        if reason.startswith(start) and reason.endswith(end):
            detail = reason.removeprefix(start).removesuffix(end)
            return gettext(words) % (detail and gettext(detail))
    return reason and gettext(reason)
