import pytest

from partyhost.parties.parsing.links import read_link, take_link
from partyhost.parties.problems import Problem


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("www.shop.example", "https://www.shop.example"),
        ("shop.example/Teapot", "https://shop.example/Teapot"),
        ("<Http://shop.example/a?b=1>", "http://shop.example/a?b=1"),
    ],
)
def test_a_web_address_becomes_a_link(text, link):
    assert read_link(text) == link


@pytest.mark.parametrize(
    "text", ["javascript:alert(1)", "ftp://shop.example/x", "teapot", "https://shop.example@else.example/"]
)
def test_anything_else_is_refused(text):
    with pytest.raises(Problem, match="link"):
        read_link(text)


def test_a_link_is_taken_without_the_punctuation_around_it():
    assert take_link("teapot (https://shop.example/x).") == ("teapot", "https://shop.example/x")
