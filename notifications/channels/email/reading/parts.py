"""The headers, text and parts of a mail, however badly its app wrote them."""

import codecs
import re
from email import message_from_bytes, policy
from email.headerregistry import HeaderRegistry
from email.message import EmailMessage, MIMEPart
from typing import Any

_LONGEST_HEADER = 5000
# Apps name a character set and then write in a larger one that extends it. These are Python's names.
_LARGER_CHARSETS = {
    "ascii": "utf-8",
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "euc_kr": "cp949",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "cp950",
    "shift_jis": "cp932",
    "iso2022_jp": "iso2022_jp_ext",
}


class _PlainHeaders(HeaderRegistry):
    """Reads headers as plain text, and only so far.

    The library's parsers for addresses and ids raise on some that Outlook writes, and the one for
    parameters takes minutes over a long header.
    """

    def __call__(self, name: str, value: Any) -> Any:
        return super().__call__(name, value[:_LONGEST_HEADER])


_POLICY = policy.default.clone(header_factory=_PlainHeaders(use_default_map=False))


def parse(raw: bytes) -> EmailMessage:
    return message_from_bytes(raw, EmailMessage, policy=_POLICY)


def header(message: MIMEPart, name: str) -> str:
    return " ".join(str(value) for value in message.get_all(name, []))[:_LONGEST_HEADER].strip()


def leaves(part: MIMEPart) -> list[MIMEPart]:
    """Its parts, without those of a mail that is attached to it."""
    if part.get_content_maintype() != "multipart":
        return [part]
    if not part.is_multipart():
        raise ValueError("a multipart mail without parts")
    return [leaf for inner in part.iter_parts() for leaf in leaves(inner)]


def body(message: EmailMessage, subtype: str) -> str:
    # `get_body` gives only the first part, and Apple Mail starts a new one after each picture.
    inline = (part for part in leaves(message) if part.get_content_disposition() != "attachment")
    return "\n".join(text(part) for part in inline if part.get_content_type() == f"text/{subtype}")


def text(part: MIMEPart) -> str:
    try:
        charset = codecs.lookup(
            part.get_content_charset("").replace("windows-", "cp").removesuffix("-i")
        ).name
    except LookupError:
        charset = "utf-8"
    content = part.get_payload(decode=True)
    words = (
        content.decode(_LARGER_CHARSETS.get(charset, charset), "replace")
        if isinstance(content, bytes)
        else ""
    )
    if str(part.get_param("format")).lower() != "flowed":
        return words
    # RFC 3676: a line that ends in a space goes on in the next, unless one of them is quoted.
    gap = "" if str(part.get_param("delsp")).lower() == "yes" else " "
    return "\n".join(_unwrapped(words.splitlines(), gap))


def _unwrapped(lines: list[str], gap: str) -> list[str]:
    whole: list[str] = []
    for line in lines:
        goes_on = whole and whole[-1].endswith(" ") and not re.match(r">|-- $", whole[-1])
        if goes_on and line and not re.match(r">|-- $", line):
            whole[-1] = whole[-1][:-1] + gap + line.removeprefix(" ")
        else:
            whole.append(line.removeprefix(" "))
    return whole
