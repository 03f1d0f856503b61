"""How a host opens words for her guests. Matched as typed, since the rest is passed on word for word."""

import re

_POLITE = r"^\W*(?:(?:ok(?:ay)?|please|pls|also|and|(?:can|could|would|will) you)\b[\s,]*)*"
_GUESTS = (
    r"(?:every(?:one|body)(?: else)?|them all|them|all(?: of them)?(?=\s*[:,])|people(?=\s*[:,]| that| to"
    r"| know)"
    r"|(?:all )?(?:of )?(?:the|my|our) (?:guests|players|group|others|gang|room|table))\b"
)
_THEN = r"[\s:,-]*(?:(?:that|to)\s+(?!is\b|was\b)|this\s*:\s*)?"
TELL_ALL = re.compile(
    rf"{_POLITE}(?:(?:tell|inform|notify) {_GUESTS}|let {_GUESTS} know|announce(?:ment)?\b(?: to {_GUESTS})?"
    rf"|broadcast\b|(?:text|message|email|send|(?:send (?:a message|a text|this) |message )?to) {_GUESTS}"
    rf"(?=\s*[:,]| that\b)){_THEN}",
    re.IGNORECASE,
)
MAY_TELL_ALL = re.compile(
    rf"{_POLITE}(?:(?:text|message|email|warn) {_GUESTS}(?! (?:an?|the|their) (?:invit|remind))"
    rf"|remind {_GUESTS}(?= that\b| to (?!answer|reply|respond|rsvp)|\s*:)){_THEN}",
    re.IGNORECASE,
)
# In a draw, where ASK alone is her note as a Santa.
ASK = re.compile(rf"{_POLITE}ask\b[\s:,-]*(?P<all>{_GUESTS}{_THEN})?", re.IGNORECASE)
NAMES_THE_SANTAS = re.compile(
    rf"{_POLITE}(?:(?:tell|show) {_GUESTS}|let {_GUESTS} know) who (?:(?:their|the) (?:secret )?santas?"
    r" (?:is|was|are|were)|(?:had|has|drew|got) (?:them|whom?))\W*$",
    re.IGNORECASE,
)
AND_TELL_ALL = re.compile(rf"\b(?:tell {_GUESTS}|let {_GUESTS} know)", re.IGNORECASE)
TELL = re.compile(rf"{_POLITE}(?P<word>tell)\b(?P<gap>[\s:,-]*)", re.IGNORECASE)
LET_KNOW = re.compile(rf"{_POLITE}let (?P<name>[^\n]{{1,60}}?) know\b{_THEN}", re.IGNORECASE)
ANSWER = re.compile(
    rf"{_POLITE}(?P<word>answer|reply|respond|write back)\b(?: to\b)?(?P<gap>[\s:,-]*)", re.IGNORECASE
)
AFTER_A_NAME = re.compile(rf"(?P<mark>\s*[:,-])?{_THEN}", re.IGNORECASE)
# "Tell me", "tell you what" and "answer me" are talk.
ONLY_TALK = re.compile(r"(?:me|us|you|ya|it like|the truth|(?:that|it) to)\b", re.IGNORECASE)
TO_SOMEBODY = re.compile(r"(?:him|her|my|your|the|that|whoever)\b", re.IGNORECASE)
A_PRONOUN = re.compile(rf"(?:him|her)\b{_THEN}", re.IGNORECASE)
# "TELL Dev is running late" is news of Dev, and not for him.
ABOUT_THEM = re.compile(r"(?:and|is|was|has|had|will|won|can|cannot|just|\w+ed|\w{3,}[^s\W]s)\b(?<!thanks)")
NEW_GUEST = re.compile(
    rf"{_POLITE}(?:invite|add)\s+(?:(?:my|our)\s+\w+,?\s+(?=[^\W\d]\w*[\s,:]))?(?P<name>[^\d@+(\n]{{1,60}}?)[\s,:]+(?:(?:at|on)\s+)?"
    r"(?P<address>\S+@\S+\w|[+(]*\d[\d ().-]{5,}\d)\W*$",
    re.IGNORECASE,
)
# What may be written on to a guest's name, in a language that does so.
NAME_ENDING = re.compile(r"(?!ending)(?!)")
