"""How a host opens words for her guests in Spanish."""

import re

from partyhost.conversation.reading.spanish.hosting import asking


def _opening(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\W*{asking.POLITE}(?:{asking.accents_optional(pattern)})", re.IGNORECASE)


_ALL, _TELL = asking.EVERYONE, asking.TELL
_THEN = rf"{asking.THAT}[\s:,-]*"
_TELL_THEM = rf"(?:{_TELL}(?:les?)?\s+{_ALL}|{_TELL}les\b(?!\s+a\s))"
TELL_ALL = _opening(
    rf"(?:{_TELL_THEM}|(?:anunciar?|anúnciales|tell)\s+{_ALL}|(?:anunciar?|anúnciales|avisar?)(?=\s+que\b)"
    r"|(?-i:[Aa]nunciar?)\b(?!\s+a\s)|(?:anuncio|aviso)(?=\s*:)"
    rf"|(?:(?:mánda|envía|escríbe)(?:les)?\s+(?:esto\s+|un\s+mensaje\s+)?|mensaje\s+)?"
    rf"(?:{_ALL}|para\s+todos)(?=\s*:)|(?:mánda|envía|escríbe)(?:les)?\s+(?:un\s+mensaje\s+)?{_ALL}(?=\s+que\b))"
    rf"{_THEN}"
)
MAY_TELL_ALL = _opening(
    rf"(?:recuérda(?:les)?(?:\s+{_ALL})?(?=\s+que\b(?!\s+(?:respond|contest|confirm))|\s*:)"
    rf"|escríbe(?:les)?\s+{_ALL}){_THEN}"
)
ASK = _opening(rf"{asking.ASK}(?P<all>(?:les)?\s+{_ALL}|les\b)?(?:le)?\b(?:\s+a\b)?[\s:,-]*")
NAMES_THE_SANTAS = _opening(
    rf"{_TELL_THEM}\s+(?:quién(?:es)?\s+(?:es|era|fue|son|eran|fueron)\s+sus?\s+(?:santas?|amigos?\s+\w+)"
    r"|quién\s+le\s+(?:tocó|regaló)\s+a\s+quién)\W*$"
)
AND_TELL_ALL = re.compile(rf"\b{_TELL_THEM}", re.IGNORECASE)
TELL = _opening(r"(?P<word>anunciar)\b(?P<gap>[\s:,-]*)")
LET_KNOW = _opening(
    rf"(?:{_TELL}|escríbe|mánda)(?:le)?\s+a\s+(?P<name>[^\n:,]{{1,60}}?)(?=\s*[:,]|\s+q(?:ue)?\b){_THEN}"
)
ANSWER = _opening(
    r"(?P<word>contestar|contésta|responder|respónde)(?:le)?\b(?:\s+a\b(?!\s+las?\s))?"
    r"(?:\s+que\b)?(?P<gap>[\s:,-]*)"
)
AFTER_A_NAME = re.compile(r"(?P<mark>\s*[:,-])?[\s:,-]*(?:(?<![:,-]\s)que\s+)?", re.IGNORECASE)
ONLY_TALK = re.compile(r"(?:pues|ya|por\s?fa\w*|cuando\s+puedas)\W*$", re.IGNORECASE)
TO_SOMEBODY = re.compile(r"a\s+(?!las?\s)", re.IGNORECASE)
# Unlike TELL, its word is never for one guest.
ABOUT_THEM = re.compile(r"\S")
NEW_GUEST = _opening(
    r"(?:invitar?|invite|agregar?|añad(?:e|ir))\s+(?:a\s+)?(?:mi\s+\w+,?\s+(?=[^\W\d]\w*[\s,:]))?"
    r"(?P<name>[^\d@+(\n]{1,60}?)[\s,:]+"
    r"(?:(?:al|en|con|su)\s+(?:(?:el\s+)?(?:número|correo|teléfono|cel\w*)\s+(?:es\s+)?)?)?"
    r"(?P<address>\S+@\S+\w|[+(]*\d[\d ().-]{5,}\d)\W*$"
)
