"""How English writes dates and lists, and the patterns that find our own wording in it."""

from babel import Locale

from partyhost.languages.style import Style, Voice

_SUFFIXES = {"one": "st", "two": "nd", "few": "rd", "other": "th"}

STYLE = Style(
    dates={
        "day": "MMMM d",
        "short day": "MMM d",
        "weekday": "EEEE, MMMM d",
        "short weekday": "EEE, MMM d",
        "full day": "EEEE, MMMM d, y",
        "month": "MMMM y",
        "moment": "EEE, MMM d, {time}",
        "short moment": "EEE MMM d, {time}",
        "full moment": "EEEE, MMMM d, y, {time}",
    },
    place=lambda number: f"{number}{_SUFFIXES[Locale('en').ordinal_form(number)]}",
    clock="h:mm a",
    has_unicode_names=True,
    follows_region=False,
)

VOICE = Voice(
    ours=(
        r"reply|result|says ?[:：]|[:：] ?'"
        r"|\b(?:your|ur) (?:turn|go|gift is)\b|\b(?:stole|took) your\b|\bswapped with you\b"
        r"|\byou(?:'re| are) (?:next|up|out)\b"
        r"|(?:^|[.!?:,] *|\band )you(?:'ve| have| now| will|'ll)* "
        r"(?:get|got|win|won|lose|lost|drew|hold|keep|unwrap|steal|stole|brought)\b"
        r"|\bgame (?:is |has )?(?:been )?(?:over|paused|ended|begun)\b"
    ),
    to_leave="stop(?:all)?|unsubscribe|cancel|end|quit|revoke|opt ?out|remove|erase",
    send_before="text|txt|reply|send|type|answer|respond",
    between="back|with|us|the|word",
    either="or",
    not_to_send="HELP|IT|ME",
)
