"""Table talk on a guest's page, the console and the board, without JavaScript."""

import pytest
from django.test import Client
from django.urls import reverse

from partyhost.parties.models import Party
from tests.support.pages import Form, make_host, signed_in, soup, words
from tests.support.room import texters


@pytest.fixture
def game(room):
    room.load(texters("Ann", "Ben", "Cleo"), game="classic")
    room.start()
    return room


def page(room, name):
    return Client(enforce_csrf_checks=True).get(room.guest(name).path)


def say(room, name, typed):
    return Form(page(room, name), "Say it").send(words=typed)


def talk(room, name):
    return [line.get_text() for line in soup(page(room, name)).select("#talk-list p")]


def on_board(room):
    board = Client().get(reverse("board", args=[room.party.board_token]))
    return [(each.b.get_text(), each.span.get_text()) for each in soup(board).select("li.remark")]


def test_words_and_reactions_show_as_text_everywhere_and_send_nothing(game):
    say(game, "Ann", "<b>hi</b>\n\u202ehttp://a.example")
    Form(page(game, "Ben"), "😂").send()
    assert talk(game, "Cleo") == ["Ben 😂", "Ann <b>hi</b> http://a.example"]
    assert on_board(game) == [("Ann", "<b>hi</b> http://a.example"), ("Ben", "😂")]
    assert game.settle() == []


def test_only_its_writer_can_take_a_remark_back(game):
    mine = Form(say(game, "Ann", "zebra"), "Take back")
    theirs = Form(say(game, "Ben", "yak"), "Take back")
    assert "no longer there" in words(theirs.send(remark=mine.values["remark"]))
    mine.send()
    assert talk(game, "Cleo") == ["Ben yak"]


def test_what_is_refused_stays_in_its_box_and_what_is_cut_is_said_to_be(game):
    assert "Type a few words first" in words(say(game, "Ann", "\u200b "))
    assert "Choose one of the reactions" in words(Form(page(game, "Ann"), "😂").send(reaction="other"))
    assert "so yours was cut" in words(say(game, "Ann", "x" * 5000))
    for number in range(5):
        answer = say(game, "Ann", f"number {number}")
    assert "Try again in 5 minutes" in words(answer)
    assert soup(answer).select_one("#talk-words")["value"] == "number 4"


@pytest.mark.parametrize(
    ("button", "reverse_button", "may_talk"),
    [
        ("Hide", "Show again", True),
        ("Mute", "Unmute Ann", False),
        ("Turn table talk off", "Turn table", False),
    ],
)
def test_each_of_the_hosts_buttons_can_be_reversed(game, button, reverse_button, may_talk):
    Party.objects.update(owner=(host := make_host()))
    late = Form(say(game, "Ann", "zebra"), "Say it")
    console = signed_in(host).get(reverse("party", args=[game.party.pk]))
    console = Form(console, button, "#talk").send()
    assert talk(game, "Ben") == on_board(game) == []
    assert ("The host has" not in words(late.send(words="zebra"))) == may_talk
    Form(console, reverse_button, "#talk").send()
    assert talk(game, "Ben") == ["Ann zebra"]
