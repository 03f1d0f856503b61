"""Telling what a guest typed in an email from what their mail app quoted or added.

email-reply-parser is not used: it knows only English, and takes over a minute on some 10 kB mails.
"""

import re
from itertools import takewhile

from bs4 import BeautifulSoup
from bs4.element import NavigableString

# A reply is short, and these bound the time that the patterns below can take.
_LONGEST_TEXT, _LONGEST_LINE, _LONGEST_HTML = 10_000, 1000, 200_000

_QUOTE_NODES = (
    "blockquote, hr, .gmail_quote, .yahoo_quoted, .moz-cite-prefix, .moz-signature, .gmail_signature, "
    "#divRplyFwdMsg, #appendonsend, #OLK_SRC_BODY_SECTION"
)
_BLOCKS = ["p", "div", "li", "tr", "h1", "h2", "h3", "br"]
_CUT = "\ue000"

_RULE = re.compile(r"\s*(?:[-_=*]{5,}|-{2,} ?\w[\w ']{3,40} ?-{2,}|--\s*$)")
_HEADER = re.compile(r"\s*\*?[^\W\d][\w -]{0,20}\s?[:：]\*?\s")
_ADDRESS = re.compile(r"\w@\w")
_DATED = re.compile(r"(?<!\d)20\d\d(?!\d)|\d/\d\d?/\d")
_WROTE = re.compile(r"\b(?:wrote|schrieb|a écrit|escribió|escreveu|ha scritto|schreef)\b")
_APP_SIGNATURE = re.compile(
    r"\s*(?:sent (?:from|via|with) |get outlook for |envoyé (?:de|depuis) |enviado (?:desde|do) |inviato da "
    r"|verzonden (?:vanaf|met) |von meinem .{1,30} gesendet|gesendet (?:von|mit) |.{1,30}에서 보냄"
    r"|.{1,20}から送信).{0,60}$",
    re.IGNORECASE,
)


def from_plain(text: str) -> str:
    lines = [line[:_LONGEST_LINE].rstrip() for line in text[:_LONGEST_TEXT].replace("\xa0", " ").splitlines()]
    lines = [line for line in lines if not _APP_SIGNATURE.match(line)]
    cut = next((n for n in range(len(lines)) if _quote_starts(lines, n)), len(lines))
    return "\n".join(lines[:cut]).strip() or _below_quote(lines[cut:])


def _quote_starts(lines: list[str], n: int) -> bool:
    line = lines[n]
    if line.lstrip().startswith(">") or _RULE.match(line):
        return True
    if not line:
        return False
    # Headers copied from our mail, in any language: From, Sent, To, Subject.
    block = [other for other in lines[n : n + 8] if other][:4]
    if _HEADER.match(line) and _ADDRESS.search(" ".join(block[:2])):
        headers = [other for other in block if _HEADER.match(other)]
        if len(headers) >= 3 and (_ADDRESS.search(line) or not _HEADER.match(block[1])):
            return True
    # "On Monday, Party <party@example.com> wrote:" in any language, perhaps wrapped.
    for end in range(n + 1, min(n + 3, len(lines)) + 1):
        words = " ".join(lines[n:end])
        if end > n + 1 and (not lines[end - 1] or not _DATED.search(line) or _DATED.search(lines[end - 1])):
            break
        if words.endswith((":", "：")):
            quoted = next((other for other in lines[end : end + 3] if other), "").startswith(">")
            signs = [quoted, _DATED.search(words), _WROTE.search(words)]
            return bool(_ADDRESS.search(words)) or sum(map(bool, signs)) >= 2
    return False


def _below_quote(lines: list[str]) -> str:
    """The answer of someone who writes under the quotation, which is safe only when that is marked."""
    quoted = [n for n, line in enumerate(lines) if line.lstrip().startswith(">")]
    if not quoted or quoted[0] > 4 or _RULE.match(lines[0]):
        return ""
    below = takewhile(lambda line: not _RULE.match(line), lines[quoted[-1] + 1 :])
    return "\n".join(below).strip()


def from_html(html: str) -> str:
    """html-text and inscriptis are not used: both read `1<span>2</span>` as two numbers."""
    page = BeautifulSoup(f"<div>{html[:_LONGEST_HTML]}</div>", "html.parser")
    for hidden in page.select("head, style, script"):
        hidden.extract()
    if quote := page.select_one(_QUOTE_NODES):
        quote.insert_before(_CUT)
    pieces = []
    for node in page.descendants:
        if getattr(node, "name", None) in _BLOCKS:
            pieces.append("\n")
        elif type(node) is NavigableString:
            after_block = getattr(node.previous_sibling, "name", None) in _BLOCKS[:-1]
            pieces.append("\n" * after_block + re.sub(r"\s+", " ", str(node)))
    typed = "".join(pieces).partition(_CUT)[0]
    return from_plain("\n".join(line.strip() for line in typed.split("\n")))


def pictures_in_quote(html: str) -> set[str]:
    """The content ids of the pictures that are shown only after the typed part."""
    quote = BeautifulSoup(f"<div>{html[:_LONGEST_HTML]}</div>", "html.parser").select_one(_QUOTE_NODES)
    images = quote.find_all_next("img") if quote else []
    return {str(image.get("src", "")).removeprefix("cid:") for image in images} - {""}
