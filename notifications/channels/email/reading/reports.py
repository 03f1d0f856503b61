"""What mail systems write back: bounces, in a standard form or in prose, and notices that are not bounces."""

import re
from email.message import EmailMessage, MIMEPart

from notifications.channels.email import verdicts
from notifications.channels.email.reading import markup, parts

_LONGEST = 20_000
_DAEMON = re.compile(r"(?:^|[<\s\"])(?:mailer-?daemon|mail-daemon|postmaster|mdaemon)(?:@|\W*$)|<>", re.I)
_FAILED = (
    r"undeliver|(?:not|n't) (?:be |been )?(?:deliver|sent|pass)|(?:unable|able|failed) to deliver"
    r"|returned mail|delivery (?:\w+ ){0,2}fail|failure notice|\(failure\)"
    r"|unzustellbar|nicht zugestellt|non remis"
    r"|no se (?:puede|pudo|ha podido) entregar|non recapitabile|não é possível entregar|onbestelbaar"
    r"|не доставлено|недоставлен|配信不能|退信|(?:전송|발송|배달) ?실패"
)
_DELAYED = re.compile(
    r"\bdelay|\bwarning\b|not yet been|(?:still|keep|continue) (?:\w+ )?(?:re)?try|will (?:be )?retr"
    r"|attempts will continue|(?:not|no) need to resend|verzöger|retard|retras|ritard"
)
# A warning of delay may say that it "will give up", so only the past tense counts.
_GAVE_UP = re.compile(r"permanent (?:\w+ )?(?:error|failure)|gave up|given up|giving up|stopped trying")
_STATUS = re.compile(r"(?<![\w.-])(?:5[0-5]\d[ :-]|5\.\d\.\d{1,3}(?!\.?\d))")
# Where the copy of our mail begins. It is not searched, since a party may be called "Mailbox Full".
_RETURNED_MAIL = re.compile(
    r"^[> ]*(?:received|return-path|dkim-signature|message-id|mime-version|content-type|x-[\w-]+):"
    r"|^[> ]*from:.*\n(?=[> ]*[\w-]+:)",
    re.MULTILINE,
)


def is_report(message: EmailMessage, *, automatic: bool) -> bool:
    """Goes by the headers alone."""
    sender = parts.header(message, "From")
    if _DAEMON.search(sender) or "X-Failed-Recipients" in message:
        return True
    if message.get_content_type() == "multipart/report":
        return True
    by_machine = automatic or re.search(r"no-?reply|mail delivery|bounce", sender, re.IGNORECASE)
    # Only the subject's start is the mail system's. After the colon comes ours, with the party's name.
    return bool(by_machine and re.search(_FAILED, parts.header(message, "Subject").lower().partition(":")[0]))


def all_text(message: EmailMessage, raw: bytes) -> str:
    """With the mail that it returns, which some systems encode."""
    decoded = [parts.text(part) for part in message.walk() if part.get_content_maintype() == "text"]
    return "\n".join([raw.decode("latin-1"), *decoded])


def bounce_code(message: EmailMessage) -> str:
    """The error code, if it says that a mail will never arrive."""
    if message.get_param("report-type", "delivery-status") != "delivery-status":
        return ""  # a read receipt, or a complaint
    fields, prose = _fields(message), _prose(message)
    if actions := re.findall(r"^action: ?(\w+)", fields, re.MULTILINE):
        reasons = " ".join(re.findall(r"^(?:status|diagnostic-code):(.*)", fields, re.MULTILINE))
        return _reason(reasons, prose) if "failed" in actions else ""
    subject = parts.header(message, "Subject").lower().partition(":")[0]
    words = f"{subject}\n{prose}"
    if _DELAYED.search(words) and not _GAVE_UP.search(words):
        return ""
    status = _STATUS.search(prose)
    # The server's own answer says more than the advice around it.
    reason = _reason(prose[status.start() :].partition("\n\n")[0] if status else "", prose)
    failed = status or "X-Failed-Recipients" in message or re.search(_FAILED, words) or _GAVE_UP.search(words)
    return reason if failed or reason != "bounced" else ""


def _reason(answer: str, prose: str) -> str:
    code, advice = verdicts.of_bounce(answer), verdicts.of_bounce(f"{answer} {prose}")
    # Advice lists every cause that there might be, so it counts only where no server's words are given.
    # Gmail's cap is the exception: it shows only in the prose.
    is_vague = not re.search(r"[a-z]{3}", answer)
    return advice if is_vague or (code, advice) == ("bounced", "mail_cap") else code


def _own(message: EmailMessage) -> list[MIMEPart]:
    try:
        return parts.leaves(message)
    except ValueError:  # reports are often malformed, and then all is in one piece
        return [message]


def _fields(message: EmailMessage) -> str:
    """The report's standard part, one field a line."""
    found = []
    for part in _own(message):
        if part.get_content_type() == "message/delivery-status":
            found += [f"{name}: {value}" for block in part.walk() for name, value in block.items()]
        elif part.get_content_type() != "text/rfc822-headers":
            found.append(re.sub(r"\r?\n[ \t]+", " ", parts.text(part)[:_LONGEST]))
    return "\n".join(found).lower()


def _prose(message: EmailMessage) -> str:
    first = next(iter(_own(message)), message)
    words = parts.text(first)
    words = markup.plain_text(words) if first.get_content_type() == "text/html" else words
    return _RETURNED_MAIL.split(words[:_LONGEST].lower().replace("\r", "").replace("’", "'"), maxsplit=1)[0]
