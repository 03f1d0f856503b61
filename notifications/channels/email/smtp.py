"""One conversation with the SMTP server, step by step, since a fault means something else at each."""

import re
import smtplib
from contextlib import suppress

from django.core.mail import DNS_NAME

from notifications.channels.email import config, network, verdicts
from notifications.channels.results import Outage, Temporary, Unknown
from notifications.config import LOOPBACK

# A server may ask the recipient's own before it answers.
_STEP_TIMEOUT = 60
# RFC 5321 4.5.3.2.6. Giving up sooner sends the mail twice.
FINAL_REPLY_TIMEOUT = 600


def connect(server: config.MailServer) -> smtplib.SMTP:
    """An open, signed-in connection. Raises `Outage`."""
    client = _open(server)
    try:
        _secure(client, server)
        if server.user and server.password:
            _sign_in(client, server)
    except Outage:
        client.close()
        raise
    return client


def hang_up(client: smtplib.SMTP) -> None:
    with suppress(OSError):
        client.putcmd("QUIT")
    client.close()


def _starts_in_tls(server: config.MailServer) -> bool:
    return server.scheme == "smtp+ssl" or server.port == 465


def _open(server: config.MailServer) -> smtplib.SMTP:
    place, name = (server.host, server.port), DNS_NAME.get_fqdn()
    try:
        if _starts_in_tls(server):
            return smtplib.SMTP_SSL(*place, name, timeout=network.TIMEOUT, context=network.tls_context())
        return smtplib.SMTP(*place, name, timeout=network.TIMEOUT)
    except smtplib.SMTPConnectError as error:
        if error.smtp_code < 0:  # some other kind of server
            raise Outage("mail_port") from None
        raise verdicts.of_refusal("greeting", error.smtp_code, _words(error.smtp_error)) from None
    except smtplib.SMTPServerDisconnected:
        raise Outage("mail_silent") from None
    except (OSError, UnicodeError) as error:
        raise network.outage(error) from None


def _secure(client: smtplib.SMTP, server: config.MailServer) -> None:
    # A password never crosses the network in the clear.
    needs_tls = server.scheme != "smtp" or bool(server.password and server.host not in LOOPBACK)
    try:
        if needs_tls and not _starts_in_tls(server):
            client.starttls(context=network.tls_context())
        client.ehlo_or_helo_if_needed()
    except smtplib.SMTPNotSupportedError:
        raise Outage("mail_security") from None
    except smtplib.SMTPResponseException as error:
        raise verdicts.of_refusal("greeting", error.smtp_code, _words(error.smtp_error)) from None
    except OSError as error:
        raise network.outage(error) from None


def _sign_in(client: smtplib.SMTP, server: config.MailServer) -> None:
    # `login` would try a refused password again by every method, and each counts against the limit.
    methods = {"PLAIN": client.auth_plain, "LOGIN": client.auth_login, "CRAM-MD5": client.auth_cram_md5}
    offered = client.esmtp_features.get("auth", "").upper().split()
    method = next((name for name in methods if name in offered), None)
    if method is None:
        raise Outage("mail_security" if client.has_extn("starttls") else "mail_needless_login")
    client.user, client.password = server.user, server.password
    try:
        client.auth(method, methods[method])  # type: ignore[arg-type]
    except smtplib.SMTPResponseException as error:
        raise verdicts.of_refusal("sign-in", error.smtp_code, _words(error.smtp_error)) from None
    except UnicodeError:
        raise Outage("mail_login") from None
    except OSError:
        raise Outage("mail_busy") from None


def begin(client: smtplib.SMTP, sender: str) -> None:
    """Start a mail, dropping any that was begun. Raises `Outage`."""
    _wait_up_to(client, network.TIMEOUT)
    _say(client, "greeting", "RSET")
    _wait_up_to(client, _STEP_TIMEOUT)
    _say(client, "sender", f"MAIL FROM:<{sender}>")


def address(client: smtplib.SMTP, recipient: str) -> None:
    """Raises `SendError`."""
    _say(client, "recipient", f"RCPT TO:<{recipient}>")


def hand_over(client: smtplib.SMTP, mail: bytes) -> None:
    """Send a mail whose lines all end in CRLF. Raises `SendError`."""
    _say(client, "content", "DATA")
    _wait_up_to(client, FINAL_REPLY_TIMEOUT)
    try:
        client.send(re.sub(rb"(?m)^\.", b"..", mail) + b".\r\n")
    except OSError:
        # The final dot was never sent, so it was not taken. Some servers hang up on a mail that is too large.
        raise Temporary("mail_later") from None
    try:
        status, words = client.getreply()
    except OSError:
        raise Unknown("mail_unconfirmed") from None
    if status >= 400:
        raise verdicts.of_refusal("content", status, _words(words))
    if status // 100 != 2:
        raise Unknown("mail_unconfirmed")


def _say(client: smtplib.SMTP, step: verdicts.Step, command: str) -> None:
    try:
        status, words = client.docmd(command)
    except OSError:
        raise Outage("mail_busy") from None
    if status >= 400:
        raise verdicts.of_refusal(step, status, _words(words))
    if status // 100 != (3 if command == "DATA" else 2):
        raise Outage("mail_busy")


def _wait_up_to(client: smtplib.SMTP, seconds: float) -> None:
    if client.sock:
        client.sock.settimeout(seconds)


def _words(answer: bytes | str) -> str:
    return answer.decode(errors="replace") if isinstance(answer, bytes) else answer
