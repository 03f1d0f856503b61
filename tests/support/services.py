"""A PostgreSQL, a PgBouncer and a Redis of the test's own, which it may stop and start."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest
import redis

from tests.support.server import free_port, wait_until


class Redis:
    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.process = None

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=tempfile.gettempdir())
        wait_until(self._answers, "Redis")
        return self

    def stop(self):
        """Kills it, which also empties it."""
        self.process.kill()
        self.process.wait()

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


def postgres_programs():
    # Debian keeps the server's programs off PATH.
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class Postgres:
    def __init__(self):
        self.port = free_port()
        self.url = f"postgres://partyhost@127.0.0.1:{self.port}/postgres"
        self.folder = Path(tempfile.mkdtemp(prefix="partyhost-postgres-"))
        # PostgreSQL will not run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "-Upartyhost", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c max_connections=150"
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "--options", options)
        return self

    def stop(self):
        """Ends it as a crash would. What was committed is there after the next start."""
        if (self.folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments):
        command = [postgres_programs() / program, "--pgdata", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, stdout=subprocess.DEVNULL, check=True)


def pgbouncer_program():
    return shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


class PgBouncer:
    """Default settings but for round robin, so that a client cannot count on the same server connection."""

    def __init__(self, postgres, mode):
        self.postgres, self.mode, self.port = postgres, mode, free_port()
        self.url = f"postgres://partyhost@127.0.0.1:{self.port}/postgres"

    def start(self):
        folder = self.postgres.folder
        (folder / "users.txt").write_text('"partyhost" ""\n')
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            f"auth_type = trust\nauth_file = users.txt\npool_mode = {self.mode}\nserver_round_robin = 1\n"
        )
        command = [pgbouncer_program(), "--quiet", "pgbouncer.ini"]
        self.process = subprocess.Popen(command, user=self.postgres.user, cwd=folder)
        wait_until(self._answers, "PgBouncer")
        with psycopg.connect(self.url) as one, psycopg.connect(self.url) as two:
            one.execute("SELECT 1")
            two.execute("SELECT 1")
        return self

    def stop(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True


@pytest.fixture
def own_redis():
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not on PATH")
    service = Redis().start()
    yield service
    service.stop()


@pytest.fixture
def own_postgres():
    if not postgres_programs():
        pytest.skip("PostgreSQL's initdb was not found")
    service = Postgres()
    yield service.start()
    service.remove()


@pytest.fixture(params=["session", "transaction"])
def own_pgbouncer(request, own_postgres):
    if not pgbouncer_program():
        pytest.skip("pgbouncer was not found")
    service = PgBouncer(own_postgres, request.param)
    yield service.start()
    service.stop()
