"""SMTP connections that stay open between mails, since providers limit how often one may sign in."""

import smtplib
import threading

from notifications.channels.email import config, smtp
from notifications.channels.results import Outage, Permanent, Temporary


class _Pool:
    """One thread at a time signs in, and those that waited for it share its refusal."""

    def __init__(self, server: config.MailServer) -> None:
        self._server = server
        self._changed = threading.Condition()
        self._idle: list[smtplib.SMTP] = []
        self._lent = 0
        self._signing_in = False
        self._refusal: Outage | None = None

    def borrow(self) -> tuple[smtplib.SMTP, bool]:
        """A connection, and whether it was used before. Raises `Outage`."""
        known = self._refusal
        while True:
            with self._changed:
                # A server that refused one more connection may still serve those that it has.
                self._changed.wait_for(
                    lambda: self._idle or not (self._signing_in or (self._refusal and self._lent))
                )
                if self._idle:
                    self._lent += 1
                    return self._idle.pop(), True
                if self._refusal and self._refusal is not known:
                    raise Outage(self._refusal.error_code)
                self._signing_in = True
            if client := self._sign_in():
                return client, False

    def _sign_in(self) -> smtplib.SMTP | None:
        client = refusal = None
        try:
            client = smtp.connect(self._server)
        except Outage as error:
            refusal = error
        finally:
            with self._changed:
                self._signing_in, self._refusal = False, refusal
                self._lent += client is not None
                self._changed.notify_all()
        return client

    def give_back(self, client: smtplib.SMTP, *, sound: bool) -> None:
        if not sound:
            smtp.hang_up(client)
        with self._changed:
            self._lent -= 1
            self._idle += [client] if sound else []
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            while self._idle:
                smtp.hang_up(self._idle.pop())


_pools: dict[config.MailServer, _Pool] = {}
_lock = threading.RLock()


def close() -> None:
    with _lock:
        while _pools:
            _pools.popitem()[1].close()


def deliver(recipient: str, mail: bytes) -> None:
    """Raises `SendError`."""
    server = config.smtp_server()
    if server is None:
        raise Permanent("not_set_up")
    with _lock:
        if server not in _pools:
            close()
            _pools[server] = _Pool(server)
        pool = _pools[server]
    while True:
        client, used = pool.borrow()
        sound = begun = False
        try:
            smtp.begin(client, config.sender()[1])
            begun = True
            smtp.address(client, recipient)
            smtp.hand_over(client, mail)
            sound = True
            return
        except Outage:
            # Servers close a connection that is idle or much used, so an old one that fails is replaced.
            if begun or not used:
                raise
        except (Permanent, Temporary):
            sound = True
            raise
        finally:
            pool.give_back(client, sound=sound)
