import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from partyhost.parties.parsing.phones import read_phone, show_phone
from partyhost.parties.problems import Problem


@pytest.mark.parametrize(
    "text",
    [
        "(202) 555-0143",
        "202.555.0143",
        "1 202 555 0143",
        "2025550143.0",
        "2,025,550,143.00",
        "2.025550143E+09",
        "'+12025550143",
        '="2025550143"',
        "\u202a+1 (202) 555\u20110143\u202c",
        "202\u202f555\u200e\ufe0d0143",
        "２０２－５５５－０１４３",
        "202-555-0143 (cell)",
        "Mobile: 202-555-0143",
        "tel:+1-202-555-0143;ext=102",
    ],
)
def test_a_number_is_read_however_it_is_dressed(text):
    assert read_phone(text, "US") == "+12025550143"


@pytest.mark.parametrize(
    "text", ["0171/3920012", "1713920012.0", "1713920012,0", "491713920012", "+49 (0)171 3920012"]
)
def test_a_spreadsheet_does_not_turn_a_german_mobile_into_another_valid_number(text):
    assert read_phone(text, "DE") == "+491713920012"


@pytest.mark.parametrize(
    ("text", "region", "cause"),
    [
        ("2.02556E+09", "US", "last digits are lost"),
        ("2.025560000E+09", "US", "last digits are lost"),
        ("555-0105", "US", "area code"),
        ("202555010", "US", "too few digits"),
        ("+1 202 555 01433", "US", "too many digits"),
        ("202-555-O143", "US", "not a phone number"),
        ("447400123456", "US", r"If it is \+44 7400 123456"),
        ("447400123456", "DE", r"If it is \+44 7400 123456"),
        ("07400 123456", "US", "country code"),
        ("202-555-0101 / 202-555-0102", "US", "more than one"),
        ("", "US", "not a phone number"),
    ],
)
def test_a_damaged_number_is_refused_with_its_cause(text, region, cause):
    with pytest.raises(Problem, match=cause):
        read_phone(text, region)


def test_only_a_foreign_number_is_shown_with_its_country_code():
    assert show_phone("+12025550143", "US") == "(202) 555-0143"
    assert show_phone("+12025550143", "DE") == "+1 202-555-0143"


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.text() | st.text("0123456789+-() .,Ex#'"), st.sampled_from(["US", "DE", "KR"]))
def test_any_text_gives_a_number_or_a_problem(text, region):
    try:
        number = read_phone(text, region)
    except Problem:
        return
    assert re.fullmatch(r"\+[0-9]{6,19}", number)
