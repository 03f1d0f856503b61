"""What follows a plain keyword is kept as it was typed, and is never checked."""

import pytest

from .questions import wordings
from .situations import changes, read


@pytest.mark.parametrize("keyword", ["GIFT", "gift:", "Ann: GIFT"])
@pytest.mark.parametrize(
    "name",
    wordings("""
        Catch-22 | #1 Dad mug | 50% cocoa | 12" pizza stone | Chanel No. 5 | Oxford comma mug
        thé à la menthe
        socks, red | 머그컵 세트 | 🧦 | I LOVE NY SHIRT | Ready Player One | 3 way lamp | No. 5 perfume | $18
        Ann Taylor scarf | Do Not Text Me mug | https://shop.example/a_(b) | teapot, 18 | Tasse 18,50 €
    """),
)
def test_a_gift(keyword, name):
    assert changes(f"{keyword} {name}", "invited") == f"gift {name}"


@pytest.mark.parametrize("when", ["asked address", "all set"])
@pytest.mark.parametrize(
    "address",
    wordings("""
        1 Elm St⏎Ann Arbor⏎MI 48104 | 12 Will Rogers Dr, Tulsa OK 74101 | 2 Old Rd, New Hope PA 18938
        Im Winkel 4, 50667 Köln | 2 High St, Nice, France | Acme Corp, Attn Ann, 500 Main St, Dover
        H.No 12, Sector 15, Gurgaon 122001, India | 1 Elm St, Dover DE 19901, gate code 1234
    """),
)
def test_an_address(when, address):
    assert [(said.rest, said.sure) for said in read(f"ADDRESS {address}", when)] == [(address, True)]


@pytest.mark.parametrize(
    "address",
    ["9 Hope St, Providence RI 02906", "1 Elm St, Ann Arbor MI 48104", "2 Old Rd, New Hope PA 18938"],
)
def test_such_names_need_no_keyword_either(address):
    assert changes(address, "asked address") == f"address {address}"


@pytest.mark.parametrize(
    ("text", "changed"),
    [
        ("SENT UPS 1Z999AA10123456784", "sent UPS 1Z999AA10123456784"),
        ("SENT tracking #123456", "sent 123456"),
        (f"SENT {'9' * 60}.", f"sent {'9' * 60}"),
        ("sent it, call me on 3025550100", "sent"),
        ("I sent it. Receipt https://shop.example/orders/55", "sent"),
        ("GOT 감사합니다", "got 감사합니다"),
        ("GOT ❤️", "got ❤️"),
        ("GOT thanks, my 10 year old loves it", "got thanks, my 10 year old loves it"),
        ("GOT thanks, mine only cost 8", "got thanks"),
        ("it came, thanks! Between us, it's pretty ugly", "got thanks!"),
        ("GOT nothing yet", ""),
        ("GOT your message", ""),
        ("Leave it with the neighbour in flat 3", ""),
    ],
)
def test_a_parcel(text, changed):
    assert changes(text, "on its way") == changed


@pytest.mark.parametrize("text", ["ERASE FOR GOOD?", "ERASE FOR GOOD. Please call me", "No! ERASE FOR GOOD"])
def test_erasing_needs_its_words_alone(text):
    assert "for good" not in [said.rest for said in read(text, "all set")]


@pytest.mark.parametrize(
    ("when", "text", "changed"),
    [
        ("on its way", "Glad it's been SENT, thanks", ""),
        ("asked gift", "GIFT to follow, still looking", ""),
        ("asked address", "Have it SENT to 9 Bay Rd, Tampa FL 33606", "address 9 Bay Rd, Tampa FL 33606?"),
        (
            "asked address",
            "address: 9 Bay Rd, Tampa FL 33606 and the teapot was $20",
            "gift $20; address 9 Bay Rd, Tampa FL 33606",
        ),
    ],
)
def test_a_keyword_among_talk_takes_only_what_is_its_own(when, text, changed):
    assert changes(text, when) == changed
