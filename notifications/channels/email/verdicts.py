"""Whose fault a mail server says it is, whether in a refusal or in a bounce.

Servers use the same numbers for unlike things, so their words count first. Only a clear verdict on the
recipient gives `bad_mailbox`, since that stops all mail to them.
"""

import re
from typing import Literal

from notifications.channels.email import errors
from notifications.channels.results import Outage, Permanent, SendError, Temporary

Step = Literal["greeting", "sign-in", "sender", "recipient", "content"]

_LONGEST = 5000
# Addresses, links and host names may hold any word, and an IP address looks like a status.
_NAMES = re.compile(r"\S*(?:@|://)\S*|(?<![\w.-])(?:[\w-]+\.)+[a-z]{2,}\b|\b\d+(?:\.\d+){3}\b")
_PERSON = r"(?:user|recipient|mailbox|account|address|addressee|alias|domain|host)(?: ?name)?"

# The first that fits counts. "Sender address rejected: User unknown" is about us.
_SIGNS = {
    "mail_later": r"gr[ae]y.?list|receiving mail (?:at a rate|too quickly)|receive limit",
    "mail_sign_ins": r"too many (?:\w+ ){0,2}(?:log.?ins?|sign.?ins?|auth\w*|connections)|\[limit\]",
    "mail_cap": (
        r"\b5\.4\.5\b|(?:sending|submission|relay|daily|hourly|message rate) ?(?:limit|quota)"
        r"|limit for sending|(?:e?mails|messages) per (?:hour|day)|too (?:many|much) (?:e?mail|messages)"
        r"|sender.{0,30}(?:quota|rate limit)|outgoing.{0,20}(?:limit|suspended)|outboundspam"
    ),
    "mail_security": r"starttls|(?:encryption|tls|ssl) (?:is )?required|\[privacyrequired\]",
    "mail_no_login": (
        r"auth\w* (?:is )?(?:required|needed)|not (?:authenticated|logged in)|authenticate first"
        r"|(?:must|please|need to) (?:be )?(?:authenticate|log ?in)"
        r"|(?:without|requires?|turn on) (?:smtp )?auth"
    ),
    "mail_sender": (
        r"\b[45]\.1\.[78]\b|\b5\.7\.(?:60|2[3-7])\b|\b(?:spf|dkim|dmarc)\b|send ?as ?denied|not owned by"
        r"|(?:(?<!to )sender|from address|from header|mail from|envelope.from)\b.{0,60}"
        r"(?:reject|refus|denied|verif|not (?:allowed|permitted|authori|exist|match|found|one of)"
        r"|invalid|unknown)"
        r"|(?:invalid|unknown|bad|unauthori[sz]ed|unverified|unroute?able) (?:sender|from)"
        r"|(?:address|domain) is not verified|(?:allowed|permissions?|authori[sz]ed) to send (?:as|from)"
    ),
    "mail_relay": (
        r"relay\w* (?:\w+ ){0,3}(?:denied|prohibited|disallowed|not (?:permitted|allowed))|rcpthosts"
        r"|(?:unable to|not|cannot|no|permitted to|allowed to) relay|client host.{0,20}(?:rejected|blocked)"
    ),
    "mailbox_full": (
        r"\b[45]\.2\.2\b|(?:box|folder|account) (?:is )?full|over ?quota|quota (?:exceeded|violation)"
        r"|(?:out of|insufficient|exceeded) (?:\w+ )?(?:storage|quota)|exceeded (?:the|its|their) quota"
    ),
    "mail_refused": (
        r"\b5\.(?:3\.4|2\.3|6\.\d+|7\.\d+)\b|\bspam|\bblocked"
        r"|b(?:lack|lock).?list|policy|virus|too (?:large|big)"
    ),
    "bad_mailbox": (
        rf"\b5\.1\.(?:[1-36]|10)\b|(?:no such|unknown|invalid|non-?existent|unroute?able) (?:\w+ )?{_PERSON}"
        rf"|{_PERSON} ?(?:\w+ ){{0,6}}(?:unknown|not ?found|(?:does not|doesn't|no longer) exist"
        r"|could(?: not|n't) be found|disabled|deactivated|discontinued)"
        r"|no mailbox here|not a valid (?:mailbox|recipient|user)|user doesn't have an? "
    ),
}
# Words that show a sending limit to be our provider's, and not that of the guest's server.
_OUR_CAP = r"5\.4\.5|sending|submission|outgoing|outbound|max emails"


def _meaning(words: str) -> str:
    plain = " ".join(_NAMES.sub(" ", words[:_LONGEST].lower().replace("’", "'")).split())
    return next((code for code, sign in _SIGNS.items() if re.search(sign, plain)), "")


def of_refusal(step: Step, status: int, words: str) -> SendError:
    """What it means that our own SMTP server answered this step so."""
    code, passing = _meaning(words), status < 500
    if step == "sign-in" and code not in ("mail_sign_ins", "mail_cap", "mail_security"):
        return Outage("mail_busy" if passing else "mail_login")
    if code in errors.OUTAGES:
        return Outage(code)
    if status == 530:
        return Outage("mail_no_login")
    if step in ("greeting", "sender") or status == 421:
        return Outage("mail_busy" if passing else "mail_sender" if step == "sender" else "mail_relay")
    if passing:
        return Temporary("mailbox_full" if code == "mailbox_full" else "mail_later")
    return Permanent(code if code in ("bad_mailbox", "mailbox_full") else "mail_refused")


def of_imap_refusal(words: str, otherwise: str) -> Outage:
    if (code := _meaning(words)) in ("mail_sign_ins", "mail_security"):
        return Outage(code)
    passing = re.search(r"\[(?:unavailable|inuse|serverbug)\]|try again|temporar", words, re.IGNORECASE)
    return Outage("mail_busy" if passing else otherwise)


def of_bounce(words: str) -> str:
    """The error code for a bounce that gives this reason.

    Our own provider reports its cap this way. Any other objection to us is one guest's server's, and must
    not hold everyone's mail.
    """
    code = _meaning(words)
    if code in ("mailbox_full", "bad_mailbox") or (code == "mail_cap" and re.search(_OUR_CAP, words, re.I)):
        return code
    return "mail_distrusted" if code == "mail_sender" else "bounced"
