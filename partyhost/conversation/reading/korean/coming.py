"""Yes, no and maybe in Korean: to an invitation, or to a check. And where they will be."""

from partyhost.conversation.reading.english.talk import word_set
from partyhost.conversation.reading.talk.cues import Cue, Cues

_NEGATIONS = dict.fromkeys(word_set("안 못 않다 말다 없다 아니다 어렵다 불가 불가능 싫다 취소 no"), 9)
_HEDGES = dict.fromkeys(word_set("-면 maybe 아니면 모르다 -는지"), 5) | {"-대": 12, "-시": 12, "작년": 12}
_ASKED = Cue(-12, r"\S+", when="asked")
_OF_ANOTHER = Cue(-12, r"<who>(?: -님| -들)? (?:-이|-은|-도)|(?:NAME|가족) (?:못|안|불참)")
# What may stand before the verb. With anything else, 가다 is about going somewhere else.
_START = (
    r"^(?:(?:이번|그날|파티|maybe|기쁘다 -ㄴ 마음|가족 다|당연|둘|다|같이|가족 -랑|\d+ (?:명|일|월)|요일"
    r"|크리스마스|여기|절대|게임"
    r"|no) )*"
)
_ATTEND = "(?:참석(?: 하다)?|같이 하다|가다)"
_CANNOT = (
    rf"(?:(?:참석 |같이 )?(?:못|안) (?:하다|가다|참석 하다)|{_ATTEND} -지 (?:못|않다)(?: 하다)?"
    rf"|{_ATTEND} -ㄹ 수 없다"
    rf"|(?:참석|{_ATTEND} (?:-기|-는 거)) (?:어렵다|불가(?: 하다)?|불가능(?: 하다)?|무리|안 되다|못)"
    r"|불참(?: 하다)?)"
)
_AFTER_ALL = r"(?: (?:<will>|<seems>|-게 되다 -었|-야 (?:하다|되다)(?: <seems>)?))?"
# Only of somebody who shares the phone.
_SO_THEY_SAY = r"(?: -ㄹ 수 있다| <seems>| -ㄹ 거| -ㄹ게)? -대(?: 하다)?$"

