"""The names that one browser took at the join link, and those that it gave up, kept in cookies."""

from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from partyhost.languages import LANGUAGES
from partyhost.parties.copies import rematch_token
from partyhost.parties.models import Guest, Party

REMEMBERED_SECONDS = 90 * 24 * 3600
MOST_NAMES = 30
UNCHANGED = "-"


class Taken(NamedTuple):
    token: str
    rsvp_before: str  # put back if the name was tapped by mistake
    gift_before: str = "gift"  # "none" if any gift that they have now was entered on this phone
    language_before: str = UNCHANGED

    @classmethod
    def read(cls, packed: str) -> "Taken":
        token, rsvp, gift, language, *_rest = [*packed.split(":"), *[UNCHANGED] * 3]
        rsvp = rsvp if rsvp in Guest.Rsvp.values else Guest.Rsvp.IN.value
        language = language if language in ("", *LANGUAGES) else UNCHANGED
        return cls(token, rsvp, "none" if gift == "none" else "gift", language)

    def __str__(self) -> str:
        return ":".join(self)


def names(request: HttpRequest, party: Party) -> dict[Guest, Taken]:
    if not (taken := {each.token: each for each in _taken(request, party)}):
        return {}
    listed = party.guests.filter(token__in=taken, erased_at=None, claimed_at__isnull=False)
    return {guest: taken[guest.token] for guest in listed}


def remember(response: HttpResponse, party: Party, taken: list[Taken]) -> HttpResponse:
    response.delete_cookie(_earlier_cookie(party), path="/j/")
    return _keep(response, _cookie(party), "|".join(map(str, taken[-MOST_NAMES:])))


def found_a_gift(request: HttpRequest, guest: Guest) -> bool:
    """Whether this browser took their name with a tap, and a gift had been entered for them by then."""
    taken = names(request, guest.party).get(guest)
    return bool(taken and taken.gift_before != "none")


def gave_up(request: HttpRequest, guest: Guest) -> bool:
    """Whether this browser said that it is not this guest. Their link then asks first, but only here."""
    return bool(request.COOKIES.get(_given_up_cookie(guest)))


def give_up(response: HttpResponse, guest: Guest) -> HttpResponse:
    return _keep(response, _given_up_cookie(guest), "1")


def take_back(response: HttpResponse, guest: Guest) -> HttpResponse:
    response.delete_cookie(_given_up_cookie(guest))
    return response


def _taken(request: HttpRequest, party: Party) -> list[Taken]:
    """Whoever shared a phone in one game shares it in the rematch, until its names are changed there."""
    if _cookie(party) not in request.COOKIES and party.rematch_of:
        return [
            Taken(rematch_token(each.token), Guest.Rsvp.IN.value)
            for each in _taken(request, party.rematch_of)
        ]
    packed = request.COOKIES.get(_cookie(party)) or request.COOKIES.get(_earlier_cookie(party))
    return list(map(Taken.read, packed.split("|")[-MOST_NAMES:])) if packed else []


def _keep(response: HttpResponse, name: str, value: str) -> HttpResponse:
    response.set_cookie(
        name,
        value,
        max_age=REMEMBERED_SECONDS,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def _given_up_cookie(guest: Guest) -> str:
    return f"not_guest_{guest.pk}"


def _cookie(party: Party) -> str:
    return f"guests_{party.pk}"


def _earlier_cookie(party: Party) -> str:
    """Release 0.1.0 kept one bare token in this."""
    return f"guest_{party.pk}"
