from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse

from partyhost.parties.models import Party
from partyhost.parties.models.fields import new_link_token


class HostLink(models.Model):
    """A link that lets one person in. Using it deletes it."""

    class Role(models.TextChoices):
        OPERATOR = "operator"
        HOST = "host"
        COHOST = "cohost"

    role = models.CharField(max_length=10, choices=Role)
    token = models.CharField(max_length=24, default=new_link_token, unique=True)
    party = models.ForeignKey(Party, models.CASCADE, null=True, blank=True, related_name="host_links")
    made_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    expires_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["role"], condition=Q(role="operator"), name="one_first_link")
        ]

    def __str__(self) -> str:
        return f"Link {self.pk} for a {self.role}"

    @property
    def path(self) -> str:
        return reverse("host_link", args=[self.token])


class UntoldChange(models.Model):
    """What a party's guests were last told of the settings that have changed since."""

    party = models.OneToOneField(Party, models.CASCADE, primary_key=True, related_name="+")
    told = models.JSONField()

    def __str__(self) -> str:
        return f"Untold change to party {self.pk}"


class TableDraft(models.Model):
    """Rows typed for a deck or dice table that are not the party's own now. They may be unfit to play."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="+")
    game = models.CharField(max_length=20)
    key = models.CharField(max_length=24, help_text="One visit to the editor.")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    rows = models.JSONField()
    replaced = models.BooleanField(default=False, help_text="Put aside knowingly, not just left unsaved.")
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["party", "game", "key"], name="one_draft_per_visit")]

    def __str__(self) -> str:
        return f"Draft for {self.game}"
