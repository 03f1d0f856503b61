"""The words that carriers reserve. Only a whole message counts."""

import re
import unicodedata
from typing import Literal

from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact

Meaning = Literal["STOP", "START", "HELP"]

_STOPS = {"STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT"}
_STOPS |= {"REMOVE", "ARRET", "TD"}
# Without its spaces. A request to stop counts however politely it is put.
_STOP_IN_A_SENTENCE = re.compile(
    r"(?:PLEASE|PLS|SORRY)?"
    r"(?:(?:STOP|UNSUBSCRIBE|REMOVEME)(?:ME|TEXTING|MESSAGING|EMAILING|THESE|TEXTS|MESSAGES|EMAILS|US|THISNUMBER)*"
    r"|DON?O?T(?:TEXT|MESSAGE|EMAIL|CONTACT)(?:ME|US|THISNUMBER)(?:AGAIN|ANYMORE)?"
    r"|(?:YOUHAVETHE|YOUVEGOTTHE)?WRONGNUMBER)"
    r"(?:PLEASE|PLS|NOW|THANKS|THANKYOU|SORRY)*"
)
_STARTS = {"START", "UNSTOP"}
_HELPS = {"HELP", "INFO"}


def meaning(contact: Contact, body: str) -> Meaning | None:
    transport = TRANSPORTS[contact.channel]
    body = transport.without_signature(body)
    word = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", body))).upper()
    if word in _STOPS or _STOP_IN_A_SENTENCE.fullmatch(word):
        return "STOP"
    if word in _STARTS or (word == "YES" and contact.consent == Contact.Consent.STOPPED):
        return "START"
    return "HELP" if word in _HELPS and transport.answers_itself(body) else None
