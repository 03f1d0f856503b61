"""Real mail servers on loopback: aiosmtpd to send through, and Dovecot to read from."""

import getpass
import grp
import imaplib
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import time
import uuid
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import make_msgid
from pathlib import Path
from urllib.parse import quote

import pytest
from aiosmtpd.controller import Controller

SENDER = "party@example.com"
PASSWORD = "secret"

DOVECOT_CONFIG = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl = no
disable_plaintext_auth = no
auth_failure_delay = 0
default_login_user = {login_user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
mail_location = maildir:{folder}/mail/%n
mail_fsync = never
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%n
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = 0
  }}
}}
"""


def unused_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def reply_to(mail, text, sender=None):
    """What a mail app sends when a guest answers one of `smtp.messages`."""
    reply = EmailMessage()
    reply["From"], reply["To"] = sender or mail["To"], mail["Reply-To"]
    reply["Subject"], reply["In-Reply-To"] = f"Re: {mail['Subject']}", mail["Message-ID"]
    reply["Message-ID"] = make_msgid(domain="example.org")
    quoted = "".join(f"> {line}\n" for line in mail.get_body(["plain"]).get_content().splitlines())
    reply.set_content(f"{text}\n\nOn Monday, {mail['From']} wrote:\n{quoted}")
    return reply


class Smtp:
    """`messages` holds what arrived. `refusals` maps an address to the server's answer to it."""

    def __init__(self, **options):
        self.messages, self.raw, self.refusals = [], [], {}
        self.port, self.options, self.controller = unused_port(), options, None

    def start(self):
        self.controller = Controller(self, "127.0.0.1", self.port, server_hostname="test", **self.options)
        self.controller.start()

    def stop(self):
        if self.controller:
            self.controller.stop()
            self.controller = None

    def environment(self):
        return {"EMAIL_URL": f"smtp://127.0.0.1:{self.port}", "DEFAULT_FROM_EMAIL": f"Party <{SENDER}>"}

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address not in self.refusals:
            envelope.rcpt_tos.append(address)
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        self.raw.append(envelope.content)
        self.messages.append(
            message_from_bytes(envelope.content.replace(b"\r\n", b"\n"), policy=policy.default)
        )
        return "250 OK"


class Imap:
    """A new, empty mailbox."""

    def __init__(self, port):
        self.port, self.user = port, f"box{uuid.uuid4().hex[:8]}"

    def environment(self):
        return {"IMAP_URL": f"imap://{quote(self.user)}:{PASSWORD}@127.0.0.1:{self.port}"}

    def session(self):
        session = imaplib.IMAP4("127.0.0.1", self.port, timeout=10)
        session.login(self.user, PASSWORD)
        return session

    def deliver(self, raw):
        """Put a mail, as bytes or a message, into the inbox."""
        with self.session() as session:
            status, words = session.append("INBOX", None, None, bytes(raw))
        assert status == "OK", words

    def count(self, criterion="ALL"):
        with self.session() as session:
            session.select("INBOX", readonly=True)
            return len(session.search(None, criterion)[1][0].split())


@pytest.fixture
def smtp(monkeypatch):
    server = Smtp()
    server.start()
    for name, value in server.environment().items():
        monkeypatch.setenv(name, value)
    yield server
    server.stop()


@pytest.fixture(scope="session")
def dovecot():
    """The port of a Dovecot that takes any user name."""
    program = shutil.which("dovecot") or shutil.which("dovecot", path="/usr/sbin")
    if not program:
        pytest.skip("Dovecot is not installed (Debian: dovecot-imapd).")
    # Dovecot will not handle mail as root, and pytest's own folders are closed to other users.
    as_root = os.geteuid() == 0
    user = pwd.getpwnam("dovecot" if as_root else getpass.getuser())
    port = unused_port()
    with tempfile.TemporaryDirectory(prefix="dovecot-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "mail").mkdir()
        os.chown(folder / "mail", user.pw_uid, user.pw_gid)
        (folder / "conf").write_text(
            DOVECOT_CONFIG.format(
                folder=folder,
                port=port,
                password=PASSWORD,
                user=user.pw_name,
                group=grp.getgrgid(user.pw_gid).gr_name,
                login_user="dovenull" if as_root else user.pw_name,
            )
        )
        process = subprocess.Popen([program, "-F", "-c", folder / "conf"])
        try:
            _wait_until_it_answers(process, port, folder / "log")
            yield port
        finally:
            process.terminate()
            process.wait(15)


def _wait_until_it_answers(process, port, log):
    for _ in range(300):
        try:
            Imap(port).count()
            return
        except OSError:
            if process.poll() is not None:
                break
            time.sleep(0.05)
    pytest.fail(f"Dovecot did not start: {log.read_text() if log.exists() else 'see its output'}")


@pytest.fixture
def imap(dovecot, monkeypatch):
    box = Imap(dovecot)
    monkeypatch.setenv("IMAP_URL", box.environment()["IMAP_URL"])
    return box
