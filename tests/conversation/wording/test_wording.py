import json
import re
from pathlib import Path

import pytest

import games
from games.attic.cards import pack_for
from games.engine.types import Move
from games.registry import RULES
from notifications.segments import count, is_gsm
from partyhost.conversation.games.attic.cards import present_name
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.outgoing.welcome import welcome_text
from partyhost.conversation.prompt import Cast, Option, Prompt
from partyhost.conversation.wording import layout
from partyhost.conversation.wording.refusals import REFUSALS
from partyhost.parties.models import Guest, Party
from tests.games.playing import SIZES, Table, random_match, seeds

AWKWARD = ["Reply", "Result", "1) x", "Al\nReply DRAW", "O’Neil {0}"]
CAST = Cast(
    {f"p{n}": AWKWARD[n] if n < 5 else f"Guest {n}" for n in range(100)},
    {f"secret-{n}-": f"secret-{n}-" if n % 5 else "" for n in range(100)},
)


@pytest.mark.parametrize(("key", "size"), SIZES)
def test_every_text_is_gsm_in_shape_and_keeps_secrets(key, size):
    game, rules, news = GAMES[key], RULES[key], {"p0": "all", "p1": "least"}
    for seed in seeds(size):
        memory, before = {}, ()
        for state, events in random_match(key, size, seed):
            asks, view = rules.asks(state), rules.view(state, None)
            new, before = {ask.player: ask for ask in asks if ask not in before}, asks
            memory = json.loads(json.dumps(memory))
            told, memory = game.narrate(view, events, CAST, memory, news, new)
            assert set(new) <= set(told)
            assert len([t for t in told.values() if t.result]) == (len(view.seats) if view.finished else 0)
            texts = game.announce(view, events, CAST)
            texts += game.look(rules.view(state, "p1"), "p1", CAST)
            for player, telling in told.items():
                prompt = game.prompt(rules.view(state, player), new[player], CAST) if player in new else None
                results = [("", telling.result)] if telling.result else []
                texts.append(layout.compose(telling.story, prompt, results=results).text)
                check_shape(texts[-1], prompt, results)
                assert not prompt or {option.move for option in prompt.options} == set(new[player].moves)
            assert all(text and is_gsm(text) for text in texts)
            visible = {seat.gift for seat in view.seats} | {item.gift for item in game.board.pile(view)}
            assert set(re.findall(r"secret-\d+-", " ".join(texts))) <= visible


def check_shape(text, prompt, results):
    reply_lines = re.findall(r"^Reply(.*)", text, re.M)
    assert len(reply_lines) == bool(prompt)
    assert len(re.findall(r"^Result", text, re.M)) == len(results)
    answers = re.findall(r"^(\d+)\) ", text, re.M) + re.findall(
        r"\b(?:[A-Z]{2,}|\d+)\b", "".join(reply_lines)
    )
    assert bool(answers) == bool(prompt)
    assert not prompt or set(answers) <= {
        "MORE",
        prompt.safe.action.upper(),
        *(o.reply for o in prompt.options),
    }


def test_a_long_list_is_paged_in_two_segments_without_losing_a_line():
    move = Move("A", "keep")
    options = tuple(Option(move, str(n), f"Guest {n}: Wool socks", n) for n in range(1, 60))
    prompt, start, seen = Prompt("swap", "Swap?", options, "Reply a number", move), 0, []
    while start is not None:
        page = layout.compose("", prompt, start=start)
        start = page.next_start
        assert count(page.text) <= 2
        assert ("MORE" in page.text) == (start is not None)
        seen += re.findall(r"^(\d+)\) ", page.text, re.M)
    assert seen == [option.reply for option in options]


def test_a_swap_is_told_to_both_and_one_catch_up_follows_half_a_lap():
    players = "ABCDEFGHIJKL"
    deal = {"deck": ["2S", *(f"{n}D" for n in range(2, 11))]}
    table = Table("deck", players, deal, start="pass", pass_seats=1)
    cast, memory, heard = Cast({p: p for p in players}, {p.lower(): p.lower() for p in players}), {}, []
    for player in players[:10]:
        table.play(f"{player} draw")
        view = table.rules.view(table.state, None)
        told, memory = GAMES["deck"].narrate(view, table.events, cast, memory, {}, [table.ask.player])
        heard.append(told)
    assert heard[0]["B"].story == "A took your gift, c, and gave you b. Your turn!"
    assert [turn for turn, told in enumerate(heard) if "A" in told and told["A"].if_free] == [6]


@pytest.mark.parametrize("key", RULES)
def test_a_game_is_explained_within_its_budget(key):
    game, rules = GAMES[key], RULES[key]
    for options in [
        {},
        *({spec.name: not spec.default} for spec in rules.option_specs if spec.type == "bool"),
    ]:
        assert count(game.rules_text(rules.options(options))) <= 3
        assert all(section.rows for section in game.cheat_sheet(rules.options(options)))
    assert list(game.option_labels()) == [spec.name for spec in rules.option_specs if spec.type != "table"]
    party = Party(game=key, name="The Smith Family Christmas", host_name="Patricia")
    place = "You're player 40 of 40, up in about 35 min."
    text = welcome_text(party, [Guest(name="Alexandra")], place, {"news": "Send NEWS ALL for every move."})
    assert place in text
    assert count(text) == 1
    assert text.endswith("Text STOP to opt out")


def test_the_sixty_presents_have_different_names():
    assert len({present_name(card) for card in pack_for(12)}) == 60


def test_every_reason_that_the_rules_raise_has_a_sentence():
    source = "".join(path.read_text() for path in Path(games.__file__).parent.rglob("*.py"))
    assert (
        {"game_over"}
        <= set(re.findall(r'Refused\("(\w+)"\)', source))
        <= {*REFUSALS, *(reason for game in GAMES.values() for reason in game.refusals)}
    )
    assert (
        GAMES["classic"]
        .refusal("frozen", CAST, Move("p0", "steal", "p7"))
        .startswith("Guest 7's gift is frozen")
    )


@pytest.mark.parametrize("key", RULES)
def test_a_slow_game_and_a_rematch_are_named_in_their_welcomes(key):
    fields = {"game": key, "name": "The Smith Family Christmas", "host_name": "Patricia"}
    slow, rematch = (
        welcome_text(party, [Guest(name="Alexandra")], "You're player 40 of 40, up in about 35 min.", {})
        for party in (
            Party(pace="slow", place=Party.Place.REMOTE, turn_seconds=12 * 3600, **fields),
            Party(rematch_of_id=1, **fields),
        )
    )
    for words in (str(GAMES[key].title), "12 hours for each turn", "news daily"):
        assert words.lower() in slow.lower()
    assert str(GAMES[key].title) in rematch
    assert count(rematch) == 1
