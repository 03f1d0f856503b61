"""A Secret Santa in Spanish and Korean. The tables are model-labelled, and laid out as in `test_wordings`."""

from pathlib import Path

import pytest

from tests.conversation.santa.conftest import family
from tests.conversation.santa.moments import moments, outcomes


def rows_in(code):
    lines = Path(__file__).with_name(f"wordings_{code}.txt").read_text().splitlines()
    return [[*line.replace("\\n", "\n").split("|"), ""][:5] for line in lines]


def test_each_message_does_what_its_writer_meant_and_no_more(mail_room):
    wrong, tried, tables = [], 0, {code: rows_in(code) for code in ("es", "ko")}
    for moment in moments(mail_room):
        for code, table in tables.items():
            rows = [row[1:] for row in table if row[0] == moment]
            mail_room.party.guests.update(language=code)
            found = outcomes(mail_room, [row[:2] for row in rows])
            for (_name, text, wanted, words), (done, answer) in zip(rows, found, strict=True):
                tried += 1
                if done != wanted or words not in answer:
                    wrong.append((moment, text, done, answer))
    assert (wrong, tried) == ([], sum(map(len, tables.values()))), "\n".join(map(str, wrong))


SIGNED = {
    ("José Pérez", "Inés", "Luz"): {
        "PREGUNTAR ¿té? de parte de Jose": "note to Inés <¿té?>",
        "PREGUNTAR ¿té?\n\nAtte. José Pérez": "note to Inés <¿té?>",
        "PREGUNTAR ¿té? Con cariño, José": "note to Inés <¿té?>",
        "PREGUNTAR ¿té? -José": "note to Inés <¿té?>",
        "PREGUNTAR Jose quiere saber tu talla": "ask? <Jose quiere saber tu talla>",
        "PREGUNTAR ¿té? De parte de Pepe": "ask? <¿té? De parte de Pepe>",
        "PREGUNTAR ¿té?\nDIRECCIÓN 9 Oak St, Dover DE 19901": "note to Inés <¿té?>; others told",
        "pregúntale a Ines qué talla usa": "ask? <qué talla usa>",
        "¿qué quiere Inés?": "-",
    },
    ("김민수", "박준호", "수진"): {
        "질문 커피 좋아해요? 민수 올림": "note to 박준호 <커피 좋아해요?>",
        "질문 커피 좋아해요?\n\n김민수 드림": "note to 박준호 <커피 좋아해요?>",
        "질문 커피 좋아해요? -민수가": "note to 박준호 <커피 좋아해요?>",
        "질문 커피 좋아해요?\n민수": "note to 박준호 <커피 좋아해요?>",
        "질문 저 민수인데 커피 좋아해요?": "ask? <저 민수인데 커피 좋아해요?>",
        "질문 민수님이 궁금해해요": "ask? <민수님이 궁금해해요>",
        "질문 커피 좋아해요? 이모가": "ask? <커피 좋아해요? 이모가>",
        "질문 커피 좋아해요?\n주소 9 Oak St, Dover DE 19901": "note to 박준호 <커피 좋아해요?>; others told",
        "준호님한테 사이즈 뭐냐고 물어봐 주세요": "ask? <사이즈 뭐냐>",
        "준호 발 사이즈 몇이에요?": "ask? <준호 발 사이즈 몇이에요?>",
        "준호가 뭐 갖고 싶대요?": "-",
        "준호 선물 샀어요": "bought 김민수",
    },
}


@pytest.mark.parametrize(("code", "names"), list(zip(("es", "ko"), SIGNED, strict=True)))
def test_a_santas_name_stays_out_of_their_note(room, code, names):
    room.load(family(*names), game="santa", remote=True, host_name="Mina", language=code)
    room.draw(*names)
    room.party.pairings.update(seen_at=room.party.started_at, ever_seen=True, remind_at=None)
    found = outcomes(room, [(names[0], text) for text in SIGNED[names]])
    assert {text: done for text, (done, _answer) in zip(SIGNED[names], found, strict=True)} == SIGNED[names]
