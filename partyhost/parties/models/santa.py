from django.db import models

from notifications.models import Contact
from partyhost.parties.models.gift import Gift
from partyhost.parties.models.guest import Guest
from partyhost.parties.models.party import Party


class Pairing(models.Model):
    """Who gives to whom in a draw. Its gift is brought by one and won by the other, so parcels work alike."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="pairings")
    giver = models.OneToOneField(Guest, models.CASCADE, related_name="+", help_text="As drawn.")
    recipient = models.OneToOneField(Guest, models.CASCADE, related_name="+")
    gift = models.OneToOneField(Gift, models.CASCADE, related_name="pairing")

    replaces = models.ForeignKey(
        Guest,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="Whom the giver had before.",
    )
    is_change = models.BooleanField(default=False, help_text="The giver had somebody else before.")
    told_by = models.ForeignKey(Contact, models.SET_NULL, null=True, blank=True, related_name="+")
    seen_at = models.DateTimeField(null=True, blank=True)
    ever_seen = models.BooleanField(
        default=False, help_text="The giver has confirmed this or an earlier one."
    )
    bought_at = models.DateTimeField(null=True, blank=True)
    reminders = models.PositiveSmallIntegerField(default=0)
    remind_at = models.DateTimeField(null=True, blank=True, db_index=True)
    wishes_told = models.JSONField(default=list, blank=True, help_text="The wishes that its Santa knows of.")
    wishes_due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    needs_stand_in = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Pairing {self.pk}"

    @property
    def santa(self) -> Guest:
        """The giver, or whoever stands in for them."""
        return self.gift.bringer or self.giver

    @property
    def is_bought(self) -> bool:
        return bool(self.bought_at) or self.is_sent

    @property
    def is_sent(self) -> bool:
        return bool(self.gift.received_at or (self.gift.parcel and self.gift.parcel.sent_at))


class Exclusion(models.Model):
    """A giver and recipient to keep apart: always, or if possible because an earlier draw paired them."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="exclusions")
    giver = models.ForeignKey(Guest, models.CASCADE, related_name="+")
    recipient = models.ForeignKey(Guest, models.CASCADE, related_name="+")
    draws_ago = models.PositiveSmallIntegerField(default=0, help_text="0 means never, and 1 the last draw.")

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["giver", "recipient", "draws_ago"], name="one_exclusion_per_pair")
        ]

    def __str__(self) -> str:
        return f"Exclusion {self.pk}"


class Wish(models.Model):
    party = models.ForeignKey(Party, models.CASCADE, related_name="wishes")
    guest = models.ForeignKey(Guest, models.CASCADE, related_name="wishes")
    text = models.CharField(max_length=200, blank=True)
    link = models.CharField(max_length=1000, blank=True)

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "wishes"

    def __str__(self) -> str:
        return " ".join(filter(None, [self.text, self.link]))
