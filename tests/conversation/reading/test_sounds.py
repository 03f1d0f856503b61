"""Names in the other script. The spellings are model-labelled."""

import dataclasses

import pytest
from msgspec.structs import replace

from partyhost.conversation.reading import likely_option
from partyhost.conversation.reading.korean.moves.sounds import sounds_like

from .foreign_questions import QUESTIONS

PAIRS = """
    미나 mina, 클레오 cleo, 톰 tom, 탐 tom, 제시카 jessica, 제스 jess, 데브 dev, 벤 ben, 앤 ann,
    마이크 mike, 케이트 kate, 데이비드 david, 크리스 chris, 알렉스 alex, 에밀리 emily, 소피아 sophia, 존 john,
    윌리엄 william, 피터 peter, 마크 mark, 세라 sarah, 다니엘 daniel, 스티븐 steven, 제니퍼 jennifer,
    호세 jose, 후안 juan, 카를로스 carlos, 민수 minsu, 민수 minsoo, 지영 jiyoung, 혜진 hyejin, 은지 eunji,
    현우 hyunwoo, 서연 seoyeon, 제임스 james, 조지 george, 클로이 chloe, 그레이스 grace, 매튜 matthew,
    마이클 michael
"""
NAMES = [pair.split() for pair in PAIRS.split(",")]


def test_each_sounds_like_its_own_name_and_hardly_any_other():
    alike = {(own, latin) for own, _ in NAMES for _, latin in NAMES if sounds_like(own, latin)}
    assert alike == {(own, latin) for own, latin in NAMES} | {("조지", "jose")}


@pytest.mark.parametrize(
    ("names", "text", "robbed"),
    [
        ({"Tom": "Bob"}, "밥 거 뺏을게요", "Tom"),
        ({"Tom": "Bob"}, "밥 먹고 올게요", ""),
        ({"Tom": "Anne"}, "안 뺏을래요", ""),
        ({"Tom": "Emma"}, "엄마 거 뺏을게요", ""),
        ({"Tom": "Hannah", "하나": "Zoe"}, "하나 거 뺏을게요", "Tom"),
        ({"Tom": "Jay"}, "제 거 뺏을게요", ""),
        ({"Tom": "Sara", "Cleo": "Sarah"}, "사라 거 뺏을게요", ""),
    ],
)
def test_a_word_or_a_name_that_fits_two_is_no_choice(names, text, robbed):
    question = QUESTIONS["steal"]
    cast = replace(question.cast, players={**question.cast.players, **names})
    option = likely_option(text, dataclasses.replace(question, cast=cast, language="ko"))
    assert (option.player if option else "") == robbed
