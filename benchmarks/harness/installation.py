"""A scratch partyhost, wired to a stand-in Twilio of its own."""

import asyncio
import signal
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import psycopg

from benchmarks.harness import processes, release
from benchmarks.harness.parties import Party
from benchmarks.harness.report import Options
from partyhost.environment import Environment
from tests.support.server import Server
from tests.support.twilio import Twilio

UNSENT = "SELECT id FROM notifications_outgoing WHERE state IN ('waiting', 'sending') LIMIT 1"


class Installation(ExitStack):
    """One `serve`, or with DATABASE_URL one `web` and one `worker`. `released` runs the first release."""

    def __init__(self, released: bool = False, /, **settings: str) -> None:
        super().__init__()
        self.database_url = settings.get("DATABASE_URL")
        command, program = "web" if self.database_url else "serve", release.program() if released else None
        self.site = self.enter_context(Server(command, program=program, **settings))
        self.twilio = self.enter_context(closing(Twilio(self.site.url)))
        self.database_file: Path = self.site.folder / "partyhost.sqlite3"
        self.running: list[Server] = []
        self.urls = [self.site.url]
        self._database: Any = None
        self.configure(**self.twilio.environment(), PARTYHOST_DOUBLE_TEXT_SECONDS="0")

    def configure(self, **settings: str) -> None:
        """As the set-up page does, so a running server follows."""
        Environment(self.site.folder / ".env").save(settings)

    def load(self, parties: list[Party]) -> list[dict[str, Any]]:
        if self.database_url:
            self.site.run("migrate")
        # In batches, so that no command reaches the time limit of `Server.run`.
        return [line for n in range(0, len(parties), 100) for line in self.site.load(parties[n : n + 100])]

    def start(self) -> None:
        self.running = [self.site.start()]
        if self.database_url:
            self.running.append(self.enter_context(Server("worker", beside=self.site)).start())

    def stop(self) -> None:
        while self.running:
            self.running.pop().stop()

    def switch_to_bare_view(self) -> None:
        """Puts the baseline in the product's place, on the same data and with as many processes."""
        count = len(self.running)
        self.stop()
        for _ in range(count):
            bare = Server("web", beside=self.site, DJANGO_SETTINGS_MODULE="benchmarks.harness.bare.settings")
            bare.env["PARTYHOST_URL"] = bare.url
            self.running.append(self.enter_context(bare).start())
        self.urls = [bare.url for bare in self.running]

    def cpu_seconds(self) -> float:
        """What its running processes have used so far, without the database server and the broker."""
        return sum(processes.cpu_seconds(server.pid) for server in self.running)

    def query(self, sql: str) -> list[Any]:
        if not self._database:
            url = self.database_url
            opened = psycopg.connect(url, autocommit=True) if url else sqlite3.connect(self.database_file)
            self._database = self.enter_context(closing(opened))
        return list(self._database.execute(sql).fetchall())

    def value(self, sql: str) -> Any:
        return self.query(sql)[0][0]

    async def sent_everything(self, seconds: float = 300) -> None:
        deadline = time.monotonic() + seconds
        while self.query(UNSENT):
            if time.monotonic() > deadline:
                raise TimeoutError(f"The outbox never emptied. The server said:\n{self.site.output()}")
            await asyncio.sleep(0.01)

    def logged_errors(self) -> list[str]:
        lines = [line for server in self.running for line in server.output().splitlines()]
        return [line for line in lines if " ERROR " in line or " CRITICAL " in line]

    @contextmanager
    def profiled(self, name: str, options: Options) -> Iterator[None]:
        """Leaves a file for each process, of the stacks that held the interpreter's lock."""
        with ExitStack() as spies:
            for n, server in enumerate(self.running):
                if options.profile and server.process:
                    options.profile.mkdir(parents=True, exist_ok=True)
                    output = options.profile / f"{name}-{n + 1}-{server.command[0]}.txt"
                    command = ["py-spy", "record", "--nonblocking", "--gil", "--format=raw"]
                    command += [f"--pid={server.process.pid}", f"--output={output}"]
                    spy = spies.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL))
                    spies.callback(spy.send_signal, signal.SIGINT)
            yield


def printed_by(code: str, timeout: int) -> bytes:
    """Runs Python in a new installation, where Django is set up."""
    with Installation() as installation:
        site = installation.site
        site.run("migrate")
        command = [*site.program, "shell", "--no-imports", "--command", code]
        return subprocess.check_output(command, env=site.env, cwd=site.folder, timeout=timeout)
