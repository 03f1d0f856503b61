"""A host's commands in Spanish and Korean.

The tables are model-labelled. A row has the party's tags, the command or - for none, and what a playing
host sent. A `?` marks a command that is checked.
"""

from pathlib import Path

import pytest

from notifications.models import Contact
from partyhost.conversation.reading import asks_of_arrangements, may_spoil, remark_in, unwrap
from partyhost.conversation.reading.hosting import Gathering, length_in, read_instruction
from partyhost.languages import LANGUAGES
from partyhost.parties.models import Party
from tests.support.room import texters

NAMES = {1: "Mina", 2: "José Pérez", 3: "Luz", 4: "Simón", 5: "박준호", 6: "수진", 7: "Dev"}
WAITING = frozenset([3, 6])


def read(tags, text):
    return read_instruction(
        unwrap(text, "Mina"), Gathering(NAMES, frozenset([*tags.split(), "plays"]), WAITING)
    )


def meaning(found):
    if not found:
        return "-"
    words = [found.word + "?" * (not found.sure), *(NAMES[guest].split()[0] for guest in found.guests)]
    words += [flag for flag in ("without", "myself") if getattr(found, flag)]
    words += [str(found.table)] if found.table else []
    return " ".join(
        [*words, *([f"<{found.text}>"] if found.text and found.word not in ("time", "rematch") else [])]
    )


@pytest.mark.parametrize("code", ["es", "ko"])
def test_each_command_is_read_with_all_that_goes_with_it(code):
    rows = [
        line.split("|") for line in Path(__file__).with_name(f"wordings_{code}.txt").read_text().splitlines()
    ]
    found = [(text, wanted, meaning(read(tags, text))) for tags, wanted, text in rows]
    assert [row for row in found if row[1] != row[2]] == []


KEYWORDS = {
    "planning joining": "WHO, INVITE, INVITE Dev, REMIND, REMIND Dev, ADMIT, ADMIT Dev, DECLINE Dev, NEEDS, "
    "COMMANDS, BUDGET 900, TIME, TIME 45, TIME OFF, COUNTRIES, COUNTRIES OFF, BEGIN, TELL Pizza 6, "
    "ANSWER Luz Pizza 6, ANSWER Dev Pizza 6",
    "playing": "PAUSE, WAIT, WAIT Dev, SKIP, SKIP Dev, UNDO, UNDO Dev, FINISH, MUTE Dev, UNMUTE Dev, HIDE, "
    "HIDE Dev, UNHIDE, UNHIDE Dev, TALK OFF, TALK ON",
    "paused": "RESUME",
    "finished": "REMATCH, REMATCH Dice",
    "drawn draw": "DROP, DROP Dev, REVEAL, FINISH",
}


@pytest.mark.parametrize("code", ["es", "ko"])
def test_each_keyword_gives_what_its_english_one_does(code):
    found, wanted = {}, {}
    for tags, listed in KEYWORDS.items():
        for english in listed.split(", "):
            keyword = max((each for each in LANGUAGES[code].keywords if english.startswith(each)), key=len)
            text = english.replace(keyword, LANGUAGES[code].words_for(keyword)[0])
            found[text], wanted[text] = meaning(read(tags, text)), meaning(read(tags, english))
    assert "-" not in wanted.values()
    assert found == wanted


def test_lengths_of_time():
    minutes = {"TIEMPO 45 minutos": 45, "TIEMPO 5 días": 7200, "TIEMPO 2 horas": 120, "tiempo 45": 45}
    minutes |= {"hora y media": 90, "media hora": 30, "dos horas y media": 150, "una semana": 10080}
    minutes |= {"tenemos 1 hora 15": 75, "tenemos una hora para el juego": 60, "¿cuánto dura?": None}
    minutes |= {
        "시간 45분": 45,
        "시간 5일": 7200,
        "시간 2시간": 120,
        "한 시간 반": 90,
        "1시간 30분": 90,
        "시간 45": 45,
    }
    minutes |= {
        "사십오분": 45,
        "시간 이틀": 2880,
        "일주일": 10080,
        "시간이 30분밖에 없어": 30,
        "얼마나 걸려요": None,
    }
    assert {text: length_in(text, bare=1) for text in minutes} == minutes


