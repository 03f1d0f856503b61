"""Which country a guest lives in. Nobody is asked, so it is worked out from what we hold."""

import re
import unicodedata
from functools import cache

import phonenumbers
from babel import Locale
from babel.core import get_global

from partyhost.languages import formats
from partyhost.parties.models import Guest
from partyhost.parties.parsing.phones import is_region

# The languages in which an address may name its country.
_LANGUAGES = ("en", "es", "de", "fr", "it", "nl", "pt", "ko", "ja")
# What people write that is not among Babel's names. The longest name wins, so "New Mexico" is not Mexico.
_OTHER_NAMES = {
    "US": "us, u s, usa, u s a, united states of america, ee uu, new mexico, new jersey",
    "GB": "uk, u k, great britain, england, scotland, wales, northern ireland",
    "AU": "new south wales",
    "NZ": "nz, aotearoa",
    "KR": "korea, republic of korea",
    "AE": "uae",
    "CZ": "czech republic",
    "HK": "hong kong",
    "TR": "turkey",
}
_ALSO_A_STATE = "GE"  # An address that ends in Georgia is more likely in the US.
_LONGEST_NAME = 6  # words


def country_of(guest: Guest) -> str:
    """An ISO code such as "US": by their address, else their time zone, else their phone, else the party's.

    It makes no query for a guest from `guests.of`.
    """
    zone = guest.timezone or (guest.household.timezone if guest.household else "")
    otherwise = country_of_zone(zone) or _country_of_phone(guest.spoken_for_by.phone) or guest.party.region
    named = country_named_in(guest.home_address)
    return named if named and named != _ALSO_A_STATE else otherwise


def country_name(code: str) -> str:
    """Such as "United Kingdom"."""
    return str(formats.locale().territories.get(code, code))


def country_named_in(address: str) -> str:
    """The country with which an address ends, before any postcode, or ""."""
    words = _words(address)
    while words and any(map(str.isdigit, words[-1])):
        words.pop()
    endings = (" ".join(words[-count:]) for count in range(_LONGEST_NAME, 0, -1))
    return next((_names()[ending] for ending in endings if ending in _names()), "")


def country_of_zone(zone: str) -> str:
    """Empty for a time zone that belongs to no one country, such as UTC."""
    territories = get_global("zone_territories")
    code = territories.get(zone) or territories.get(get_global("zone_aliases").get(zone, ""), "")
    return str(code) if is_region(code) else ""


def _country_of_phone(e164: str) -> str:
    try:
        code = phonenumbers.region_code_for_number(phonenumbers.parse(e164)) or ""
    except phonenumbers.NumberParseException:
        return ""
    return code if is_region(code) else ""


@cache
def _names() -> dict[str, str]:
    named = [pair for language in _LANGUAGES for pair in Locale(language).territories.items()]
    named += [(code, name) for code, names in _OTHER_NAMES.items() for name in names.split(", ")]
    return {" ".join(_words(name)): code for code, name in named if is_region(code)}


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("&", " and "))
    return re.findall(r"\w+", "".join(letter for letter in letters if not unicodedata.combining(letter)))
