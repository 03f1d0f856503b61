import pytest

from partyhost.parties.parsing.emails import read_email
from partyhost.parties.problems import Problem


@pytest.mark.parametrize(
    "text",
    [" Ann@Example.com ", "mailto:ann@example.com", "Ann <ann@example.com>", "ann＠example.com\u200b."],
)
def test_an_address_is_read_bare_and_in_lower_case(text):
    assert read_email(text) == "ann@example.com"


@pytest.mark.parametrize(
    "text",
    ["", "ann@example", "ann@localhost", "ann lee@example.com", "a@example.com\nBcc: b@example.com"],
)
def test_a_bad_address_is_refused(text):
    with pytest.raises(Problem, match="email address"):
        read_email(text)
