"""Form fields for each game's options, made from the rules' own data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.forms import BoundField

from games.engine.types import OptionSpec
from games.registry import GAMES
from partyhost.conversation import wording
from partyhost.parties.models import Party


@dataclass(frozen=True)
class GameCard:
    key: str
    title: str
    blurb: str
    fewest: int
    most: int
    options: list[BoundField]


def _specs(game: str) -> dict[str, OptionSpec]:
    """By the name of their form field."""
    return {f"{game}_{spec.name}": spec for spec in GAMES[game].option_specs}


def fields() -> dict[str, forms.Field]:
    return {name: _field(game, spec) for game in GAMES for name, spec in _specs(game).items()}


def _field(game: str, spec: OptionSpec) -> forms.Field:
    words = wording.option_labels(game)[spec.name]
    shared: dict[str, Any] = {"label": words.label, "help_text": words.help, "required": False}
    if spec.type == "bool":
        return forms.BooleanField(**shared)
    if spec.type == "int":
        return forms.IntegerField(min_value=spec.minimum, max_value=spec.maximum, **shared)
    return forms.ChoiceField(choices=[(key, words.choices[key]) for key in spec.choices], **shared)


def values_of(party: Party) -> dict[str, Any]:
    return {
        name: party.options.get(spec.name, spec.default) if game == party.game else spec.default
        for game in GAMES
        for name, spec in _specs(game).items()
    }


def chosen(game: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """The options of `game` among a form's values. One left empty takes its default."""
    return {spec.name: values[name] for name, spec in _specs(game).items() if values[name] not in (None, "")}


def cards(form: forms.Form) -> list[GameCard]:
    return [
        GameCard(
            key,
            wording.title(key),
            wording.blurb(key),
            game.min_players,
            game.max_players,
            [form[name] for name in _specs(key)],
        )
        for key, game in GAMES.items()
    ]
