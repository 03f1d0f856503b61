"""Rows in and out of the default database, through whichever version of the models is given."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

BATCH = 1000
# Sessions, failed sign-ins, the cache and rate limits are left out of a backup.
NOT_KEPT = ("sessions.", "axes.", "partyhost.cacheentry", "partyhost.ratecount")

Models = dict[str, type[Model]]


def every_model(apps: Apps) -> Models:
    found = apps.get_models(include_auto_created=True)
    return {
        model._meta.label_lower: model for model in found if model._meta.managed and not model._meta.proxy
    }


def kept_models(apps: Apps) -> Models:
    return {label: model for label, model in every_model(apps).items() if not label.startswith(NOT_KEPT)}


def models_after(loader: MigrationLoader, migrations: Iterable[tuple[str, str]]) -> Apps:
    return loader.project_state([key for key in migrations if key in loader.graph.nodes]).apps


def fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    stored = [field for field in model._meta.local_fields if field.concrete and not field.generated]
    return {field.attname: field for field in stored}


def read(model: type[Model], using: str = DEFAULT_DB_ALIAS) -> Iterator[tuple[Any, ...]]:
    return model._base_manager.using(using).order_by("pk").values_list(*fields(model)).iterator(BATCH)


def insert(model: type[Model], columns: list[str], rows: Iterable[Sequence[Any]]) -> int:
    """Stores the values as they are; the ORM would stamp some with the time of the restore."""
    chosen = [fields(model)[name] for name in columns]
    quote = connection.ops.quote_name
    names = ", ".join(quote(str(field.column)) for field in chosen)
    statement = (
        f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({', '.join(['%s'] * len(chosen))})"
    )
    prepared = (
        [
            field.get_db_prep_save(field.to_python(value), connection)
            for field, value in zip(chosen, row, strict=True)
        ]
        for row in rows
    )
    stored = 0
    with connection.cursor() as cursor:
        while batch := list(islice(prepared, BATCH)):
            cursor.executemany(statement, batch)
            stored += len(batch)
    return stored


@contextmanager
def snapshot() -> Iterator[None]:
    """Reads see one moment, and writers carry on."""
    if connection.vendor == "sqlite":
        # `atomic` would take the write lock.
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
    else:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield


@contextmanager
def replacing(apps: Apps) -> Iterator[None]:
    """Empties every table for the rows to come. Needs a transaction around it."""
    models = list(every_model(apps).values())
    with connection.cursor() as cursor:
        for model in models:
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
        yield
        connection.check_constraints()
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
