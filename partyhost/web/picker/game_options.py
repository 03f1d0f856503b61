"""Form fields for each game's options, made from the rules' own data."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.forms import BoundField

from games.engine.options import OptionSpec
from partyhost.conversation.games.registry import DRAWS, GAMES, exchange
from partyhost.parties.models import Party


def _specs(game: str) -> dict[str, OptionSpec]:
    """By the name of their form field. A table of rows is too much for one field."""
    return {f"{game}_{spec.name}": spec for spec in exchange(game).terms.option_specs if spec.type != "table"}


def fields() -> dict[str, forms.Field]:
    return {name: _field(game, spec) for game in (*GAMES, *DRAWS) for name, spec in _specs(game).items()}


def _field(game: str, spec: OptionSpec) -> forms.Field:
    words = exchange(game).option_labels()[spec.name]
    shared: dict[str, Any] = {"label": words.label, "help_text": words.help, "required": False}
    if spec.type == "bool":
        return forms.BooleanField(**shared)
    if spec.type == "int":
        return forms.IntegerField(min_value=spec.minimum, max_value=spec.maximum, **shared)
    return forms.ChoiceField(choices=[(key, words.choices[key]) for key in spec.choices], **shared)


def names(game: str) -> list[str]:
    return list(_specs(game))


def of_other_games(game: str) -> list[str]:
    """The names of the fields that the page hides while `game` is picked."""
    return [name for other in (*GAMES, *DRAWS) if other != game for name in _specs(other)]


def values_of(party: Party) -> dict[str, Any]:
    return {
        name: party.options.get(spec.name, spec.default) if game == party.game else spec.default
        for game in (*GAMES, *DRAWS)
        for name, spec in _specs(game).items()
    }


def chosen(party: Party, game: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """The options of `game` among a form's values. One left empty takes its default, and tables are kept."""
    specs = _specs(game)
    on_the_form = {spec.name for spec in specs.values()}
    kept = {name: value for name, value in party.options_for(game).items() if name not in on_the_form}
    typed = {spec.name: values[name] for name, spec in specs.items() if values[name] not in (None, "")}
    return kept | typed


def shown(form: forms.Form, game: str, options: Mapping[str, Any]) -> list[tuple[BoundField, str]]:
    """Its fields, each with what its value means, where the game spells that out."""
    labels = exchange(game).option_labels()
    return [
        (form[name], meaning(options[spec.name]) if (meaning := labels[spec.name].meaning) else "")
        for name, spec in _specs(game).items()
    ]
