from hypothesis import given, settings
from hypothesis import strategies as st

from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.incoming.commands import keywords
from partyhost.conversation.reading import (
    Ambiguous,
    Illegal,
    Understood,
    addressed_to,
    is_automatic,
    keyword_of,
    likely_option,
    understand,
)
from partyhost.conversation.reading.words import LONGEST_TEXT

from .questions import QUESTIONS, swap_among
from .situations import SITUATIONS, read

PIECES = """
    draw swap keep lock stay left right open steal take bring pass the with my one two 1 2 3 7 10 0 # red
    green king of hearts cleo ben i roy jose ann dev mug wool not or please gift wrapped 's , . ! ? - : “
    ” 👍 wear
""".split()  # noqa: SIM905
REPLIES = st.lists(st.sampled_from([*PIECES, "\n"]), max_size=7).map(" ".join) | st.text()
ANY_QUESTION = st.sampled_from(list(QUESTIONS.values()))
NAMES = QUESTIONS["draw"].cast.players


@settings(max_examples=600)
@given(REPLIES, ANY_QUESTION)
def test_only_an_option_is_ever_understood(text, question):
    reading = understand(text, question)

    offered = [option.move for option in question.prompt.options]
    if isinstance(reading, Understood):
        assert reading.move in offered
    elif isinstance(reading, Illegal):
        assert reading.move not in offered
    elif isinstance(reading, Ambiguous):
        assert set(reading.candidates) <= set(question.prompt.options)


@given(st.lists(st.text(min_size=1) | st.sampled_from(PIECES), min_size=1, max_size=4), REPLIES)
def test_an_options_own_reply_makes_its_move_whatever_things_are_called(names, gift):
    question = swap_among(things=dict.fromkeys(names, gift))

    for option in question.prompt.options:
        assert understand(option.reply, question).move == option.move


@given(REPLIES, ANY_QUESTION)
def test_a_negated_reply_is_never_a_move(text, question):
    assert not isinstance(understand(f"not {text}", question), Understood)


@settings(max_examples=30)
@given(REPLIES.filter(bool), ANY_QUESTION)
def test_only_the_start_of_a_huge_text_is_read(piece, question):
    huge = piece * (1_000_000 // len(piece))
    start = huge[:LONGEST_TEXT]

    assert understand(huge, question) == understand(start, question)
    assert is_automatic(huge) == is_automatic(start)
    assert read(huge, "invited") == read(start, "invited")


@given(REPLIES)
def test_addressing_loses_none_of_the_answer(text):
    key, rest = addressed_to(text, NAMES, GAMES["deck"].grammars, keywords())

    assert (key in NAMES and text.strip().endswith(rest)) or (key, rest) == (None, text)


TALK = """
    GIFT gift ADDRESS SENT GOT in out yes no maybe Tim Ann Mina I we my is a and but not for from it came kite
    $20 20 bucks 3 Elm St Apt 4C DE 19901 9400111899223344556677 https://a.example/b 's , . ! ? - : ( ) " love
    thanks hi wait instead 👍 서울시 ²
""".split()  # noqa: SIM905
MESSAGES = st.lists(st.sampled_from([*TALK, "\n"]), max_size=14).map(" ".join) | st.text()


@settings(max_examples=500)
@given(MESSAGES, st.sampled_from(list(SITUATIONS)))
def test_any_message_is_read_and_what_others_see_holds_no_price_or_address(text, when):
    assert isinstance(keyword_of(text), str)
    for said in read(text, when):
        if said.word in ("gift", "got", "sent"):
            assert "$20" not in said.rest
            assert "3 Elm St" not in said.rest


@given(REPLIES, ANY_QUESTION)
def test_only_an_option_is_ever_likely(text, question):
    assert likely_option(text, question) in (None, *question.prompt.options)
