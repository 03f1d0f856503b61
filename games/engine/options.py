"""A game's options are a struct. Its annotations are all that checks and forms need."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct, inspect

from games.engine.types import BadSetup


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """Every field has a default, and is a bool, an int with bounds, a Literal, or a tuple of row structs."""


Chosen = TypeVar("Chosen", bound=Options)


class OptionSpec(Struct, frozen=True):
    """One option, as a form needs it."""

    name: str
    type: Literal["bool", "int", "choice", "table"]
    default: Any
    minimum: int = 0
    maximum: int = 0
    choices: tuple[str, ...] = ()


@cache
def specs_of(kind: type[Options]) -> tuple[OptionSpec, ...]:
    defaults = as_json(kind())
    return tuple(
        _spec(field.name, inspect.type_info(field.type), defaults[field.name])
        for field in msgspec.structs.fields(kind)
    )


def read_options(kind: type[Chosen], given: Mapping[str, Any]) -> Chosen:
    """The options with their defaults filled in, or a BadSetup that names the option or the row."""
    if not isinstance(given, Mapping):
        raise BadSetup("options: must be an object")
    specs = {spec.name: spec for spec in specs_of(kind)}
    for name, value in given.items():
        if name not in specs:
            raise BadSetup(f"options.{name}: no such option; this game has {', '.join(specs)}")
        try:
            msgspec.convert({name: value}, kind)
        except msgspec.ValidationError as error:
            raise BadSetup(_complaint(specs[name], value, error)) from None
    return msgspec.convert(given, kind)


def as_json(options: Options) -> dict[str, Any]:
    stored: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(options))
    return stored


def _spec(name: str, kind: inspect.Type, default: Any) -> OptionSpec:
    match kind:
        case inspect.BoolType():
            return OptionSpec(name, "bool", default)
        case inspect.IntType(ge=int(least), le=int(most)):
            return OptionSpec(name, "int", default, least, most)
        case inspect.LiteralType(values=values):
            choices = sorted(map(str, values), key=lambda choice: choice != default)
            return OptionSpec(name, "choice", default, choices=tuple(choices))
        case inspect.VarTupleType():
            return OptionSpec(name, "table", default)
    raise TypeError(f"The option {name} has a type that no form can show")


def _complaint(spec: OptionSpec, value: object, error: msgspec.ValidationError) -> str:
    if spec.type == "table":
        cause, _at, place = str(error).partition(" - at `$")
        row = re.search(r"\[(\d+)\]\.?(\w*)", place)
        where = f", row {int(row[1]) + 1} {row[2]}".rstrip() if row else ""
        return f"options.{spec.name}{where}: {cause}"
    wanted = {
        "bool": "true or false",
        "int": f"a whole number from {spec.minimum} to {spec.maximum}",
        "choice": " or ".join(spec.choices),
    }
    return f"options.{spec.name}: must be {wanted[spec.type]}, not {value!r}"
