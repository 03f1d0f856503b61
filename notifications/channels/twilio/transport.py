from django.utils.translation import gettext_lazy as _

from notifications import config
from notifications.channels.transport import Transport


class TextTransport(Transport):
    key = "sms"
    name = _("Text")
    reached_by = _("By text")
    source = "text"
    address_kind = "phone"
    needs_consent = costs_money = has_quiet_hours = True
    page_segments = 2
    longest_body = 1500  # Twilio refuses a body over 1,600.

    def is_live(self) -> bool:
        return config.twilio_account() is not None

    def refusal(self, address: str) -> str:
        return "" if config.may_text(address) else "country"