@pytest.mark.parametrize(
    ("code", "names", "messages"),
    [
        (
            "es",
            ("José", "Luz", "Ana"),
            ["parar el juego", "pausa el juego", "sigamos", "no me manden más mensajes"],
        ),
        ("ko", ("박준호", "수진", "김민수"), ["게임 그만", "잠깐 멈춰 주세요", "재개", "문자 그만 보내세요"]),
    ],
)
def test_stopping_the_game_is_no_opt_out_nor_the_reverse(host, code, names, messages):
    party = host.play(texters(*names), language=code)

    def after(text):
        host.send(text)
        party.refresh_from_db()
        return party.status, Contact.objects.get(address=host.address).consent == Contact.Consent.STOPPED

    wanted = [("playing", False), ("paused", False), ("playing", False), ("playing", True)]
    assert [after(text) for text in messages] == wanted


@pytest.mark.parametrize(
    ("code", "messages"),
    [
        ("es", ["DECIR pausa ya", "QUITAR", "apaga el chat", "TERMINAR", "sí", "REVANCHA Dados"]),
        ("ko", ["채팅 일시정지 하자", "채팅 취소", "채팅 꺼 줘", "종료", "네", "한판더 주사위로"]),
    ],
)
def test_a_playing_host_talks_finishes_and_names_another_game(player, code, messages):
    say, unsay, talk_off, finish, yes, rematch = messages
    party = player.play(language=code)
    assert say.partition(" ")[2] in player.says(say)
    player.send(unsay)
    player.send(talk_off)
    player.send(finish)
    party.refresh_from_db()
    assert (party.status, party.table_talk) == ("playing", False)
    for text in (yes, rematch, yes):
        player.send(text)
    assert Party.objects.get(rematch_of=party).game == "dice"


def test_what_is_for_the_table():
    spoken = {
        "DECIR qué bonito": "qué bonito",
        "diles a todos que ya llegué": "ya llegué",
        "dile a todo el mundo: suerte": "suerte",
        "diles hola a todos": "hola",
        "2. DECIR perdón, Ana": "perdón, Ana",
        "dile a José que ya voy": None,
        "채팅 양말 내 거야": "양말 내 거야",
        "다들한테 메리 크리스마스 잘 보내라고 전해 줘": "메리 크리스마스 잘 보내라",
        "모두에게 '고마워요'라고 전해 주세요": "고마워요",
        "다들한테 메리 크리스마스라고 전해 줘": "메리 크리스마스",
        "모두에게 양말은 내 거라고 말해 줘": "양말은 내 거",
        "다들한테 다음은 할머니라고 전해 줘": "다음은 할머니",
        "다들한테 내 선물은 고양이라고 전해 줘": "내 선물은 고양이",
        "다들한테 선물은 은목걸이라고 전해 줘": "선물은 은목걸이",
        "다들한테 선물은 카메라라고 전해 줘": "선물은 카메라",
        "다들한테 이건 내 양말이라고 전해 줘": "이건 내 양말",
        "다들한테 대박이라고 전해 줘": "대박",
        "다들한테 '나는 어린이'라고 전해 줘": "나는 어린이",
        "다들한테 사진 찍으라고 전해 줘": "사진 찍으라",
        "다들한테 내 거 아니라고 전해 줘": "내 거 아니라",
        "다들한테 기다려 달라고 전해 줘": "기다려 달라",
        "2. 채팅 미안해요": "미안해요",
        "준호한테 고맙다고 전해 줘": None,
        "채팅 어떻게 해요?": None,
    }
    found = {text: remark_in(text, is_asked=True) for text in spoken}
    assert {text: each and each.words for text, each in found.items()} == spoken


def test_a_guests_question_that_may_spoil_a_gift_is_known():
    spoilers = [
        "¿puedo llevar vino?",
        "¿la tetera llega a tiempo?",
        "와인 가져가도 돼요?",
        "홍삼은 어디에 둬요?",
    ]
    harmless = ["¿a qué hora empieza?", "몇 시에 시작해요?"]
    assert [text for text in spoilers + harmless if may_spoil(text, ["tetera", "홍삼"])] == spoilers
    assert [text for text in spoilers + harmless if asks_of_arrangements(text)] == harmless
