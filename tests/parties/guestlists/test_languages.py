"""Lists that say who reads what, and lists kept in Spanish or Korean. The lists are model-labelled."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from partyhost.parties.files.guestlists import read_guest_list


def read(text, *fields):
    rows = read_guest_list(text, "US").rows
    return [tuple(getattr(row, field) for field in fields) for row in rows]


@pytest.mark.parametrize(
    "header",
    ["Language", "Idioma", "Lengua", "언어", "Preferred language", "What language do you read best?"],
)
def test_a_language_column_is_read(header):
    text = f"Name,{header}\nAnn,es-MX\nBo,한국어\nCy,English\nDi,n/a"
    assert read(text, "language", "problems") == [("es", []), ("ko", []), ("en", []), (None, [])]


def test_a_language_that_we_lack_is_a_problem_of_its_row():
    ((language, (problem,)),) = read("Name,Language\nLuc,French", "language", "problems")
    assert (language, '"French"' in problem, "한국어" in problem) == (None, True, True)


def test_another_kind_of_language_is_no_column():
    assert read("Name,Email,Love language\nAnn,a@example.com,Gifts", "language", "problems") == [(None, [])]


def test_a_card_gives_the_language_that_it_prefers():
    card = "BEGIN:VCARD\nVERSION:4.0\nFN:Rosa\nLANG;PREF=2:en\nLANG;PREF=1:es-MX\nEND:VCARD"
    assert read(card, "language") == [("es",)]


def test_a_spanish_list():
    text = """Nombre;Apellidos;Cel;Correo;¿Asiste?
María José;García López;202-555-0101;mj@example.com;Sí
José;Núñez;;;No
Luis;Paz;;;Quizá
Eva;Paz;;;Confirmada
Ana;Ruiz;;;Pendiente"""
    assert read(text, "name", "rsvp", "problems") == [
        ("María José García López", "in", []),
        ("José Núñez", "out", []),
        ("Luis Paz", "maybe", []),
        ("Eva Paz", "in", []),
        ("Ana Ruiz", None, []),
    ]
    assert read(text, "phone", "email")[0] == ("+12025550101", "mj@example.com")


def test_a_korean_list_in_which_a_cross_is_a_no():
    text = """번호,이름,휴대폰,이메일,주소,참석 여부
1,김민수,202-555-0101,min@example.com,서울시 강남구 테헤란로 1,O
2,이지은,,,,X
3,남궁민,,,,미정
4,할머니,,,,못 가요"""
    assert read(text, "name", "rsvp") == [
        ("김민수", "in"),
        ("이지은", "out"),
        ("남궁민", "maybe"),
        ("할머니", "out"),
    ]
    assert read(text, "phone", "address")[0] == ("+12025550101", "서울시 강남구 테헤란로 1")
    assert read("Name,RSVP\nAnn,x\nBo,", "rsvp") == [("in",), (None,)]


def test_the_command_prints_languages_only_for_a_list_that_has_them(tmp_path):
    def printed(text):
        (path := tmp_path / "guests.csv").write_text(text)
        call_command("guests", str(path), stdout=(out := StringIO()))
        return [each.get("language", "absent") for each in json.loads(out.getvalue())["guests"]]

    assert printed("Name,Language\nAnn,es\nBo,") == ["es", None]
    assert printed("Name,Email\nAnn,a@example.com") == ["absent"]
