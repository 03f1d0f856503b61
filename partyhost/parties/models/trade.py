from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from partyhost.parties.models.gift import Gift
from partyhost.parties.models.guest import Guest
from partyhost.parties.models.party import Party


class Trade(models.Model):
    """An exchange of two won gifts that a guest offered or the host recorded. It stores no typed text."""

    class State(models.TextChoices):
        OPEN = "open", _("Waiting for an answer")
        MADE = "made", _("Traded")
        REVERSED = "reversed", _("Reversed")
        DECLINED = "declined", _("Declined")
        WITHDRAWN = "withdrawn", _("Withdrawn")
        EXPIRED = "expired", _("Not answered in time")
        LAPSED = "lapsed", _("No longer possible")

    party = models.ForeignKey(Party, models.CASCADE, related_name="trades")
    asker = models.ForeignKey(Guest, models.CASCADE, related_name="+")
    asked = models.ForeignKey(Guest, models.CASCADE, related_name="+")
    offered = models.ForeignKey(Gift, models.CASCADE, related_name="+", help_text="What the asker had.")
    wanted = models.ForeignKey(Gift, models.CASCADE, related_name="+", help_text="What the other had.")
    by_host = models.BooleanField(default=False)
    state = models.CharField(max_length=10, choices=State, default=State.OPEN, db_index=True)
    obstacle = models.CharField(max_length=10, blank=True, help_text="Why it lapsed; see trading.Obstacle.")
    created_at = models.DateTimeField(default=timezone.now)
    asked_at = models.DateTimeField(null=True, blank=True, help_text="Empty while it waits behind another.")
    closed_at = models.DateTimeField(null=True, blank=True)
    seen_version = models.PositiveBigIntegerField(
        default=0, help_text="The party's version when the offer was last found to stand."
    )

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Trade {self.pk}"
