"""Ordering a gift from a shop near its winner, in Korean."""

from partyhost.conversation.reading.english.talk import word_set
from partyhost.conversation.reading.talk.cues import Cue, Cues

_DOUBTS = dict.fromkeys(word_set("안 못 않다 아직 -대 -시"), 14) | dict.fromkeys(
    ("-면", "maybe", "아니면"), 4
)
_OF_ANOTHER = Cue(-14, r"<who>(?: -님)? (?:-이|-은|-도)")
_BUYS = "(?:주문 하다|구매 하다|사다|시키다)"
_THERE = r"(?:현지|근처|여기 가게|직접|NAME (?:집|address|-한테))"

ORDER = Cues(
    Cue(14, r"^order$", when="won"),
    Cue(13, rf"(?:현지|근처) <any>{_BUYS}(?: -서 보내다)? <will>$", when="to_send !ordering"),
    Cue(
        8,
        rf"(?:{_THERE}|온라인|가게|amazon) <any>{_BUYS}(?: -서 <any>보내다)? (?:<will>|<may>|-고 싶다|-서$)",
        r"^(?:gift |새로 )?주문(?: 하다)? (?:<will>|<may>|-서$)",
        when="to_send !ordering",
    ),
    Cue(-3, r"\S+", when="asked"),
    _OF_ANOTHER,
    doubts=_DOUBTS,
)
ORDERED = Cues(
    Cue(14, r"^ordered", when="won"),
    Cue(13, r"^(?:(?:오늘|어제|방금|gift|가게|온라인|-에서) )*주문 (?:하다 -었|완료)", when="ordering"),
    Cue(8, rf"{_BUYS} -었|결제 (?:하다 -었|완료)", when="ordering"),
    Cue(8, rf"주문 (?:하다 -었|완료)|(?:{_THERE}|가게) <any>{_BUYS} -었", when="to_send"),
    Cue(-14, r"\S+", when="asked"),
    _OF_ANOTHER,
    doubts=_DOUBTS,
    strange=2,
)
POST = Cues(
    Cue(14, r"^post$", when="won"),
    Cue(13, r"^(?:주문 말고 )?(?:직접|parcel|택배사)(?: parcel)? 보내다 <will>$", when="ordering"),
    Cue(
        8, r"주문 (?:취소|안 하다|말고)|(?:직접|parcel|택배사) <any>보내다 (?:<will>|<may>)", when="ordering"
    ),
    Cue(-3, r"\S+", when="asked"),
    doubts=_DOUBTS,
)
