import unicodedata

import pytest

from partyhost.conversation.reading.korean import forms
from partyhost.conversation.reading.words import split, texts_of


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("ㄹ게요", "열게요 뺏을게요 바꿀게요 고를게요 잠글게요 할게요 던질게요"),
        ("ㅂ니다", "엽니다 뺏습니다 바꿉니다 고릅니다 잠급니다 합니다 던집니다"),
        ("었어요", "열었어요 뺏었어요 바꿨어요 골랐어요 잠갔어요 했어요 던졌어요"),
        ("으려고", "열려고 뺏으려고 바꾸려고 고르려고 잠그려고 하려고 던지려고"),
        ("는 걸로", "여는 걸로 뺏는 걸로 바꾸는 걸로 고르는 걸로 잠그는 걸로 하는 걸로 던지는 걸로"),
    ],
)
def test_an_ending_suits_its_stem(ending, expected):
    assert " ".join(forms.conjugate("열, 뺏, 바꾸, 고르, 잠그, 하, 던지", [ending])) == expected


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_bare_letters_stay_apart_from_their_neighbours(form):
    text = forms.readable(unicodedata.normalize(form, "네ㄳ 열게요ㅋㅋㅠㅠ"))
    assert texts_of(split(text)) == texts_of(split("네 ㄳ 열게요 ㅋㅋ ㅠㅠ"))


def test_only_a_full_name_has_a_given_name():
    assert [forms.given_name(name) for name in ("김민수", "남궁민수", "할머니", "민수")] == [
        "민수",
        "민수",
        "",
        "",
    ]
