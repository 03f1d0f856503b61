"""What a list leads with, what its numbers mean, and what it leaves out."""

import re

import msgspec
import pytest
from msgspec.structs import replace

from games.engine.stealing import StealingRound
from games.engine.types import Move
from notifications.segments import count, is_gsm
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.incoming.game_replies import asked
from partyhost.conversation.prompt import Cast, Prompt
from partyhost.conversation.reading import likely_option
from partyhost.conversation.wording.layout import compose
from partyhost.conversation.wording.nicknames import nickname
from partyhost.conversation.wording.standings import leaders, ranking, standings
from tests.conversation.reading.questions import GIFTS, at_attic, at_deck, dealt, outcome, posed
from tests.games.playing import random_match

FORTY = {"Ann": "Oak teapot"} | {f"Guest{n}": f"Thing{n}" for n in range(2, 41)}


def classic(holds, gifts=FORTY, **fields):
    """Gift n is the one that the nth guest brought, and `holds` has each holder's number."""
    state = dealt("classic", gifts, {"pile": [f"from {name}" for name in gifts]})
    holds = {player: str(number) for player, number in holds.items()}
    wrapped = tuple(label for label in state.round.wrapped if label not in holds.values())
    return posed(
        "classic", replace(state, round=StealingRound(tuple(gifts), wrapped, 3, holds, **fields)), gifts
    )


def lines(text):
    return re.findall(r"^\d+\) .*", text, re.M)


def test_a_short_list_goes_by_number():
    question = classic({"Guest2": 9, "Guest3": 5, "Guest4": 7}, steals={"7": 1})
    assert [line[0] for line in lines(compose("", question.prompt).text)] == ["5", "7", "9"]


def test_a_long_list_says_that_the_most_stolen_lead_and_an_unnamed_gift_comes_last():
    holds = {"Guest2": 9, "Guest3": 5, "Guest4": 7, "Guest5": 4, "Guest6": 8, "Guest7": 6}
    question = classic(holds, FORTY | {"Guest4": ""}, steals={"9": 1, "5": 2})

    assert "most wanted first" in question.prompt.intro
    assert lines(compose("", question.prompt).text) == [
        "5) Guest3: Thing5",
        "9) Guest2: Thing9",
        "8) Guest6: Thing8",
        "7) Guest4: Thing7",
        "6) Guest7: Thing6",
        '4) Guest5: Gift "Otter"',
    ]


def test_a_cut_list_says_how_many_more_and_more_reaches_them_all():
    prompt = classic({f"Guest{n}": n for n in range(2, 40)}).prompt
    start, seen = 0, []
    while start is not None:
        page = compose("", prompt, start=start)
        start, seen = page.next_start, seen + lines(page.text)
        assert count(page.text) <= 2
        assert re.findall(r"^and (\d+) more$", page.text, re.M) == ([str(38 - len(seen))] if start else [])
    assert len(set(seen)) == 38


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((text, "steal Guest2") for text in ("5", "#5", "gift 5", "take 5", "steal 5")),
        *((text, "steal Guest3") for text in ("otter", 'Gift "Otter"', "steal otter #4", "the otter gift")),
        *((text, "steal Guest3") for text in ("Gift #4 (code name Otter)", "gift otter", "code name otter")),
        ("open 40", "open 40"),
        ("open 5", "illegal open 5"),
        ("7", "illegal steal Guest4"),
        ("40", "ambiguous"),
        ("the mystery one", "unreadable"),
    ],
)
def test_a_number_is_one_gift_whether_it_is_open_or_wrapped(text, expected):
    question = classic({"Guest2": 5, "Guest3": 4, "Guest4": 7}, FORTY | {"Guest4": ""}, safe=("7",))
    assert outcome(text, question) == expected


@pytest.mark.parametrize("text", ["40", "#40", "take 40"])
def test_a_wrapped_gifts_number_alone_is_checked_before_it_is_opened(text):
    assert likely_option(text, classic({"Guest2": 5})).move == Move("Ann", "open", "40")


def test_a_question_from_an_earlier_release_keeps_its_line_numbers():
    question = classic({"Guest2": 5})
    stored = msgspec.to_builtins(question.prompt)
    del stored["wanted"], stored["out_of_reach"]
    for option in stored["options"]:
        del option["wrapped_with"]
    stored["options"][0].update(number=1, reply="1", gift_number=None)
    earlier = asked(GAMES["classic"], msgspec.convert(stored, Prompt), question.cast)

    expected = {"1": "steal Guest2", "open 1": "open 1", "take 1": "ambiguous", "gift 1": "ambiguous"}
    assert {text: outcome(text, earlier) for text in expected} == expected


def test_one_line_stands_for_a_row_of_wrapped_gifts_and_a_name_picks_another():
    question = at_deck("AH", wrapped=["Ben Ito", "José", "Ben Roy", "민지", "Margaret O'Neil"])
    first = compose("", question.prompt, segments=None)

    assert first.text.splitlines()[1:] == [
        "1) Cleo Park: Box of chocolates",
        "2) Ben Ito: unwrap a surprise",
        "Also wrapped (send a name): José, Ben Roy, 민지, Margaret O'Neil",
        "Reply a number or KEEP (or MORE)",
    ]
    assert outcome("Margaret", question) == "swap Margaret O'Neil"
    assert len(lines(compose("", question.prompt, segments=None, start=first.next_start).text)) == 4


