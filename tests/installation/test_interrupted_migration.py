"""A migration that is stopped at its worst moment: its tables are made, and nothing says so yet."""

import gzip
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.support.server import CHECKOUT

STOP_BEFORE_RECORDING = """
import os, signal
from django.db import connection
from partyhost.installation import database

def stop(execute, sql, params, many, context):
    if sql.startswith('INSERT INTO "django_migrations"') and {app!r} in params:
        os.kill(os.getpid(), {how})
    return execute(sql, params, many, context)

signal.signal(signal.SIGINT, signal.default_int_handler)
with connection.execute_wrapper(stop):
    database.migrate()
"""
LOSE_EACH_RECORD = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from partyhost.installation import interrupted

first = MigrationExecutor(connection)
for migration, _ in first.migration_plan(first.loader.graph.leaf_nodes()):
    key = (migration.app_label, migration.name)
    if migration.app_label not in ("auth", "axes") or migration.initial:
        interrupted.record_finished_migration()
        assert key not in first.recorder.applied_migrations(), f"{key} was skipped"
        MigrationExecutor(connection).migrate([key])
        first.recorder.record_unapplied(*key)
        interrupted.record_finished_migration()
    MigrationExecutor(connection).migrate([key])
"""


def dump(site):
    with closing(sqlite3.connect(site.folder / "partyhost.sqlite3")) as database:
        return list(database.iterdump())


def change(site, statement):
    with closing(sqlite3.connect(site.folder / "partyhost.sqlite3")) as database, database:
        return database.execute(statement).fetchall()


def interrupt(site, app, how):
    script = STOP_BEFORE_RECORDING.format(app=app, how=int(how))
    stopped = site.run("shell", "--no-imports", "-c", script, check=False)
    assert stopped.returncode in (130, -how), stopped.stderr


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "kill"])
def test_installation_starts_after_its_first_migration_was_stopped(server, how):
    site = server(start=False)
    interrupt(site, "sessions", how)
    assert site.start().get("/accounts/login/").status_code == 200


def test_killed_upgrade_changes_nothing_and_can_be_run_again(server):
    site = server(start=False, DATABASE_URL="")
    released = (CHECKOUT / "tests/running/releases/0.1.0/partyhost.sqlite3.gz").read_bytes()
    (site.folder / "partyhost.sqlite3").write_bytes(gzip.decompress(released))
    before = dump(site)

    interrupt(site, "partyhost", signal.SIGKILL)

    assert dump(site) == before
    site.run("migrate")
    site.run("migrate", "--check")


def test_every_migration_that_lost_its_record_is_got_past_and_none_is_skipped(server):
    site = server(start=False)
    site.run("shell", "--no-imports", "-c", LOSE_EACH_RECORD, seconds=900)
    site.run("migrate", "--check")


def test_folder_that_an_earlier_release_left_half_migrated_starts(server):
    site = server(start=False, DATABASE_URL="")
    site.run("migrate", "notifications", "0001")
    change(site, "DELETE FROM django_migrations WHERE app = 'notifications'")
    assert site.start().get("/accounts/login/").status_code == 200


def test_permissions_that_were_never_made_are_made(server):
    site = server(start=False, DATABASE_URL="").migrate()
    change(site, "DELETE FROM auth_permission WHERE codename LIKE '%party'")
    site.run("clearsessions")
    assert change(site, "SELECT count(*) FROM auth_permission WHERE codename = 'add_party'") == [(1,)]


def test_table_that_only_shares_a_name_is_not_taken_for_ours(server):
    site = server(start=False, DATABASE_URL="")
    site.run("migrate", "contenttypes")
    change(site, "CREATE TABLE django_session (note text)")
    before = dump(site)
    assert "already exists" in site.run("migrate", check=False).stderr
    assert dump(site) == before
