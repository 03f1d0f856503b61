import pytest

from partyhost.parties.countries import country_name, country_of
from partyhost.parties.models import Guest, Household, Party

PARTY = Party(region="CA", timezone="Asia/Seoul")


@pytest.mark.parametrize(
    ("address", "code"),
    [
        ("9 High St, Leeds LS1 4AP, UK", "GB"),
        ("9 High St\nBelfast\nNorthern Ireland\nBT1 1AA", "GB"),
        ("4 Quay St, Galway, Ireland.", "IE"),
        ("12 George St Sydney NSW 2000 australia", "AU"),
        ("12 George St, Sydney, New South Wales 2000", "AU"),
        ("Hauptstr. 5, 10115 Berlin, Deutschland", "DE"),
        ("Calle 5 12, Puebla, México", "MX"),
        ("1 Elm St, Santa Fe, New Mexico 87501", "US"),
        ("1 Elm St, Trenton, New Jersey", "US"),
        ("1 Elm St, Dover DE 19901, U.S.A.", "US"),
        ("3 Hill Rd, Port of Spain, Trinidad and Tobago", "TT"),
        ("세종대로 110, 서울, 대한민국", "KR"),
    ],
)
def test_the_country_at_the_end_of_an_address_counts_most(address, code):
    guest = Guest(party=PARTY, address=address, timezone="Asia/Tokyo", phone="+33612345678")
    assert country_of(guest) == code


@pytest.mark.parametrize(
    "address",
    ["1 Elm St, Dover DE 19901", "5 France Ave, Peru, IN", "1 Peach St, Atlanta, Georgia 30301", "12", ""],
)
def test_a_state_or_a_street_is_no_country(address):
    assert country_of(Guest(party=PARTY, address=address, phone="+12025550101")) == "US"


def test_then_come_the_time_zone_the_phone_and_the_party():
    assert country_of(Guest(party=PARTY, timezone="Asia/Calcutta", phone="+33612345678")) == "IN"
    assert country_of(Guest(party=PARTY, timezone="UTC", phone="+33612345678")) == "FR"
    assert country_of(Guest(party=PARTY, email="ann@example.com")) == "CA"


def test_a_child_lives_where_their_household_does():
    home = Household(party=PARTY, carer=Guest(party=PARTY, phone="+61412345678"))
    child = Guest(party=PARTY, household=home)
    assert country_of(child) == "AU"
    home.timezone = "Pacific/Auckland"
    assert country_of(child) == "NZ"


def test_a_country_has_a_name():
    assert country_name("GB") == "United Kingdom"
