import json
import random
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.engine.types import Entrant, Result
from games.registry import RULES
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.incoming.game_replies import asked
from partyhost.conversation.incoming.replay import result_json
from partyhost.conversation.prompt import Cast
from partyhost.conversation.reading import understand

SCENARIOS = sorted((Path(__file__).parents[1] / "fixtures" / "scenarios").glob("*.jsonl"))
CLASSIC = {
    "game": "classic",
    "players": ["Zoë", "Ben"],
    "options": {"final_swap": False},
    "deal": {"pile": ["Ben", "Zoë"]},
    "replies": [["Ben", "open"], ["Zoë", "open"], ["Ben", "open"], ["Ben", "open"]],
}
LINE = json.dumps(CLASSIC, ensure_ascii=False)
RESULT = {"finished": True, "refused": [0, 3], "holds": {"Zoë": "Ben", "Ben": "Zoë"}}


def results_of(path):
    out = StringIO()
    call_command("replay", str(path), stdout=out)
    return [json.loads(line) for line in out.getvalue().splitlines()]


@pytest.fixture
def replay(tmp_path):
    def run(content):
        content = json.dumps(content) if isinstance(content, dict) else content
        path = tmp_path / "scenarios.jsonl"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return results_of(path)

    return run


@pytest.mark.parametrize("name", [*RULES, "house-rules", "replies"])
def test_played_games_give_their_known_results(name):
    (path,) = (path for path in SCENARIOS if path.stem == name)
    expected = [json.loads(line)["expect"] for line in path.read_text(encoding="utf-8").splitlines()]

    assert results_of(path) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_byte_order_marks_blank_lines_and_windows_line_ends_change_nothing(replay, encoding):
    assert replay(f"\r\n{LINE}\r\n  \r\n{LINE}".encode(encoding)) == [RESULT, RESULT]


def test_a_line_separator_inside_a_reply_does_not_end_the_scenario(replay):
    assert replay(LINE.replace('"Zoë", "open"', '"Zoë", "open\u2028thanks"')) == [RESULT]


def test_the_hosts_gifts_are_taken_from_the_deal(replay):
    scenario = {
        "game": "deck",
        "players": ["Ann", "Ben"],
        "options": {"players_brought": False},
        "deal": {"deck": ["2H", "3H"], "holding": {"Ann": "host 1", "Ben": "host 2"}},
        "replies": [["Ann", "draw"], ["Ben", "draw"]],
    }

    assert replay(scenario) == [
        {"finished": True, "refused": [], "holds": {"Ann": "host 1", "Ben": "host 2"}}
    ]


def test_a_host_may_supply_only_some_gifts(replay):
    (result,) = replay(CLASSIC | {"deal": {"pile": ["Zoë", "host 1"]}})

    assert result["holds"] == {"Zoë": "host 1", "Ben": "Zoë"}


@pytest.mark.parametrize(
    ("second_line", "message"),
    [
        ('{"game": ', r"line 2, column \d+: not JSON"),
        ("[1]", "line 2: Expected `object`"),
        ("[" * 100_000, "line 2: nested too deeply"),
        ('{"game": "deck"}', "line 2: .*`players`"),
        (CLASSIC | {"game": "bingo"}, "line 2: game: 'bingo' is not one of deck, attic, classic"),
        (CLASSIC | {"option": {}}, "line 2: .*unknown field `option`"),
        (CLASSIC | {"options": {"steal_limit": -1}}, "line 2: options.steal_limit"),
        (CLASSIC | {"players": ["Ben", "Ben"]}, "line 2: players: 'Ben' appears too often"),
        (CLASSIC | {"deal": {"pile": ["Ben", 7]}}, "line 2: deal: .*pile"),
        (CLASSIC | {"replies": [["Zed", "open"]]}, r"line 2: replies\[0\]: 'Zed' is not one of the players"),
        (CLASSIC | {"replies": [["Ben", 2]]}, r"line 2: .*`replies\[0\]\[1\]`"),
        (
            CLASSIC | {"game": "deck", "options": {"start": "pass"}, "deal": {"deck": ["1X"]}},
            "line 2: deal.deck: '1X'",
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_scenario_is_named_by_line_and_field(replay, second_line, message):
    second_line = second_line if isinstance(second_line, str) else json.dumps(second_line)

    with pytest.raises(CommandError, match=message):
        replay(f"{LINE}\n{second_line}\n")


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"\n", "holds no scenario"), (f"\n{LINE}".encode("cp1252"), "line 2: not UTF-8")],
)
def test_a_file_that_cannot_be_used_says_why(replay, content, message):
    with pytest.raises(CommandError, match=message):
        replay(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"absent\.jsonl cannot be read"):
        results_of(tmp_path / "absent.jsonl")


def test_a_result_with_prizes_has_scores_and_gifts_by_name():
    result = Result(True, holds={"1": "8", "2": "9"}, scores={"1": 20, "2": 12}, winners=("1",))

    assert result_json(result, {"1": "Ann", "2": "Ben"}, {"8": "Ben", "9": "host 1"}) == {
        "finished": True,
        "scores": {"Ann": 20, "Ben": 12},
        "winners": ["Ann"],
        "holds": {"Ann": "Ben", "Ben": "host 1"},
    }


@pytest.mark.parametrize(
    ("key", "options"),
    [("deck", {}), ("attic", {"prizes": True}), ("classic", {}), ("classic", {"open_first": True})],
)
@pytest.mark.parametrize("seed", range(4))
def test_every_real_option_is_made_by_its_reply_and_by_the_thing_it_names(key, options, seed):
    game, chance = RULES[key], random.Random(seed)
    names = ["Will", "May", "Ben Ito", "Ben Roy", "José", "민지", "Rob"]
    gifts = ["Teapot", "Wool socks", "", "Gift card", "Red scarf", "2 mugs", ""]
    cast = Cast(
        {str(n): name for n, name in enumerate(names, 1)}, {f"g{n}": g for n, g in enumerate(gifts, 1)}
    )
    entrants = [Entrant(player, f"g{player}") for player in cast.players]
    state, _ = game.start(entrants, options, game.deal(entrants, options, str(seed)), str(seed))

    while asks := game.asks(state):
        prompt = GAMES[key].prompt(game.view(state, asks[0].player), asks[0], cast)
        things = [option.thing for option in prompt.options]
        for option in prompt.options:
            texts = [option.reply, f"{option.reply.lower()} please!"]
            if option.number and option.thing and things.count(option.thing) == 1:
                texts.append(option.thing)
            for text in texts:
                assert (
                    getattr(understand(text, asked(GAMES[key], prompt, cast)), "move", None) == option.move
                ), text
        state, _ = game.apply(state, chance.choice(asks[0].moves))


def test_replies_may_be_in_any_language(replay):
    replies = [["Ben", "abro"], ["Zoë", "abro uno nuevo"], ["Ben", "새 거 열게요"], ["Ben", "열기"]]
    assert replay(CLASSIC | {"replies": replies}) == [RESULT]
