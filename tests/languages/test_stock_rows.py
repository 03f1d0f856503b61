"""Our rows reach each reader in their language, and a host's as she wrote them."""

import msgspec
import pytest
from django.urls import reverse
from django.utils import translation

from games.cards.stock import MISCHIEF
from partyhost.conversation.games.rows.stock import text_of
from partyhost.parties import planning
from tests.support.made_up import masked
from tests.support.pages import make_host, signed_in
from tests.web.decks.test_editor import press, stored, texts

pytestmark = pytest.mark.usefixtures("masking")


def test_only_an_untouched_row_is_translated():
    row = MISCHIEF[0]
    with translation.override("ko"):
        assert text_of(row) == text_of(msgspec.structs.replace(row, count=9)) == masked(row.text)
        assert text_of(msgspec.structs.replace(row, do=("lock",))) == row.text
        assert text_of(msgspec.structs.replace(row, text="Saved.")) == "Saved."


def test_the_editor_shows_ours_in_her_language_and_stores_them_as_ours(db):
    host = make_host()
    party, client = planning.create_party(host, name="Yule", game="cards"), signed_in(host)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "ko"
    page = client.get(reverse("deck_edit", args=[party.pk, "cards"]))
    assert texts(page) == [masked(row.text) for row in MISCHIEF]
    press(page, masked("Save"), {"text-0": "노래 한 곡!"})
    assert [row["text"] for row in stored(party)] == ["노래 한 곡!", *(row.text for row in MISCHIEF[1:])]
