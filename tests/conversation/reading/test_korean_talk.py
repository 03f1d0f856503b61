"""Korean as it is texted. The wordings are in `korean_talk.txt`."""

import re
import unicodedata
from pathlib import Path

import pytest

from partyhost.conversation.incoming import commands
from partyhost.conversation.reading import answer_to_check, keyword_of
from partyhost.conversation.reading.korean import (
    coming,
    details,
    ordering,
    parcels,
    questions,
    requests,
    talk,
    trades,
)
from partyhost.conversation.reading.talk.cues import Cue, Cues
from partyhost.conversation.reading.talk.values.trades import Holder, read_wish

from .situations import changes, read, standing

_TABLE = Path(__file__).with_name("korean_talk.txt").read_text(encoding="utf-8")
KINDS = [
    (
        when,
        expected.strip(),
        [text.strip().replace("⏎", "\n") for text in re.split(r" \| |\n", texts.strip())],
    )
    for when, expected, texts in re.findall(r"(?m)^\[(.*?)\](.*)\n((?:[^\[].*\n)+)", _TABLE)
]


def outcome(text, when, expected):
    if not expected.startswith(">"):
        return changes(text, when)
    given = [f"> {said.word}{'?' * (not said.sure)}" for said in read(text, when)]
    return expected if expected in given else str(given)


@pytest.mark.parametrize(
    ("when", "expected", "texts"), KINDS, ids=[f"{each[0]}-{n}" for n, each in enumerate(KINDS)]
)
def test_each_kind_of_message(when, expected, texts):
    assert {text: outcome(text, when, expected) for text in texts} == dict.fromkeys(texts, expected)


@pytest.mark.parametrize(
    ("answer", "texts"),
    [
        (
            "yes",
            "네|넵!|ㅇㅋ|ㅇㅇㅇ|맞아요|네 맞습니다|좋아요|응 그렇게 해 줘|네 감사합니다|OK요|오케이",
        ),
        ("yes", "오냐|그려"),
        ("no", "아니요|아뇨|ㄴㄴ|응 아니야|아닌데요|틀렸어요|아니에요 죄송해요|NO요|동의하지 않아요"),
        ("", "네 명|네?|네 근데 잠깐만요|몰라요|날씨가 좋아요|네 생각은"),
    ],
)
def test_answers_to_a_check(answer, texts):
    texts = texts.split("|")
    assert {text: answer_to_check(text)[0] for text in texts} == dict.fromkeys(texts, answer)


@pytest.mark.parametrize(
    ("stops", "texts"),
    [
        (
            True,
            "수신거부합니다|수신 거부 해주세요|그만|그만해요|그만 보내세요|문자 좀 그만 보내"
            "|이제 문자 보내지 마세요|"
            "문자보내지마|더 이상 문자 받고 싶지 않아요|제 번호 지워 주세요|구독 취소|번호 잘못 보내셨어요"
            "|연락하지 말아 주세요",
        ),
        (
            False,
            "그만 뺏어|다 그만두고 싶다|그만 ㅋㅋ|밤에는 문자 보내지 마세요|선물 보내지 마세요"
            "|수신거부 어떻게 해요?|문자 잘못 보냈어요",
        ),
    ],
)
def test_requests_to_stop(stops, texts):
    assert [text for text in texts.split("|") if (keyword_of(text) == "STOP") != stops] == []


@pytest.mark.parametrize(
    ("text", "worn"),
    [
        ("옷 빨강", "red"),
        ("옷 검은색이요", "black"),
        ("옷 둘 다", "red black"),
        ("옷 둘 다 아님", "neither"),
        ("옷 파란색", "neither"),
        ("빨간 옷 입고 있어요", "red"),
        ("저 검은색 니트 입었어요", "black"),
        ("빨간옷 입고 갈게요", "red"),
    ],
)
def test_what_they_wear(text, worn):
    assert [(said.word, said.rest) for said in read(text, "all set")] == [("wear", worn)]


def test_every_verb_and_ending_in_a_cue_is_one_that_words_are_read_as():
    patterns = [
        pattern
        for module in (coming, details, ordering, parcels, questions, requests, trades)
        for words in vars(module).values()
        for cue in (words.cues if isinstance(words, Cues) else words if isinstance(words, tuple) else [words])
        if isinstance(cue, Cue)
        for pattern in cue.patterns
    ]
    used = re.findall(r"(?<![\[\w-])(?<!\[\^)(?:-[ㄱ-ㅎ가-힣]+|[가-힣]+다(?![가-힣]))", " ".join(patterns))
    assert set(used) - talk.COMMON == set()


def test_a_full_name_is_known_by_its_given_name_and_through_its_particles():
    home = standing("planning gift", sharer="김민수")
    for text in "민수는 못 가요", "김민수 불참이요":
        assert [(said.word, said.guest) for said in commands.read(text, home)] == [("out", "김민수")]
    holders = {
        "ann": Holder("Ann", "향초", 1),
        "ben": Holder("Ben", "양말", 2),
        "su": Holder("김민수", "꿀", 3),
    }
    for text, partner in (
        ("Ben이랑 바꿀래요", "ben"),
        ("양말이랑 바꿀래요", "ben"),
        ("민수랑 교환할게요", "su"),
    ):
        assert read_wish(text, text, holders, ["ann"]).partners == {partner}


def test_going_to_the_post_office_is_part_of_sending():
    assert [said.word for said in read("오늘 우체국 가서 부쳤다", "to send")] == ["sent"]


def test_syllables_that_come_as_letters_are_read():
    assert changes(unicodedata.normalize("NFD", "선물은 홍삼이에요"), "asked gift") == "gift 홍삼"


def test_a_very_long_message_goes_to_the_host():
    assert [said.word for said in read("참석합니다. " + "홍삼 " * 200, "invited")] == ["need"]
