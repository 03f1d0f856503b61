"""The notice on a party's page. It is stored in every language, since any of its hosts may read it."""

from collections.abc import Callable

from django.utils import translation

from partyhost.languages import ENGLISH, LANGUAGES
from partyhost.parties.models import Party

LONGEST = 300


def post(party: Party, word: Callable[[], str]) -> None:
    """`word` is called once in each language, and returns the notice."""
    worded = {code: translation.override(code)(word)()[:LONGEST] for code in LANGUAGES}
    _store(party, worded[ENGLISH.code], worded)


def withdraw(party: Party, word: Callable[[], str]) -> None:
    """Clears the notice if it is the one that `word` gives, and leaves any that has replaced it."""
    if party.notice == translation.override(ENGLISH.code)(word)()[:LONGEST]:
        clear(party)


def clear(party: Party) -> None:
    _store(party, "", {})


def _store(party: Party, notice: str, by_language: dict[str, str]) -> None:
    party.notice, party.notice_by_language = notice, by_language
    party.save(update_fields=["notice", "notice_by_language"])
