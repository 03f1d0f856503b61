"""How people give a gift, a price and an address in Korean. A gift's name comes before its verb."""

import re

from partyhost.conversation.reading.english import details as english
from partyhost.conversation.reading.english.talk import forms, word_set
from partyhost.conversation.reading.talk.cues import Cue

from .grammar import amounts, places

_AT_A_SHOP = r"-에서(?: (?:사다|주문 하다|구매 하다) -ㄴ|(?! 사다| 주문| 구매))"
_BOUGHT_AT = rf"(?: (?:\S+ ){{1,2}}{_AT_A_SHOP})?"
_GIFT = (
    r"(?:(?:i|we|my|이번|파티|그냥|아|yes|and|but|사실|-은|-이|-도|-의|새"
    r"|(?:준비 하다|사다|고르다|가져가다) -[ㄴㄹ]) )*gift"
)
_BRINGS = r"(?:가져가다|준비 하다|(?:가지다|들다|사다|만들다) (?:-고 |-어 |-서 )?가다|내다)"
_CHANGES = r"(?:바꾸다|변경(?: 하다)?)"

GIFT_LEADS = (
    # What it was before is not its name.
    Cue(5, r"^(?:\S+ ){1,6}(?:말고|대신(?: -에)?|-려다)(?= [^-])"),
    Cue(7, r"^gift(?!.* -)(?=.* MONEY$)"),
    Cue(6, rf"^{_GIFT} {_CHANGES}(?: -ㄹ게| -어| -이다 -어)?$|^{_GIFT} 변경(?= [^-하])"),
    Cue(
        6, rf"^{_GIFT}(?: 이름 -은| -은| -을| -로(?: -은)?){_BOUGHT_AT}", rf"^{_GIFT}(?= [^-]|$){_BOUGHT_AT}"
    ),
    Cue(2, rf"^(?:\S+ ){{1,4}}{_AT_A_SHOP}", r"^i -이 (?:직접 )?\S+ -ㄴ(?= [^-])"),
    Cue(4, r"^(?:my|i(?: -의)?) 거(?: -은)?(?= [^-])"),
)
GIFT_TAILS = (
    Cue(6, rf"(?:<goods>|-을|gift -로) (?:-을 |하나 |MONEY (?:-짜리 )?)?{_BRINGS} (?:<will>|-었|-고$)"),
    Cue(5, rf"-로 {_CHANGES}", r"(?:-이|-은) my gift -이다"),
    Cue(
        4,
        rf"(?:{_BRINGS}|gift 하다)(?: <will>| -었|$)"
        r"|-로 (?:하다|고르다|결정 하다|가다|준비 하다) (?:<will>|-었)|-로 하다 <please>",
        r"(?:사다|구매 하다|주문 하다|고르다)(?: 놓다)? (?:-었|<will>)"
        r"|<goods> (?:-을 )?(?:하다|주다|드리다|보내다|만들다) <will>|<goods> 생각 (?:중|하다 -고)",
    ),
)
GIFT_ENDS = Cue(
    1,
    r"-을|-로|-이다|-짜리|(?:-도|-만)(?= \S+ -| 준비|$)|gift (?:-로|하다|-이다)|(?:-이 |-은 )my gift|가격"
    r"|링크|\S+ -에서",
    r"(?:가져가다|준비|사다|구매|주문|고르다|하다|주다|드리다|보내다|내다|만들다|결정|생각|가지다|들다)"
    r"(?= (?:하다|중|놓다|-어|-었|-고|-서|-ㄹ게|-ㄹ|-기로))|(?:준비|구매|주문) 완료",
    r"(?:하나|정도|그냥|정말|lol|아|please|thanks|준비|구매|maybe|어제|오늘|방금|이미|직접|새로|and)$",
)
BUYING = Cue(1, *english.BUYING.patterns)
BEFORE_A_NAME = word_set(
    "i we -은 -도 -이 -에 -로 -짜리 -의 아 그냥 이번 사실 어제 오늘 방금 이미 이제 정도 no"
)
NO_NAME_STARTS = word_set("아직 나중 준비 안 못")
COMMON_THINGS = word_set("게임")
NO_GIFT = Cue(
    1,
    # A particle that a name would not have, or nothing but such words as "later".
    r"(?:-에|-은|-한테|-랑|-님|-기|-게|-ㄴ|-는|-ㄹ|중|때|거|수|줄|적|가족|없다|있다|-시)$"
    r"|(?:gift|가족|NAME|HOST) -[이은도]",
    r"^(?:가격|예산|address|tracking|-\S+|NAME|HOST|ROAD)|비밀|서프라이즈|추천|고민|미정|모르다|아이디어|뭐"
    r"|ROAD|^깜짝|\S+[히게]$(?<!지게)(?<!집게)",
    r"^(?!<goods> )\S+ -[이은도만에] (?!<goods>$)\S+$",
)
UNDECIDED = Cue(1, r"아직|미정|모르다|나중")
REMARK = Cue(1, r"\S+")
MENTION = Cue(1, r"(?!)")
_OF_A_GIFT = (
    r"gift|MONEY|가져가다|준비|사다|구매|주문|고르다|-로 (?:하다|바꾸다|변경|결정|가다)"
    r"|(?:가지다|들다|만들다) (?:-고|-어) 가다|<goods> (?:-을 |-로 )?생각"
    r"|<goods> (?:-을 )?(?:하다|주다|보내다|만들다) <will>"
)
GAVE_UP = Cue(
    1,
    r"작년|-ㄹ게 하다 -었|-대|-시|-면|싶다|-야|(?:안|못) (?:가져가다|사다|준비|하다)|-지 (?:않다|말다|못)"
    r"|사다 -어 주다|-을 거|사진 보내다|-는 중",
    r"(?:^|gift (?:-은 )?)\S+ -에서 (?:사다|주문|구매)(?!(?: 하다)? -ㄴ)",
    # With no word for a gift, these are remarks: "a rainy day", "it is spring", "a fight with my sister".
    rf"^(?!(?:.* )?(?:{_OF_A_GIFT}|<goods>)(?!\S))"
    r".*(?<!\S)(?:-ㄴ|-는|-랑|-ㄹ|가족|사람|날|규칙|제일|혼자|my|오늘|사실|이제|거|-기|-지|-에서"
    r"|(?!i |we |이번 )\S+ -[에이은도만] [^-]\S*|[^-]\S*다 -\S+)",
    # A sentence about something else, or many words of which none is what a gift is called.
    rf"^(?=.*(?<!\S)-(?:어|을|로|이|은)(?!\S)|[^-]*$(?<!다))(?!(?:.* )?(?:{_OF_A_GIFT})(?!\S))"
    r"(?:.*(?<!-이)다 -(?:어|었|ㄹ게|는데|서|고|지|자|ㄹ|기로)"
    r"|(?!.*<goods>(?!\S))(?:(?:[가-힣]+ (?:-\S+ )*){3}[가-힣]+|.*-[을로](?! gift)))",
)
FOR_GIVING = Cue(1, r"gift|가져가다|준비|사다 -었|(?:가지다|들다) -고 가다")
CORRECTS = Cue(1, r"말고|대신|바꾸다|바뀌다|변경|잘못|실수|오타|틀리다|새|no|아니다|사실|sorry")
REPLACES = Cue(1, r"말고|대신|바꾸다|변경|새 gift")
SECOND_THOUGHTS = Cue(1, r"^(?:아 )?(?:no|잠깐)|농담")
HEDGES = Cue(
    1,
    r"maybe|아니면|생각|고민|<seems>|-ㄹ -까|(?!i |we |gift |이번 |-로 |가격 |MONEY )\S+ (?:-은|-도)|가족"
    r"|NAME|-이(?= 가져가다)",
    r"\S+(?:이나|거나) \S+",
    # With no particle, a word that we do not know may be an adverb.
    r"^(?!.*(?:<goods>|MONEY|-을|-로)(?!\S)).*(?<!\S)[가-힣]+ "
    r"(?:준비|가져가다|사다|고르다|하다|보내다|주다) .*-어",
    r"^(?!.*(?:<goods>|MONEY|-을|-로)(?!\S))gift -은 .*(?:준비|가져가다|사다|고르다|하다|보내다|주다)",
)

