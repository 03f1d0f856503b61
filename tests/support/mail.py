"""Real mail servers on loopback: aiosmtpd to send through, and Dovecot to read from."""

import asyncio
import getpass
import grp
import imaplib
import os
import pwd
import re
import select
import shutil
import socket
import socketserver
import ssl
import subprocess
import tempfile
import threading
import time
import uuid
from contextlib import suppress
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import make_msgid
from pathlib import Path
from urllib.parse import quote

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from notifications.channels.email import pool
from tests.support.server import free_port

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
namespace inbox {{
  inbox = yes
  mailbox Unerwuenscht {{
    special_use = \\Junk
  }}
}}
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


def reply_to(mail, text, sender=None):
    """What a mail app sends when a guest answers one of `smtp.messages`."""
    reply = EmailMessage()
    reply["From"], reply["To"] = sender or mail["To"], mail["Reply-To"]
    reply["Subject"], reply["In-Reply-To"] = f"Re: {mail['Subject']}", mail["Message-ID"]
    reply["References"] = f"{mail['References']} {mail['Message-ID']}"
    reply["Message-ID"] = make_msgid(domain="example.org")
    quoted = "".join(f"> {line}\n" for line in mail.get_body(["plain"]).get_content().splitlines())
    reply.set_content(f"{text}\n\nOn Monday, {mail['From']} wrote:\n{quoted}")
    return reply


class Smtp:
    """`messages` holds what arrived. `refusals` maps an address or a command, such as "MAIL", to its answer.

    It takes `PASSWORD` from any user, and counts `sign_ins`. It awaits `before_final_reply` after each mail.
    """

    def __init__(self, **options):
        self.messages, self.raw, self.refusals, self.sign_ins = [], [], {}, 0
        self.port, self.controller, self.before_final_reply = free_port(), None, None
        self.options = {"authenticator": self.authenticate, "auth_require_tls": False, **options}
        self.sessions = set()

    def start(self):
        self.controller = Controller(self, "127.0.0.1", self.port, server_hostname="test", **self.options)
        self.controller.start()

    def stop(self):
        if self.controller:
            self.controller.stop()
            self.controller = None

    def environment(self):
        return {"EMAIL_URL": f"smtp://127.0.0.1:{self.port}", "DEFAULT_FROM_EMAIL": f"Party <{SENDER}>"}

    def url_with_login(self, password=PASSWORD, scheme="smtp"):
        return f"{scheme}://party:{password}@127.0.0.1:{self.port}"

    def hang_up(self, farewell=b""):
        """End every connection, as a server does with idle ones."""

        async def end():
            for session in self.sessions:
                if session.transport:
                    session.transport.write(farewell)
                    session.transport.close()

        asyncio.run_coroutine_threadsafe(end(), self.controller.loop).result()

    def authenticate(self, server, session, envelope, mechanism, login):
        self.sign_ins += 1
        refusal = self.refusals.get("AUTH")
        right = login.password.decode() == PASSWORD
        return AuthResult(success=right and not refusal, handled=False, message=refusal)

    async def handle_MAIL(self, server, session, envelope, address, options):
        self.sessions.add(server)
        envelope.mail_from = address
        return self.refusals.get("MAIL", "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):
        if refusal := self.refusals.get(address) or self.refusals.get("RCPT"):
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if refusal := self.refusals.get("DATA"):
            return refusal
        self.raw.append(envelope.content)
        self.messages.append(
            message_from_bytes(envelope.content.replace(b"\r\n", b"\n"), policy=policy.default)
        )
        if self.before_final_reply:
            await self.before_final_reply(server)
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

    def flood(self, mails):
        """Put many mails into the inbox with one command."""
        with self.session() as session:
            literals = b"".join(b" {%d+}\r\n%s" % (len(mail), mail) for mail in mails)
            session.send(b"flood APPEND INBOX" + literals + b"\r\n")
            assert session.readline().startswith(b"flood OK")

    def deliver(self, raw, folder="INBOX"):
        """Put a mail, as bytes or a message, into a folder, which is made if need be."""
        with self.session() as session:
            session.create(folder)
            status, words = session.append(folder, None, None, bytes(raw))
        assert status == "OK", words

    def count(self, criterion="ALL"):
        with self.session() as session:
            session.select("INBOX", readonly=True)
            return len(session.search(None, criterion)[1][0].split())


class ImapProxy(socketserver.ThreadingTCPServer):
    """A proxy in front of Dovecot that records the `commands` sent to it.

    `refusals` maps a pattern for a command to our own answer, or to None for hanging up.
    """

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), None)
        self.target, self.commands, self.refusals, self.tls, self.clients = port, [], {}, None, []

    def count(self, pattern):
        return sum(bool(re.search(pattern, command)) for command in self.commands)

    def hang_up(self):
        for client in self.clients:
            with suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)

    def finish_request(self, client, address):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.target)) as server:
            client = self.tls.wrap_socket(client, server_side=True) if self.tls else client
            self.clients.append(client)
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while True:
                for side in select.select([client, server], [], [])[0]:
                    if not (data := side.recv(2**16)):
                        return
                    if side is server:
                        client.sendall(data)
                    elif not self.pass_on(data, client, server):
                        return

    def pass_on(self, data, client, server):
        tag, _space, command = data.decode().partition(" ")
        self.commands.append(command)
        for pattern, answer in self.refusals.items():
            if re.search(pattern, command):
                client.sendall((f"{tag} {answer}\r\n" if answer else "* BYE Internal error\r\n").encode())
                return bool(answer)
        server.sendall(data)
        return True


@pytest.fixture
def imap_proxy(imap, monkeypatch):
    with ImapProxy(imap.port) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("IMAP_URL", f"imap://{imap.user}:{PASSWORD}@127.0.0.1:{proxy.server_address[1]}")
        yield proxy
        proxy.shutdown()
        proxy.hang_up()


@pytest.fixture
def smtp(monkeypatch):
    server = Smtp()
    server.start()
    for name, value in server.environment().items():
        monkeypatch.setenv(name, value)
    yield server
    pool.close()
    server.stop()


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    """A server's TLS context for 127.0.0.1, and the file that a client would have to trust."""
    folder = tmp_path_factory.mktemp("tls")
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    request += " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(folder / "certificate.pem", folder / "key.pem")
    return context, str(folder / "certificate.pem")


@pytest.fixture(scope="session")
def dovecot():
    """The port of a Dovecot that takes any user name."""
    program = shutil.which("dovecot") or shutil.which("dovecot", path="/usr/sbin")
    if not program:
        pytest.skip("Dovecot is not installed (Debian: dovecot-imapd).")
    # Dovecot will not handle mail as root, and pytest's own folders are closed to other users.
    as_root = os.geteuid() == 0
    user = pwd.getpwnam("dovecot" if as_root else getpass.getuser())
    port = free_port()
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
