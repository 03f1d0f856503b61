"""Matches for the operator to look at, without the seeds, deals, states and targets that spoil a game."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from games.models import Match, Move


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class MoveInline(ReadOnly, admin.TabularInline):  # type: ignore[type-arg]
    model = Move
    fields = ("number", "player", "action", "source", "created_at")
    readonly_fields = ("created_at",)


@admin.register(Match)
class MatchAdmin(ReadOnly, admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("id", "game", "move_count", "finished", "created_at")
    list_filter = ("game", "finished")
    fields = ("game", "rules_version", "options", "move_count", "finished", "created_at")
    readonly_fields = ("created_at",)
    inlines = (MoveInline,)
