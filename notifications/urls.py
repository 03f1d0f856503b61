from django.urls import path

from notifications.channels.email import unsubscribe
from notifications.channels.twilio import webhooks

urlpatterns = [
    path("twilio/sms", webhooks.incoming_text, name="twilio-sms"),
    path("twilio/status/<slug:token>", webhooks.delivery_report, name="twilio-status"),
    path("unsubscribe/<slug:token>", unsubscribe.unsubscribe, name="unsubscribe"),
]
