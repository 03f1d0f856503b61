"""The operator's view of contacts and messages. Only a topic's budget can be changed here."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.http import HttpRequest

from notifications.models import Contact, Cursor, Incoming, Lease, Meter, Outgoing, Topic
from notifications.outgoing import errors

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin


class Record(ModelAdmin):
    """Read-only, since an edit could undo an opt-out or send a text twice."""

    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


@admin.register(Contact)
class ContactAdmin(Record):
    list_display = ["address", "channel", "consent", "consent_how", "consent_at", "error_code"]
    list_filter = ["channel", "consent"]
    search_fields = ["address"]

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


@admin.register(Outgoing)
class OutgoingAdmin(Record):
    list_display = ["id", "contact__address", "priority", "delivery", "attempts", "created_at"]
    list_filter = ["state", "channel"]
    list_select_related = ["contact"]
    search_fields = ["=contact__address"]
    exclude = ["token"]

    def delivery(self, message: Outgoing) -> str:
        return errors.delivery_words(message)


@admin.register(Incoming)
class IncomingAdmin(Record):
    list_display = ["id", "contact__address", "state", "reason", "received_at"]
    list_filter = ["state", "channel"]
    list_select_related = ["contact"]
    search_fields = ["=contact__address"]


@admin.register(Topic)
class TopicAdmin(ModelAdmin):
    list_display = ["id", "segments_used", "segment_limit"]
    fields = ["segment_limit", "segments_used"]
    readonly_fields = ["segments_used"]


@admin.register(Meter)
class MeterAdmin(Record):
    list_display = ["day", "segments"]


@admin.register(Cursor)
class CursorAdmin(Record):
    list_display = ["channel", "polled_at"]


@admin.register(Lease)
class LeaseAdmin(Record):
    list_display = ["name", "holder", "renewed_at"]
