from django.db import models
from django.utils.translation import gettext_lazy as _

from partyhost.parties.models.party import Party


class Parcel(models.Model):
    """Gifts that travel together from one home to another. A digital or ordered gift travels alone."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="parcels")
    route = models.CharField(max_length=80, help_text="Where it goes from and to; see shipping.route_of.")
    digital = models.BooleanField(default=False)
    from_shop = models.BooleanField(default=False, help_text="Its bringer orders it near its winner.")
    tracking = models.CharField(max_length=200, blank=True)
    sent_at = models.DateTimeField(null=True, blank=True)
    sent_by = models.ForeignKey(
        "Guest",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="Who said that it had gone.",
    )
    sent_to = models.CharField(max_length=500, blank=True, help_text="Its address at the time it was sent.")
    presumed_sent = models.BooleanField(default=False, help_text="Only its arrival says that it was sent.")
    received_at = models.DateTimeField(null=True, blank=True)
    reminders = models.PositiveSmallIntegerField(default=0, help_text="Since it was planned, or sent.")
    reminded_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Parcel {self.pk}"

    @property
    def status(self) -> str:
        return "arrived" if self.received_at else "sent" if self.sent_at else "to send"

    @property
    def status_words(self) -> str:
        if self.from_shop and not self.received_at:
            return str(_("Ordered") if self.sent_at else _("To be ordered"))
        return str(
            {"arrived": _("Arrived"), "sent": _("On its way"), "to send": _("Not sent yet")}[self.status]
        )
