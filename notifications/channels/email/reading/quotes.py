"""Telling what a guest typed in an email from what their mail app quoted or added.

email-reply-parser is not used: it knows only English, and takes over a minute on some 10 kB mails.
"""

import re
from itertools import groupby

# A reply is short, and these bound the time that the patterns below can take.
_MOST_LINES, _LONGEST_LINE = 2000, 1000
# A quoted line this long may have been wrapped, and its end left without a mark.
_WRAPS_AT = 60
# Under a quotation, a paragraph longer than this is an employer's small print.
_LONGEST_AFTERTHOUGHT = 200

_RULE = re.compile(r"\s*(?:[-_=*—]{5,}|-{2,} ?\w[\w ']{3,40} ?-{2,}|--\s*$)")
_HEADER = re.compile(r"\s*\*?[^\W\d][\w -]{0,20}\s?[:：]\*?(?:\s|(?<=：))")
_FROM = re.compile(
    r"\W*(?:from|von|de|da|van|fra|från|od|от|lähettäjä|kimden|보낸 ?사람|差出人|发件人|寄件者)\s?[:：]", re.I
)
_ADDRESS = re.compile(r"\w@\w")
_BRACKETED_ADDRESS = re.compile(r"[<\[(] ?[^\s@]{1,80}@")
_DATED = re.compile(r"(?<!\d)20\d\d(?!\d)|\d/\d\d?/\d|\d\.\d\d?\.\d\d\b")
_TIME = re.compile(r"\d:\d\d(?!\d)")
_WROTE = re.compile(
    r"\b(?:wrote|writes|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|geschreven|skrev|kirjoitti"
    r"|napisał|napsal|yazdı|писал|написал|пишет)|작성|写道|寫道|書きました"
)
# A footer says that it was sent, and from what. "Sent via UPS" is a guest's own news.
_SENT = re.compile(
    r"^\W*(?:sent(?: \w+ly)? (?:from|via|with|using)|get (?=outlook)|envoyé|enviado|inviato|verzonden"
    r"|verstuurd|gesendet|skickat|sendt|wysłane|lähetetty|odesláno|отправлено|obtener|obter|télécharger"
    r"|obtenir|scarica|发自|從我的|从我的|获取)"
    r"|(?:gesendet|herunterladen|beziehen|downloaden|gönderildi|보냄|보냈습니다|받기|다운로드|から送信|を取得)\W*$"
    r"|küldve$|^yahoo mail ?:",
    re.IGNORECASE,
)
_APP = re.compile(
    r"iphone|ipad|android|\bios\b|galaxy|samsung|huawei|xiaomi|blackberry|outlook|yahoo|gmail|\baol\b|\bgmx\b"
    r"|web\.de|proton|\btuta|thunderbird|\bspark\b|superhuman|bluemail|k-9|windows|smartphone|tablet|mail\.ru"
    r"|t[eé]l[eé](?:ph|f)on|\bphone\b|\bmobile?\b|m[oó]vil|celular|갤럭시|\bmy \w+\W*$",
    re.IGNORECASE,
)
_LONGEST_FOOTER = 100
# How apps write a picture, or a link that they made themselves, in plain text.
_STAND_INS = re.compile(r"\[(?:cid|image):[^\]\n]{0,200}\]|<image\d*\.\w{3,4}>|[\ufeff\ufffc]")
_MAP_LINK = re.compile(r"\s{0,2}<(?:tel:|https://(?:www\.google\.com/maps|maps\.google\.com))[^>\s]{0,500}>")
# Samsung's app drops the line breaks.
_RUN_TOGETHER = re.compile(r"(?<=[^\s>])(?=Sent from my |-{8} \w)(?<!-)")
# GroupWise marks only this line of a quotation.
_FRAMED = re.compile(r">>> .* >>>$")
_SMALL_PRINT = re.compile(
    r"confiden[tc]ial|기밀|disclaimer|intended recipient|virus|vertraulich|before printing", re.IGNORECASE
)


def typed(text: str) -> str:
    """What stands above, between and below marked quotations, as far as a signature or an unmarked one."""
    # A quoted line stays whole, since it may hold anything that another guest said.
    text = "\n".join(
        line if _is_quoted(line) else _RUN_TOGETHER.sub("\n", line)
        for line in _MAP_LINK.sub("", text).splitlines()
    )
    lines = [
        _STAND_INS.sub("", line[:_LONGEST_LINE]).replace("\xa0", " ").rstrip()
        for line in text.splitlines()[:_MOST_LINES]
    ]
    lines = _marked([line for line in lines if not _is_footer(line)])
    passages: list[str] = []
    above = ""
    for is_quoted, group in groupby(lines, _is_quoted):
        run = list(group)
        if is_quoted:
            above = run[-1]
        elif above:
            passages += _paragraphs_below(run[1:] if len(above) >= _WRAPS_AT else run, any(passages))
        else:
            passages.append("\n".join(run).strip())
    return "\n\n".join(filter(None, passages))


