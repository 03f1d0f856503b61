"""Gets the database ready for use, or says why it cannot be."""

import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models.signals import pre_migrate
from django.utils import timezone
from django.utils.translation import gettext as _
from filelock import FileLock

from partyhost.installation import interrupted
from partyhost.installation.invocation import command

_ADVISORY_LOCK = int.from_bytes(b"party")
_IDLE_TRANSACTION_SECONDS = 20


class Unreachable(CommandError):
    """PostgreSQL took no connection."""


def is_embedded() -> bool:
    return connection.vendor == "sqlite"


def ensure_ready() -> None:
    """Migrates the embedded database if it needs it. PostgreSQL is only checked: others may be using it."""
    if is_embedded():
        migrate()
    else:
        require_migrated()


def limit_idle_transactions() -> None:
    """Has PostgreSQL free this process's locks if it freezes or its machine vanishes.

    It is for servers alone: a backup or a restore may rightly pause for longer.
    """
    if "idle_in_transaction_session_timeout" not in connection.settings_dict["OPTIONS"].get("options", ""):
        connection.settings_dict["IDLE_TRANSACTION_SECONDS"] = _IDLE_TRANSACTION_SECONDS


def migrate() -> None:
    with _lock():
        refuse_newer(MigrationLoader(connection))
        if is_behind() or interrupted.lacks_permissions():
            _migrate("--no-input", "--verbosity=0")


def migrate_as_told(arguments: list[str]) -> None:
    """Django's `migrate`, with its own arguments and output."""
    with _lock():
        refuse_newer(MigrationLoader(connection))
        _migrate(*arguments)


def require_migrated() -> None:
    with _lock():
        refuse_newer(MigrationLoader(connection))
        if is_behind():
            raise CommandError(_("The database is not up to date. Run `%s` first.") % command("migrate"))


def _migrate(*arguments: str) -> None:
    """Changes all or nothing, and copies the embedded database before its schema changes."""
    copy_due = is_embedded() and bool(MigrationLoader(connection).applied_migrations)

    def copy_first(plan: list[Any], **kwargs: Any) -> None:
        nonlocal copy_due
        if plan and copy_due:
            copy_due = False
            print(_("Saved a copy of the database as %s") % _copy_embedded(), file=sys.stderr)

    pre_migrate.connect(copy_first)
    try:
        # By itself, Django commits a migration's tables first and its record of them afterwards.
        # SQLite's foreign keys can be switched off only outside a transaction. Each migration checks them.
        with connection.constraint_checks_disabled(), transaction.atomic():
            interrupted.record_finished_migration()
            call_command("migrate", *arguments)
    finally:
        pre_migrate.disconnect(copy_first)


def applied_migrations() -> MigrationLoader:
    """The migrations that have run. Refuses a database from a newer release, but not one that is behind."""
    with _lock():
        loader = MigrationLoader(connection)
    refuse_newer(loader)
    return loader


def refuse_newer(loader: MigrationLoader) -> None:
    if unknown := unknown_migrations(loader, set(loader.applied_migrations or ())):
        raise CommandError(
            _("The database comes from a newer release (it has %s). Upgrade partyhost to open it.")
            % unknown[0]
        )


def unknown_migrations(loader: MigrationLoader, applied: set[tuple[str, str]]) -> list[str]:
    squashed = {key for migration in loader.disk_migrations.values() for key in migration.replaces}
    return sorted(".".join(key) for key in applied - set(loader.disk_migrations) - squashed)


def is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


@contextmanager
def _lock() -> Iterator[None]:
    """Lets one process at a time look at the schema or migrate it."""
    if is_embedded():
        with FileLock(f"{connection.settings_dict['NAME']}.lock"):
            yield
        return
    # Outside the pool, which would hide why it cannot connect behind a time-out.
    driver = connection.Database  # type: ignore[attr-defined]
    try:
        direct = driver.connect(**connection.get_connection_params())
    except driver.Error as error:
        reason = " ".join(str(error).split("\n")[0].split())
        raise Unreachable(_("Cannot reach the database in DATABASE_URL: %s") % reason) from error
    with closing(direct):
        # The lock belongs to a transaction, since PgBouncer would pass a session's lock to another client.
        # Those who wait hold no transaction, or they could use up PgBouncer's connections.
        while not direct.execute("SELECT pg_try_advisory_xact_lock(%s)", [_ADVISORY_LOCK]).fetchone()[0]:
            direct.rollback()
            time.sleep(0.1)
        direct.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield


def _copy_embedded() -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True, mode=0o700)
    path = folder / f"before-migration-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3"
    partial = folder / "before-migration.partial"
    partial.unlink(missing_ok=True)
    try:
        # SQLite does not copy from a connection that is writing, as Django's is.
        with (
            closing(sqlite3.connect(connection.settings_dict["NAME"])) as original,
            closing(sqlite3.connect(partial)) as copy,
        ):
            original.backup(copy)
        return partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
