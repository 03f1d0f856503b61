"""Whether the sender's webhook suits the way in which we receive replies, and setting it when asked."""

import re
from urllib.parse import parse_qs

from django.urls import reverse
from django.utils.translation import gettext as _

from notifications.channels.twilio import config, senders
from notifications.checks import Finding
from notifications.config import public_url, split_url

# Twilio's own echo service. We only ever hand this address to Twilio.
EMPTY_ANSWER = "https://twimlets.com/echo?Twiml=%3CResponse%3E%3C%2FResponse%3E"
_EMPTY_TWIML = re.compile(r"(<\?xml[^>]*>)?\s*(<Response\s*/>|<Response>\s*</Response>)\s*")


def wanted_url() -> str:
    return _own_url() if config.uses_webhooks() else EMPTY_ANSWER


def _own_url() -> str:
    return public_url() + reverse("twilio-sms")


def judge(hook: senders.Hook) -> Finding:
    """Whether replies reach us through this webhook, or it stays silent while we poll for them."""
    parts = split_url(hook.url)
    host, path = (parts.hostname, parts.path) if parts else ("", "")
    facts = {"owner": hook.owner, "url": shown(hook.url)}
    if not hook.url:
        return _unsuited(_("The webhook of %(owner)s is blank, so Twilio may refuse every reply.") % facts)
    if host == "demo.twilio.com":
        return _unsuited(_("The webhook of %(owner)s is Twilio's demo, which answers your guests.") % facts)
    if public_url() and re.split("[?#]", hook.url)[0] == _own_url():
        if hook.method.upper() != "POST":
            return _unsuited(_("The webhook of %(owner)s uses GET, and we take only POST.") % facts)
        return Finding(True, _("Twilio posts replies to %(url)s.") % facts)
    if path == reverse("twilio-sms"):
        words = _("The webhook of %(owner)s is %(url)s: another installation, or an old address of this one.")
        return _unsuited(words % facts)
    if config.uses_webhooks():
        return _unsuited(_("The webhook of %(owner)s is %(url)s, so replies reach us late.") % facts)
    if host == "handler.twilio.com":
        return Finding(True, _("Replies are polled. The webhook is a TwiML Bin, which must say nothing."))
    if parts and (host, path) == ("twimlets.com", "/echo"):
        if _EMPTY_TWIML.fullmatch(parse_qs(parts.query).get("Twiml", [""])[0]):
            return Finding(True, _("Replies are polled, and the webhook says nothing."))
        return _unsuited(_("The webhook of %(owner)s does not give an empty answer.") % facts)
    words = _("The webhook of %(owner)s is %(url)s, and we cannot tell whether that answers your guests.")
    return Finding(None, words % facts, _remedy(), unchecked=True, offers_webhook=True)


def _unsuited(summary: str) -> Finding:
    return Finding(False, summary, _remedy(), offers_webhook=True)


def _remedy() -> str:
    if config.uses_webhooks():
        return _("It should post to %s.") % _own_url()
    return _("We fetch replies ourselves, so it should only give Twilio an empty answer.")


def shown(url: str) -> str:
    """Without the login or query, which may hold another program's secret."""
    return re.sub(r"(?<=//)[^/]*@|[?#].*", "", url)


def set_webhook() -> Finding:
    """Point every unsuitable webhook of our sender at the right place, and say what each was."""
    account, changed = config.twilio_account(), []
    if account is None:
        return Finding(False, _("Twilio is not set up, so there is no webhook to set."))
    try:
        if not (hooks := senders.hooks(account)):
            raise senders.NotTold
        for hook in hooks:
            if not judge(hook).ok:
                with senders.asking():
                    hook.point_at(wanted_url())
                facts = {"owner": hook.owner, "url": shown(hook.url) or _("blank")}
                changed.append(_("The webhook of %(owner)s is set. It was %(url)s.") % facts)
    except senders.WrongSender as wrong:
        return Finding(False, wrong.summary, wrong.remedy)
    except senders.NotTold:
        remedy = _("Try again, or set it in Twilio's console to %s") % wanted_url()
        return Finding(False, " ".join([*changed, _("Twilio did not take the change.")]), remedy)
    return Finding(True, " ".join(changed) or _("The webhook was right already, so nothing was changed."))
