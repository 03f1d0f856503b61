from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from partyhost import languages
from partyhost.parties.models.fields import new_link_token, validate_timezone
from partyhost.parties.models.gift import Gift
from partyhost.parties.models.party import Party, Table


class Household(models.Model):
    """Guests who share an address. Its carer gets the messages of members with no phone or email."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="households")
    name = models.CharField(max_length=60)
    address = models.CharField(max_length=500, blank=True)
    timezone = models.CharField(max_length=64, blank=True, validators=[validate_timezone])
    carer = models.ForeignKey(
        "Guest",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="Acts for the members who have no phone or email.",
    )

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["party", "name"], name="one_household_per_name")]

    def __str__(self) -> str:
        return self.name


class Guest(models.Model):
    class Rsvp(models.TextChoices):
        UNKNOWN = "unknown", _("No answer yet")
        IN = "in", _("Coming")
        MAYBE = "maybe", _("Maybe")
        OUT = "out", _("Not coming")

    class News(models.TextChoices):
        ALL = "all", _("Every move")
        MINE = "mine", _("What happens to me")
        LEAST = "least", _("Only my turn and my result")

    class Wearing(models.TextChoices):
        RED = "red", _("Red")
        BLACK = "black", _("Black")
        BOTH = "red black", _("Red and black")
        NEITHER = "neither", _("Neither")

    class Notes(models.TextChoices):
        ON = "on", _("On")
        MUTED = "muted", _("Turned off by the guest")
        ENDED = "ended", _("Ended by the host")

    class Autoplay(models.TextChoices):
        BOT = "bot", _("Played by a bot")
        LEFT = "left", _("Has left, and plays the safe answers")

    party = models.ForeignKey(Party, models.CASCADE, related_name="guests")
    name = models.CharField(max_length=60)
    phone = models.CharField(max_length=20, blank=True, db_index=True)
    email = models.EmailField(blank=True, db_index=True)
    consented = models.BooleanField(default=False, help_text="The host says that they agreed to texts.")
    prefers_email = models.BooleanField(default=False)
    news = models.CharField(max_length=10, choices=News, default=News.MINE)
    language = models.CharField(
        max_length=10, choices=languages.choices, blank=True, help_text="Empty means the party's."
    )
    shared_language = models.CharField(
        max_length=10, blank=True, editable=False, help_text="That of whoever owns the phone that they share."
    )
    offered_languages = models.JSONField(
        default=list, blank=True, editable=False, help_text="Those that we will not offer them again."
    )
    muted = models.BooleanField(default=False, help_text="The host keeps them out of the table talk.")
    notes = models.CharField(
        max_length=10, choices=Notes, default=Notes.ON, help_text="Between them and their Secret Santa."
    )

    household = models.ForeignKey(Household, models.SET_NULL, null=True, blank=True, related_name="members")
    address = models.CharField(max_length=500, blank=True, help_text="For a guest with no household.")
    timezone = models.CharField(max_length=64, blank=True, validators=[validate_timezone])
    in_room = models.BooleanField(default=False, help_text="At a mixed party, is in the host's room.")
    birthday = models.DateField(null=True, blank=True)
    wearing = models.CharField(max_length=10, choices=Wearing, blank=True)

    rsvp = models.CharField(max_length=10, choices=Rsvp, default=Rsvp.UNKNOWN)
    invited_at = models.DateTimeField(null=True, blank=True)
    approved = models.BooleanField(
        default=True, help_text="Nothing is sent to someone who joined by link until the host approves."
    )
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The host who plays as this guest.",
    )
    token = models.CharField(max_length=24, default=new_link_token, unique=True)
    claimed_at = models.DateTimeField(null=True, blank=True, help_text="When they took their page.")
    earlier_names = models.JSONField(
        default=list, blank=True, editable=False, help_text="Since the start. Messages may still hold them."
    )
    earlier_gift_names = models.JSONField(default=list, blank=True, editable=False)
    renamed = models.BooleanField(
        default=False,
        help_text="They or their gift may have had a name that we did not keep.",
    )
    erased_at = models.DateTimeField(null=True, blank=True)
    origin = models.BigIntegerField(
        null=True, blank=True, db_index=True, help_text="In a copied party, the id that they first had."
    )

    seat = models.PositiveIntegerField(default=0, help_text="Their place clockwise.")
    planned_table = models.PositiveSmallIntegerField(default=0, help_text="0 leaves the choice to us.")
    table = models.ForeignKey(Table, models.SET_NULL, null=True, blank=True, related_name="guests")
    autoplay = models.CharField(max_length=10, choices=Autoplay, blank=True)

    class Meta:
        ordering = ["seat", "pk"]
        constraints = [models.UniqueConstraint(fields=["party", "name"], name="one_guest_per_name")]

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        """What the rules call this player."""
        return str(self.pk)

    @property
    def gift(self) -> Gift | None:
        """The one that they bring or give, and not one that they give as a stand-in."""
        return self.brought.filter(stand_in=False).first()

    @property
    def is_undecided(self) -> bool:
        return self.rsvp in (self.Rsvp.UNKNOWN, self.Rsvp.MAYBE)

    @property
    def path(self) -> str:
        return f"/g/{self.token}/"

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone or (self.household and self.household.timezone) or self.party.timezone)

    @property
    def reads_in(self) -> str:
        """The code of their language, which their page is in. A child with none has their carer's."""
        return self.language or self.spoken_for_by.language or self.party.language

    @property
    def written_to_in(self) -> str:
        """The language of their messages, which is the same for all who share a phone."""
        owner = self.spoken_for_by
        if owner is self:
            return self.shared_language or self.reads_in
        return owner.shared_language or owner.language or self.party.language

    @property
    def home_address(self) -> str:
        return (self.household.address if self.household else "") or self.address

    @property
    def is_in_room(self) -> bool:
        return self.party.place == Party.Place.ROOM or (
            self.party.place == Party.Place.MIXED and self.in_room
        )

    @property
    def written_to_at(self) -> str:
        """A key that is equal for guests whose messages reach the same phone or mailbox."""
        owner = self.spoken_for_by
        return owner.phone or owner.email or owner.key

    @property
    def spoken_for_by(self) -> "Guest":
        """Whose phone and email carry this guest's messages."""
        if self.phone or self.email or self.erased_at or not self.household:
            return self
        return self.household.carer or self


class DueErasure(models.Model):
    """A guest who was erased in a copy of their party, and is waiting to be erased here too.

    It is queued because no transaction may lock two parties.
    """

    guest = models.OneToOneField(Guest, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Erasure of guest {self.guest_id}"
