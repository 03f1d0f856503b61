"""What holds in every language. The wordings are model-labelled."""

import unicodedata
from types import ModuleType

import pytest
from django.utils import translation

from partyhost.conversation.reading import (
    answer_to_check,
    keyword_of,
    language_written_in,
    remark_in,
    with_english_keywords,
)
from partyhost.conversation.reading.english.keywords import FOR_GUESTS
from partyhost.conversation.reading.languages import LEXICONS, OTHERS, lexicon_of
from partyhost.conversation.reading.lexicon import Lexicon
from partyhost.languages import LANGUAGES
from tests.conversation.reading.situations import SITUATIONS, changes, read

TAUGHT = [
    (word, english)
    for lexicon in OTHERS
    for english in sorted(FOR_GUESTS)
    for word in lexicon.language.words_for(english)
]


def meanings(text, when):
    return [(said.word, said.sure) for said in read(text, when)]


def test_a_command_without_an_opening_gets_none_from_another_language():
    assert changes("가-힣ㄱ-ㅣ", "invited") == ""


@pytest.mark.parametrize("values", [{"A": ""}, {"A": "same", "B": "same"}])
def test_a_lexicon_refuses_english_constants_that_it_could_not_tell_apart(values):
    english, own = ModuleType("english"), ModuleType("own")
    vars(english).update(values)
    vars(own).update({name: f"own {name}" for name in values})

    with pytest.raises(ValueError, match="needs a value that no other constant has"):
        Lexicon(LANGUAGES["es"], {english: own})


def test_every_language_has_words_for_the_reader():
    assert LEXICONS.keys() == LANGUAGES.keys()


@pytest.mark.parametrize(("word", "english"), TAUGHT)
def test_a_keyword_alone_does_what_the_english_one_does(word, english):
    ways = {word, word.lower(), f"{word.capitalize()}.", f"«{word}»", unicodedata.normalize("NFD", word)}
    ways |= set() if word.isupper() else {word.replace(" ", "")}
    # Spanish "recibido" also acknowledges a message, so without its capitals it is checked.
    ways = {typed for typed in ways if typed.upper() == typed or english != "GOT"}
    assert {with_english_keywords(typed).rstrip(".") for typed in ways} == {english}
    for when in SITUATIONS:
        assert meanings(word, when) == meanings(english, when), when


@pytest.mark.parametrize(
    ("text", "when", "expected"),
    [
        ("REGALO una tetera $18", "asked gift", "gift tetera $18"),
        ("regalo: bufanda de lana", "all set", "gift bufanda de lana"),
        ('"REGALO velas"', "asked gift", "gift velas"),
        ("Mi regalo: ropa", "asked gift", "gift ropa"),
        ("GIFT una tetera", "asked gift", "gift tetera"),
        ("Dirección Calle Olmo 12, 28001 Madrid", "all set", "address Calle Olmo 12, 28001 Madrid"),
        ("VOY\nREGALO velas\nDIRECCION Olmo 12, Lugo", "invited", "in; gift velas; address Olmo 12, Lugo"),
        ("ENVIADO 9400111899223344556677", "to send", "sent 9400111899223344556677"),
        ("RECIBIDO gracias, es preciosa", "on its way", "got gracias, es preciosa"),
        ("선물 홍삼 세트 $20", "asked gift", "gift 홍삼 세트 $20"),
        ("'선물' 머그컵", "asked gift", "gift 머그컵"),
        ("주소 서울시 마포구 월드컵로 12", "all set", "address 서울시 마포구 월드컵로 12"),
        ("주소서울시 마포구 월드컵로 12", "all set", "address 서울시 마포구 월드컵로 12"),
        ("ADDRESS 서울시 마포구 월드컵로 12", "all set", "address 서울시 마포구 월드컵로 12"),
        ("보냈어요 9400111899223344556677", "to send", "sent 9400111899223344556677"),
        ("받았어요 정말 예뻐요", "on its way", "got 정말 예뻐요"),
        ("네", "invited", "in"),
        ("Sí", "invited", "in"),
        ("선물 얼마짜리 사요?", "asked gift", ""),
        ("선물 아직 못 샀어요", "asked gift", ""),
        ("regalo de cuánto?", "asked gift", ""),
    ],
)
def test_a_keyword_takes_its_value_unless_it_is_an_ordinary_word(text, when, expected):
    assert changes(text, when) == expected


