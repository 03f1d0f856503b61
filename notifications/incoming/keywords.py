"""The words that carriers reserve. Only a whole message counts."""

import re
import unicodedata
from typing import Literal

from notifications.models import Channel, Contact

Meaning = Literal["STOP", "START", "HELP"]

# Marks our own answers to these words, the only messages that may follow an opt-out.
CONFIRMATION_KEY = "notifications:confirmation"

_TWILIO_STOPS = {"STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT"}
_STOPS = _TWILIO_STOPS | {"REMOVE", "ARRET", "TD"}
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
    if contact.channel == Channel.EMAIL:
        body = re.split(r"\n\s*\n", body.strip())[0]  # what follows is a signature
    word = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", body))).upper()
    if word in _STOPS or _STOP_IN_A_SENTENCE.fullmatch(word):
        return "STOP"
    if word in _STARTS or (word == "YES" and contact.consent == Contact.Consent.STOPPED):
        return "START"
    return "HELP" if contact.channel == Channel.SMS and twilio_answers(body) and word in _HELPS else None


def twilio_answers(body: str) -> bool:
    """Whether Twilio replies to this text itself. It matches the bare word only."""
    return body.strip().upper() in _TWILIO_STOPS | _STARTS | _HELPS | {"YES"}