PRICE_WORDS = word_set("""
    가격 정도 -은 -이다 -어 -었 -고 -는데 -에 -쯤 -짜리 -로 하다 주다 들다 사다 이거 세금 포함 바꾸다 변경
    -ㄹ게 -시
""")
PRICE_LEAD = Cue(1, r"가격")
NOT_A_PRICE = Cue(1, r"예산|배송비|이하|이상|-까지|넘다|비싸다|-면|없다|있다|벌금|빌리다")
IN_DIGITS = amounts.in_digits

_MY = r"(?:(?:i|we|my|새|집|바뀌다 -ㄴ|-의|받다 -ㄹ) )*"
ADDRESS_LEAD = Cue(
    1,
    rf"{_MY}address(?: -은| -이| -을)?(?: "
    r"(?:변경|바뀌다|바꾸다|보내다|알리다|주다|드리다|하다|-었|-어|-ㄹ게|-이다))*",
    r"(?:we|my) 집(?: -은)?|이사 (?:하다|가다|오다) -었 (?:-어|-는데|-서)|여기 -로 보내다 -어 <please> -어",
)
ADDRESS_KEYWORD = Cue(1, rf"^{_MY}address(?: -은| -이)?")
OWN_ADDRESS = Cue(1, rf"^{_MY}address|이사|(?:we|my) 집")
NOT_HOME = Cue(1, r"NAME|HOST|파티|장소|택배사|가게|예전|작년|식당|회사|가족")
# Where they sent a parcel is not where they live.
STREET = Cue(
    1,
    rf"(?:ROAD|{'|'.join(english.STREET.patterns)})"
    r"(?!.* (?:(?<!address )(?:보내다|발송 하다) -었|말고|-까|-에서 (?!살다)"
    r"|보내다 (?:-지 말다|-면 안)|아니다|안 (?:살다|사다)))",
)
MOVED_FROM = Cue(1, r"(?:ROAD|\d\S* (?:[a-z]+ ){1,4}?[a-z]+) -에서(?= ROAD| \d\S* [a-z])")
EASTERN_STREET = re.compile(r"[都道府県市区].{0,20}\d+(?:丁目|番|号|-\d)")
BUILDING = Cue(1, *english.BUILDING.patterns)
COUNTRY = Cue(1, "^(?:미국|한국|대한민국|캐나다)$", *english.COUNTRY.patterns)
UNIT = re.compile(
    english.UNIT.pattern.replace(r"\b", r"(?a:\b)") + rf"|(?<![\d-])(?:{places.UNIT})(?![선점])(?<!층)", re.I
)
MAY_BE_AN_ADDRESS = re.compile(
    r"(?s)^(?=.*\d).*(?:[a-zA-Z]|[가-힣][시군구읍면동리로길](?![가-힣])|\d[동호층])|^\d{5}$"
)
AFTER_A_PLACE = word_set("-에")
ZIP = Cue(1, "우편번호|zip")
FORMER = Cue(1, r"예전|작년|옛날|말고|이전")
ANOTHERS = Cue(1, r"가족|그분")
ABOUT_A_PARCEL = Cue(1, r"parcel|NAME|경비실|옆집|발송|보내다 -었|놓다")

COLOUR_WORDS = forms("""
    red: 빨강 빨간색 빨간 빨강색 레드 빨강이요 빨간색이요 빨강이에요 빨간색이에요 빨간색입니다 빨강이랑
    red: 빨간색이랑 빨강과 빨강하고
    black: 검정 검은색 검정색 까만색 블랙 검은 까만 검정이요 검은색이요 검정색이요 검정이에요 검은색이에요
    black: 검정색이에요 검은색입니다 검정이랑 검은색이랑 검정과 검정하고 블랙이요 | both: 둘다 둘 둘다요 모두
    neither: 없음 없어요 둘다아님 | not: 아님 아니에요 아니요 아니야 아닙니다 안 말고
    red: 빨간옷 빨간색옷 | black: 검은옷 검정옷 검은색옷 검정색옷 까만옷
    blue: 파랑 파란색 초록 초록색 흰색 하얀색 하양 회색 노랑 노란색 갈색 분홍 분홍색 보라색 남색
""")
