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
