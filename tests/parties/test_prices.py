from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from notifications.segments import is_gsm
from partyhost.languages.formats import show_price
from partyhost.parties.parsing import currencies, prices
from partyhost.parties.parsing.prices import AmbiguousPrice, GiftText, read_gift_text, read_price
from partyhost.parties.problems import Problem


@pytest.mark.parametrize(
    ("text", "region", "amount"),
    [
        ("$25", "US", "25"),
        ("25 dollars", "US", "25"),
        ("about $25 USD", "US", "25"),
        ("２５", "US", "25"),
        ("1,000", "US", "1000"),
        ("1.234,50", "US", "1234.50"),
        ("$.50", "US", "0.50"),
        ("99c", "US", "0.99"),
        ("$25", "CA", "25"),
        ("20,50 €", "DE", "20.50"),
        ("1.000", "DE", "1000"),
        ("20€50", "FR", "20.50"),
        ("1\u202f000 kr", "SE", "1000"),
        ("1'000", "CH", "1000"),
        ("Fr. 20.–", "CH", "20"),
        ("₩30,000", "KR", "30000"),
        ("3만원", "KR", "30000"),
        ("30불", "US", "30"),
        ("Rs.1,00,000", "IN", "100000"),
        ("1.250", "KW", "1.25"),
    ],
)
def test_an_amount_is_read_as_it_is_written_there(text, region, amount):
    assert read_price(text, currencies.currency_for(region), region) == Decimal(amount)


@pytest.mark.parametrize(("text", "region"), [("1.000", "US"), ("1,000", "DE"), ("1,000", "KW")])
def test_an_amount_with_two_readings_offers_both(text, region):
    with pytest.raises(AmbiguousPrice) as raised:
        read_price(text, currencies.currency_for(region), region)
    assert raised.value.readings == (1, 1000)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("€5", "another currency"),
        ("CA$5", "another currency"),
        ("5 euros", "another currency"),
        ("$-5", "negative"),
        ("9" * 30, "too large"),
        ("18.555", "too many decimals"),
        ("1e5", "not a price"),
        ("NaN", "not a price"),
        ("20-25", "not a price"),
        ("1,2,3", "not a price"),
    ],
)
def test_a_bad_amount_is_refused_with_its_cause(text, cause):
    with pytest.raises(Problem, match=cause):
        read_price(text, "USD", "US")


@pytest.mark.parametrize(
    ("amount", "currency", "shown"),
    [("25.000", "USD", "$25"), ("18.5", "USD", "$18.50"), ("30000", "KRW", "KRW 30,000")],
)
def test_a_price_is_shown_without_needless_cents(amount, currency, shown):
    assert show_price(Decimal(amount), currency) == shown


def test_every_currency_is_shown_in_gsm_and_can_be_read_back():
    for code, _label in currencies.currency_choices():
        shown = show_price(Decimal(25), code)
        assert is_gsm(shown)
        assert read_price(shown, code, "US") == 25


def test_only_money_in_use_is_a_currency():
    assert [currencies.is_currency(code) for code in ("EUR", "DEM", "eur")] == [True, False, False]


@pytest.mark.parametrize(
    ("least", "most", "words"),
    [(None, 25, "up to $25"), (10, 25, "$10 to $25"), (10, None, "at least $10"), (None, None, "")],
)
def test_a_limit_is_put_in_words(least, most, words):
    assert prices.describe_limit(least and Decimal(least), most and Decimal(most), "USD") == words


@pytest.mark.parametrize(
    ("text", "name", "price", "link"),
    [
        ("Brass teapot $18", "Brass teapot", "18", ""),
        ("teapot, 18.50 https://shop.example/x", "teapot", "18.50", "https://shop.example/x"),
        ("teapot - 18", "teapot", "18", ""),
        ("teapot ($18)", "teapot", "18", ""),
        ("mug for 5 bucks", "mug", "5", ""),
        ("$18, teapot", "teapot", "18", ""),
        ("TV $1,000", "TV", "1000", ""),
        ("Lego 10281 $18", "Lego 10281", "18", ""),
        ("Set of 2 100 dollars", "Set of 2", "100", ""),
        ("$18", "", "18", ""),
        ("18", "", "18", ""),
        ("www.shop.example/x", "", None, "https://www.shop.example/x"),
    ],
)
def test_a_gift_text_is_split_into_name_price_and_link(text, name, price, link):
    assert read_gift_text(text, "USD", "US") == GiftText(name, price and Decimal(price), link)


@pytest.mark.parametrize(
    "name", ["Lego set 10281", "1000 piece puzzle", "$20 Starbucks card", "Cups for 2", "iPhone 5c"]
)
def test_a_number_in_a_gifts_name_stays_there(name):
    assert read_gift_text(name, "USD", "US") == GiftText(name, None, "")


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(st.text() | st.text("0123456789.,' -$€만c(", max_size=70), st.sampled_from(["US", "DE", "KR", "KW"]))
def test_any_text_gives_a_sound_price_or_a_problem(text, region):
    currency = currencies.currency_for(region)
    for read in (read_price, lambda *arguments: read_gift_text(*arguments).price or 0):
        try:
            amount = read(text, currency, region)
        except Problem:
            continue
        assert 0 <= amount <= prices.MAX_PRICE
