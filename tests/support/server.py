"""Real partyhost processes, each installation in a scratch folder with a database of its own.

    site = server()                                 # `serve`, migrated, started and ready
    site = server("serve", "--lan", TWILIO_REPLIES="poll", start=False)
    web = server("web"); worker = server("worker", beside=web)

Outside pytest: `with Server("serve") as site: site.start()`.
"""

import atexit
import json
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest
import redis
import requests

CHECKOUT = Path(__file__).resolve().parents[2]
FROM_CHECKOUT = [sys.executable, Path(__file__).with_name("seeded_manage.py")]
NOT_INHERITED = ("TWILIO_", "EMAIL_", "IMAP_", "PARTYHOST_", "DEFAULT_FROM_EMAIL", "DJANGO_", "PYTHONPATH")
# Each process would compile the whole project again, which is a third of its start.
NOT_INHERITED += ("PYTHONDONTWRITEBYTECODE",)
PATIENCE = 90


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what="the condition", seconds=PATIENCE):
    """Gives the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return value


def forget_keys(broker_url, prefix):
    with redis.Redis.from_url(broker_url) as client:
        for key in client.scan_iter(f"{prefix}*"):
            client.delete(key)


def _administer(database_url, statement):
    with psycopg.connect(urlsplit(database_url)._replace(path="/postgres").geturl(), autocommit=True) as db:
        db.execute(statement)


@cache
def _migrated_database():
    with Server(DATABASE_URL="", CELERY_BROKER_URL="") as site:
        site.run("migrate")
        with closing(sqlite3.connect(site.folder / "partyhost.sqlite3")) as database:
            database.execute("PRAGMA wal_checkpoint")
        return (site.folder / "partyhost.sqlite3").read_bytes()


@cache
def _migrated_template():
    """The name of a migrated PostgreSQL database, which lasts as long as this process."""
    site = Server()
    atexit.register(site.__exit__)
    site.run("migrate")
    return site.made_database


class Server:
    """One long-running command. Keywords in capitals are settings; an empty one is unset.

    PARTYHOST_URL is the server's own address unless it is given. DATABASE_URL and CELERY_BROKER_URL follow
    the suite's unless they are given. `beside` shares another server's folder, database and settings.
    """

    def __init__(self, *command, beside=None, program=None, **settings):
        self.command = list(command or ["serve"])
        self.program = program or (beside.program if beside else FROM_CHECKOUT)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self.made_database = None
        self._undo = ExitStack()
        self.folder = beside.folder if beside else Path(tempfile.mkdtemp(prefix="partyhost-server-"))
        self.env = {**(beside.env if beside else self._install(settings)), **settings}
        self._log = self.folder / f"{self.command[0]}-{self.port}.log"
        self._log.touch()

    def _install(self, settings):
        self._undo.callback(shutil.rmtree, self.folder, ignore_errors=True)
        name = f"partyhost_test_{uuid.uuid4().hex[:12]}"
        env = {key: value for key, value in os.environ.items() if not key.startswith(NOT_INHERITED)}
        env |= {"PARTYHOST_DATA_DIR": str(self.folder), "PARTYHOST_URL": self.url}
        if "DATABASE_URL" not in settings and (url := env.get("DATABASE_URL")):
            _administer(url, f"CREATE DATABASE {name}")
            self.made_database = name
            self._undo.callback(_administer, url, f"DROP DATABASE {name} WITH (FORCE)")
            env["DATABASE_URL"] = urlsplit(url)._replace(path=f"/{name}").geturl()
        if "CELERY_BROKER_URL" not in settings and (url := env.get("CELERY_BROKER_URL")):
            env["PARTYHOST_REDIS_PREFIX"] = f"{name}:"
            self._undo.callback(forget_keys, url, f"{name}:")
        return env

    def migrate(self):
        """Readies a new installation. This checkout's database is migrated once and then copied."""
        url, name = self.env.get("DATABASE_URL"), self.made_database
        if self.program != FROM_CHECKOUT or (url and not name):
            self.run("migrate")
        elif name:
            _administer(url, f"DROP DATABASE {name}")
            _administer(url, f"CREATE DATABASE {name} TEMPLATE {_migrated_template()}")
        else:
            (self.folder / "partyhost.sqlite3").write_bytes(_migrated_database())
        return self

    def start(self):
        """Starts the command, or starts it again on the same port, and waits until it is ready."""
        is_worker = self.command[0] == "worker"
        arguments = self.command if is_worker else [*self.command, "--port", str(self.port)]
        said_before = len(self.output())
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.program, *arguments],
                env=self.env,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

        def is_ready():
            assert self.process.poll() is None, f"{self.command[0]} ended:\n{self.output()}"
            if is_worker:
                return "worker is running" in self.output()[said_before:]
            try:
                return self.get("/healthz").status_code == 200
            except requests.RequestException:
                return False

        wait_until(is_ready, f"{self.command[0]} to be ready")
        return self

    @property
    def pid(self):
        return self.process.pid

    def stop(self, how=signal.SIGTERM):
        """Asks it to stop, and gives its exit status."""
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def output(self):
        """All that it has printed and logged, in every start."""
        return self._log.read_text(errors="replace")

    def request(self, method, path, **options):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(
                method, self.url + path, **{"timeout": 30, "allow_redirects": False, **options}
            )

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def run(self, *arguments, check=True, seconds=PATIENCE * 2, **settings):
        """Runs another command in this installation, and gives the finished process."""
        done = subprocess.run(
            [*self.program, *map(str, arguments)],
            env={**self.env, **settings},
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=seconds,
        )
        assert not (check and done.returncode), f"{arguments[0]} failed:\n{done.stdout}{done.stderr}"
        return done

    def load(self, parties, start=True):
        """Loads a party file's content, and gives `load`'s lines."""
        path = self.folder / f"parties-{uuid.uuid4().hex}.json"
        path.write_text(json.dumps(parties))
        return self._lines("load", path, *["--start"] * start)

    def export(self, *ids):
        return self._lines("export", *ids)

    def _lines(self, *arguments):
        return [json.loads(line) for line in self.run(*arguments).stdout.splitlines()]

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.kill()
        self._undo.close()


@pytest.fixture
def server():
    """Makes servers and ends them afterwards. Their output is shown when the test fails."""
    with ExitStack() as made:

        def make(*command, start=True, **options):
            site = made.enter_context(Server(*command, **options))
            made.callback(lambda: print(f"{site.command[0]} on {site.port}:\n{site.output()}"))
            if start and not options.get("beside"):
                site.migrate()
            return site.start() if start else site

        yield make


@pytest.fixture(scope="session", autouse=True)
def _leave_redis_clean():
    """Deletes the tasks that the test process itself published, since no worker takes them."""
    yield
    if url := os.environ.get("CELERY_BROKER_URL"):
        forget_keys(url, os.environ["PARTYHOST_REDIS_PREFIX"])
