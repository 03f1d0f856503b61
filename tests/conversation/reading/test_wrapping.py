import pytest

from partyhost.conversation.reading import answer_to_check, keyword_of, unwrap

from .questions import cases, wordings
from .situations import OTHERS

WRAPPED = {
    ("open",): """
        Hi Mina,⏎⏎open⏎⏎Thanks,⏎Ann | hey mina open | Good evening, Mina! open | Mina,⏎open | Hello Jo, open
        open - Ann | open love grandma | open⏎~Nana Jo~ | open⏎Ann Lee, Head of Sales⏎555-0100
        open⏎⏎Best regards,⏎A. N. Other⏎Acme | open⏎Annabel Lee | open⏎Sent from my iPhone | open xx Ann
        open - Mom and Dad | open, Aunt Bea
    """,
    ("open\nI am late",): "open⏎Love,⏎Ann⏎P.S. I am late",
    ("",): "hello?? | Hi Cleo",
}


@pytest.mark.parametrize(("words", "text"), cases(WRAPPED))
def test_the_wrapping_comes_off(words, text):
    assert unwrap(text, "Ann Lee", OTHERS) == words


@pytest.mark.parametrize(
    "text",
    wordings("""
        Cleo please | Mina, please | steal from Cleo | Yes!⏎Thanks!⏎My gift is a mug | GIFT Love Actually DVD
        3 Elm St⏎Annapolis, MD 21401 | 3 Elm St⏎Lee, MA 01238 | a period drama
        count me out, dad is sick | I will be late, mom had a fall | no. Grandma needs me
    """),
)
def test_the_message_itself_stays(text):
    assert unwrap(text, "Ann Lee", OTHERS) == text


@pytest.mark.parametrize(
    "text",
    wordings("""
        Please stop | stop. Ann | STOP⏎Ann Lee⏎Acme | Hi Mina,⏎⏎Unsubscribe⏎⏎Regards,⏎Ann | Stop texting me!
        STOP STOP | stop me | wrong number
        I don't want any more of these messages | Kindly remove me from your mailing list
    """),
)
def test_a_request_to_stop_counts_however_it_is_put(text):
    assert keyword_of(text) == "STOP"


@pytest.mark.parametrize(
    "text",
    wordings("""
        don't stop | stop taking my socks | omg stop | I'll stop by later | Liked “Text STOP to opt out”
        oops I sent the wrong number | don't text me before 9am | GIFT stop sign
        I don't want to miss any messages | Stop, Ben! | GIFT unsubscribe mug | you never text me back
        I'm in!⏎⏎Acme⏎To unsubscribe click here | Don't email me, text me instead
        Sorry wrong number, I meant $15 | please don't text me so early
    """),
)
def test_other_uses_of_the_words_do_not(text):
    assert keyword_of(text) != "STOP"


@pytest.mark.parametrize(
    ("text", "answer", "rest"),
    [
        ("OK", "yes", ""),
        ("Yes, that's right!", "yes", ""),
        ("ok and I live at 3 Elm St", "yes", "and I live at 3 Elm St"),
        ("no, a kite", "no", "a kite"),
        ("yes no", "", "yes no"),
        ("ok wait", "", "ok wait"),
        ("ok, but not today", "", "but not today"),
        ("ok?", "", "ok?"),
        ("2", "", "2"),
    ],
)
def test_an_answer_to_a_check(text, answer, rest):
    assert answer_to_check(text) == (answer, rest)


def test_long_gaps_are_closed_up_since_patterns_would_backtrack_over_them():
    assert (
        unwrap("산타한테" + " " * 1000 + "안녕" + "\n" * 200 + "네" + ", " * 100 + "네")
        == "산타한테 안녕\n\n네, 네"
    )
