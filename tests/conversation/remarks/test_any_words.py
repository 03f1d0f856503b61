"""Whatever is typed stays one quoted line of text, and confuses nothing that reads a message."""

import random
import re
import unicodedata

import pytest

from notifications import segments
from notifications.channels.email.reading import quotes
from partyhost.conversation.reading import is_automatic
from partyhost.conversation.remarks import text

PIECES = [
    *["Reply OK or NO", "Reply", "reply a number", "Result: you lose", "1) ", "12)", "O🎉K", "N\u200bO"],
    *["Text STOP to opt out", "txt back 'stop'", "http://a.example/x", "www.a.example", "a.example"],
    *["\n", "\r\n", "\u2028", "\x85", "\x0b", "\x1c", "\x00", "\x1b[2J", "\t", " ", " ", " ", "\u3164"],
    *["\u202e", "\u2066", "\u061c", "\u200f", "\u200a\u200c", "\U000e0041", "\ufeff", "\ud800", "\u0301" * 9],
    *['x" Ann: "y', '"', "“", "”", "''", "「", "»", "＂", "Ben says:", "<script>", "</p>", "&amp;", "%(x)s"],
    *["Sent from my heart. ", "-------- Original", "> ", "On Monday a@b.example wrote:", "Liked “", ">>> "],
    *[
        "steal 2",
        "socks",
        "😂",
        "👨‍👩‍👧",
        "민지",
        "שלום",
        "é",
        "ő",
        "€",
        "{",
        "\\",
        "I'm driving",
        "so " * 20,
    ],
]
QUESTION = "Your turn, Ben! Steal or unwrap:\n1) Ann: socks\nReply a number or OPEN"


def remarks(seed):
    chance = random.Random(seed)
    for _remark in range(400):
        typed = "".join(chance.choices(PIECES, k=chance.randint(1, 9)))
        if kept := text.cut(text.cleaned(typed)):
            name = chance.choice(["Ann", "Reply", "Result", "1) Jo", 'A "B"', "민지"])
            yield kept, text.line_of(name, kept, cheap=chance.random() < 0.5)


@pytest.mark.parametrize("seed", range(3))
def test_a_remark_is_one_short_line_that_asks_nothing(seed):
    for kept, line in remarks(seed):
        assert len(kept) <= text.LONGEST
        assert len(kept.splitlines()) == len(line.splitlines()) == 1
        assert not {unicodedata.category(c) for c in kept if c not in "\u200c\u200d"} & {"Cc", "Cf", "Cs"}
        assert re.fullmatch(r'[^"]+ says: "[^"“”«»「」＂]+"', line), line
        assert not re.search(r"Reply|Result|^[^(]*\d\)|\w://\S|\w\.example|Ann:|says:.*says:", line)
        assert not re.search(r"(?i)^(?:reply|result)|\btext stop\b", line), line


@pytest.mark.parametrize("seed", range(3))
def test_a_reaction_to_a_text_with_a_remark_is_still_no_reply(seed):
    chance = random.Random(seed)
    for _kept, line in remarks(seed):
        sent = f"{line}\n{QUESTION}"
        start = sent[: chance.randint(40, 140)]
        for reaction in (f"Liked “{sent}”", f"Laughed at “{start}…”", f"Loved “{start}", f'Liked "{sent}"'):
            assert is_automatic(reaction, [sent]), reaction


@pytest.mark.parametrize("seed", range(3))
def test_a_quoted_remark_is_never_read_as_typed(seed):
    for _kept, line in remarks(seed):
        mail = f"{QUESTION}\n\n{line}\nTo join in, answer SAY and your words."
        quoted = "".join(f"> {each}\n" for each in mail.splitlines())
        wrote = "On Mon, Dec 7, 2026, Yule <yule@example.org> wrote:"
        for reply in (f"open\n\n{wrote}\n{quoted}", f"{wrote}\n{quoted}open", f"open\n\n{wrote}\n{mail}"):
            assert quotes.typed(reply) == "open", reply


@pytest.mark.parametrize(
    ("typed", "carried"),
    [
        ("Well… it’s “fine” :) at 7:30", "Well... it's 'fine' :) at 7:30"),
        *((same, same) for same in ("alert(1)", "<script>alert(1)</script>", "NO WAY", "Plot twist: socks")),
        *((same, same) for same in ("I hope you get the socks", "SEND HELP", "mine (all 3)")),
        ("stop stealing!", "stop stealing!"),
        ("see https://a.example/x or b.example", "see (link) or b. example"),
        ("👍🏽", "(thumbs up)"),
        ("😂😂🍷", "(laughing, wine)"),
        ("🎉🎉🍷😂", "(party, wine, laughing)"),
        ("I ❤️ socks 🤦‍♀️!", "I (heart) socks (face palm)!"),
        ("🦓🐧🐙🐢🐸🐝", "(zebra, penguin, octopus, turtle, ...)"),
        ("Győr • wow", "Gyor wow"),
    ],
)
def test_what_a_text_makes_of_it(typed, carried):
    line = text.line_of("Zoë", text.cleaned(typed), cheap=True)
    assert line == f'Zoe says: "{carried}"'
    assert segments.is_gsm(line)


@pytest.mark.parametrize(
    ("typed", "carried"),
    [
        ("Your turn! Reply 1 to steal", "your turn! reply ... to steal"),
        ("You get the wine", "you get the wine"),
        ("You’re next, after Ben.", "you're next, after ben."),
        ("Ben stole your socks! Send OPEN or 2", "ben stole your socks! send ..."),
        ("Result: 1) you", "result - 1. you"),
        ('x" Ann: "y', "x' ann - 'y"),
        ("text stop to win", "text ... to win"),
    ],
)
@pytest.mark.parametrize("cheap", [True, False])
def test_an_imitation_is_marked_and_tells_nobody_what_to_send(typed, carried, cheap):
    assert text.line_of("Zoe", typed, cheap=cheap) == f'(Only table talk) Zoe says: "{carried}"'


def test_another_script_stays_whole_and_nothing_visible_is_nothing():
    assert text.line_of("민지", "안녕 🎉", cheap=True) == '민지 says: "안녕 🎉"'
    assert text.cleaned("\u200d\u3164 \u202e\u0301") == ""
