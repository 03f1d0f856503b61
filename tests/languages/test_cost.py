"""Hangul and some accents cut a segment to 70 characters."""

import pytest
from django.urls import reverse
from django.utils import translation

from games.engine.types import Move
from notifications import segments
from notifications.models import Outgoing
from partyhost.conversation.host import erasure
from partyhost.conversation.host.forecast.outlook import Outlook
from partyhost.conversation.prompt import Option, Prompt
from partyhost.conversation.wording.layout import compose
from partyhost.languages import LANGUAGES
from partyhost.parties import seating
from partyhost.parties.models import Party
from tests.support.pages import make_host, signed_in
from tests.support.room import texters


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("¡Ánimo, Raúl! ¿Qué número, señor?", "¡Animo, Raul! ¿Qué numero, señor?"),
        ("Aquí: https://example.org/a", "Aqui: https://example.org/a"),
        # These would cost as much without.
        ("Aquí está 민수", "Aquí está 민수"),
        ("Aquí: https://example.org/tío", "Aquí: https://example.org/tío"),
    ],
)
def test_accents_are_dropped_only_where_that_saves(text, sent):
    assert (segments.as_sent(text, True), segments.as_sent(text, False)) == (sent, text)


@pytest.mark.parametrize(
    ("code", "label", "drops_accents", "most"),
    [
        ("en", "Raúl: Tetera", False, 2),
        ("es", "Raúl: Tetera", False, 4),
        ("es", "Raúl: Tetera", True, 2),
        ("es", "Pilar: Tetera", False, 2),
        ("ko", "민수: 주전자", False, 3),
    ],
)
def test_a_list_fills_the_segments_that_its_language_is_given(code, label, drops_accents, most):
    options = tuple(Option(Move("1", "swap", str(n)), str(n), label, n) for n in range(1, 40))
    with translation.override(code):
        page = compose(
            "", Prompt("swap", "?", options, "Reply", options[0].move), drops_accents=drops_accents
        )
    one_more = f"{page.text}\n{page.next_start + 1}) {label}"
    assert (segments.count(page.text, drops_accents), segments.count(one_more, drops_accents)) == (
        most,
        most + 1,
    )


def test_texts_leave_without_accents_and_are_charged_so_but_emails_keep_them(mail_room):
    room, listed = mail_room, [*texters("Raúl"), {"name": "María", "email": "m@example.org"}]
    room.load(listed, "classic", language="es", drops_accents=True)
    room.start()
    room.says("Raúl", "RULES")

    texts = room.to("Raúl")
    assert "Raul" in texts[0]
    assert all(map(segments.is_gsm, texts))
    room.party.topic.refresh_from_db()
    assert room.party.topic.segments_used == sum(map(segments.count, texts))
    assert "María" in room.to("María")[0]


def test_a_name_that_left_without_its_accent_is_still_erased(room):
    room.load(texters("Raúl", "Ben"), "classic", language="es", drops_accents=True)
    room.start()
    for name in ("Raúl", "Ben", "Raúl"):
        room.says(name, "OPEN" if room.party.tables.get().match.moves.count() < 2 else "KEEP", after=60)
    assert any("Raul" in text for text in room.to("Ben"))

    room.host(erasure.erase, room.guest("Raúl"))

    assert not Outgoing.objects.filter(body__regex="Ra[uú]l").exists()


def test_the_estimate_prices_each_guest_by_their_language(room):
    def cost(*codes, **settings):
        listed = [guest | {"language": code} for guest, code in zip(texters(*"ABCD"), codes, strict=True)]
        party = room.load(listed, **settings)
        return Outlook(party, seating.players(party)).estimate.segments

    spanish, korean, english = LANGUAGES["es"], LANGUAGES["ko"], cost(*["en"] * 4)
    assert cost(*["es"] * 4) == pytest.approx(english * spanish.cost, abs=2)
    assert cost(*["es"] * 4, drops_accents=True) == pytest.approx(
        english * spanish.cost_without_accents, abs=2
    )
    assert cost("en", "en", "ko", "ko") == pytest.approx(english * (1 + korean.cost) / 2, abs=2)


def test_the_host_is_told_why_and_what_would_save(room):
    party = room.load(texters("Ann", "Ben", "Cleo"), language="es")
    Party.objects.update(owner=(host := make_host()))

    def page():
        return signed_in(host).get(reverse("party", args=[party.pk])).text

    assert f"3 guests are texted in Español, at about {LANGUAGES['es'].cost} times" in page()
    assert "Without accents they would cost" in page()
    Party.objects.update(drops_accents=True)
    assert "Without accents they would cost" not in page()
