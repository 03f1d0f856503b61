"""Trades between guests in Korean, once the game is over."""

from partyhost.conversation.reading.english.talk import word_set
from partyhost.conversation.reading.talk.cues import Cue, Cues

VERBS = word_set("교환 트레이드")
_DOUBTS = dict.fromkeys(word_set("-면 maybe -대 아니면"), 12)
_NEGATIONS = dict.fromkeys(word_set("안 못 않다 말다 싫다 취소 철회 거절"), 16)
_ASKED = Cue(-16, r"\S+", when="asked")
_TRADE = "(?:교환(?: 하다)?|바꾸다)"
_WANTS = r"(?:<will>|-고 싶다|-자|<may>|-ㄹ -까|<please>|가능|제안|신청)"
_IT = r"(?:(?:이|이거|my|NAME|교환|제안|요청|거) )*"

TRADE = Cues(
    Cue(13, rf"^trade|(?:NAME|HOST) <any>-랑 <any>{_TRADE}(?: {_WANTS}|$)", when="won"),
    Cue(13, rf"^(?:gift |my )*교환(?: 하다)? {_WANTS}|^(?:my )?gift 바꾸다 {_WANTS}", when="won"),
    Cue(8, rf"(?:-랑|NAME|HOST|gift|THING) <any>{_TRADE} {_WANTS}", when="won"),
    Cue(-13, r"address|번호|사이즈|환불|내년|-었"),
    doubts=_NEGATIONS | {"-대": 13},
    strange=0,
)
ACCEPT = Cues(
    Cue(16, rf"^accept$|^{_IT}수락(?: 하다)?(?: <will>)?$", when="won|offered"),
    Cue(
        16,
        rf"^(?:좋다 )?{_IT}(?:{_TRADE}(?: 주다)? (?:<will>|-자)|바꾸다$|받아들\S+ <will>)$",
        when="offered",
    ),
    Cue(16, r"^(?:교환 (?:좋다|ok|하다)|바꾸다)$", when="offered"),
    _ASKED,
    doubts=_NEGATIONS | _DOUBTS,
    strange=3,
)
GO_AHEAD = Cue(1, r"^(?:(?:yes|ok|그래|좋다|당연|그렇게 하다(?: -자| -ㄹ게| -시)?)(?: |$))+$")
DECLINE = Cues(
    Cue(16, rf"^decline$|^{_IT}거절(?: 하다)?(?: <will>)?$", when="won|offered"),
    Cue(
        16,
        rf"^{_IT}(?:안 바꾸다|안 하다|{_TRADE} (?:-지 않다|-기 싫다|-고 싶다 -지 않다)|싫다|패스(?: 하다)?)"
        r"(?: <will>)?$",
        r"^(?:my |지금 |이거 |거 |gift |그대로 )+(?:가지다(?: -고 있다)? <will>|(?:더 )?(?:좋다|마음 들다))$",
        when="offered",
    ),
    _ASKED,
    doubts=_DOUBTS,
    strange=3,
)
ABOUT_THE_OFFER = Cues(
    Cue(
        18,
        rf"(?:뭐|무슨 \S+) (?:-랑 )?(?:{_TRADE}|받다|주다)|무슨 (?:제안|교환)|제안 <any>뭐"
        r"|언제 -까지 (?:답장|결정|고르다)",
        when="offered",
    )
)
WITHDRAW = Cues(
    Cue(16, r"^withdraw$|(?:교환|제안) (?:요청 |신청 )?(?:취소|철회)|^철회 하다", when="won"),
    Cue(14, r"^(?:교환 안 하다|안 바꾸다) <will>$", when="offering"),
    Cue(8, r"^취소(?: 하다)?|마음 바뀌다|없다 -ㄴ 일|(?:my 거|그대로) 가지다", when="offering"),
    _ASKED,
    doubts=_DOUBTS | {"말다": 16, "않다": 16},
)