@pytest.mark.parametrize(
    ("text", "word", "rest"),
    [
        ("ROPA roja", "wear", "red"),
        ("옷 검정", "wear", "black"),
        ("avisos mínimos", "news", "least"),
        ("RECADO el REGALO llega tarde", "host", "el REGALO llega tarde"),
        ("주최자 조금 늦어요", "host", "조금 늦어요"),
    ],
)
def test_other_keywords_take_their_words(text, word, rest):
    assert [(said.word, said.rest) for said in read(text, "all set")] == [(word, rest)]


def test_table_talk_is_kept_as_it_was_typed():
    assert remark_in("DECIR qué buen REGALO").words == "qué buen REGALO"
    assert remark_in("채팅 그만 뺏어요").words == "그만 뺏어요"
    assert not remark_in("채팅 취소")


@pytest.mark.parametrize(
    ("text", "answer"),
    [("sí", "yes"), ("OK gracias", "yes"), ("네", "yes"), ("ㅇㅇ", "yes"), ("아니요", "no"), ("ㄴㄴ", "no")],
)
def test_a_check_is_answered_in_any_language(text, answer):
    assert answer_to_check(text)[0] == answer


@pytest.mark.parametrize(
    "text", ["수신거부", "수신 거부", "그만", "문자 그만 보내세요", "더 이상 연락하지 마세요"]
)
def test_a_request_to_stop_counts_in_any_language(text):
    assert keyword_of(text) == "STOP"


@pytest.mark.parametrize("text", ["PARA", "NO", "그만 뺏어요", "채팅 그만", "밤에는 문자 보내지 마세요"])
def test_these_ask_for_no_stop(text):
    assert keyword_of(text) != "STOP"


@pytest.mark.parametrize(
    "text", ["not a chance", "see ya", "ya", "yo", "final answer", "nose trimmer", "toy van"]
)
def test_an_english_word_that_is_also_spanish_stays_english(text):
    assert lexicon_of(text).language.code == "en"


def test_the_readers_language_only_settles_a_doubt():
    texts = ["dulce de leche", "no puedo ir", "count me in", "12 La Brea Ave, Los Angeles"]
    assert [lexicon_of(text).language.code for text in texts] == ["en", "es", "en", "en"]
    with translation.override("es"):
        assert [lexicon_of(text).language.code for text in texts] == ["es", "es", "en", "es"]


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        (
            "es",
            ["no puedo, lo siento", "¿cuánto hay que gastar?", "Sí, claro que sí", "voy a llevar una tetera"],
        ),
        ("ko", ["네 참석합니다", "누구세요?", "선물 얼마짜리 사요?"]),
        ("en", ["count me in", "what time does it start?", "I can't make it, sorry"]),
        ("", ["gracias", "si", "no", "ok", "OK gracias", "네", "IN", "2", "Feliz Navidad", "yes please"]),
        (
            "",
            [
                "GIFT pan de muerto",
                "una caja de chocolates",
                "홍삼 세트",
                "ADDRESS 서울시 마포구 월드컵로 12",
            ],
        ),
        ("", ["Calle de la Luna 12, Madrid", "12 Main St, Dover DE 19901", "Luz del Alba", "STEAL Ben"]),
    ],
)
def test_only_a_clear_message_tells_its_language(code, texts):
    assert {text: language_written_in(text, ["Luz del Alba"]) for text in texts} == dict.fromkeys(texts, code)
