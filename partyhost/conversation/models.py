from functools import cached_property

import msgspec
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop

from games.engine.types import Ask
from notifications.models import Contact, Outgoing
from partyhost.conversation.prompt import Prompt
from partyhost.parties.models import Guest, Party, Table


class QuestionQuerySet(models.QuerySet["Question"]):
    def open(self) -> "QuestionQuerySet":
        return self.filter(state=Question.State.OPEN)

    def last_sent_to(self, contact: Contact | int) -> "QuestionQuerySet":
        return self.filter(contact=contact, last_asked_at__isnull=False).order_by("-last_asked_at", "-pk")


class Question(models.Model):
    """A choice put to one guest, with its options as they were sent."""

    class State(models.TextChoices):
        OPEN = "open"
        ANSWERED = "answered"
        TIMED_OUT = "timed out"
        OVERTAKEN = "overtaken"

    party = models.ForeignKey(Party, models.CASCADE, related_name="questions")
    table = models.ForeignKey(Table, models.CASCADE, related_name="questions")
    guest = models.ForeignKey(Guest, models.CASCADE, related_name="questions")
    stored_ask = models.JSONField()
    stored_prompt = models.JSONField()
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)

    contact = models.ForeignKey(Contact, models.SET_NULL, null=True, blank=True, related_name="questions")
    queued = models.BooleanField(default=False, help_text="Waits behind another question to its contact.")
    story = models.TextField(blank=True, help_text="What goes before it, kept while it is queued.")
    message = models.ForeignKey(Outgoing, models.SET_NULL, null=True, blank=True, related_name="+")
    asked_at = models.DateTimeField(null=True, blank=True)
    last_asked_at = models.DateTimeField(null=True, blank=True, help_text="Counting repeats.")
    wary = models.BooleanField(default=False, help_text="A bare number may be meant for an earlier question.")

    automatic = models.BooleanField(default=False, help_text="Nobody will answer, so the clock does.")
    clock_started_at = models.DateTimeField(null=True, blank=True)
    nudge_at = models.DateTimeField(null=True, blank=True)
    deadline = models.DateTimeField(null=True, blank=True)
    time_left = models.DurationField(null=True, blank=True, help_text="While an outage stops its clock.")

    answer = models.CharField(max_length=100, blank=True, help_text="As typed, to recognise a double text.")
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    objects = QuestionQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(fields=["state", "party"], name="questions_by_state"),
            models.Index(fields=["contact", "last_asked_at"], name="questions_by_contact"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["guest"], condition=Q(state="open"), name="one_open_question_each"
            )
        ]

    def __str__(self) -> str:
        return f"Question {self.pk}"

    @cached_property
    def ask(self) -> Ask:
        return msgspec.convert(self.stored_ask, Ask)

    @cached_property
    def prompt(self) -> Prompt:
        return msgspec.convert(self.stored_prompt, Prompt)


class Check(models.Model):
    """What a contact was asked to confirm with OK. Their next message ends it, whatever that says."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="checks")
    contact = models.OneToOneField(Contact, models.CASCADE, related_name="+")
    message = models.ForeignKey(Outgoing, models.CASCADE, related_name="+")
    stored_proposals = models.JSONField()
    state = models.CharField(max_length=16, help_text="A fingerprint of all that it was about.")

    def __str__(self) -> str:
        return f"Check {self.pk}"


class LastChange(models.Model):
    """A contact's details before and after the last message that changed them, for UNDO."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="last_changes")
    contact = models.ForeignKey(Contact, models.CASCADE, related_name="+")
    before = models.JSONField()
    after = models.JSONField()
    made_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["party", "contact"], name="one_last_change_each")]

    def __str__(self) -> str:
        return f"Change {self.pk}"


class HostMessage(models.Model):
    """A guest's words that were passed on to the host."""

    # We write these on a guest's behalf. They are stored in English, and translated when shown.
    NEVER_CAME = gettext_noop("My Secret Santa gift never came.")
    SECOND_PAGE = gettext_noop(
        "(From the join link) This page was taken on a phone that already has another guest's. "
        "If they do not share a phone, replace the link."
    )
    WRONG_PAGE = gettext_noop(
        "(From the join link) Someone took this page by mistake, and may have seen its match. "
        "Replace the link to free the name."
    )

    party = models.ForeignKey(Party, models.CASCADE, related_name="host_messages")
    guest = models.ForeignKey(Guest, models.CASCADE, related_name="+")
    text = models.TextField()
    may_spoil = models.BooleanField(default=False, help_text="It may give away a gift or a card.")
    asks_undo = models.BooleanField(default=False, help_text="They want their last move taken back.")
    created_at = models.DateTimeField(default=timezone.now)
    mailed_at = models.DateTimeField(null=True, blank=True, db_index=True)
    closed_at = models.DateTimeField(
        null=True, blank=True, help_text="When the host answered or dismissed it."
    )

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Message {self.pk} for the host"

    @property
    def words(self) -> str:
        is_ours = self.text in (self.NEVER_CAME, self.SECOND_PAGE, self.WRONG_PAGE)
        return gettext(self.text) if is_ours else self.text


class Remark(models.Model):
    """A piece of table talk: a guest's words, or a reaction."""

    class State(models.TextChoices):
        SHOWN = "shown"
        HIDDEN = "hidden"  # by the host
        TAKEN_BACK = "taken back"  # by its writer; the row still counts towards their rate limit

    party = models.ForeignKey(Party, models.CASCADE, related_name="remarks")
    guest = models.ForeignKey(Guest, models.CASCADE, related_name="remarks")
    table = models.ForeignKey(Table, models.SET_NULL, null=True, blank=True, related_name="+")
    before_start = models.BooleanField(default=False, help_text="Otherwise it goes with its table.")
    text = models.TextField(blank=True)
    reaction = models.CharField(max_length=10, blank=True)
    state = models.CharField(max_length=10, choices=State, default=State.SHOWN)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["party", "created_at"], name="remarks_by_time")]

    def __str__(self) -> str:
        return f"Remark {self.pk}"


class RemarkCopy(models.Model):
    """A remark as it was added to a message, so that nobody gets it twice and it can be taken out again."""

    remark = models.ForeignKey(Remark, models.CASCADE, related_name="copies")
    message = models.ForeignKey(Outgoing, models.CASCADE, related_name="+")
    reader = models.ForeignKey(Guest, models.SET_NULL, null=True, blank=True, related_name="+")
    line = models.TextField()

    def __str__(self) -> str:
        return f"Copy of remark {self.remark_id}"


class SantaNote(models.Model):
    """An unsigned note between a Secret Santa and their recipient."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="santa_notes")
    santa = models.ForeignKey(Guest, models.CASCADE, related_name="+")
    recipient = models.ForeignKey(Guest, models.CASCADE, related_name="+")
    from_santa = models.BooleanField()
    text = models.TextField()
    written_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True, blank=True, db_index=True, help_text="Empty once passed on.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Note {self.pk}"


class Narration(models.Model):
    """What each player at a table has been told so far."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="narration")
    memory = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Narration of table {self.pk}"


class Heartbeat(models.Model):
    """The one row that says when the clock last looked at a running deadline."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Heartbeat at {self.at}"
