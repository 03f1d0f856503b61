"""Restores a backup into an empty installation.

The rows first go into a scratch database with the schema that they were saved from. That proves them sound,
and lets the migrations since then run over them. Only then are they copied in, in one transaction.
"""

import lzma
import shutil
import struct
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import msgspec
from django.apps import apps
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.core.management.sql import emit_post_migrate_signal
from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.utils import ConnectionHandler
from django.utils.translation import gettext as _

from partyhost.installation import configuration, database
from partyhost.running.backups import rows
from partyhost.running.backups.manifest import FORMAT, MANIFEST, PHOTOS, Manifest, is_plain_path, table_entry

STAGED = "staged"
LONGEST_LINE = 64 * 1024 * 1024
# An installation with none of these rows is empty. Its other tables hold only what a first start makes.
SIGNS_OF_USE = (settings.AUTH_USER_MODEL, "parties.Party", "notifications.Contact")

_UNREADABLE = (BadZipFile, struct.error, zlib.error, lzma.LZMAError, EOFError, RuntimeError, KeyError)
_UNSTORABLE = (
    ValueError,
    TypeError,
    AttributeError,
    ArithmeticError,
    ValidationError,
    IntegrityError,
    DataError,
)


def restore(path: Path) -> Manifest:
    try:
        with ZipFile(path) as archive, tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
            manifest = _read_manifest(archive)
            database.migrate()
            _require_empty()
            photos = Path(scratch, "photos")
            _unpack_photos(archive, manifest, photos)
            with _scratch_database(Path(scratch, "rows.sqlite3")) as staged:
                with _as_default(staged):
                    _stage(archive, manifest)
                _install(photos)
    except FileNotFoundError as error:
        raise CommandError(_("There is no file %s") % error.filename) from error
    except (*_UNREADABLE, *_UNSTORABLE) as error:
        text = _("%(path)s is damaged or is not a partyhost backup (%(why)s). Nothing was restored.")
        raise CommandError(text % {"path": path, "why": str(error).partition("\n")[0][:200]}) from error
    return manifest


def _read_manifest(archive: ZipFile) -> Manifest:
    # Zip readers stop at the declared sizes, so these bound what is written. It is written twice: to the
    # scratch database, and then to the real one.
    size = sum(entry.file_size for entry in archive.infolist())
    if 2 * size > shutil.disk_usage(settings.DATA_DIR).free:
        raise CommandError(_("The backup unpacks to %d MB, and there is no room for that.") % (size // 10**6))
    with archive.open(MANIFEST) as entry:
        content = msgspec.json.decode(entry.read(LONGEST_LINE), type=dict)
    newer = _("The backup comes from a newer release (it has %s). Upgrade partyhost to restore it.")
    if content["format"] > FORMAT:
        raise CommandError(newer % f"format {content['format']}")
    manifest = msgspec.convert(content, Manifest)
    if unknown := database.unknown_migrations(MigrationLoader(None), set(manifest.migrations)):
        raise CommandError(newer % unknown[0])
    if not manifest.migrations:
        raise ValueError("it names no schema")
    return manifest


def _require_empty() -> None:
    if any(apps.get_model(label)._base_manager.exists() for label in SIGNS_OF_USE):
        raise CommandError(
            _("This installation is not empty. Restore into a new PARTYHOST_DATA_DIR or a new database.")
        )


def _unpack_photos(archive: ZipFile, manifest: Manifest, folder: Path) -> None:
    folder.mkdir()
    for name in manifest.photos:
        if not is_plain_path(name):
            raise ValueError(f"a photo is named {name!r}")
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with archive.open(PHOTOS + name) as packed, (folder / name).open("xb") as unpacked:
            shutil.copyfileobj(packed, unpacked)


@contextmanager
def _scratch_database(path: Path) -> Iterator[BaseDatabaseWrapper]:
    config = {**configuration.embedded_database(path), "ENGINE": "django.db.backends.sqlite3"}
    scratch = connections[STAGED] = ConnectionHandler({DEFAULT_DB_ALIAS: config})[DEFAULT_DB_ALIAS]
    try:
        yield scratch
    finally:
        scratch.close()
        del connections[STAGED]


@contextmanager
def _as_default(other: BaseDatabaseWrapper) -> Iterator[None]:
    """Data migrations are written for the default database, so that is what the scratch one must be."""
    real = connections[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = other
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = real


def _stage(archive: ZipFile, manifest: Manifest) -> None:
    executor = MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes()
    steps = executor.migration_plan(latest, clean_start=True)
    taken = [step for step in steps if _was_applied(step[0], set(manifest.migrations))]
    saved_schema = executor.migrate(latest, plan=taken).apps
    models = rows.kept_models(saved_schema)
    if odd := set(models) ^ set(manifest.tables):
        raise ValueError(f"the table {min(odd)} is missing or unknown")
    with transaction.atomic(), rows.replacing(saved_schema):
        for label, table in manifest.tables.items():
            if sorted(table.columns) != sorted(rows.fields(models[label])):
                raise ValueError(f"{label} has the wrong columns")
            if rows.insert(models[label], table.columns, _saved_rows(archive, label)) != table.rows:
                raise ValueError(f"{label} has the wrong number of rows")
    MigrationExecutor(connection).migrate(latest)


def _was_applied(migration: Migration, applied: set[tuple[str, str]]) -> bool:
    squashed = bool(migration.replaces) and applied.issuperset(migration.replaces)
    return squashed or (migration.app_label, migration.name) in applied


def _saved_rows(archive: ZipFile, label: str) -> Iterator[list[Any]]:
    with archive.open(table_entry(label)) as entry:
        while line := entry.readline(LONGEST_LINE):
            yield msgspec.json.decode(line, type=list)


def _install(photos: Path) -> None:
    with transaction.atomic():
        _require_empty()  # Again, since a running server may have been used meanwhile.
        with rows.replacing(apps):
            for model in rows.kept_models(apps).values():
                rows.insert(model, list(rows.fields(model)), rows.read(model, using=STAGED))
        # Makes the permissions of models that are newer than the backup.
        ContentType.objects.clear_cache()
        emit_post_migrate_signal(verbosity=0, interactive=False, db=DEFAULT_DB_ALIAS)
        shutil.copytree(photos, settings.MEDIA_ROOT, dirs_exist_ok=True, copy_function=shutil.move)
