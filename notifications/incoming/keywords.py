"""The words that carriers reserve. The listener knows how people sign them, or put them otherwise."""

import unicodedata
from typing import Literal

from notifications.channels.registry import TRANSPORTS
from notifications.listener import listener
from notifications.models import Contact, Incoming

Meaning = Literal["STOP", "START", "HELP"]

_STOPS = {"STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT"}
_STOPS |= {"REMOVE", "ARRET", "TD"}
_STARTS = {"START", "UNSTOP"}
_HELPS = {"HELP", "INFO"}


def meaning(contact: Contact, message: Incoming) -> Meaning | None:
    typed = unicodedata.normalize("NFKD", listener().keyword_in(message))
    word = "".join(filter(str.isalnum, typed)).upper()
    if word in _STOPS:
        return "STOP"
    if word in _STARTS or (word == "YES" and contact.consent == Contact.Consent.STOPPED):
        return "START"
    return "HELP" if word in _HELPS and TRANSPORTS[contact.channel].answers_itself(message.body) else None
