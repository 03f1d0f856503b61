from datetime import datetime, time
from typing import Any
from zoneinfo import ZoneInfo

import msgspec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, URLValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.engine.rules import Rules
from games.engine.terms import Terms
from games.models import Match
from games.registry import DRAWS, RULES
from notifications.models import Topic
from partyhost import languages
from partyhost.parties.models.fields import new_link_token, validate_timezone
from partyhost.parties.parsing.currencies import is_currency
from partyhost.parties.parsing.phones import is_region
from partyhost.parties.parsing.prices import describe_limit

LONGEST_TURN_SECONDS = 14 * 24 * 3600
MOST_MINUTES_TO_PLAY, MOST_DAYS_TO_PLAY = 24 * 60, 365


def validate_currency(code: str) -> None:
    if not is_currency(code):
        raise ValidationError(_("%(code)s is not a currency code such as USD.") % {"code": code})


def validate_region(code: str) -> None:
    if not is_region(code):
        raise ValidationError(_("%(code)s is not a country code such as US.") % {"code": code})


class PartyQuerySet(models.QuerySet["Party"]):
    def hosted_by(self, user_id: int) -> "PartyQuerySet":
        shared = Party.cohosts.through.objects.filter(user=user_id).values("party")
        return self.filter(Q(owner=user_id) | Q(pk__in=shared))


