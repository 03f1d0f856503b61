from hypothesis import given, settings
from hypothesis import strategies as st

from partyhost.conversation.reading import (
    Ambiguous,
    Illegal,
    Understood,
    addressed_to,
    is_automatic,
    read_command,
    understand,
)
from partyhost.conversation.reading.words import LONGEST_TEXT

from .questions import CAST, PROMPTS, swap_among

PIECES = """
    draw swap keep lock stay left right open steal take bring pass the with my one two 1 2 3 7 10 0 # red
    green king of hearts cleo ben i roy jose ann dev mug wool not or please gift wrapped 's , . ! ? - : “
    ” 👍 wear
""".split()  # noqa: SIM905
REPLIES = st.lists(st.sampled_from([*PIECES, "\n"]), max_size=7).map(" ".join) | st.text()
QUESTIONS = st.sampled_from(list(PROMPTS.values()))


@settings(max_examples=600)
@given(REPLIES, QUESTIONS)
def test_only_an_option_is_ever_understood(text, question):
    reading = understand(text, question, CAST)

    offered = [option.move for option in question.options]
    if isinstance(reading, Understood):
        assert reading.move in offered
    elif isinstance(reading, Illegal):
        assert reading.move not in offered
    elif isinstance(reading, Ambiguous):
        assert set(reading.candidates) <= set(question.options)


@given(st.lists(st.text(min_size=1) | st.sampled_from(PIECES), min_size=1, max_size=4), REPLIES)
def test_an_options_own_reply_makes_its_move_whatever_things_are_called(names, gift):
    question, cast = swap_among(things=dict.fromkeys(names, gift))

    for option in question.options:
        assert understand(option.reply, question, cast).move == option.move


@given(REPLIES, QUESTIONS)
def test_a_negated_reply_is_never_a_move(text, question):
    assert not isinstance(understand(f"not {text}", question, CAST), Understood)


@settings(max_examples=30)
@given(REPLIES.filter(bool), QUESTIONS)
def test_only_the_start_of_a_huge_text_is_read(piece, question):
    huge = piece * (1_000_000 // len(piece))
    start = huge[:LONGEST_TEXT]

    assert understand(huge, question, CAST) == understand(start, question, CAST)
    assert is_automatic(huge) == is_automatic(start)
    assert read_command(huge) == read_command(start)


@given(REPLIES)
def test_addressing_loses_none_of_the_answer(text):
    key, rest = addressed_to(text, CAST.players)

    assert (key in CAST.players and text.strip().endswith(rest)) or (key, rest) == (None, text)
