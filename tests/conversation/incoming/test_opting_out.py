"""Opting out in Spanish and Korean, which no carrier does for us. The wordings are model-labelled."""

import pytest

from notifications.models import Contact
from partyhost.conversation.reading import keyword_of
from tests.conversation.reading.questions import wordings

STOPS = wordings("""
    BAJA | baja por favor | Alto | PARAR | Cancelar | DETENER | NO MÁS | no mas mensajes | ALTO⏎Ann
    Dame de baja | quiero darme de baja | ya no me manden mensajes | no me escriban más | dejen de escribirme
    Hola, por favor no me envíen más mensajes, gracias | quítame de la lista | borra mi número
    No quiero recibir más mensajes | número equivocado | no me vuelvan a escribir | STOP por favor
    수신거부 | 수신 거부 | 그만 | 문자 그만 보내세요 | 수신거부 해주세요
""")
OTHERS = wordings("""
    PARA | NO | muy alto | planta baja | estoy de baja | Baja California | REGALO alto | cancelar mi regalo
    no me manda mensajes | no me mandan nada | no me mandes mensajes de noche | no me des de baja
    ¿cómo me doy de baja? | me equivoqué de número | no lo mandes | no quiero nada | deja de robarme
    DECIR alto | RECADO no me manden mensajes | 그만 뺏어요
""")


def consent(room):
    return Contact.objects.get(address=room.guest("Ann").phone).consent


def test_a_request_to_stop_counts_by_word_or_by_sentence():
    assert [text for text in STOPS if keyword_of(text) != "STOP"] == []


def test_in_a_long_message_a_sentence_counts_and_a_word_does_not():
    story = "Este año hemos tenido mucho trabajo en casa. " * 10
    assert keyword_of(f"{story}No me manden más mensajes. {story}") == "STOP"
    assert keyword_of(f"{story}Alto. {story}") != "STOP"


def test_the_same_words_in_another_sense_stop_nothing():
    assert [text for text in OTHERS if keyword_of(text) == "STOP"] == []


@pytest.mark.parametrize(("stop", "yes"), [("BAJA", "sí"), ("수신거부", "네")])
def test_it_is_confirmed_once_and_only_start_undoes_it(invited, stop, yes):
    assert "START" in invited.answer_to("Ann", stop)
    assert [invited.answer_to("Ann", text) for text in (stop, yes)] == ["", ""]
    assert consent(invited) == "stopped"
    invited.says("Ann", "START")
    assert consent(invited) == "given"


@pytest.mark.parametrize(
    ("stop", "word"), [("BAJA", "baja"), ("Alto", "baja"), ("stop texting me", "opted out")]
)
def test_it_is_confirmed_in_the_language_of_its_word(invited, stop, word):
    assert word in invited.answer_to("Ann", stop)


@pytest.mark.parametrize("text", ["AYUDA", "도움말"])
def test_a_call_for_help_is_answered_by_us(invited, text):
    assert "STOP" in invited.answer_to("Ann", text)
    assert consent(invited) != "stopped"
