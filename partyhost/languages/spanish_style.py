"""How Spanish writes dates and lists, and the patterns that find our own wording in it."""

import re

from partyhost.languages.style import Style, Voice

# "Ana e Inés", but "agua y hielo". "Siete u ocho", and so "7 u 8".
_BEFORE_ITS_OWN_SOUND = {
    " y ": (re.compile(r"\W*(?:[ií]|h[ií](?![aeoáéó]))", re.IGNORECASE), " e "),
    " o ": (re.compile(r"\W*(?:h?[oó]|8|11\b)", re.IGNORECASE), " u "),
}

_ORDINAL_ENDINGS = ("mo", "ro", "do", "ro", "to", "to", "to", "mo", "vo", "no")


def _conjunction(joint: str, last: str) -> str:
    sound, instead = _BEFORE_ITS_OWN_SOUND[joint]
    return instead if sound.match(last) else joint


STYLE = Style(
    dates={
        "day": "d 'de' MMMM",
        "short day": "d MMM",
        "weekday": "EEEE d 'de' MMMM",
        "short weekday": "EEE d MMM",
        "full day": "EEEE d 'de' MMMM 'de' y",
        "month": "MMMM 'de' y",
        "moment": "EEE d MMM, {time}",
        "short moment": "EEE d MMM, {time}",
        "full moment": "EEEE d 'de' MMMM 'de' y, {time}",
    },
    # "2do", since "2º" would cut a segment to 70 characters.
    place=lambda number: f"{number}{_ORDINAL_ENDINGS[number % 10]}",
    conjunction=_conjunction,
)

VOICE = Voice(
    ours=(
        r"\bresponde\b|\b(?:dice|dijo)(?: antes)? ?[:：]"
        r"|\btu (?:turno|regalo es)\b|\bte toca\b|\b(?:rob|quit|llev)[oó] tu\b|\bte (?:rob|quit)[oó]\b"
        r"|\bcambi[oó] contigo\b|\b(?:sigues|vas) t[uú]\b"
        r"|(?:^|[.!?:,¡] *|\by )(?:ahora )?(?:ganaste|ganas|perdiste|pierdes|sacaste|recibes|te quedas con)\b"
        r"|\b(?:juego|partida) (?:ya )?(?:termin[oó]|ha terminado|empez[oó]|est[aá] en pausa)\b"
        r"|\b(?:termin|acab)[oó] (?:el juego|la partida)\b"
    ),
    to_leave="baja|alto|parar|cancelar|detener|no m[aá]s|borrar|salgo|no voy",
    send_before=(
        r"(?:env[ií][aáe]|m[aá]nd[aáe]|resp[oó]nd[aeé]|cont[eé]st[aáe]|escr[ií]b[aeií]|textea|teclea)"
        r"(?:n|r|d)?(?:nos|me|les?)?"
    ),
    between="con|la|palabra|el|un|mensaje|texto|solo|ya",
    either="o",
)
