"""Makes a backup, while the server runs."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from django.conf import settings
from django.core.management import CommandError
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from django.utils.translation import gettext as _

from partyhost.installation import database
from partyhost.running.backups import rows
from partyhost.running.backups.manifest import (
    FORMAT,
    MANIFEST,
    PHOTOS,
    Manifest,
    Table,
    is_plain_path,
    table_entry,
)


def back_up(path: Path) -> Manifest:
    """Writes a private file, whole or not at all. Replaces nothing but an older backup."""
    if path.exists() and not _is_backup(path):
        raise CommandError(_("%s exists and is not a backup. Choose another name.") % path)
    loader = database.applied_migrations()
    if not loader.applied_migrations:
        raise CommandError(_("There is nothing to back up: this installation has never been started."))
    try:
        handle, partial = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.", suffix=".partial")
    except OSError as error:
        raise CommandError(
            _("Cannot write %(path)s: %(why)s") % {"path": path, "why": error.strerror}
        ) from error
    try:
        with os.fdopen(handle, "wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                manifest = _fill(archive, loader)
            file.flush()
            os.fsync(handle)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)
    return manifest


def _is_backup(path: Path) -> bool:
    with suppress(OSError, KeyError, BadZipFile), ZipFile(path) as archive:
        return b'"migrations"' in archive.read(MANIFEST)
    return False


def _fill(archive: ZipFile, loader: MigrationLoader) -> Manifest:
    manifest = Manifest(FORMAT, timezone.now().isoformat(), sorted(loader.applied_migrations), {}, [])
    # Photos are outside the snapshot. Looking before and after it keeps those deleted or added meanwhile.
    _add_photos(archive, manifest)
    with rows.snapshot():
        for label, model in rows.kept_models(rows.models_after(loader, manifest.migrations)).items():
            table = manifest.tables[label] = Table(list(rows.fields(model)), 0)
            with archive.open(table_entry(label), "w", force_zip64=True) as entry:
                for row in rows.read(model):
                    entry.write(msgspec.json.encode(row) + b"\n")
                    table.rows += 1
    _add_photos(archive, manifest)
    archive.writestr(MANIFEST, msgspec.json.encode(manifest))
    return manifest


def _add_photos(archive: ZipFile, manifest: Manifest) -> None:
    folder, added = Path(settings.MEDIA_ROOT), set(manifest.photos)
    for photo in sorted(folder.rglob("*")):
        name = photo.relative_to(folder).as_posix()
        if photo.is_file() and name not in added and is_plain_path(name):
            with suppress(FileNotFoundError):
                archive.write(photo, PHOTOS + name, ZIP_STORED)
                manifest.photos.append(name)
