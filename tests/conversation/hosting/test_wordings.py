"""A playing host's commands in ordinary words, and her banter and moves that only look like them."""

from pathlib import Path

import pytest

from partyhost.conversation.reading import unwrap
from partyhost.conversation.reading.hosting import Gathering, read_instruction

NAMES = {1: "Mina", 2: "Ben", 3: "Dev Patel", 4: "Rose"}
ROWS = [line.split("|") for line in Path(__file__).with_name("wordings.txt").read_text().splitlines()[1:]]


def read(status, text):
    return read_instruction(unwrap(text, "Mina"), Gathering(NAMES, frozenset([status, "plays"])))


def test_each_command_is_read_with_whom_it_names():
    def meaning(found):
        return found and " ".join([found.word, *(NAMES[guest].split()[0] for guest in found.guests)])

    wanted = {text: command for _status, command, text in ROWS if command != "-"}
    assert {text: meaning(read(status, text)) for status, command, text in ROWS if command != "-"} == wanted


def test_no_near_miss_is_acted_on_and_few_are_checked():
    taken = {
        text: found for status, command, text in ROWS if command == "-" and (found := read(status, text))
    }
    assert [text for text, found in taken.items() if found.sure] == []
    assert len(taken) <= 2, list(taken)


@pytest.mark.parametrize("text", ["pause?", "puase", "pause lol", "pause. jk", "skip Dev, if he is not back"])
def test_a_doubtful_command_is_only_likely(text):
    assert read("playing", text).sure is False


@pytest.mark.parametrize("text", ["", "?", "tell", "@", "Dev's", "answer Dev's", "table 99999", "a, " * 4000])
def test_any_text_can_be_read(text):
    found = read("playing", text)
    assert not (found and found.text)
