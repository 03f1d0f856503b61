"""A language's catalogue, and the compiled copy that Django reads."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from catalogues.faults import faults_of
from catalogues.source import ROOT
from partyhost.languages.language import Language

LOCALE = ROOT / "partyhost" / "locale"
_HEADER = "# Written by a model, and not checked by native speakers. See docs/languages.md."


def path_of(language: Language, locale: Path = LOCALE) -> Path:
    return locale / language.code / "LC_MESSAGES" / "django.po"


def read(language: Language, locale: Path = LOCALE) -> Catalog:
    path = path_of(language, locale)
    if not path.exists():
        return Catalog(language.code, header_comment=_HEADER, project="partyhost", version="", fuzzy=False)
    return read_po(io.BytesIO(path.read_bytes()), language.code, abort_invalid=True)


def write(catalogue: Catalog, language: Language, locale: Path = LOCALE) -> None:
    path = path_of(language, locale)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        # With no line numbers, a catalogue changes only when the wording does.
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(_compiled(read(language, locale)))


def update(language: Language, marked: Catalog, locale: Path = LOCALE) -> None:
    """Adds the new strings, drops those that are gone, and compiles."""
    catalogue = read(language, locale)
    catalogue.update(marked, no_fuzzy_matching=True, update_creation_date=False)
    write(catalogue, language, locale)


def faults(language: Language, marked: Catalog, locale: Path = LOCALE) -> Iterator[str]:
    catalogue, compiled = read(language, locale), path_of(language, locale).with_suffix(".mo")
    ours, wanted = _by_key(catalogue), _by_key(marked)
    for key, message in (wanted | ours).items():
        if key not in ours:
            found = ["is missing"]
        else:
            found = list(faults_of(message, language)) if key in wanted else ["is no longer used"]
        yield from (f"{language.code}: {message.id!r} {fault}" for fault in found)
    if not compiled.exists() or compiled.read_bytes() != _compiled(catalogue):
        yield f"{language.code}: {compiled.name} was not compiled from this catalogue"


def _by_key(catalogue: Catalog) -> dict[object, Message]:
    return {(message.context, message.id): message for message in catalogue if message.id}


def _compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()
