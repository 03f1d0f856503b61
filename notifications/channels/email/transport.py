from django.utils.translation import gettext_lazy as _

from notifications import config
from notifications.channels.transport import Transport


class EmailTransport(Transport):
    key = source = "email"
    address_kind = "email"
    name = _("Email")
    reached_by = _("By email")
    has_threads = has_html = True

    def is_live(self) -> bool:
        return config.smtp_server() is not None
