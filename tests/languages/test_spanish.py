"""What Spanish needs and English does not: a plural "you", articles, and accents in an ordered list."""

import pytest
from django.utils import translation

from notifications.models import Outgoing
from partyhost.conversation.games.deck.names import card_in_sentence, card_name
from partyhost.conversation.host import invitations
from partyhost.web.planning.party_form import _region_choices
from tests.support.room import texters


def test_guests_who_share_a_phone_are_invited_and_welcomed_together(room):
    listed = texters("Ana", "Beto", "Cleo")
    listed[1]["phone"] = listed[0]["phone"]
    room.load(listed, "classic", place="remote", language="es", host_name="Lupe")
    room.host(invitations.invite_everyone)
    room.start()
    shared, alone = (
        " ".join(Outgoing.objects.filter(contact__address=each["phone"]).values_list("body", flat=True))
        for each in listed[1:]
    )
    assert all(words in shared for words in ("les invita", "Consigan", "les ha incluido"))
    assert all(words in alone for words in ("te invita", "Consigue", "te ha incluido"))


@pytest.mark.parametrize(
    ("card", "name"),
    [("QH", "la reina de corazones"), ("AS", "el as de picas"), ("10D", "el 10 de diamantes")],
)
def test_a_card_in_a_sentence_has_its_article(card, name):
    assert card_in_sentence(card) == card_name(card)
    with translation.override("es"):
        assert card_in_sentence(card) == name


def test_an_accent_does_not_move_a_country_down_the_list():
    with translation.override("es"):
        codes = [code for code, _ in _region_choices()]
    assert codes.index("BE") < codes.index("BZ")
