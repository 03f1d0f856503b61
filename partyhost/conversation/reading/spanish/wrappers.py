"""What people put around a message in Spanish, as regular expressions over what they typed."""

import re

from partyhost.conversation.reading.english import wrappers as english
from partyhost.conversation.reading.english.talk import word_set

GREETINGS = (
    r"hol+a+|holis?|(?:muy )?buen[oa]s (?:d[ií]as|tardes|noches)|buen d[ií]a|buenas(?= *[,.!\n]| \w+[,!]|$)"
    r"|querid[oa]s?|estimad[oa]s?|qu[eé] tal(?= *[,!\n])|qu[eé] onda(?= *[,!\n])"
)
EVERYBODY = r"a tod[oa]s|tod[oa]s(?= *[,!\n])|familia|chic[oa]s|amig[oa]s?|mij[oa]|gente|de nuevo"
FORMAL = (
    r"(?:un |muchos )?(?:cordial(?:es)? )?saludos?(?: cordiales)?|atentamente|atte|cordialmente"
    r"|quedo atent[oa]"
)
WARM = (
    r"(?:un |muchos )?(?:fuerte )?(?:abrazos?|bes(?:it)?os?)(?: (?:grande|fuerte|y abrazos))?"
    r"|con (?:mucho )?(?:cari[nñ]o|amor)|(?:te|l[oa]s) quier[eo](?: mucho)?(?: tu)?|tqm|bendiciones"
    r"|dios (?:te|l[oe]s) bendiga|cu[ií]date|cari[nñ]os|tu(?= (?:abue|t[ií][oa]|mam|pap))"
)
THANKS = r"(?:muchas |mil |much[ií]simas )?gracias(?: de antemano| por todo)?"
LEGAL = re.compile(
    r"\W*(?:aviso (?:legal|de (?:confidencialidad|privacidad))\b"
    r"|(?:la informaci[oó]n (?:\w+ ){1,3})?este (?:correo|mensaje"
    r"|e-?mail)\b(?=.*\bconfidencial).*\bdestinatari)"
    rf"|{english.LEGAL.pattern}",
    re.I | re.S,
)
KIN = word_set("mami papi abue abuelita abuelito tia tio tita yaya yayo madrina padrino")
ADDRESS_FOLLOWS = re.compile(
    rf"(?:direcci[oó]n(?: es)?|domicilio|aqu[ií] (?:va|est[aá]))\W*$|{english.ADDRESS_FOLLOWS.pattern}", re.I
)