def test_too_many_wrapped_gifts_to_name_are_counted():
    prompt = at_deck("AH", gifts=FORTY, wrapped=list(FORTY)[1:], locked=()).prompt
    text = compose("", prompt).text
    assert text.splitlines()[1:3] == ["1) Guest2: unwrap a surprise", "and 38 more, all wrapped"]
    assert count(text) == 1


def test_a_sticker_is_left_out_of_a_list_that_has_its_own_numbers():
    gifts, game = {"Ann": "", "Ben": "", "Cleo": "Mug"}, GAMES["deck"]
    state = dealt("deck", gifts, {"deck": ["AH"], "holding": {name: f"from {name}" for name in gifts}})
    state = replace(state, circle=replace(state.circle, opened=tuple(f"from {name}" for name in gifts)))
    state, _events = game.rules.apply(state, Move("Ann", "draw"))
    stickers = {"from Ben": 1, "from Ann": 2, "from Cleo": 3}
    cast = Cast({name: name for name in gifts}, {f"from {n}": gift for n, gift in gifts.items()}, stickers)
    view = game.rules.view(state, "Ann")
    question = asked(game, game.prompt(view, game.rules.asks(state)[0], cast), cast)

    assert compose("", question.prompt).text.splitlines()[:3] == [
        'You drew the Ace of Hearts! Swap Gift "Llama" with anyone you like?',
        "1) Cleo: Mug",
        '2) Ben: Gift "Penguin"',
    ]
    assert "Ben: Gift #1 (code name Penguin)" in game.look(view, "Ann", cast)
    expected = {"1": "swap Cleo", "gift 1": "swap Ben", "Penguin #1": "swap Ben", "#1": "ambiguous"}
    assert {text: outcome(text, question) for text in expected} == expected


def test_a_full_table_has_a_different_nickname_for_every_gift():
    names = {nickname(number) for number in range(1, 101)}
    assert len(names) == 100
    assert all(map(is_gsm, names))


def test_cards_that_help_lead_and_the_rest_cost_no_segment():
    others = ["Ben Ito", "Cleo Park", "Ben Roy", "Dev", "Margaret O'Neil"]
    laid = dict(zip(others, ["purple 9", "red 3", "purple 8", "red 7", "purple 1"], strict=True))
    prompt = at_attic(
        phase="turns",
        round_number=2,
        lists=dict.fromkeys(GIFTS, ("red", "green", "blue")),
        kept=dict.fromkeys(GIFTS, ("red 2",)),
        laid=dict.fromkeys(GIFTS, "blue 1") | laid,
        round=StealingRound((*others, "Ann", "José"), ("Ann", "José"), 0, {name: name for name in others}),
    ).prompt
    text = compose("Your turn, Ann!", prompt).text

    assert text.splitlines()[1:4] == [
        "1) Dev: Bingo pen (red 7) +5",
        "2) Cleo Park: Prune jam (red 3) +1",
        "and 3 more",
    ]
    assert count(text) == 1
    assert len(lines(compose("", prompt, segments=None).text)) == 5


def test_equal_scores_share_a_place_and_the_reader_is_always_listed():
    state, _events = next(random_match("attic", 7, 0))
    view = GAMES["attic"].rules.view(state, None)
    cast = Cast({seat.player: name for seat, name in zip(view.seats, "ABCDEFG", strict=True)}, {})
    assert standings(view, cast) == []

    scores = zip(view.seats, [3, 9, 9, 0, 12, 1, 0], strict=True)
    table = standings(replace(view, seats=tuple(replace(seat, score=n) for seat, n in scores)), cast)

    assert ranking(table, view.seats[5].player, 3) == "1st E 12, 2nd B 9, 2nd C 9, 5th you 1"
    assert leaders(table, view.seats[2].player, 2) == "E 12, you 9"
    assert leaders(table, view.seats[0].player, 2) == "E 12, B 9, you 3 (4th)"


@pytest.mark.parametrize("seed", range(4))
def test_the_card_game_names_somebody_else_as_its_example(seed):
    game, rules = GAMES["attic"], GAMES["attic"].rules
    asked = 0
    for state, _events in random_match("attic", 3, seed * 6):
        for ask in rules.asks(state):
            others = [move for move in ask.moves if move.target != ask.player]
            if ask.kind == "open" and all(move.action == "open" for move in ask.moves):
                view = rules.view(state, ask.player)
                cast = Cast({seat.player: f"<{seat.player}>" for seat in view.seats}, {})
                intro, asked = game.prompt(view, ask, cast).intro, asked + 1
                assert (f"<{ask.player}>" in intro, "like OPEN" in intro) == (False, bool(others))
    assert asked


def test_points_are_promised_only_where_a_steal_has_some():
    game, rules = GAMES["attic"], GAMES["attic"].rules
    seen = set()
    for state, _events in (step for seed in range(8) for step in random_match("attic", 3, seed)):
        for ask in rules.asks(state):
            view = rules.view(state, ask.player)
            if view.round == 1 and any(move.action == "steal" for move in ask.moves):
                prompt = game.prompt(view, ask, Cast({}, {}))
                seen.add(("+points" in prompt.intro, any("+" in option.label for option in prompt.options)))
    assert seen == {(True, True), (False, False)}
