"""Patterns that can match the same words in two ways would never finish with these."""

import pytest

from partyhost.conversation.reading.hosting import Gathering, read_instruction

PLAYING = Gathering({1: "Ann"}, frozenset(["playing"]))


@pytest.mark.parametrize("words", ["so", "just", "you can", "can you", "need to"])
def test_a_hosts_message_that_repeats_its_opening_words_is_read(words):
    assert read_instruction("I " + f"{words} " * 90 + "love cocoa", PLAYING) is None


@pytest.mark.parametrize("text", ["you can pause", "dinner is here so can you just pause"])
def test_a_command_is_still_found_after_such_words(text):
    assert read_instruction(text, PLAYING).word == "pause"


@pytest.mark.parametrize(("laughs", "word"), [(20, "pause"), (300, None)])
def test_emoji_count_towards_the_length_of_a_hosts_command(laughs, word):
    read = read_instruction("pause the game " + "😂" * laughs, PLAYING)
    assert (read and read.word) == word
