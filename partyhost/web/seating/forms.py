"""The rules of seating: shuffled or not, the first player, and the size of a table."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from partyhost.parties import planning
from partyhost.parties.models import Party
from partyhost.parties.problems import Problem
from partyhost.web.editing import EditingForm


class SeatingForm(EditingForm):
    shuffle_seats = forms.TypedChoiceField(
        label=gettext_lazy("Seats"),
        choices=[
            ("no", gettext_lazy("In the order shown here")),
            ("yes", gettext_lazy("Shuffled at the start")),
        ],
        coerce=lambda answer: answer == "yes",
        widget=forms.RadioSelect,
    )
    first_player = forms.ChoiceField(label=gettext_lazy("Who goes first"), choices=Party.FirstPlayer.choices)

    def __init__(self, party: Party, data: QueryDict | None) -> None:
        super().__init__(data, initial=_stored(party))
        game = party.rules
        self.fields["first_guest"] = forms.ModelChoiceField(
            party.guests.filter(approved=True).order_by("name"),
            label=_("The guest that you choose"),
            required=False,
            empty_label=_("Nobody"),
        )
        self.fields["table_size"] = forms.IntegerField(
            label=_("Most players at a table"),
            help_text=_("Leave it empty for as few tables as possible. Smaller tables finish sooner."),
            required=False,
            min_value=game.min_players,
            max_value=game.max_players,
        )

    def save(self, party: Party) -> None:
        planning.require_planning(party)
        edits = self.edits(_stored(party))
        if "table_size" in edits:
            edits["table_size"] = edits["table_size"] or 0
        if edits.get("first_guest") and "first_player" not in edits:
            edits["first_player"] = Party.FirstPlayer.NAMED
        planning.update_party(party, **edits)
        if party.first_player == Party.FirstPlayer.NAMED and not party.first_guest:
            raise Problem(_("Choose the guest who goes first."), "first_guest")


def _stored(party: Party) -> dict[str, Any]:
    return {
        "shuffle_seats": "yes" if party.shuffle_seats else "no",
        "first_player": party.first_player,
        "first_guest": party.first_guest_id,
        "table_size": party.table_size or None,
    }
