from datetime import date, datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from django.utils import translation

from partyhost.conversation.games.rows import sample
from partyhost.conversation.wording.nicknames import nickname
from partyhost.languages import ENGLISH, LANGUAGES, formats, taught
from partyhost.parties.countries import country_name
from partyhost.parties.hours import show_time
from partyhost.parties.parsing.prices import read_price

EVENING = datetime(2026, 12, 20, 1, tzinfo=ZoneInfo("UTC"))


@pytest.mark.parametrize(
    ("code", "items", "style", "words"),
    [
        ("en", "Ann Ben Cleo", "standard", "Ann, Ben and Cleo"),
        ("en", "Ann Ben", "or", "Ann or Ben"),
        ("es", "Ana Luis Eva", "standard", "Ana, Luis y Eva"),
        ("es", "Ana Inés", "standard", "Ana e Inés"),
        ("es", "Ana Hilda", "standard", "Ana e Hilda"),
        ("es", "agua hielo", "standard", "agua y hielo"),
        ("es", "Ana Óscar", "or", "Ana u Óscar"),
        ("ko", "민수 Ben 지아", "standard", "민수, Ben, 지아"),
        ("ko", "민수", "standard", "민수"),
        ("ko", "", "standard", ""),
    ],
)
def test_lists(code, items, style, words):
    with translation.override(code):
        assert formats.listed(items.split(), style) == words


@pytest.mark.parametrize(
    ("code", "zone", "words"),
    [
        ("en", "America/Chicago", "Sat Dec 19, 7:00 PM CST"),
        ("en", "Europe/Madrid", "Sun Dec 20, 2:00 AM CET"),
        ("es", "America/Chicago", "sáb 19 dic, 7:00 p.m. CST"),
        ("es", "Europe/Madrid", "dom 20 dic, 2:00 CET"),
        ("ko", "America/Chicago", "12월 19일(토) 오후 7:00 CST"),
    ],
)
def test_a_moment(code, zone, words):
    with translation.override(code):
        assert show_time(EVENING, ZoneInfo(zone)) == words


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_every_language_has_every_kind_of_date(language):
    assert language.style.dates.keys() == ENGLISH.style.dates.keys()
    assert all(pattern.endswith("{time}") for pattern in language.style.dates.values() if "{" in pattern)


@pytest.mark.parametrize(
    ("code", "currency", "region", "amount", "words"),
    [
        ("en", "EUR", "ES", "1250.50", "€1,250.50"),
        ("es", "USD", "US", "1250.50", "$1,250.50"),
        ("es", "MXN", "MX", "300", "$300"),
        ("es", "USD", "MX", "25", "USD 25"),
        ("es", "EUR", "ES", "18.50", "18,50 €"),
        ("es", "GBP", "GB", "18.50", "£18.50"),
        ("ko", "USD", "US", "25", "$25"),
        ("ko", "USD", "KR", "25", "US$25"),
        ("ko", "KRW", "KR", "30000", "30,000원"),
    ],
)
def test_money_reads_back_as_it_is_shown(code, currency, region, amount, words):
    with translation.override(code):
        assert formats.show_price(Decimal(amount), currency, region) == words
    assert read_price(words, currency, region) == Decimal(amount)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", ["1 hour, 30 minutes", "December 30", "22nd", "Germany", "OPEN 3"]),
        ("es", ["1 hora, 30 minutos", "30 de diciembre", "22do", "Alemania", "ABRIR 3"]),
        ("ko", ["1시간, 30분", "12월 30일", "22위", "독일", "열기 3"]),
    ],
)
def test_the_rest(code, words):
    with translation.override(code):
        length, day = formats.show_length(timedelta(minutes=90)), formats.show_date(date(2026, 12, 30), "day")
        assert [length, day, formats.place(22), country_name("DE"), taught("OPEN 3")] == words


@pytest.mark.parametrize("code", LANGUAGES)
def test_lists_in_the_catalogue_keep_their_length(code):
    with translation.override(code):
        names, cast = {nickname(number) for number in range(1, 101)}, sample.cast()
    assert [len(names), len(cast.players), len(cast.gifts)] == [100, 6, 6]
    assert all(name == name.strip() for name in (*names, *cast.players, *cast.gifts))
