"""The shapes of what explains a game to a host or a room."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct


class Section(Struct, frozen=True):
    title: str
    rows: list[tuple[str, str]]


class OptionLabel(Struct, frozen=True):
    label: str
    help: str
    choices: Mapping[str, str] = {}
    meaning: Callable[[Any], str] | None = None  # a sentence for the chosen value, if hosts may mistake it
