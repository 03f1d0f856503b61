from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from partyhost import languages
from partyhost.parties.models.party import Party


class HostContactQuerySet(models.QuerySet["HostContact"]):
    def in_force(self) -> "HostContactQuerySet":
        """Those that are proved, and whose owner is still one of the party's hosts."""
        is_shared = Party.cohosts.through.objects.filter(
            party=models.OuterRef("party"), user=models.OuterRef("user")
        )
        is_host = Q(user=F("party__owner")) | Q(models.Exists(is_shared))
        from_file = Q(Q(party__owner=None) | Q(party__owner__is_active=True), user=None)
        return self.filter(from_file | Q(is_host, user__is_active=True), proved=True)


class HostContact(models.Model):
    """A phone number or email address by which a host runs one party, and is told what needs her."""

    class Kind(models.TextChoices):
        PHONE = "phone"
        EMAIL = "email"

    party = models.ForeignKey(Party, models.CASCADE, related_name="host_contacts")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        help_text="With none, it came from a party file, and is the owner's.",
    )
    kind = models.CharField(max_length=5, choices=Kind)
    address = models.CharField(max_length=254, db_index=True)
    practice = models.BooleanField(
        default=False, help_text="Its code went to a practice phone, so the real number is not proved."
    )

    language = models.CharField(
        max_length=10, choices=languages.choices, blank=True, help_text="Empty means the party's."
    )

    proved = models.BooleanField(default=False)
    code = models.CharField(max_length=6, blank=True)
    code_expires_at = models.DateTimeField(null=True, blank=True)
    wrong_codes = models.PositiveSmallIntegerField(default=0)

    taught = models.BooleanField(default=False, help_text="It has been sent the list of commands.")
    told = models.JSONField(default=list, blank=True, help_text="The keys of the needs that it has heard of.")
    look_at = models.DateTimeField(default=timezone.now, help_text="No needs are looked for before this.")
    settled_version = models.BigIntegerField(
        default=-1, help_text="The party's version when nothing was left to tell."
    )

    objects = HostContactQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Host's {self.kind} {self.pk}"
