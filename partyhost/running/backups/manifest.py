"""A backup is a zip file: `manifest.json`, `tables/APP.MODEL.jsonl` with a row a line, and `photos/`."""

import re

import msgspec
from django.utils.translation import ngettext

FORMAT = 1
MANIFEST = "manifest.json"
PHOTOS = "photos/"


class Table(msgspec.Struct):
    columns: list[str]
    rows: int


class Manifest(msgspec.Struct):
    format: int
    made_at: str
    # The schema that the rows have. A later release builds it again from these, and migrates onward.
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]
    photos: list[str]

    def summary(self) -> str:
        parties = self.tables["parties.party"].rows if "parties.party" in self.tables else 0
        return ", ".join(
            [
                ngettext("%d party", "%d parties", parties) % parties,
                ngettext("%d photo", "%d photos", len(self.photos)) % len(self.photos),
            ]
        )


def table_entry(label: str) -> str:
    return f"tables/{label}.jsonl"


def is_plain_path(name: str) -> bool:
    """Whether the name stays inside its folder on every system, and is not a hidden file."""
    return all(re.fullmatch(r"[^.\\:\0][^\\:\0]*", part) for part in name.split("/"))
