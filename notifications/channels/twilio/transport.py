from collections.abc import Callable

from django.utils.translation import gettext_lazy as _

from notifications.channels.transport import Poll, Transport
from notifications.channels.twilio import api, checks, config, countries, errors, media, numbers
from notifications.checks import Finding

_STOPS = {"STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT"}
_RESERVED = _STOPS | {"START", "UNSTOP", "YES", "HELP", "INFO"}
_TEXTS = "notifications.channels.twilio.listing.poll_lightly"
_REPORTS = "notifications.channels.twilio.reports.poll"


class TextTransport(Transport):
    key = config.CHANNEL
    name = _("Text")
    reached_by = _("By text")
    source = "text"
    address_kind = "phone"
    needs_consent = costs_money = has_quiet_hours = True
    page_segments = 2
    longest_body = 1500  # Twilio refuses a body over 1,600.
    provider = "Twilio"
    live_notice = _("Texts are really sent.")
    unset_notice = _("Texting is not set up, so no text is sent.")
    senders = 16
    outage_errors, passing_errors = errors.OUTAGES, errors.PASSING
    doubtful_errors = frozenset({"twilio_sender"})
    longest_transit, listing_lag = 20, config.LISTING_LAG
    out_of_reach_errors = frozenset({"unreachable", "unknown_handset"})
    contact_errors = frozenset({"bad_number", "landline", "blocked"})
    urls = "notifications.channels.twilio.webhooks"
    applications = {config.REPORTS_PATH: "notifications.channels.twilio.report_hook.application"}

    is_one_way = staticmethod(countries.cannot_answer)
    forms = staticmethod(numbers.variants)
    send = staticmethod(api.send)
    look_up = staticmethod(api.look_up)
    segments_per_second = staticmethod(config.segments_per_second)
    explain = staticmethod(errors.explain)
    fetch_media = staticmethod(media.fetch)
    problems = staticmethod(config.problems)

    def is_live(self) -> bool:
        return config.twilio_account() is not None

    def refusal(self, address: str) -> str:
        return "" if config.may_text(address) else "country"

    def warm_up(self) -> None:
        # Twilio's library takes most of a second to load.
        if account := config.twilio_account():
            api.client(account)

    def polls(self) -> list[Poll]:
        if not self.is_live():
            return []
        texts = Poll(_TEXTS, every=10, while_awaited=0.5)
        if config.uses_webhooks():
            # Twilio does not repeat a webhook that found us down, and a time-out waits for this poll.
            texts = Poll(_TEXTS, every=config.SECONDS_BETWEEN_THOROUGH_POLLS + 1, while_awaited=3)
        return [texts, Poll(_REPORTS, every=10)]

    def answers_itself(self, body: str) -> bool:
        # Twilio matches the bare word only.
        return body.strip().upper() in _RESERVED

    def checks(self) -> dict[str, Callable[[], Finding]]:
        return {str(_("Twilio")): checks.check_twilio}
