"""What kind of file some bytes are, and in which encoding if they are text."""

from typing import NamedTuple

import chardet
from django.utils.translation import gettext_lazy as _

# The encodings that a person may choose, each with the regions where Windows saves text in it.
_ENCODINGS = {
    "utf-8": (_("Unicode (UTF-8)"), ""),
    "utf-16-le": (_("Unicode (UTF-16)"), ""),
    "cp1252": (_("Western European (Windows)"), ""),
    "mac-roman": (_("Western European (Mac)"), ""),
    "cp850": (_("Western European (DOS)"), ""),
    "cp1256": (_("Arabic"), "AE BH DZ EG IQ IR JO KW LB MA OM QA SA TN"),
    "cp1257": (_("Baltic"), "EE LT LV"),
    "cp1250": (_("Central European"), "AL BA CZ HR HU PL RO SI SK"),
    "gb18030": (_("Chinese, simplified"), "CN"),
    "big5hkscs": (_("Chinese, traditional"), "HK MO TW"),
    "cp1251": (_("Cyrillic"), "BG BY KG KZ MK RS RU UA"),
    "cp1253": (_("Greek"), "CY GR"),
    "cp1255": (_("Hebrew"), "IL"),
    "cp932": (_("Japanese"), "JP"),
    "cp949": (_("Korean"), "KR"),
    "cp874": (_("Thai"), "TH"),
    "cp1254": (_("Turkish"), "AZ TR"),
}
ENCODINGS = {name: label for name, (label, _regions) in _ENCODINGS.items()}
# A few names are too little to tell one-byte code pages apart, so only the region's is tried beside these.
_ANYWHERE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "cp949")


class Detected(NamedTuple):
    mime_type: str
    encoding: str
    """Empty unless it is text."""

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf-")


def detect(data: bytes, region: str) -> Detected:
    local = next((name for name, (_label, used) in _ENCODINGS.items() if region in used.split()), "cp1252")
    found = chardet.detect(
        data,
        include_encodings=[*_ANYWHERE, local],
        no_match_encoding=local,
        compat_names=False,
        max_bytes=len(data) + 1,
    )
    return Detected(found["mime_type"] or "", found["encoding"] or "")
