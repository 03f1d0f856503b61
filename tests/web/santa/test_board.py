from datetime import timedelta
from unittest.mock import patch

import pytest

from partyhost.conversation.santa import drawing, stand_ins
from partyhost.web.santa import board
from tests.web.playing import change, guest, soup, texts
from tests.web.santa.draws import NAMES, draw, plan, press, stranger


def shown(party, query=""):
    return stranger().get(f"/b/{party.board_token}/{query}")


def test_it_goes_from_a_lobby_to_counts_to_thanks(db):
    party = plan()
    assert texts(shown(party), "#expected li") == list(NAMES)
    press(draw(party), "Ann", "I have bought it")
    press(party, "Ben", "I have seen it")
    assert texts(shown(party), ".tallies li") == [
        "2 of 5 have seen their match",
        "1 of 5 have found a gift",
        "0 of 5 have their gift",
    ]
    assert texts(shown(change(party, drawing.end_unrevealed)), "#thanks h2") == ["Thank you, Santas!"]


def test_the_reveal_follows_each_chain_and_names_a_stand_in(db):
    party = draw(plan(), ["Ann", "Cleo", "Dev"], ["Ben", "Elsa"])
    assert [(link.recipient, link.santa, link.ends_chain) for link in board.chain(party)] == [
        ("Ann", "Dev", False),
        ("Dev", "Cleo", False),
        ("Cleo", "Ann", True),
        ("Ben", "Elsa", False),
        ("Elsa", "Ben", True),
    ]
    change(party, stand_ins.ask, guest(party, "Dev"))
    press(party, "Elsa", "I will stand in")
    listed = texts(shown(change(party, drawing.reveal)), ".chain li")
    assert listed == ["Ann from Dev", "Ben from Elsa", "Cleo from Ann", "Dev from Elsa", "Elsa from Ben"]


@pytest.mark.parametrize("count", [3, 12, 40, 74, 75, 1000])
def test_every_name_is_out_before_the_texts_leave(count):
    links = [board.Link(f"R{n}", f"S{n}", False) for n in range(count)]
    with patch.object(board, "chain", lambda party: links):
        show = board.show_of(None)
    each = show.drumroll_ms + show.stay_ms
    assert [link for step in show.steps for link in step] == links
    assert (7000 if count <= 40 else 4000) <= each <= 8000
    assert timedelta(milliseconds=board.OPENING + each * len(show.steps)) <= drawing.show_length(count)


def test_without_scripts_each_reload_shows_the_name_that_is_due(room):
    party = change(draw(plan()), drawing.reveal)
    assert texts(shown(party), "noscript .who") == ["Elsa!"]
    room.traveller.shift(timedelta(seconds=10))
    assert texts(shown(party), "noscript .who") == ["Dev!"]
    skipped = shown(party, soup(shown(party)).select_one("noscript a")["href"])
    assert texts(skipped, "noscript .who") == []
    assert texts(shown(party, soup(skipped).select_one("noscript a")["href"]), "noscript .who") == ["Elsa!"]
