"""Every message is worded for whoever will read it, not for whoever set it off."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import ParamSpec, cast

from django.utils import translation
from django.utils.functional import Promise, lazy

from partyhost.languages import LANGUAGES
from partyhost.parties import host_contacts
from partyhost.parties.models import Guest, HostContact

Words = str | Promise
"""Lazy, from `gettext_lazy` or `later`, unless it was worded under `for_reader` or is a user's own text."""

Arguments = ParamSpec("Arguments")


def language_of(guest: Guest) -> str:
    """A carer reads for a child, and a shared phone has its owner's."""
    return guest.written_to_in


def for_reader(guest: Guest) -> AbstractContextManager[None]:
    return translation.override(language_of(guest))


def for_host(row: HostContact) -> AbstractContextManager[None]:
    return translation.override(host_contacts.language_at(row))


def later(word: Callable[Arguments, str], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Words:
    """Puts off the call until its reader is known."""
    return cast(Words, _call(word, *args, **kwargs))


def render(words: Words, guest: Guest) -> str:
    if isinstance(words, str):
        return words
    with for_reader(guest):
        return str(words)


def in_every_language(words: Words) -> list[str]:
    """To find them in a message, whose reader may have changed language since it was worded."""
    found = []
    for code in dict.fromkeys([translation.get_language(), *LANGUAGES]):
        with translation.override(code):
            found.append(str(words))
    return found


_call: Callable[..., object] = lazy(lambda word, *args, **kwargs: word(*args, **kwargs), str)