class Party(models.Model):
    class Status(models.TextChoices):
        PLANNING = "planning", _("Planning")
        PLAYING = "playing", _("Playing")
        PAUSED = "paused", _("Paused")
        FINISHED = "finished", _("Finished")
        DRAWN = "drawn", _("Names drawn")

    class Place(models.TextChoices):
        ROOM = "room", _("All in one room")
        REMOTE = "remote", _("Far apart")
        MIXED = "mixed", _("Some in a room, some far away")

    class Pace(models.TextChoices):
        LIVE = "live", _("Live, in one sitting")
        SLOW = "slow", _("Slow, over days")

    class OverLimit(models.TextChoices):
        WARN = "warn", _("Warn, but accept it")
        REFUSE = "refuse", _("Refuse it")

    class FirstPlayer(models.TextChoices):
        CHANCE = "chance", _("Chance")
        YOUNGEST = "youngest", _("The youngest")
        OLDEST = "oldest", _("The oldest")
        BIRTHDAY = "birthday", _("The birthday closest to 25 December")
        NAMED = "named", _("A guest that I choose")

    # A loaded party has no owner until the first host adopts it.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="parties"
    )
    cohosts = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="cohosted_parties")
    topic = models.OneToOneField(Topic, models.PROTECT, related_name="party")
    rehearsal = models.BooleanField(default=False, help_text="Uses practice phones, whatever is set up.")
    rehearsal_of = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="rehearsals"
    )
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="rematch")

    name = models.CharField(max_length=80)
    host_name = models.CharField(max_length=60, blank=True)
    note = models.CharField(max_length=500, blank=True)
    place = models.CharField(max_length=10, choices=Place, default=Place.ROOM)
    venue = models.CharField(max_length=200, blank=True)
    video_url = models.URLField(max_length=500, blank=True, validators=[URLValidator(["http", "https"])])
    starts_at = models.DateTimeField(null=True, blank=True)
    starts_itself = models.BooleanField(default=False)
    region = models.CharField(max_length=2, default="US", validators=[validate_region])
    timezone = models.CharField(max_length=64, default="UTC", validators=[validate_timezone])
    language = models.CharField(max_length=10, choices=languages.choices, default="en")
    drops_accents = models.BooleanField(default=False, help_text="Where that makes a text cheaper.")

    currency = models.CharField(max_length=3, default="USD", validators=[validate_currency])
    price_limit = models.DecimalField(
        max_digits=15, decimal_places=3, null=True, blank=True, validators=[MinValueValidator(0)]
    )
    price_minimum = models.DecimalField(
        max_digits=15, decimal_places=3, null=True, blank=True, validators=[MinValueValidator(0)]
    )
    over_limit = models.CharField(max_length=10, choices=OverLimit, default=OverLimit.WARN)

    game = models.CharField(max_length=20, default="deck")
    options = models.JSONField(default=dict, blank=True)
    set_aside = models.JSONField(
        default=dict, blank=True, help_text="Decks and dice tables written for other games, by game."
    )
    pace = models.CharField(max_length=10, choices=Pace, default=Pace.LIVE)
    turn_seconds = models.PositiveIntegerField(
        default=0, validators=[MaxValueValidator(LONGEST_TURN_SECONDS)], help_text="0 means no clock."
    )
    quiet_from = models.TimeField(default=time(21))
    quiet_until = models.TimeField(default=time(8))
    shuffle_seats = models.BooleanField(default=True)
    table_size = models.PositiveSmallIntegerField(default=0, help_text="0 means as few tables as possible.")
    tables_by_country = models.BooleanField(default=False)
    minutes_to_play = models.PositiveSmallIntegerField(
        default=0, validators=[MaxValueValidator(MOST_MINUTES_TO_PLAY)], help_text="Live. 0 means no limit."
    )
    days_to_play = models.PositiveSmallIntegerField(
        default=0, validators=[MaxValueValidator(MOST_DAYS_TO_PLAY)], help_text="Slow. 0 means no limit."
    )
    fitted = models.JSONField(
        default=dict, blank=True, help_text="The settings before and after they were fitted to the time."
    )
    first_player = models.CharField(max_length=10, choices=FirstPlayer, default=FirstPlayer.CHANCE)
    first_guest = models.ForeignKey("Guest", models.SET_NULL, null=True, blank=True, related_name="+")
    deliver_by = models.DateField(null=True, blank=True)
    table_talk = models.BooleanField(default=True, help_text="Guests may say things to one another.")
    passes_notes = models.BooleanField(default=True, help_text="Between Secret Santas and their recipients.")

    status = models.CharField(max_length=10, choices=Status, default=Status.PLANNING, db_index=True)
    notice = models.CharField(max_length=300, blank=True, help_text="Something that the host should know.")
    notice_by_language = models.JSONField(default=dict, blank=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    started_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)
    revealed_at = models.DateTimeField(null=True, blank=True, help_text="When a draw's givers were named.")
    keep_details = models.BooleanField(default=False, help_text="Addresses and messages are never purged.")
    purge_notice_at = models.DateTimeField(null=True, blank=True)
    purged_at = models.DateTimeField(null=True, blank=True)

    board_token = models.CharField(max_length=24, default=new_link_token, unique=True)
    join_token = models.CharField(max_length=24, default=new_link_token, unique=True)
    version = models.PositiveBigIntegerField(default=0, help_text="Rises with every change, for live pages.")

    objects = PartyQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "parties"

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        least, most = self.price_minimum, self.price_limit
        if least is not None and most is not None and least > most:
            raise ValidationError({"price_minimum": _("The minimum is above the price limit.")})
        if self.starts_itself and not self.starts_at:
            raise ValidationError({"starts_at": _("A game that starts by itself needs a date and time.")})
        if self.starts_itself and self.is_draw:
            words = _("Names are not drawn by themselves, since the date is when the gifts are opened.")
            raise ValidationError({"starts_itself": words})

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def notice_words(self) -> str:
        """The notice in the active language. One that an earlier release stored is only in English."""
        return self.notice and self.notice_by_language.get(languages.active().code, self.notice)

    @property
    def limit_words(self) -> str:
        """Such as "up to $25", or "" when there is no limit."""
        return describe_limit(self.price_minimum, self.price_limit, self.currency, self.region)

    @property
    def under_way(self) -> bool:
        return self.status in (self.Status.PLAYING, self.Status.PAUSED)

    @property
    def is_draw(self) -> bool:
        return self.game in DRAWS

    @property
    def gifts_assigned(self) -> bool:
        """Whether each gift has its winner, by a draw or by the end of the game."""
        return self.status in (self.Status.DRAWN, self.Status.FINISHED)

    @property
    def assigned_at(self) -> datetime | None:
        return self.started_at if self.is_draw else self.finished_at

    @property
    def hides_givers(self) -> bool:
        """Names are drawn and not revealed. If the host leaves out the reveal, that is for good."""
        return self.is_draw and self.gifts_assigned and not self.revealed_at

    @property
    def keeps_addresses(self) -> bool:
        """Nothing asks for an address, or takes one, after the purge."""
        return not self.purged_at

    @property
    def terms(self) -> Terms[Any]:
        return DRAWS.get(self.game) or RULES[self.game]

    @property
    def rules(self) -> Rules[Any, Any]:
        """The game's rules. Raises KeyError for a draw, so use `terms` in code that serves both."""
        return RULES[self.game]

    @property
    def game_options(self) -> Any:
        """`options`, as the game's own struct."""
        return msgspec.convert(self.options, self.terms.options_type)

    def options_for(self, game: str) -> dict[str, Any]:
        """The options that it would play that game with: today's, or any deck or dice table kept for it."""
        return dict(self.options if game == self.game else self.set_aside.get(game, {}))

    def set_aside_for(self, game: str) -> dict[str, Any]:
        """What `set_aside` becomes on changing to that game, so that no deck or dice table is lost."""
        written = {
            spec.name: self.options[spec.name]
            for spec in self.terms.option_specs
            if spec.type == "table" and self.options.get(spec.name, spec.default) != spec.default
        }
        every = self.set_aside | {self.game: written}
        return {key: tables for key, tables in every.items() if tables and key != game}

    @property
    def uses_real_gifts(self) -> bool:
        return self.terms.uses_real_gifts(self.game_options)

    @property
    def guests_buy_gifts(self) -> bool:
        """Whether guests spend money, on a gift to play for or on one for the person they drew."""
        return self.is_draw or self.guests_bring_gifts

    @property
    def guests_bring_gifts(self) -> bool:
        """Whether each guest enters a gift to be played for. In a draw nobody does."""
        is_played_for = self.uses_real_gifts and not self.is_draw
        return is_played_for and not self.terms.host_supplies_gifts(self.game_options)


class Table(models.Model):
    """One circle of players. Tables are made when the game starts."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    match = models.OneToOneField(Match, models.CASCADE, related_name="table")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["party", "number"], name="one_table_per_number")]

    def __str__(self) -> str:
        return f"Table {self.number}"
