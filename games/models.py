from functools import cached_property
from typing import Any

from django.db import models

from games.engine.rules import Rules
from games.registry import RULES

STATE_FORMAT = 1


class Match(models.Model):
    """One game at one table. The seed, deal and states are secret: show only views of them."""

    game = models.CharField(max_length=20)
    rules_version = models.PositiveSmallIntegerField()
    state_format = models.PositiveSmallIntegerField(default=STATE_FORMAT)
    seed = models.CharField(max_length=100)
    entrants = models.JSONField()
    options = models.JSONField()
    deal = models.JSONField()
    first_state = models.JSONField()
    first_events = models.JSONField()
    state = models.JSONField()
    move_count = models.PositiveIntegerField(default=0)
    finished = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return f"{self.game} match {self.pk}"

    @property
    def rules(self) -> Rules[Any, Any]:
        return RULES[self.game]

    @cached_property
    def position(self) -> Any:
        """`state`, decoded into the game's own struct."""
        return self.rules.load(self.state)

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        self.__dict__.pop("position", None)
        super().refresh_from_db(*args, **kwargs)


class Move(models.Model):
    """A recorded move, with the state after it so that undo survives a change to the rules."""

    END = "end"  # the action, with no player, of a host who ends the game early

    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    player = models.TextField(blank=True)
    action = models.CharField(max_length=20)
    target = models.TextField(blank=True)
    source = models.CharField(max_length=20)
    events = models.JSONField()
    state = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["match_id", "number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_move_per_number")]

    def __str__(self) -> str:
        return f"move {self.number} of match {self.match_id}"
