from django.contrib import admin
from django.http import HttpRequest

from partyhost.conversation.models import Question


@admin.register(Question)
class QuestionAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Read-only, and without the options, which can name a player's secret cards."""

    list_display = ["pk", "party", "guest", "state", "asked_at", "deadline"]
    list_filter = ["state"]
    fields = ["party", "table", "guest", "state", "queued", "asked_at", "deadline", "closed_at"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Question | None = None) -> bool:
        return False