def _is_quoted(line: str) -> bool:
    return line.lstrip().startswith(">")


def _is_footer(line: str) -> bool:
    words = re.sub(r"\s?[<(]https?://\S*", "", line).strip()
    if len(words) > _LONGEST_FOOTER or _is_quoted(line) or re.search(r"\d{6}", words):
        return False
    # "Sent from the Apple store, an iPhone case" names a device, but not as where it came from.
    return bool(_SENT.search(words) and _APP.search(re.split(r", (?:an?|it|the) ", words)[0]))


def _marked(lines: list[str]) -> list[str]:
    """The lines up to any signature or unmarked quotation, with "Ann wrote:" marked as quoted too."""
    kept: list[str] = []
    while (n := len(kept)) < len(lines):
        if _FRAMED.match(lines[n]):
            break
        if not lines[n] or _is_quoted(lines[n]):
            kept.append(lines[n])
        elif _RULE.match(lines[n]) or _starts_headers(lines, n):
            break
        elif length := _attribution(lines, n):
            if not _quotation_follows(lines, n + length):
                break
            kept += [">"] * length
        else:
            kept.append(lines[n])
    return kept


def _quotation_follows(lines: list[str], n: int) -> bool:
    return _is_quoted(next(filter(None, lines[n : n + 4]), ""))


def _starts_headers(lines: list[str], n: int) -> bool:
    """Headers copied from our mail, in any language: From, Sent, To, Subject."""
    line, block = lines[n], [other for other in lines[n : n + 8] if other][:4]
    headers = [other for other in block if _HEADER.match(other)]
    if not _HEADER.match(line) or len(headers) < 2:
        return False
    if _FROM.match(line) and any(_DATED.search(other) or _TIME.search(other) for other in headers[1:]):
        return True
    # Four headers, of which one of the first two says when it was sent.
    if len(headers) == 4 and any(_DATED.search(other) and _TIME.search(other) for other in headers[:2]):
        return bool(_TIME.search(line) or not _FROM.match(block[1])) and not _TIME.search(block[2])
    has_address = _ADDRESS.search(line) or (_ADDRESS.search(block[1]) and not _HEADER.match(block[1]))
    return len(headers) >= 3 and bool(has_address)


def _attribution(lines: list[str], n: int) -> int:
    """How many lines from here say "On Monday, Party <party@example.com> wrote:", in any language."""
    first = lines[n]
    for end in range(n + 1, min(n + 3, len(lines)) + 1):
        if not lines[end - 1] or _is_quoted(lines[end - 1]):
            break
        if end > n + 1 and not _is_wrapped(first, " ".join(lines[n + 1 : end])):
            break
        words = " ".join(lines[n:end])
        dated, address, wrote = _DATED.search(words), _ADDRESS.search(words), _WROTE.search(words)
        signs = sum(map(bool, [dated, address, wrote, _quotation_follows(lines, end)]))
        if words.endswith((":", "：", "--")):
            return end - n if signs >= 2 or _BRACKETED_ADDRESS.search(words) else 0
        is_last = end == len(lines) or not lines[end] or _is_quoted(lines[end])
        if is_last and signs >= 3:
            return end - n
    return 0


def _is_wrapped(first: str, rest: str) -> bool:
    """Whether the first line has a part that the rest lacks, and so is not something typed above it."""
    if _BRACKETED_ADDRESS.search(first) and not _ADDRESS.search(rest):
        return True
    # A house number may look like a year, but a date has another number beside it.
    is_dated = _DATED.search(first) and len(re.findall(r"\d+", first)) > 1
    return bool(is_dated and not _DATED.search(rest))


def _paragraphs_below(lines: list[str], is_afterthought: bool) -> list[str]:
    kept = []
    for paragraph in re.split(r"\n{2,}", "\n".join(lines).strip()):
        if _SMALL_PRINT.search(paragraph) or (is_afterthought and len(paragraph) > _LONGEST_AFTERTHOUGHT):
            break
        kept.append(paragraph)
    return kept
