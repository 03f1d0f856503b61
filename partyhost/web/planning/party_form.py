"""Every setting of a party. Only the name has to be typed."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from decimal import Decimal
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

import phonenumbers
from babel.dates import format_timedelta
from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.registry import DRAWS, exchanges
from notifications.models import Topic
from partyhost import languages
from partyhost.languages import formats
from partyhost.languages.formats import show_price
from partyhost.languages.naming import plain
from partyhost.parties import planning
from partyhost.parties.countries import country_name
from partyhost.parties.models import Party
from partyhost.parties.models.party import MOST_DAYS_TO_PLAY, MOST_MINUTES_TO_PLAY
from partyhost.parties.parsing import currencies, prices
from partyhost.parties.problems import Problem
from partyhost.web.editing import EditingForm
from partyhost.web.fields import LongSelect, date_input, price_as_typed, text_area, zone_choices
from partyhost.web.picker import choices, game_options
from partyhost.web.planning import defaults

AUTOMATIC = "auto"
SOME_PRICE = Decimal("19.99")
CLOCKS = (0, 30, 60, 90, 120, 180, 300, 600, 1800, 3600, 4 * 3600, 12 * 3600, 24 * 3600, 3 * 24 * 3600)
TIMES_TO_PLAY = ("minutes_to_play", "days_to_play")
ONLY_FOR_GAMES = (*TIMES_TO_PLAY, "pace", "turn_seconds", "over_limit")
STORED_AS_TYPED = [
    "name",
    "game",
    "place",
    "host_name",
    "note",
    "venue",
    "video_url",
    "starts_itself",
    "region",
    "timezone",
    "language",
    "drops_accents",
    "currency",
    "over_limit",
    "pace",
    "deliver_by",
]


def _region_choices() -> list[tuple[str, str]]:
    named = ((code, country_name(code)) for code in phonenumbers.SUPPORTED_REGIONS)
    return sorted(named, key=lambda choice: plain(choice[1]))


def _time_field(label: Any, **options: Any) -> forms.TimeField:
    return forms.TimeField(label=label, widget=forms.TimeInput({"type": "time"}), **options)


class PartyForm(EditingForm):
    name = forms.CharField(
        label=_("What is the party called?"),
        max_length=80,
        widget=forms.TextInput({"placeholder": _("Smith family Christmas"), "autocomplete": "off"}),
    )
    game = forms.ChoiceField(
        label=_("Pick a game"), choices=lambda: [(key, key) for key in exchanges()], widget=forms.RadioSelect
    )
    starts_at = forms.DateTimeField(
        label=_("When?"),
        required=False,
        help_text=_("You can decide later."),
        widget=forms.DateTimeInput({"type": "datetime-local"}),
    )
    price_limit = forms.CharField(
        label=_("Price limit"), required=False, help_text=_("Such as 25. Leave it empty for no limit.")
    )
    place = forms.ChoiceField(
        label=_("Where is everyone?"), choices=Party.Place.choices, widget=forms.RadioSelect
    )
    plays = forms.BooleanField(
        label=_("I'm playing too"), required=False, help_text=_("We will keep the surprises from you.")
    )

    host_name = forms.CharField(label=_("Hosted by"), max_length=60, required=False)
    note = forms.CharField(
        label=_("A note for your guests"), max_length=500, required=False, widget=text_area()
    )
    venue = forms.CharField(label=_("Place or address"), max_length=200, required=False)
    video_url = forms.URLField(
        label=_("Video call link"),
        max_length=500,
        required=False,
        assume_scheme="https",
        widget=forms.TextInput({"inputmode": "url"}),
    )

    language = forms.ChoiceField(
        label=_("Language"),
        choices=languages.choices,
        required=False,
        help_text=_("For the board, and for guests who have not chosen their own."),
    )
    drops_accents = forms.BooleanField(
        label=_("Leave accents out of Spanish texts"),
        required=False,
        help_text=_("One á, í, ó or ú can double the cost of a text. Emails and pages keep their accents."),
    )

    price_minimum = forms.CharField(label=_("Lowest price"), required=False)
    over_limit = forms.ChoiceField(
        label=_("When a gift is outside the limits"), choices=Party.OverLimit.choices
    )
    deliver_by = forms.DateField(
        label=_("Deliver gifts by"),
        required=False,
        help_text=_("For gifts that go by post."),
        widget=date_input(),
    )

    pace = forms.ChoiceField(label=_("Pace"), choices=Party.Pace.choices, widget=forms.RadioSelect)
    turn_seconds = forms.ChoiceField(
        label=_("Time for each turn"),
        help_text=_(
            "When it runs out, we play a safe move. "
            "Automatic means no clock in one room, 3 minutes far apart and 12 hours in a slow game."
        ),
    )
    minutes_to_play = forms.IntegerField(
        label=_("How many minutes do you have?"),
        required=False,
        min_value=0,
        max_value=MOST_MINUTES_TO_PLAY,
        widget=forms.NumberInput({"inputmode": "numeric", "placeholder": _("No limit")}),
    )
    days_to_play = forms.IntegerField(
        label=_("How many days do you have?"),
        required=False,
        min_value=0,
        max_value=MOST_DAYS_TO_PLAY,
        widget=forms.NumberInput({"inputmode": "numeric", "placeholder": _("No limit")}),
    )
    quiet_from = _time_field(
        _("Quiet from"), help_text=_("So that each guest can sleep, in a slow game or a draw.")
    )
    quiet_until = _time_field(_("Quiet until"), help_text=_("In their own time zone."))
    starts_itself = forms.BooleanField(
        label=_("Start the game by itself at the party's time"), required=False
    )

    timezone = forms.ChoiceField(label=_("Time zone"), widget=LongSelect, choices=zone_choices)
    region = forms.ChoiceField(
        label=_("Country"),
        widget=LongSelect,
        required=False,
        help_text=_("For phone numbers with no country code."),
    )
    currency = forms.ChoiceField(label=_("Currency"), widget=LongSelect, required=False)
    currency_agreed = forms.CharField(widget=forms.HiddenInput, required=False)
    sms_budget = forms.IntegerField(
        label=_("Most text segments to send"),
        min_value=0,
        max_value=planning.LARGEST_BUDGET,
        help_text=_(
            "A segment is a short text, about one US cent. Past this, play goes on by email and page."
        ),
    )

    def __init__(self, party: Party, data: Mapping[str, Any] | None, *, sets_budget: bool = True) -> None:
        """`party` is unsaved for a new one."""
        super().__init__(data, initial=values_of(party))
        self.party = party
        self.warnings: list[str] = []
        self._offer("region", [("", _("Go by the time zone")), *_region_choices()])
        self._offer("currency", [("", _("Go by the country")), *currencies.currency_choices()])
        clocks = [(str(seconds), _clock_words(seconds)) for seconds in sorted({*CLOCKS, party.turn_seconds})]
        self._offer("turn_seconds", [(AUTOMATIC, _("Automatic")), *clocks])
        # A page opened before the start still sends its game, and is then told that it cannot change.
        if party.status == Party.Status.PLANNING or "game" in self.data:
            self.fields.update(game_options.fields(), coming=choices.count_field(party))
        else:
            del self.fields["game"]
        if party.pk:
            del self.fields["plays"]
        if not sets_budget:
            del self.fields["sms_budget"]

    def _offer(self, name: str, choices: list[tuple[str, Any]]) -> None:
        self.fields[name].choices = choices  # type: ignore[attr-defined]

    def clean(self) -> None:
        """Nobody can see or mend a bad option of a game that is not picked, so it stays as it was."""
        game = self.cleaned_data.get("game", self.party.game)
        for name in (*game_options.of_other_games(game), *(ONLY_FOR_GAMES if game in DRAWS else ())):
            if self.errors.pop(name, None):
                self.cleaned_data[name] = self.initial[name]

    @cached_property
    def picker(self) -> choices.Picker:
        """For a form that is unbound, or has been checked."""
        values = {**self.initial, **(self.cleaned_data if self.is_bound else {})}
        return choices.Picker(self, self.party, values, _clock(values))

    def only_compare(self) -> None:
        """The host is only comparing games, so an empty required field is no error yet."""
        for name in list(self.errors):
            if self.has_error(name, "required"):
                del self.errors[name]

    def changes(self, party: Party) -> dict[str, Any]:
        """The arguments for `create_party` or `update_party`. Raises a Problem that names the field."""
        stored = values_of(party)
        edits = self.edits(stored) if party.pk else {name: self.cleaned_data[name] for name in stored}
        now = stored | edits
        now["language"] = now["language"] or party.language
        now["region"] = now["region"] or defaults.region_of(now["timezone"])
        now["currency"] = now["currency"] or currencies.currency_for(now["region"])
        if now["game"] in DRAWS:
            now |= {
                "pace": defaults.pace_of_draw(now["place"]),
                "turn_seconds": AUTOMATIC,
                "starts_itself": False,
            }
        changes = {name: now[name] for name in STORED_AS_TYPED}
        changes |= {
            name: edits[name] for name in ("quiet_from", "quiet_until", "sms_budget") if name in edits
        }
        changes |= {name: now[name] or 0 for name in TIMES_TO_PLAY}
        changes["options"] = game_options.chosen(party, now["game"], now)
        changes["turn_seconds"] = _clock(now)
        for name in ("price_limit", "price_minimum"):
            if edits.keys() & {name, "currency"}:
                changes[name] = _price(now, name)
        if edits.keys() & {"starts_at", "timezone"}:
            changes["starts_at"] = _start(now["starts_at"], ZoneInfo(now["timezone"]))
        starts_at = changes.get("starts_at", party.starts_at)
        waits = now["starts_itself"] and party.status == Party.Status.PLANNING
        if waits and starts_at and starts_at < timezone.now():
            raise Problem(_("That time has passed, so the game would start at once."), "starts_at")
        if party.pk and now["currency"] != party.currency:
            self._ask_about_currency(party, changes, edits)
        self.warnings = _past_dates(party, changes)
        return changes

    def _ask_about_currency(self, party: Party, changes: Mapping[str, Any], edits: Mapping[str, Any]) -> None:
        """Amounts are not converted, so any that were not typed anew change their worth."""
        new = changes["currency"]
        effects = [
            _("%(old)s would become %(new)s.")
            % {
                "old": show_price(old, party.currency, party.region),
                "new": show_price(changes[name], new, party.region),
            }
            for name in ("price_limit", "price_minimum")
            if (old := getattr(party, name)) and name not in edits
        ]
        if party.gifts.filter(price__gt=0).exists():
            # An example, since the real prices may be a secret from this host.
            shown = {
                "old": show_price(SOME_PRICE, party.currency, party.region),
                "new": show_price(SOME_PRICE, new, party.region),
            }
            effects.append(_("A gift entered at %(old)s would read %(new)s.") % shown)
        if effects and self.cleaned_data["currency_agreed"] != new:
            self.redraw_with(currency_agreed=new)
            question = _("Amounts are not converted. %(effects)s Save again to go ahead.")
            raise Problem(question % {"effects": " ".join(effects)}, "currency")


def _past_dates(party: Party, changes: Mapping[str, Any]) -> list[str]:
    """Warnings only, since a party may be written down after it has begun."""
    zone, now, warnings = ZoneInfo(changes["timezone"]), timezone.now(), []
    starts_at, deliver_by = changes.get("starts_at"), changes["deliver_by"]
    if starts_at and starts_at < now and party.status == Party.Status.PLANNING:
        warning = _("The party's time, %(when)s, has already passed. Check it under Settings.")
        warnings.append(warning % {"when": formats.show_date(starts_at.astimezone(zone), "full moment")})
    if deliver_by and deliver_by != party.deliver_by and deliver_by < now.astimezone(zone).date():
        warning = _("The day to deliver gifts by, %(day)s, has already passed. Check it under Settings.")
        warnings.append(warning % {"day": formats.show_date(deliver_by, "full day")})
    return warnings


def values_of(party: Party) -> dict[str, Any]:
    automatic = party.turn_seconds == defaults.turn_seconds(party.place, party.pace)
    return {
        **{name: getattr(party, name) for name in STORED_AS_TYPED},
        **game_options.values_of(party),
        **{name: getattr(party, name) or None for name in TIMES_TO_PLAY},
        "starts_at": f"{party.starts_at.astimezone(party.zone):%Y-%m-%dT%H:%M}" if party.starts_at else "",
        "price_limit": price_as_typed(party.price_limit, party),
        "price_minimum": price_as_typed(party.price_minimum, party),
        "turn_seconds": AUTOMATIC if automatic else str(party.turn_seconds),
        "quiet_from": f"{party.quiet_from:%H:%M}",
        "quiet_until": f"{party.quiet_until:%H:%M}",
        "sms_budget": (party.topic if party.pk else Topic()).segment_limit,
    }


def _clock(values: Mapping[str, Any]) -> int:
    clock = values["turn_seconds"]
    return defaults.turn_seconds(values["place"], values["pace"]) if clock == AUTOMATIC else int(clock)


def _clock_words(seconds: int) -> str:
    if not seconds:
        return str(_("No clock"))
    # Babel rounds to one unit, which would show 90 seconds as 2 minutes.
    return format_timedelta(
        timedelta(seconds=seconds), threshold=120 if 60 < seconds < 120 else 1, locale=formats.locale()
    )


def _price(values: Mapping[str, Any], name: str) -> Any:
    try:
        return prices.read_price(values[name], values["currency"], values["region"]) if values[name] else None
    except Problem as problem:
        raise Problem(problem, name) from None


def _start(on_the_wall: datetime | str | None, zone: ZoneInfo) -> datetime | None:
    """The moment at which clocks in `zone` show that time."""
    if not on_the_wall:
        return None
    wall = datetime.fromisoformat(on_the_wall) if isinstance(on_the_wall, str) else on_the_wall
    if not 2000 <= wall.year <= 2200:
        raise Problem(_("Check the year: it reads %(year)d.") % {"year": wall.year}, "starts_at")
    moment = wall.replace(tzinfo=zone)
    if datetime.fromtimestamp(moment.timestamp(), zone) != moment:
        raise Problem(_("The clocks skip that time when they go forward. Pick another."), "starts_at")
    return moment
