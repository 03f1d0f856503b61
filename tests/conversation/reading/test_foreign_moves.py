import random
import re
import unicodedata
from pathlib import Path

import pytest
from django.utils import translation

from games.attic.cards import pack_for
from partyhost.conversation.games.attic.cards import full_name
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.reading import understand
from partyhost.conversation.reading.languages import OTHERS
from partyhost.conversation.reading.moves.vocabulary import has_a_verb
from partyhost.conversation.wording.nicknames import nickname, with_sticker, without_sticker
from partyhost.languages import LANGUAGES

from .foreign_questions import QUESTIONS, offering, result
from .questions import GIFTS, at_attic, wordings


def table(language):
    listed = (Path(__file__).parent / f"moves_{language}.txt").read_text()
    return [
        (language, kind, expected, wordings(texts))
        for kind, expected, texts in re.findall(r"^(\w+) = (.+):\n((?:(?!\w+ = ).*\n)+)", listed, re.M)
    ]


@pytest.mark.parametrize(("language", "kind", "expected", "texts"), table("es") + table("ko"))
def test_replies(language, kind, expected, texts):
    assert {text: got for text in texts if (got := result(text, kind, language)) != expected} == {}


ANSWERS = {
    "OPEN": ("steal", "open 8"),
    "STEAL 1": ("steal", "steal Cleo"),
    "SWAP Cleo": ("trade", "swap Cleo"),
    "KEEP": ("trade", "keep"),
    "DRAW": ("draw", "draw"),
    "ROLL": ("roll", "draw"),
    **{word.upper(): ("direction", word) for word in ("left", "right")},
    **{word.upper(): ("lock", word) for word in ("lock", "stay")},
    **{word.upper(): ("throw", word) for word in ("rock", "paper", "scissors")},
}


@pytest.mark.parametrize("guests", LANGUAGES)
@pytest.mark.parametrize("written", LANGUAGES.values(), ids=LANGUAGES)
def test_any_languages_keywords_work_for_any_guest(written, guests):
    for answer, (kind, expected) in ANSWERS.items():
        keyword, _, rest = answer.partition(" ")
        for word in written.words_for(keyword):
            for text in (word, word.lower(), f"'{word}'", f"“{word}”", unicodedata.normalize("NFD", word)):
                assert result(f"{text} {rest}", kind, guests) == expected, text


@pytest.mark.parametrize(
    ("text", "kind", "language", "expected"),
    [
        ("once", "seats", "en", "pass 1"),
        ("once", "steal", "en", "-"),
        ("el once", "steal", "en", "illegal steal"),
        ("tres", "steal", "en", "steal Tom"),
        ("los calcetines", "steal", "en", "steal José"),
        ("le robo a 민수", "steal", "ko", "steal 김민수"),
        ("민수 거 뺏을게요", "steal", "es", "steal 김민수"),
        ("josé's", "steal", "es", "steal José"),
        ("pick a card, gracias", "draw", "es", "draw"),
        ("open, I love surprises", "steal", "es", "open 8"),
        ("1\n\n12 Elm St, Dover DE", "steal", "en", "steal Cleo"),
    ],
)
def test_the_guests_language_settles_only_a_clash(text, kind, language, expected):
    assert result(text, kind, language) == expected


@pytest.mark.parametrize(
    "text",
    ["OPEN, 아니 잠깐만", "열기\n그건 취소할게요", "abro, aunque lo dudo", "열기\n" + "ㅋ" * 200 + " 아니"],
)
def test_words_that_we_do_not_know_or_read_keep_a_move_from_being_sure(text):
    assert result(text, "steal", "es") in ("-", "open 8?")


@pytest.mark.parametrize("language", [lexicon.language.code for lexicon in OTHERS])
def test_every_translated_code_name_and_card_picks_its_line(language):
    with translation.override(language):
        for number in range(1, 101):
            question = offering(QUESTIONS["steal"], number, nickname(number))
            for text in (nickname(number), with_sticker(number), without_sticker(number)):
                assert understand(text, question).move == question.prompt.options[0].move, text
        pack = pack_for(len(GIFTS))
        for hand in (tuple(pack[start::12]) for start in range(12)):
            question = at_attic(attics=dict.fromkeys(GIFTS, hand))
            for option in question.prompt.options:
                for text in (option.thing, full_name(option.card)):
                    assert understand(text, question).move == option.move, text


def test_a_throw_is_recognised_out_of_turn():
    texts = ["mejor tijeras", "아니 바위로 바꿀래요", "보요", "바보", "qué nervios"]
    assert [has_a_verb(text, GAMES["rps"].grammars) for text in texts] == [True, True, True, False, False]


@pytest.mark.parametrize("language", ["es", "ko"])
def test_any_jumble_of_words_is_read_without_an_error(language):
    chance = random.Random(language)
    words = [word for *_, texts in table(language) for text in texts for word in text.split()]
    odd = ["ㅋ", "ᅲ", "\u0301", "¿", "'s", "_", "NAME_9", "#", "\n", "½", "㈜", "İ", "ŉ", "7♥", "\u200b"]
    for _ in range(300):
        text = "".join(chance.choice(chance.choice([words, odd, [" "]])) for _ in range(chance.randint(1, 9)))
        assert result(text, chance.choice(list(QUESTIONS)), language)
