from django.core.validators import MinValueValidator, URLValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from partyhost.parties.models.parcel import Parcel
from partyhost.parties.models.party import Party, Table


class Gift(models.Model):
    """A real gift. One with no bringer is the host's: a spare, until it is put on a table."""

    class Kind(models.TextChoices):
        IN_HAND = "in_hand", _("Already in hand")
        TO_BUY = "to_buy", _("To be bought after the game")
        DIGITAL = "digital", _("Digital")

    party = models.ForeignKey(Party, models.CASCADE, related_name="gifts")
    bringer = models.ForeignKey(
        "Guest", models.CASCADE, null=True, blank=True, related_name="brought", related_query_name="gift"
    )
    stand_in = models.BooleanField(
        default=False, help_text="A second one, for a Secret Santa's that never came."
    )
    name = models.CharField(max_length=60, blank=True)
    description = models.CharField(max_length=500, blank=True)
    link = models.URLField(max_length=1000, blank=True, validators=[URLValidator(["http", "https"])])
    price = models.DecimalField(
        max_digits=15, decimal_places=3, null=True, blank=True, validators=[MinValueValidator(0)]
    )
    photo = models.FileField(blank=True)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.IN_HAND)

    table = models.ForeignKey(Table, models.SET_NULL, null=True, blank=True, related_name="gifts")
    number = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Its sticker, at its table.")
    winner = models.OneToOneField("Guest", models.SET_NULL, null=True, blank=True, related_name="won")
    traded = models.BooleanField(default=False, help_text="Its winner changed after the game.")
    parcel = models.ForeignKey(Parcel, models.SET_NULL, null=True, blank=True, related_name="gifts")
    received_at = models.DateTimeField(null=True, blank=True)
    thanks = models.CharField(max_length=500, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["bringer"], condition=models.Q(stand_in=False), name="one_gift_each"
            )
        ]

    def __str__(self) -> str:
        # The name is a secret until the gift is opened, from an operator who plays too.
        return f"Gift {self.pk}"

    @property
    def key(self) -> str:
        """What the rules call this gift."""
        return f"gift-{self.pk}"
