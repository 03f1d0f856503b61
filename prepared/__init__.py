"""Queries that are built and compiled once, for the path of a reply.

The ORM takes several times as long to build a small query as the database to run it. A decorated function
is called once for each shape of its arguments, with stand-ins for their values, so it may only pass them on
to the ORM. Arguments are positional: plain values, None, or lists of plain values.

This leans on Django's query compiler, which is not a public API: its tests compare it with the plain ORM.
"""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime, timedelta
from functools import lru_cache, wraps
from itertools import count
from types import NoneType
from typing import Any, ParamSpec, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connections, models, transaction
from django.db.models import Expression, QuerySet
from django.db.models.sql import UpdateQuery

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")
Change = tuple[QuerySet[Any], dict[str, Any]]

# Each length of a list is a query of its own, so rare long ones are left to the ORM.
LONGEST_LIST = 16

# In this order, since a bool is an int and a datetime is a date.
_FIELDS: dict[type, "models.Field[Any, Any]"] = {
    bool: models.BooleanField(),
    int: models.BigIntegerField(),
    str: models.CharField(),
    datetime: models.DateTimeField(),
    date: models.DateField(),
    timedelta: models.DurationField(),
}


class _Slot(Expression):
    """Stands for one value of the flattened arguments."""

    def __init__(self, place: int, kind: type) -> None:
        super().__init__(next(field for base, field in _FIELDS.items() if issubclass(kind, base)))
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


def select(build: Callable[Arguments, QuerySet[Any, Row]]) -> Callable[Arguments, list[Row]]:
    """For a function that gives a queryset. Calling it then gives that queryset's rows."""

    @lru_cache(maxsize=256)
    def compiled(vendor: str, shape: tuple[Any, ...]) -> tuple[Any, Any, str, Sequence[Any]]:
        queryset = _built(build, shape)
        compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select[: compiler.col_count]])
        return queryset, _like(compiler, get_converters=lambda columns: converters), sql, params

    @wraps(build)
    def run(*arguments: Any) -> list[Row]:
        if [] in arguments:
            return []
        if any(isinstance(each, list) and len(each) > LONGEST_LIST for each in arguments):
            return list(cast(Any, build)(*arguments))
        connection = connections[DEFAULT_DB_ALIAS]
        queryset, compiler, sql, params = compiled(connection.vendor, _shape(arguments))
        # Django's own code then reads the rows, on this thread's connection.
        filled = _filled(params, arguments, connection)
        compiler = _like(compiler, connection=connection, as_sql=lambda: (sql, filled))
        query = _like(queryset.query, get_compiler=lambda *args, **kwargs: compiler)
        return list(_like(queryset, _query=query))

    return cast(Callable[Arguments, list[Row]], run)


def update(build: Callable[Arguments, Change]) -> Callable[Arguments, int]:
    """For a function that gives a queryset and new values. Calling it then counts the rows changed."""

    @lru_cache(maxsize=256)
    def compiled(vendor: str, shape: tuple[Any, ...]) -> tuple[str, Sequence[Any]]:
        rows, values = _built(build, shape)
        query = rows.query.chain(UpdateQuery)
        query.add_update_values(values)
        sql, params = query.get_compiler(DEFAULT_DB_ALIAS).as_sql()
        return sql, params

    @wraps(build)
    def run(*arguments: Any) -> int:
        connection = connections[DEFAULT_DB_ALIAS]
        sql, params = compiled(connection.vendor, _shape(arguments))
        with transaction.mark_for_rollback_on_error(), connection.cursor() as cursor:
            cursor.execute(sql, _filled(params, arguments, connection))
            return int(cursor.rowcount)

    return cast(Callable[Arguments, int], run)


def _like(original: Any, **changes: Any) -> Any:
    """A shallow copy. `copy.copy` would run a queryset."""
    twin = object.__new__(type(original))
    vars(twin).update(vars(original), **changes)
    return twin


def _shape(arguments: Sequence[Any]) -> tuple[Any, ...]:
    return tuple(_shape(each) if isinstance(each, list) else type(each) for each in arguments)


def _built(build: Callable[..., Any], shape: tuple[Any, ...]) -> Any:
    return build(*_slots(shape, count()))


def _slots(shape: tuple[Any, ...], places: Iterator[int]) -> list[Any]:
    return [
        _slots(kind, places)
        if isinstance(kind, tuple)
        else None
        if kind is NoneType
        else _Slot(next(places), kind)
        for kind in shape
    ]


def _filled(params: Sequence[Any], arguments: Sequence[Any], connection: Any) -> list[Any]:
    nested = (each if isinstance(each, list) else [each] for each in arguments)
    values = [value for listed in nested for value in listed if value is not None]
    return [
        param.output_field.get_db_prep_value(values[param.place], connection)
        if type(param) is _Slot
        else param
        for param in params
    ]
