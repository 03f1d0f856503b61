"""The check that `./run check` makes of the translations, on small catalogues of its own."""

import pytest
from babel.messages import Message

from catalogues import files
from catalogues.faults import faults_of
from catalogues.source import MarkedTwoWays, marked_strings
from partyhost.languages import LANGUAGES

SPANISH = LANGUAGES["es"]


def faults(code, original, translation):
    return list(faults_of(Message(original, translation), LANGUAGES[code]))


@pytest.mark.parametrize(
    ("code", "original", "translation", "fault"),
    [
        ("es", "Hello", "", "is not translated"),
        ("es", ("%(n)d gift", "%(n)d gifts"), ("%(n)d regalo", ""), "is not translated"),
        ("es", "Hi {name}", "Hola {nombre}", "placeholders"),
        ("es", "Hi %(name)s", "Hola", "placeholders"),
        ("es", "Hi %(name)s", "Hola %(name)d", "placeholders"),
        ("es", "%s has %d", "%d tiene %s", "placeholders"),
        ("es", ("A gift", "%(n)d gifts"), ("Un regalo", "Regalos"), "placeholders"),
        ("ko", ("A gift", "%(n)d gifts"), ("선물",), "placeholders"),
        ("es", "%(n)d percent", "%(n)d %", "stray %"),
        ("es", "Hi {name}", "Hola {name} }", "stray brace"),
        ("es", "<b>Hi</b>", "<b>Hola", "HTML"),
        ("es", "Send GIFT and a name", "Manda OBSEQUIO y un nombre", "GIFT as REGALO"),
        ("es", "Send NOTES OFF", "Manda CON NOTAS", "NOTES OFF as SIN NOTAS"),
        ("ko", "Text STOP to opt out", "수신 거부: 그만", "STOP"),
        ("es", "Reply a number", "Manda un número", "does not start with Responde"),
        ("es", "Answer soon", "Responde pronto", "only a Reply line"),
        ("es", "Welcome", "Bienvenido/a", "gender"),
        ("es", "It is 'on'", "Está «activo»", "dearer"),
        ("ko", "{name} won", "{name}가 이겼어요", "particle"),
        ("ko", "Opened {gift}", "'{gift}'을 열었어요", "particle"),
        ("ko", "Opened {gift}", "{gift}을(를) 열었어요", "particle"),
        ("ko", "Send START", "START를 보내 주세요", "joins a particle"),
        ("ko", "Saved.", "저장했습니다.", "해요"),
    ],
)
def test_a_faulty_translation_is_named(code, original, translation, fault):
    assert fault in " ".join(faults(code, original, translation))


@pytest.mark.parametrize(
    ("code", "original", "translation"),
    [
        ("ko", "Pass {side}", "{side}으로 넘겨요"),
        ("es", "{a} robbed {b}", "A {b} le roba {a}"),
        ("es", ("A gift", "%(n)d gifts"), ("%(n)d regalo", "%(n)d regalos")),
        ("es", "Send OUT", "Manda SALGO"),
        ("ko", "{name} took {gift}", "{name}님이 {gift} 가져갔어요"),
        ("ko", "Reply OK or NO", "답장: OK 또는 NO"),
    ],
)
def test_a_sound_translation_passes(code, original, translation):
    assert faults(code, original, translation) == []


def test_a_catalogue_must_follow_the_code_and_be_compiled(tmp_path):
    (tmp_path / "templates").mkdir()
    page, locale = tmp_path / "templates" / "page.html", tmp_path / "locale"

    def found():
        return list(files.faults(SPANISH, marked_strings(tmp_path), locale))

    page.write_text('<p>\n    {% translate "Gift" %}\n  </p>')
    files.update(SPANISH, marked_strings(tmp_path), locale)
    assert found() == ["es: 'Gift' is not translated"]

    path = files.path_of(SPANISH, locale)
    path.write_text(path.read_text().replace('"Gift"\nmsgstr ""', '"Gift"\nmsgstr "Regalo"'))
    assert found() == ["es: django.mo was not compiled from this catalogue"]
    files.update(SPANISH, marked_strings(tmp_path), locale)
    assert found() == []

    page.write_text('{% translate "Present" %}')
    assert found() == ["es: 'Present' is missing", "es: 'Gift' is no longer used"]


@pytest.mark.parametrize("other", ['_("Spend it.")', 'ngettext("Spend it.", "Spend them.", n)'])
def test_a_string_has_the_same_plural_wherever_it_is_marked(tmp_path, other):
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "a.py").write_text('ngettext("Spend it.", "Spend it.", n)')
    (tmp_path / "games" / "b.py").write_text('ngettext("Spend it.", "Spend it.", n)')
    assert len(marked_strings(tmp_path)) == 1

    (tmp_path / "games" / "c.py").write_text(other)
    with pytest.raises(MarkedTwoWays, match=r"games/c\.py:1"):
        marked_strings(tmp_path)
