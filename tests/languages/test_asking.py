"""Which messages ask for a language. The wordings are model-labelled."""

import pytest
from django.utils import translation

from partyhost.languages import naming
from partyhost.languages.asking import request_in

ASKING = {
    "es": """
        español | ESPAÑOL! | espanol por favor | in Spanish | Spanish please | ¿hablan español? |
        castellano | en español porfa | Hola, ¿me pueden escribir en español? | prefiero español |
        no hablo inglés | Can you text me in Spanish? | do you speak spanish | Spanish, not English |
        cambiar a español | no entiendo inglés, en español por favor |
        mándame los mensajes en español | 스페인어로 해주세요 | switch from English to Spanish |
        idioma: español | I'd like Spanish 🙏 | solo hablo español |
        no entiendo ingles mija | mija mandamelo en español porfavor | es que no le entiendo al ingles |
        no entiendo nada mija ponmelo en español | no entiendo, en español por favor | puro español mijo |
        ay no se hablar ingles | no entiendo nada en ingles
    """,
    "ko": """
        한국어 | 한국어로 해주세요 | 한국어로해줘 | 한글로 보내주세요 | 한국말로 부탁드려요 | Korean |
        coreano por favor | 한국어 가능한가요? | 영어 말고 한국어로 해 주세요 | 영어 못해요 ㅠㅠ |
        한국어요 | 한국어로 바꿔주세요 | 한국어 되나요? | 혹시 한국어로 받을 수 있을까요? |
        is there a Korean version? | 저는 한국어가 더 편해요 | 한국어로 | 한국어로 다시 해줘요 |
        한국말로 해라 | 한글로 보내다오 | 다시 한국어로 돌려 주세요
    """,
    "en": """
        English | English please | back to English | inglés |
        en ingles por favor | 영어로 해주세요 | in english
    """,
}
NOT_ASKING = """
        I'm bringing Spanish olives | GIFT Korean | steal the Korean one | the Korean | I'm Korean |
        I like Korean | it is in Spanish | Ben speaks Spanish | English muffins |
        SAY in English please | WISH Spanish | 한국어 사전 | 한국어 책 가져갈게요 | soy español |
        llevo un vino español | HOST Spanish please | English and Spanish | not Korean |
        12 English Rd | in | please | 2 | nail polish | French press | 한국어 선생님이에요 |
        IN, Spanish please | no English | mi hija habla español | no entiendo nada en español |
        no le entiendo al español | mi amigo español
    """


def each(listed):
    return [text.strip() for text in listed.split("|")]


@pytest.mark.parametrize("code", ASKING)
def test_a_language_is_asked_for_in_any_of_ours(code):
    found = {text: (request := request_in(text)) and request.language for text in each(ASKING[code])}
    assert [text for text, language in found.items() if not language or language.code != code] == []


def test_a_name_among_other_words_asks_for_nothing():
    assert [text for text in each(NOT_ASKING) if request_in(text)] == []


@pytest.mark.parametrize(
    "text", ["French please", "français", "en portugués", "일본어로 해주세요", "中文", "idioma"]
)
def test_one_that_we_lack_is_still_a_request(text):
    assert request_in(text).language is None


def test_turning_a_language_down_counts_only_from_someone_who_gets_it():
    assert request_in("I don't speak Spanish") is None
    with translation.override("es"):
        assert request_in("I don't speak Spanish").language.code == "en"


@pytest.mark.parametrize(
    ("code", "listed"),
    [
        ("es", "es | ES-mx | es_419 | Spanish | Español | espanol | spa | Spanish (Mexico) | French/Spanish"),
        ("ko", "ko | ko-KR | kr | KOR | 한국어 | Korean | coreano"),
        ("en", "en | en_US.UTF-8 | English | Inglés | 영어 | English, Spanish"),
        (None, "fr | French | yes | es muy alto | ? | 12"),
    ],
)
def test_a_list_names_a_language_in_many_ways(code, listed):
    assert {(language := naming.named(text)) and language.code for text in each(listed)} == {code}
