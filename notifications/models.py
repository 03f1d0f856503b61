"""Who can be reached, and every message in either direction."""

import secrets
from typing import Any

from django.db import models
from django.utils import timezone


def new_token() -> str:
    # Lower case, because mail servers may fold the case of an address that carries it.
    return secrets.token_hex(12)


class Topic(models.Model):
    """Messages that belong together: they share an email thread and a budget of segments."""

    token = models.CharField(max_length=24, default=new_token, unique=True)
    segment_limit = models.PositiveIntegerField(default=5000)
    segments_used = models.PositiveIntegerField(default=0)
    yields_until = models.DateTimeField(
        null=True, blank=True, help_text="Until then, other topics go first at a slow sender."
    )

    def __str__(self) -> str:
        return f"Topic {self.pk}"


class Contact(models.Model):
    """A phone number or an email address, whoever uses it."""

    class Consent(models.TextChoices):
        UNKNOWN = "unknown"
        INVITED = "invited"
        GIVEN = "given"
        STOPPED = "stopped"

    channel = models.CharField(max_length=10)
    address = models.CharField(max_length=300)
    consent = models.CharField(max_length=10, choices=Consent, default=Consent.UNKNOWN)
    consent_how = models.CharField(max_length=200, blank=True)
    consent_at = models.DateTimeField(null=True, blank=True)
    error_code = models.CharField(max_length=40, blank=True, help_text="Why nothing can reach it, as a code.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["address", "channel"], name="one_contact_per_address")]

    def __str__(self) -> str:
        return f"{self.channel} contact {self.pk}"


class Outgoing(models.Model):
    class Priority(models.IntegerChoices):
        QUESTION = 10
        ANSWER = 20
        NEWS = 30
        INVITATION = 40

    class State(models.TextChoices):
        WAITING = "waiting"
        SENDING = "sending"
        SENT = "sent"
        DELIVERED = "delivered"
        FAILED = "failed"
        DROPPED = "dropped"

    contact = models.ForeignKey(Contact, models.CASCADE, related_name="outgoing", db_index=False)
    channel = models.CharField(max_length=10, blank=True, help_text="Its contact's.")
    topic = models.ForeignKey(Topic, models.CASCADE, null=True, blank=True, related_name="outgoing")
    token = models.CharField(max_length=24, default=new_token, unique=True)

    body = models.TextField()
    drops_accents = models.BooleanField(
        default=False, help_text="As it leaves. The body keeps them, so that a name in it can be found."
    )
    subject = models.CharField(max_length=300, blank=True)
    html = models.TextField(blank=True)
    attachments = models.JSONField(default=list, blank=True)

    priority = models.PositiveSmallIntegerField(choices=Priority, default=Priority.NEWS)
    not_before = models.DateTimeField(default=timezone.now)
    key = models.CharField(max_length=80, blank=True, help_text="Lets the sender take it back while unsent.")
    opening = models.BooleanField(default=False, help_text="Leaves before anything else for its contact.")
    invitation = models.BooleanField(default=False, help_text="May go, once, to a number without consent.")
    memo = models.JSONField(default=dict, blank=True, help_text="The listener's own notes.")

    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    error_code = models.CharField(max_length=40, blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    provider_id = models.CharField(max_length=300, blank=True)
    provider_time = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    first_tried_at = models.DateTimeField(
        null=True, blank=True, help_text="When its first attempt was committed."
    )
    sent_at = models.DateTimeField(null=True, blank=True)
    delivered_at = models.DateTimeField(null=True, blank=True, help_text="It had arrived by then.")
    tried_at = models.DateTimeField(null=True, blank=True, help_text="When its last attempt began.")
    claimed_until = models.DateTimeField(null=True, blank=True, help_text="After this it is looked up.")
    segments = models.PositiveSmallIntegerField(default=0, help_text="What the budgets were charged.")
    held_at = models.DateTimeField(null=True, blank=True, help_text="When it last had no other way to go.")

    # These are not stored, and hold for one attempt.
    valid_seconds: int | None = None
    """How long the provider may keep it queued. The listener's `leaving` sets it."""
    starts_clock = True
    """Whether the listener is to hear that a question was sent. Its `leaving` may turn this off."""
    is_trial = False
    """It is sent to learn whether an outage is over."""

    class Meta:
        indexes = [
            models.Index(fields=["state", "channel", "priority", "id"], name="outgoing_queue"),
            models.Index(fields=["contact", "state", "opening"], name="outgoing_by_contact"),
            models.Index(fields=["contact", "key", "created_at"], name="outgoing_rations"),
            models.Index(fields=["key", "state"], name="outgoing_by_key"),
            models.Index(fields=["channel", "created_at"], name="outgoing_recent"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["contact"], condition=models.Q(state="sending"), name="one_under_way_per_contact"
            )
        ]

    def __str__(self) -> str:
        return f"Outgoing {self.pk}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.channel = self.channel or self.contact.channel
        super().save(*args, **kwargs)


class Incoming(models.Model):
    class State(models.TextChoices):
        WAITING = "waiting"
        HANDLED = "handled"
        SET_ASIDE = "set aside"

    contact = models.ForeignKey(Contact, models.CASCADE, null=True, blank=True, related_name="incoming")
    topic = models.ForeignKey(Topic, models.CASCADE, null=True, blank=True, related_name="incoming")
    answers = models.ForeignKey(Outgoing, models.SET_NULL, null=True, blank=True, related_name="replies")
    provider_id = models.CharField(max_length=300, unique=True)
    provider_time = models.DateTimeField(null=True, blank=True, help_text="Only on polled texts.")
    body = models.TextField(blank=True)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    reason = models.CharField(max_length=200, blank=True)
    received_at = models.DateTimeField(default=timezone.now)
    channel = models.CharField(max_length=10, blank=True)
    sent_after = models.DateTimeField(default=timezone.now, help_text="The earliest it can have been sent.")
    attempts = models.PositiveSmallIntegerField(default=0)
    retry_at = models.DateTimeField(default=timezone.now)
    has_attachments = models.BooleanField(default=False)
    other_sender = models.BooleanField(
        default=False, help_text="It answers a message to its contact, but says that it is from elsewhere."
    )

    class Meta:
        indexes = [models.Index(fields=["state", "contact"], name="incoming_queue")]

    def __str__(self) -> str:
        return f"Incoming {self.pk}"

    def unfetched(self) -> "models.QuerySet[Attachment]":
        return self.attachments.exclude(source="")


class Attachment(models.Model):
    """A file that came with a message, kept until the message is handled."""

    incoming = models.ForeignKey(Incoming, models.CASCADE, related_name="attachments")
    content = models.BinaryField()
    problem = models.CharField(max_length=200, blank=True, help_text="Why there is no content.")
    source = models.CharField(max_length=500, blank=True, help_text="Where it has yet to be fetched from.")

    def __str__(self) -> str:
        return f"Attachment {self.pk}"


class OptOut(models.Model):
    """All that is kept of an erased contact who had opted out."""

    digest = models.CharField(max_length=64, primary_key=True)

    def __str__(self) -> str:
        return f"Opt-out {self.digest[:8]}"


class Meter(models.Model):
    """One UTC day of texting. The budget and the pace share a row, so that one write takes both."""

    day = models.DateField(primary_key=True)
    segments = models.PositiveIntegerField(default=0)
    free_at = models.DateTimeField(default=timezone.now, help_text="When the sender can take another text.")

    def __str__(self) -> str:
        return f"Segments on {self.day}"


class Cursor(models.Model):
    """How far a channel's replies have been polled."""

    channel = models.CharField(max_length=10, primary_key=True)
    position = models.JSONField(default=dict)
    polled_at = models.DateTimeField(help_text="When the last complete poll began.")

    def __str__(self) -> str:
        return f"{self.channel} cursor"


class ChannelOutage(models.Model):
    """A fault of the installation that stops a whole channel, in one direction."""

    class Way(models.TextChoices):
        OUT = "out"
        IN = "in"

    channel = models.CharField(max_length=10)
    way = models.CharField(max_length=3, choices=Way)
    error_code = models.CharField(max_length=40)
    since = models.DateTimeField()
    retry_at = models.DateTimeField(help_text="Nothing is tried before this.")
    trials_left = models.PositiveSmallIntegerField(
        default=1, help_text="How many must pass. 0 once it is over."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["channel", "way"], name="one_outage_each_way")]

    def __str__(self) -> str:
        return f"{self.channel} outage"


class Lease(models.Model):
    """A job that one process at a time may do."""

    name = models.CharField(max_length=40, primary_key=True)
    holder = models.CharField(max_length=60)
    renewed_at = models.DateTimeField()
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
