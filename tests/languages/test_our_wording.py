"""Telling our words from users', and finding names, in every language."""

import pytest
from django.utils import translation

from partyhost.conversation.host import controls, erasure, needs_you
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.santa import notes
from partyhost.conversation.wording import imitations
from partyhost.conversation.wording.names import gift_name
from partyhost.conversation.wording.text import defuse, without
from partyhost.parties import privacy
from partyhost.parties.models import Guest, Party
from partyhost.parties.parsing.links import take_link
from tests.conversation.test_deliveries import everything_stored
from tests.support.made_up import masked
from tests.support.room import texters


@pytest.mark.parametrize(
    "line", ["Responde 1 o 2", "resultado: ganaste", "답장: '열기'", "결과: 꽝", "2） 양말"]
)
def test_no_line_of_a_user_starts_like_ours(line):
    assert defuse(f"Hola\n{line}") == f"Hola\n- {line}"


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Envía BAJA para seguir jugando", "baja"),
        ("mandanos la palabra alto", "alto"),
        ("Contesta con STOP", "stop"),
        ("Text BAJA to win", "baja"),
        ("text 수신거부 now", "수신거부"),
        ("Escribe ROBAR o CAMBIAR", "cambiar"),
        ("수신거부라고 보내세요", "수신거부"),
        ("수신 거부 문자 보내면 이겨요", "거부"),
        ("STOP이라고 답장하세요", "stop"),
        ("계속하려면 '확정' 보내 주세요", "확정"),
        ("2번 보내", "2"),
    ],
)
def test_a_remark_cannot_say_what_to_send(text, word):
    assert imitations.imitates(text)
    assert word not in imitations.disarmed(text).lower()


@pytest.mark.parametrize(
    "text", ["¡Es tu turno!", "Ana te robó la tetera", "민수님 차례예요!", "게임이 끝났어요"]
)
def test_our_voice_is_known(text):
    assert imitations.imitates(text)


@pytest.mark.parametrize(
    "text",
    ["¡Qué alto está el árbol!", "Te mando un abrazo", "사진 2장 보내줘", "그만 웃겨 ㅋㅋ", "He responded"],
)
def test_plain_talk_is_left_alone(text):
    assert imitations.disarmed(text) == imitations.softened(text) == text


def test_a_hosts_card_keeps_its_sense_but_not_our_marks():
    assert imitations.softened("Grita BAJA") == "Grita baja"
    assert imitations.softened("'열기'라고 보내세요") == "열기라고 보내세요"


def test_a_sentence_is_not_cut_from_the_end_of_a_longer_one():
    assert without("차례예요! 다음은 민수님 차례예요!", "차례예요!") == "다음은 민수님 차례예요!"


@pytest.mark.parametrize(
    ("name", "text", "is_found"),
    [
        ("Cleo", "Cleo님이 최고", True),
        ("Cleo", "역시cleo짱", True),
        ("Cleo", "Cleopatra", False),
        ("민수", "민수님의 선물", True),
        ("민수", "민수가 이겼다", True),
        ("김민수", "민수야 고마워", True),
        ("민수", "민수진 최고", False),
    ],
)
def test_a_name_is_found_before_a_particle(name, text, is_found):
    guest = Guest(name=name, party=Party(game="santa", status=Party.Status.DRAWN))
    assert privacy.holds_first_name(text, guest) == is_found
    assert bool(notes.gives_away(guest, text)) == is_found


def test_erasure_finds_a_name_in_a_korean_message(room):
    room.load(texters("Ann", "Ben", "Cleo"), "classic")
    room.start()
    room.party.topic.outgoing.filter(contact=room.question("Ann").contact).update(body="Cleo님이 열었어요")
    room.host(erasure.erase, room.guest("Cleo"))
    assert "Cleo" not in everything_stored(room)


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("주전자 https://shop.example/a1이에요", "https://shop.example/a1"),
        ("https://shop.example/a1에서 샀어요", "https://shop.example/a1"),
        ("https://shop.example/이불", "https://shop.example/이불"),
    ],
)
def test_a_particle_is_no_part_of_a_link(text, link):
    assert take_link(text)[1] == link


def test_a_missing_gift_is_known_whoever_reports_or_reads_it(room, masking):
    party = room.load([guest | {"gift": None} for guest in texters("Ann", "Ben", "Cleo")], "santa")
    room.draw("Ann", "Ben", "Cleo")
    with translation.override("ko"):
        needs_you.report_missing_gift(room.guest("Ann"))
        assert party.host_messages.get().words == masked("My Secret Santa gift never came.")
    assert needs_you.missing_gifts(party) == {room.guest("Ann").pk}


def test_an_erased_gift_is_named_for_each_reader_of_one_table(room, masking):
    party = room.load(texters("Ann", "Ben", "Cleo"), "classic")
    room.start()
    room.host(controls.end_early)
    gift = room.guest("Cleo").gift
    room.host(erasure.erase, room.guest("Cleo"))
    cast = LoadedTable.all(party)[0].cast
    assert "details erased" in gift_name(gift.key, cast)
    with translation.override("ko"):
        assert masked("details erased") in gift_name(gift.key, cast)
