import re
from pathlib import Path

from django.contrib.staticfiles import finders

from games.attic.cards import pack_for
from games.deck.cards import PACK
from partyhost.conversation.games.attic.art import attic_card
from partyhost.conversation.games.deck.art import playing_card
from partyhost.web.templatetags import art


def test_every_card_looks_different_and_uses_only_shapes_that_exist():
    drawings = [playing_card(card) for card in {*PACK, ""}] + [attic_card(c) for c in pack_for(12)]
    shapes = set(re.findall(r'id="(\w+)"', Path(finders.find("partyhost/art.svg")).read_text()))
    assert len(set(drawings)) == 54 + 60
    assert set(re.findall(r"art\.svg#(\w+)", "".join(drawings))) <= shapes


def test_a_number_card_has_that_many_pips_and_two_in_its_corners():
    assert [playing_card(f"{n}H").count("#H") - 2 for n in range(2, 11)] == list(range(2, 11))


def test_words_on_a_picture_stay_text():
    assert "<b>" not in attic_card("red 7", "<b>", '"><b>') + art.qr_code("https://a.example/<b>", "<b>")


def test_a_long_sheet_of_codes_skips_the_search_for_the_best_mask():
    links = [f"https://a.example/g/{n}/" for n in range(8)]
    assert all(art.qr_code(link, "") == art.qr_code(link, "", among=100) for link in links)
    assert any(art.qr_code(link, "") != art.qr_code(link, "", among=101) for link in links)
