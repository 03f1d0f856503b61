"""Spanish that says the opposite of what its keywords do. The wordings are model-labelled."""

import pytest
from django.utils import translation

from partyhost.conversation.reading import keyword_of

from .situations import changes, read


@pytest.mark.parametrize(
    ("when", "text", "expected"),
    [
        ("asked gift", "llevo un pony jajaja mentira, una taza", "gift taza?"),
        ("asked gift", "REGALO un Ferrari jaja es broma, una taza", "gift taza?"),
        ("asked gift", "REGALO un Ferrari, es broma", ""),
        ("asked gift", "REGALO un cojín de broma", "gift cojín de broma"),
        ("to send", "ya lo envié... mentira, mañana", ""),
        ("to send", "ya lo envié, no es broma", "sent"),
        ("invited", "no jaja mentira sí voy", "in"),
        ("invited", "sí claro, como si tuviera tiempo", "in?"),
        ("invited", "no digo que no", ""),
        ("invited", "ni loca me lo pierdo", "in?"),
        ("invited", "no voy a poder faltar", "in?"),
        ("all set", "si me enfermo no voy", "out?"),
        (
            "all set",
            "me mudé de 44 Bergen St a 7 Lake Rd, Troy NY 12180",
            "address 7 Lake Rd, Troy NY 12180?",
        ),
        ("asked address", "mi mamá vive en 55 Elm St, Reno NV 89501", ""),
        ("asked address", "no lo manden a Calle Olmo 12, 28001 Madrid", ""),
        ("shared", "Tim dice que no va", "tim out?"),
    ],
)
def test_what_it_changes(when, text, expected):
    with translation.override("es"):
        assert changes(text, when) == expected


@pytest.mark.parametrize(
    ("when", "text", "expected"),
    [("invited", "dale", "in"), ("invited", "Dale is coming", ""), ("shared", "Tim no va", "tim out")],
)
def test_a_word_or_two_from_a_guest_who_reads_english(when, text, expected):
    assert changes(text, when) == expected


@pytest.mark.parametrize(
    ("text", "word", "rest"),
    [("dónde nos conectamos Tim y yo?", "where", ""), ("tengo puesto algo negro", "wear", "black")],
)
def test_what_it_asks_or_tells(text, word, rest):
    with translation.override("es"):
        assert [(said.word, said.rest) for said in read(text, "shared")] == [(word, rest)]


def test_leaving_something_else_is_no_request_to_stop():
    assert keyword_of("me doy de baja del gimnasio y voy") != "STOP"
    assert keyword_of("dame de baja de estos mensajes") == "STOP"
