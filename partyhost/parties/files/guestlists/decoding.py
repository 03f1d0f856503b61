"""Turns a file into text, or says what kind of file it is instead."""

import codecs
import re
from contextlib import suppress

from django.utils.translation import gettext as _

from partyhost.parties.problems import Problem

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CODE_PAGES = {
    "cp874": "TH",
    "cp932": "JP",
    "gb18030": "CN",
    "cp949": "KR",
    "cp950": "HK MO TW",
    "cp1250": "AL BA CZ HR HU PL RO SI SK",
    "cp1251": "BG BY KG KZ MK RS RU UA",
    "cp1253": "CY GR",
    "cp1254": "AZ TR",
    "cp1255": "IL",
    "cp1256": "AE BH DZ EG IQ IR JO KW LB MA OM QA SA TN",
    "cp1257": "EE LT LV",
}
# What the wrong code page makes of a name: a sign or a capital inside a word, or nothing but accents.
_GARBLED = re.compile(r"[a-z][À-ÖØ-ÞŠŽŒŸ]|[A-Za-z][ƒˆ˜†‡‰‚¤¦¨¬¯±¶¸¹³][A-Za-z,;\t ]|[¡-ÿ]{4}|£[a-z]")
_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp[a-z]|II\*\0|MM\0\*", re.DOTALL)


def refuse_other_formats(data: bytes) -> None:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Problem(
            _(
                "This is an old .xls or .doc file, or one with a password. "
                "Save it as .xlsx or CSV with no password, or copy the guests and paste them."
            )
        )
    if data.startswith(b"%PDF-"):
        raise Problem(_("A PDF cannot be read as a guest list. Copy its text and paste it, or use a CSV."))
    if _PICTURE.match(data):
        raise Problem(_("A picture cannot be read as a guest list. Type or paste the names instead."))
    if re.match(rb"\s*(?:\{\\rtf|<!doctype html|<html|<\?xml|<table|\[\s*\{|\{\s*\")", data[:200].lower()):
        raise not_a_list()


def not_a_list() -> Problem:
    return Problem(
        _("This kind of file cannot be read as a guest list. Use CSV, .xlsx or vCard, or paste the guests.")
    )


def decode(data: bytes, region: str) -> str:
    text = _decode(data, region).rstrip("\0\x1a")
    if len(re.findall("[\x00-\x08\x0e-\x1a\ufffd]", text[:2000])) > max(len(text[:2000]) // 10, 2):
        raise not_a_list()
    return text


def _decode(data: bytes, region: str) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    start = data[:2000].rstrip(b"\0")
    if start.count(0) > len(start) / 5:
        return data.decode(
            "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le", "replace"
        )
    # Detection comes last: a list of names is too little for it, and it reads Zoë as Zoė.
    local = next((page for page, regions in _CODE_PAGES.items() if region in regions.split()), "cp1252")
    for encoding in ("utf-8", local, "mac_roman", "cp850"):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if encoding == "utf-8" or _is_plausible(text, encoding):
                return text
    from charset_normalizer import from_bytes  # Seldom needed, and slow to import.

    best = from_bytes(data, cp_isolation=["cp1252", *_CODE_PAGES]).best()
    return str(best) if best else data.decode(local, "replace")


def _is_plausible(text: str, encoding: str) -> bool:
    if encoding in ("mac_roman", "cp850"):
        return not _GARBLED.search(text) and not re.search("[^\0-\x7fÀ-ÿ‘’“”–—\xa0€]", text)
    # Old Macs keep ñ, ó, ü and ö where Windows has dashes, Ÿ and š.
    return not _GARBLED.search(text) and not (
        encoding == "cp1252" and re.search("[œ‡•][–—]|[A-Z]Ÿ[a-z]", text)
    )
