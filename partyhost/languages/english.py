"""English: its names, and the words of a request for a language."""

from partyhost.languages.english_style import STYLE, VOICE
from partyhost.languages.language import Asking, Language

ENGLISH = Language(
    code="en",
    name="English",
    asked_for_as=("English", "inglés", "영어"),
    style=STYLE,
    voice=VOICE,
    abbreviations=("eng", "ing"),
    line_starts={"Reply": "Reply", "Result": "Result"},
    asking=Asking(
        itself="languages?|lang",
        courtesies=(
            "please|pls|plz|pleas|thanks|thank you|thx|hi|hello|hey|sorry|ok|okay|yes|yeah|no(?= ,)|oh|"
            "um|actually|"
            "just|only|instead|again|now|from now on|if possible|if you can|for me|for us|i|we|can|could|may|"
            "would|you|u|want|need|prefer|preferred|(?:d|would) (?:like|prefer|rather)|have|get|use|switch|"
            "change|set|go|back|to|me|us|(?:is|would be|d be) (?:better|easier|fine|best|great)|lets|let s"
        ),
        telling=(
            "in(?= §)|into(?= §)|speak|talk|write|text|texts|message|messages|email|emails|mail|translate|"
            "translation|version|understand|read|reply|answer|respond|support"
        ),
        fillers=(
            "do|does|will|the|this|that|these|those|it|them|my|our|your|a|all|everything|send|put|make|keep|"
            "play|continue|game|questions|with|better|is there|is it possible|possible|available|how|guys|"
            "and|but|so|be|is(?= §)|say (?:it|that)|repeat|resend|explain"
        ),
        refusals=(
            "(?:don t|dont|do not|can t|cant|cannot) (?:really )?(?:speak|read|understand|know|"
            "want) (?:any |much )?§"
            "(?: (?:very )?well)?|(?:not|instead of|rather than|from|no more) (?:in )?§|"
            "my § is(?: not|n t) (?:very |so |that )?(?:good|great)"
        ),
    ),
)
