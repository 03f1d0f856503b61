"""Each game as the picker shows it, for whatever the form says now. Nothing is stored."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.forms import BoundField
from django.utils.translation import gettext_lazy as _

from games.engine.options import as_json
from partyhost.conversation.games.descriptor import Game
from partyhost.conversation.games.exchange import Exchange
from partyhost.conversation.games.registry import DRAWS, GAMES
from partyhost.conversation.host.forecast.comparing import Fit, compare
from partyhost.parties import seating
from partyhost.parties.guests import MOST_GUESTS
from partyhost.parties.models import Party
from partyhost.web.picker import game_options

USUAL_COUNT = 10
SKILL_WORDS = (_("All luck"), _("Mostly luck"), _("Luck and tactics"), _("Mostly skill"))


@dataclass(frozen=True)
class Choice:
    game: Game[Any]
    blurb: str
    fit: Fit
    options: list[tuple[BoundField, str]]  # each with what its value means, where the game spells that out

    @property
    def skill(self) -> str:
        return str(SKILL_WORDS[self.game.skill])


def count_field(party: Party) -> forms.Field:
    """It is only for comparing, so nothing that is typed in it can stop a save."""
    listed = len(seating.players(party)) if party.pk else 0
    attributes = {"min": 1, "max": MOST_GUESTS, "inputmode": "numeric", "placeholder": USUAL_COUNT}
    return forms.Field(
        label=_("How many will play?"),
        required=False,
        initial=listed if listed > 1 else None,
        widget=forms.NumberInput(attributes),
    )


class Picker:
    def __init__(self, form: forms.Form, party: Party, values: Mapping[str, Any], clock: int) -> None:
        """`values` are the form's, with the stored one in place of any that is wrong."""
        self.form, self.values = form, values
        self.party = copy(party)
        self.party.place, self.party.pace, self.party.turn_seconds = values["place"], values["pace"], clock
        self.party.minutes_to_play = values["minutes_to_play"] or 0
        self.party.days_to_play = values["days_to_play"] or 0
        self.typed = str(form["coming"].value() or "").strip()
        is_a_count = self.typed.isdecimal() and len(self.typed) < 9 and 1 <= int(self.typed) <= MOST_GUESTS
        self.count = int(self.typed) if is_a_count else USUAL_COUNT
        self.is_guessed, self.most = not is_a_count, MOST_GUESTS

    @cached_property
    def draws(self) -> list[tuple[Exchange, list[BoundField]]]:
        """With their options. They have no turns, so no length to compare."""
        return [(draw, [self.form[name] for name in game_options.names(key)]) for key, draw in DRAWS.items()]

    @cached_property
    def choices(self) -> list[Choice]:
        options = {
            key: as_json(game.rules.options(game_options.chosen(self.party, key, self.values)))
            for key, game in GAMES.items()
        }
        fits = compare(self.party, self.count, options)
        return [
            Choice(
                game,
                game.blurb_with(game.rules.options(options[key])),
                fits[key],
                game_options.shown(self.form, key, options[key]),
            )
            for key, game in GAMES.items()
        ]
