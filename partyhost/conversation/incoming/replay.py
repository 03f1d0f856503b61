"""Play scenarios through the real wording, reply reader and rules, with no database."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec import Struct

from games.engine.types import BadSetup, Entrant, Move, Result
from games.registry import RULES
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.incoming.game_replies import asked
from partyhost.conversation.prompt import Cast
from partyhost.conversation.reading import Understood, understand

SEED = "replay"  # orders only what the deal leaves open, such as the cards below those it lists


class BadScenario(ValueError):
    """The message names the line and the field."""


class Scenario(Struct, forbid_unknown_fields=True):
    game: str
    players: list[str]
    deal: dict[str, Any]
    replies: list[tuple[str, str]]
    options: dict[str, Any] = {}
    shows: Any = None
    expect: Any = None


def replay_lines(text: str) -> Iterator[dict[str, Any]]:
    """The result of each scenario in a JSON Lines text. Blank lines are passed over."""
    # Not splitlines(), which also splits at separators that JSON allows inside a string.
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if not line.strip():
            continue
        try:
            yield replay(msgspec.convert(json.loads(line.lstrip("\ufeff")), Scenario))
        except json.JSONDecodeError as error:
            raise BadScenario(
                f"line {number}, column {error.colno}: not JSON ({error.msg}). "
                "Put one whole scenario on each line."
            ) from error
        except RecursionError as error:
            raise BadScenario(f"line {number}: nested too deeply to be a scenario") from error
        except ValueError as error:
            raise BadScenario(f"line {number}: {str(error).replace('`$.', '`')}") from error


def replay(scenario: Scenario) -> dict[str, Any]:
    """The result of one scenario, or BadSetup."""
    if scenario.game not in RULES:
        raise BadSetup(f"game: {scenario.game!r} is not one of {', '.join(RULES)}")
    game = RULES[scenario.game]
    entrants = _entrants(scenario)
    state, _ = game.start(entrants, scenario.options, scenario.deal, SEED)
    cast = Cast({name: name for name in scenario.players}, {entrant.gift: "" for entrant in entrants})
    refused = []
    for place, (guest, text) in enumerate(scenario.replies):
        if guest not in cast.players:
            raise BadSetup(f"replies[{place}]: {guest!r} is not one of the players")
        if move := _move_made(scenario.game, state, guest, text, cast):
            state, _ = game.apply(state, move)
        else:
            refused.append(place)
    result = result_json(game.result(state), cast.players, {gift: gift for gift in cast.gifts})
    return {"finished": result["finished"], "refused": refused} | result


def result_json(
    result: Result, player_names: Mapping[str, str], gift_names: Mapping[str, str]
) -> dict[str, Any]:
    """A result in its public form, with names in place of the rules' keys."""
    public: dict[str, Any] = {"finished": result.finished}
    if result.scores is not None:
        public["scores"] = {player_names[player]: score for player, score in result.scores.items()}
        public["winners"] = [player_names[player] for player in result.winners]
    if result.holds is not None:
        public["holds"] = {player_names[player]: gift_names[gift] for player, gift in result.holds.items()}
    return public


def _move_made(game_key: str, state: object, guest: str, text: str, cast: Cast) -> Move | None:
    game = GAMES[game_key]
    for ask in game.rules.asks(state):
        if ask.player == guest:
            reading = understand(
                text, asked(game, game.prompt(game.rules.view(state, guest), ask, cast), cast)
            )
            return reading.move if isinstance(reading, Understood) else None
    return None


def _entrants(scenario: Scenario) -> list[Entrant]:
    """A seat has its guest's own gift, unless the deal leaves that out and names one of the host's."""
    rules = RULES[scenario.game]
    dealt = scenario.deal.get(rules.gifts_field)
    listed = list(dealt.values()) if isinstance(dealt, dict) else dealt if isinstance(dealt, list) else []
    if not listed and rules.host_supplies_gifts(rules.options(scenario.options)):
        listed = [f"host {seat}" for seat in range(1, len(scenario.players) + 1)]
    gifts = [gift for gift in listed if isinstance(gift, str)]
    supplied = [gift for gift in gifts if re.fullmatch(r"host \d+", gift) and gift not in scenario.players]
    supplied.sort(key=lambda gift: (len(gift), gift))
    return [
        Entrant(player, supplied.pop(0), brought=False)
        if supplied and player not in gifts
        else Entrant(player, player)
        for player in scenario.players
    ]