YES = Cues(
    Cue(11, r"^(?:그래 )?yes(?: yes| ok| 그래)*(?: -이다 -어)?$", r"^(?:yes )?(?:그래|당연|당연 하다|맞다)$"),
    # 네 is also "four" and "your".
    Cue(9, r"^yes(?= (?!명|시|개|번|분|살|생각|마음|말|이름|차례|거)\S)"),
    Cue(10, r"^(?:ok(?: ok)*(?: -이다 -어)?|좋다)$", when="alone"),
    Cue(
        8,
        r"^(?:(?:이거|yes|ok) )*(?:ok|좋다|맞다|괜찮다|동의(?: 하다)?|확인(?: 하다 -었)?|알다 (?:-ㄹ게|-었))"
        r"(?: -ㄹ게)?$",
        r"^(?:그렇게|그대로|저장|진행)(?: 하다)?(?: <please>| -시| -자| -ㄹ게)?$|^하다 <please>$"
        r"|^이거 하다 <please>$",
        r"^(?:즐겁다 -ㄹ게|좋다 <seems>)$",
        when="!runs_on",
    ),
    _ASKED,
    doubts=_NEGATIONS,
    strange=4,
)
NO = Cues(
    Cue(11, r"^no(?: no)*(?: thanks)?$", r"^(?:이거 )?아니다(?: -는데)?$"),
    Cue(9, r"^i -만(?: -이다 -어)?$|^my 거 -만(?: -이다 -어)?$"),
    Cue(
        8,
        r"^(?:이거 )?(?:싫다|틀리다 -었|안 되다|되다 -었|안 맞다"
        r"|(?:맞다|괜찮다|동의 하다|그렇게 생각 하다) -지 않다)$",
        r"^(?:저장 )?하다 -지 말다(?: -시)?$|^(?:절대|전혀) (?:no|아니다|안 되다)$",
        when="!runs_on",
    ),
    _ASKED,
    strange=4,
)
IN = Cues(
    Cue(
        12,
        rf"{_START}참석(?: 하다)?(?: <will>| 가능(?: 하다)?| 확정| (?:희망|신청)(?: 하다)?| -ㄹ 수 있다"
        r"| (?:하다 )?<please>)?<end>",
        rf"{_START}(?:가다|같이 하다) (?:<will>|-ㄹ 수 있다(?: -게 되다 -었)?)<end>",
        rf"{_START}참석 하다 (?:-는 거 하다 <will>|-ㄹ 수 있다 -게 되다 -었)<end>",
        rf"{_START}참석 (?:변경|바꾸다)(?: 하다)?(?: <will>| <please>)?$|^(?:명단 )?(?:끼다|넣다) <please>$",
        r"^(?:i be )?in (?:가다|하다) <will>$|^끼다 <will>$",
        r"^(?:아임 ?인|in)$|^(?:당연|꼭) 가다(?: -야)? (?:-어|-지)$|^(?:당연|꼭) 참석 하다 (?:-야 -어|-지)$",
        when="planning",
    ),
    Cue(12, r"^(?:참석(?: 하다)?(?: <will>)?|in)$", when="!planning"),
    Cue(10, r"^(?:돌아오다 -었|직접 하다 <will>)$|^(?:이제 |다시 )+(?:i -이 )?하다 <will>$", when="away"),
    Cue(
        10,
        r"^i -도(?: -이다 -어)?$|^(?:i|we) (?:-도 |-은 )?(?:가다 (?:-어|-는데|-고)|하다 -ㄹ게)$",
        when="rsvp",
    ),
    Cue(
        8,
        rf"{_ATTEND} -ㄹ 수 있다 <seems>|참석(?: 하다)? (?:<will>|<seems>|-고 싶다|가능|-야|-지$)"
        r"|참석 하다<end>",
        rf"{_START}가다 (?:<seems>|-야)$|가다 <will><end>|(?:끼다|넣다) <please>",
        r"^(?:그날|파티|요일|\d+ 일) 보다(?: <will>| -자)?$|^기대(?: 되다| 하다 <will>)$",
        r"^(?:그날 |시간 )*(?:가능(?: 하다)?|하다 -ㄹ게|시간 (?:되다|괜찮다))$"
        r"|^(?:빠지다|안 가다) -ㄹ 수 없다(?: -지)?$|^(?:못|안) 가다 -ㄹ 이유 없다(?: -지)?$",
        r"^신청(?: 하다)?(?: <will>)?$|^포함 (?:하다|시키다) <please>$|^당연 하다 -지$"
        r"|^같이 하다(?: -고 싶다| -자)?$",
        when="rsvp|declined",
    ),
    Cue(8, rf"{_START}(?:{_ATTEND}|오다){_SO_THEY_SAY}", when="rsvp|declined named"),
    Cue(9, r"참석 하다 <will>$", when="rsvp|declined"),
    Cue(8, rf"{_START}가다(?: -지| -고 싶다| -자| -는데)?$", when="rsvp !runs_on"),
    Cue(-3, "maybe"),
    Cue(
        -8,
        r"(?:집|여행|출장|택배사|가게|지금|나중|다음|내년|내일|일찍|-러|gift|가지다 -고|사다) (?:\S+ )?가다"
        r"|참석 하다 -었|-ㄹ 수 -도|보다 -서 가다",
    ),
    _OF_ANOTHER,
    _ASKED,
    doubts=_NEGATIONS | _HEDGES,
    strange=4,
)
OUT = Cues(
    Cue(-12, r"현장|직접", when="mixed"),
    Cue(
        12,
        rf"{_START}{_CANNOT}{_AFTER_ALL}<end>(?<!못 하다)(?<!안 하다)(?<!안 가다)(?<!하다 -ㄹ게)",
        rf"{_START}(?:참석 (?:못|안) 하다|불참 하다|{_ATTEND} -지 못 하다){_AFTER_ALL}<end>",
        rf"{_START}(?:참석 취소|불참 (?:변경|바꾸다))(?: 하다)?(?: <will>| <please>)?$"
        r"|^불참 (?:하다 )?<please>$",
        rf"{_START}빠지다 (?:<will>|-야(?: (?:하다|되다)(?: <seems>)?)?)$|^out$",
        when="planning",
    ),
    Cue(12, r"^(?:불참(?: 하다)?(?: <will>)?|out)$", when="!planning"),
    Cue(
        11,
        r"^이번 (?:파티 )?(?:(?:패스|거절|쉬다)(?: 하다)?(?: <will>)?"
        r"|(?:어렵다|안 되다|무리)(?: <will>| <seems>)?)<end>",
        r"^(?:이번 )?(?:안|못) 하다 <will>$(?<!못 하다 -ㄹ게)",
        when="rsvp",
    ),
    Cue(
        8,
        rf"(?:참석|파티) <any>{_CANNOT}|참석 (?:어렵다|불가|못|안|취소)|불참"
        rf"|{_START}{_CANNOT}{_AFTER_ALL}<end>"
        r"(?<!못 하다)(?<!안 하다)(?<!못 하다 -ㄹ게)(?<!안 하다 -ㄹ게)",
        r"(?:못|안) 가다 (?:<will>|<seems>|-게 되다)|(?:일정|출장|여행|근무|야근|그날|이번) <any>못 가다",
        r"^(?:이번 |명단 -에서 )?빼다 <please>$|빠지다 <will>$",
        when="planning",
    ),
    Cue(
        7,
        r"^(?:그날 |시간 |요일 )*(?:어렵다|안 되다) (?:<will>|<seems>)$"
        r"|^(?:패스|거절)(?: 하다)?(?: <will>)?$|^관심 없다$",
        r"^(?:그날|요일|이번) <any>(?:안 되다|어렵다|바쁘다|일정|출장|여행|근무|야근|일 하다)|^시간 안 되다$",
        r"^(?:다른 )?일정 (?:있다|겹치다|생기다 -었)<end>"
        r"|^(?:다음|내년) (?:기회|(?:가다|참석 하다|같이 하다) <will>)$",
        when="rsvp",
    ),
    Cue(8, r"^(?:게임 -에서 )?(?:빠지다|나가다) <will>$", when="playing"),
    Cue(
        8,
        rf"{_START}(?:{_CANNOT}|(?:못|안) 오다|빠지다){_SO_THEY_SAY}|^(?:못|안) 오다(?: <will>| <seems>)?$",
        when="planning named",
    ),
    Cue(7, r"^안 하다$", when="rsvp alone"),
    Cue(7, rf"{_START}{_ATTEND} -고(?: -은)? 싶다 -는데$", when="rsvp"),
    Cue(
        -9,
        r"-ㄹ 수 -도|-ㄹ -는지|-었 -어$(?<!되다 -었 -어)|일찍|늦다|-까지|아직|-지 않다 -고"
        r"|(?:불참|거) (?:-은 |-이 )?아니다",
    ),
    Cue(-3, "maybe"),
    _OF_ANOTHER,
    _ASKED,
    doubts=_HEDGES,
    strange=2,
)
MAYBE = Cues(
    Cue(13, r"^(?:maybe|(?:아직 )?미정)$", when="planning rsvp"),
    Cue(13, r"^(?:참석 (?:여부 )?(?:아직 )?미정|미정 (?:하다|바꾸다|변경 하다) .*)$", when="planning"),
    Cue(
        9,
        rf"{_START}(?:아직 )?(?:못 )?{_ATTEND} (?:-ㄹ 수 있다 )?-ㄹ -는지 "
        r"<any>(?:모르다|확실|고민|미정|보다)",
        rf"{_START}(?:참석 )?(?:못 )?(?:가다|참석 하다|못 하다) -ㄹ 수 -도 있다",
        r"참석 (?:여부 |가능 하다 -ㄹ -는지 )?<any>(?:모르다|고민|확실 (?:하다 -지 않다|안))",
        when="planning",
    ),
    Cue(
        9,
        r"^(?:아직 |잘 |확실 |글쎄 )+모르다(?: -ㄹ게)?<end>|^모르다 -ㄹ게$|^글쎄$"
        r"|^(?:아직 )?(?:고민|생각) 중$"
        r"|^반반$",
        r"^(?:아직 )?(?:일정 )?(?:확실|확정)(?: 하다 -지 않다| 하다 -지 -은 않다| 치 않다| 아니다| 안)"
        r"|확실치 않다|불확실",
        r"^(?:회사 )?(?:일정|상황|시간) (?:확인(?: 하다)?(?: 보다)?|보다)(?: -고| -서| -야(?: 알다)?| <will>)"
        r"|^(?:생각|고민) 하다 보다 <will>$",
        r"^(?:그날 )?(?:가다 )?보다 (?:-야 알다|-서$)|^(?:시간 )?되다 -면 (?:가다|참석)"
        rf"|^(?:{_ATTEND} -ㄹ 수 있다|가능 하다) -면 (?:가다|참석)"
        r"|^가족 -한테 묻다 (?:보다 )?(?:-고|-야|<will>)"
        r"|^아직 (?:결정 못|못 고르다|일정)",
        when="rsvp",
    ),
    Cue(-5, r"\S+", when="asked"),
    Cue(-9, "gift|address"),
    _OF_ANOTHER,
    strange=3,
)
_HERE = "현장|직접"
_AFAR = "온라인|줌|zoom|집 -에서"
_TAKES_PART = r"(?: -에서)?(?: (?:참석|접속|가다|같이|들어가다)(?: 하다)?| 하다)(?: <will>)?<end>"
_NOT_PLAIN = (Cue(-9, r"\S+", when="asked"), _OF_ANOTHER)
IN_ROOM = Cues(
    Cue(13, rf"{_START}(?:현장(?: 참석)?$|현장{_TAKES_PART}|직접 {_ATTEND}(?: <will>)?<end>)", when="mixed"),
    *_NOT_PLAIN,
    doubts=_NEGATIONS | _HEDGES,
)
FAR_AWAY = Cues(
    Cue(13, rf"{_START}(?:온라인$|(?:{_AFAR}){_TAKES_PART})", when="mixed"),
    Cue(9, rf"(?:{_HERE})(?: -에서)? {_CANNOT}", when="mixed"),
    *_NOT_PLAIN,
    doubts=_NEGATIONS | _HEDGES,
)
REGRET = Cue(1, r"아쉽게|아쉽다|^but|^sorry")
WISHFUL = Cue(1, r"싶다|즐겁다|좋다")
SECOND_THOUGHTS = Cue(
    1,
    r"농담|maybe$|-ㄹ 수 -도|확실 <any>(?:않다|아니다)|^(?:no|아니다)$",
    # Before these, 네 only acknowledges.
    r"^(?!.*(?:gift|address))(?:.* )?(?:모르다|나중|확인|생각|고민|잠깐|묻다|알리다|답장)",
)
TAKES_BACK = Cue(1, r"^(?:but|잠깐|no|아니다)|말고|대신|농담|잘못")
RETRACTS = Cue(1, r"농담|^(?:no )?잠깐$|^(?:아 )?no 사실|생각 하다 보다 -서")
JOKE = Cue(
    1, r"^(?:(?:lol|아|이거|-은) )*농담(?: -이다(?: -었)? (?:-어|-고))?(?: lol| 아)*(?! -| 아니다| 말고)"
)
