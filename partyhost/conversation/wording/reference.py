"""The shapes of what explains a game to a host or a room."""

from collections.abc import Mapping

from msgspec import Struct


class Section(Struct, frozen=True):
    title: str
    rows: list[tuple[str, str]]


class OptionLabel(Struct, frozen=True):
    label: str
    help: str
    choices: Mapping[str, str] = {}
