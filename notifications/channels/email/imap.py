"""Signing in to the mailbox. It is opened read-only, so it can be someone's everyday one."""

import imaplib
import ssl
from contextlib import suppress

from imap_tools import BaseMailBox, MailBox, MailBoxUnencrypted
from imap_tools.errors import ImapToolsError, MailboxLoginError

from notifications.channels.email import config
from notifications.channels.results import Permanent, Temporary

TIMEOUT = 10
ERRORS = (OSError, imaplib.IMAP4.error, ImapToolsError)


def connect(server: config.MailServer) -> BaseMailBox:
    """A signed-in connection with the folder selected. Raises `SendError`."""
    try:
        box: BaseMailBox
        if server.scheme == "imaps":
            box = MailBox(server.host, server.port, TIMEOUT, ssl_context=ssl.create_default_context())
        else:
            box = MailBoxUnencrypted(server.host, server.port, TIMEOUT)
    except (*ERRORS, UnicodeError):
        raise Temporary("outage") from None
    try:
        box.login(server.user, server.password, initial_folder=None)
        box.folder.set(server.folder, readonly=True)
    except (*ERRORS, UnicodeError) as error:
        hang_up(box)
        if isinstance(error, MailboxLoginError | UnicodeError):
            raise Permanent("mail_login") from None
        raise Permanent("mail_folder") if isinstance(error, ImapToolsError) else Temporary("outage") from None
    return box


def hang_up(box: BaseMailBox) -> None:
    with suppress(*ERRORS):
        box.client.shutdown()
