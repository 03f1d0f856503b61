"""Parcels that have gone, come, broken or gone missing, in Korean."""

from partyhost.conversation.reading.english.talk import word_set
from partyhost.conversation.reading.talk.cues import Cue, Cues

_NOT_SO = dict.fromkeys(
    word_set("안 못 않다 아직 내일 나중 -면 -대 -시 -야 -는지 maybe 작년 줄 -ㄹ게 -ㄹ"), 12
)
_ASKED = Cue(-12, r"\S+", when="asked")
_SOMETHING_ELSE = r"(?:문자|address(?! -로)|답장|링크|돈|사진|연락|전화|알림|초대|번호)"
_WHEN = "오늘|어제|방금|아침|요일|지금|밤|잘|다"
_HOW = (
    rf"(?:(?:{_WHEN}|my|gift|parcel|THING|이거|상자|택배사|ups|usps|fedex|dhl|-에서|가다 -서|NAME -한테"
    r"|알리다 주다 -시 -ㄴ|address) )*"
)
_WENT = r"(?:보내다(?: 주다| 드리다| 놓다)? -었|(?:발송|접수) (?:하다 -었|완료(?: 하다 -었)?))"
_CAME = r"(?:받다(?: 보다)? -었|(?:도착|수령)(?: 하다 -었| 완료))"
_IT = r"(?:gift|parcel|THING|상자)"

SENT = Cues(
    Cue(
        12,
        rf"^{_HOW}{_WENT}(?: CODE| LINK| tracking.*)?<end>",
        rf"^{_HOW}(?:sent|ship|mail) 하다 -었<end>",
        when="to_send|has_sent",
    ),
    Cue(12, r"^sent", when="finished"),
    Cue(
        8,
        rf"(?:(?:\S+ )?<goods> )?{_WENT}|보내다 -고 오다 -었|^(?:{_IT} )?발송$|^{_HOW}보내다$",
        r"(?:택배사|ups|usps|fedex|parcel) <any>(?:맡기다|다녀오다|넣다|가다 -었 오다)(?: -고 오다)? -었",
        r"NAME (?:-한테 )?<any>(?:주다|전하다|전달 하다) -었"
        r"|^(?:gift |parcel )?(?:발송|가다 -는|가다 -고) (?:중|있다)$",
        when="to_send",
    ),
    Cue(
        -12,
        rf"{_SOMETHING_ELSE} (?:-을 |-은 |-도 |-만 )?보내다(?<!address 보내다)|address 보내다 -었 -어"
        r"|i -한테|잘못|시간|반송|(?:요일|밤|오늘|하루) 잘",
    ),
    Cue(-12, r"(?:NAME|HOST|그분|너|주최자)(?: -님)? (?:-이|-은|-도)"),
    _ASKED,
    doubts=_NOT_SO,
    strange=2,
)
GOT = Cues(
    Cue(
        12,
        rf"^(?:NAME (?:보내다 (?:주다 )?(?:-시 )?-ㄴ )?)?{_HOW}{_CAME}<end>",
        rf"^{_HOW}{_IT} (?:(?:{_WHEN}) )*(?:오다 -었|도착|오다 있다)<end>",
        when="on_its_way",
    ),
    Cue(12, r"^got$", when="finished"),
    Cue(
        8,
        rf"{_CAME}|^{_HOW}(?:도착|받다)<end>|(?:열다|뜯다) (?:보다 )?-었",
        rf"(?:문|집) 앞 <any>(?:있다|오다)|(?:{_IT}|<goods>) <any>(?:마음 들다|예쁘다|thanks)"
        r"|^마음 (?:쏙 )?들다$"
        r"|잘 쓰다 <will>|잘 받다 -었 -대 <any>(?:전하다|전달|알리다).*|gift 받다 -ㄴ 거 같다",
        when="on_its_way",
    ),
    Cue(8, rf"^{_HOW}오다 -었<end>", when="on_its_way !runs_on"),
    Cue(8, rf"^{_HOW}{_CAME}<end>|{_IT} <any>(?:{_CAME}|오다 -었)", when="to_get"),
    Cue(-12, rf"(?:{_SOMETHING_ELSE}|tracking) (?:잘 )?(?:받다|오다|도착)|반송|돌아오다|^집 도착"),
    Cue(-12, r"<who>(?: -님)? (?:-이|-은|-도)(?! 보내다)"),
    _ASKED,
    doubts=_NOT_SO,
    strange=4,
)
DAMAGED = Cue(
    1,
    r"깨지다|파손|고장|불량|하자|젖\S+|(?:작동|동작) (?:안|하다 -지)|빈 상자|비어 있다|금 가다"
    r"|다른 (?:사람 (?:거|gift)|gift|parcel)",
    r"(?:잘못|엉뚱\S* \S+) 오다|빠지다 있다|사이즈 안 맞다",
    when="finished",
)
MISSING = Cue(
    1,
    r"분실|도난|도둑\S*|반송|없어지다|잃다|뺏다 가다|못 찾다"
    r"|(?:완료|(?:도착|발송) (?:하다|되다) -었) <any>(?:-대|-라고|뜨다|나오다)"
    r"|잘못 (?:가다|발송)",
    r"(?:아무것|parcel|gift|앞) 없다|아직 -도 (?:안|못)|주 (?:째|넘다)|주째|안 움직\S+|그대로",
    r"^(?:gift|parcel) (?:안 오다|못 받다|도착 안|(?:오다|도착 하다) -지 않다)",
    when="finished",
)
UNHARMED = Cue(1, r"안 깨지다|깨지다 -지 않다|(?:파손|문제|이상) 없\S+|깨지다 -ㄴ \S+ 없\S+|깨지다 -ㄹ -까")
TRACKING = Cue(1, r"tracking|택배사|ups|usps|fedex|dhl|ems|조회|(?<!주문 )(?<!my )번호")
NOT_TRACKING = Cue(1, r"전화|전화번호|my 번호|주문 번호|계좌\S*|내일|<will>|안|아직|라벨")
THANKS = Cue(
    1,
    r"thanks|마음 (?:쏙 )?들다|예쁘다|^(?:gift |이거 |THING )?(?:좋다|대박)"
    r"|잘 (?:쓰다|사용|먹\S+|입\S+|마\S+)"
    r"|감동|사랑 하다|따뜻\S*|필요 하다 -었|가지다 -고 싶다 -었",
)
RELAY = Cue(1, r"(?!)")
SECOND_THOUGHTS = Cue(1, r"^but|농담|아니다")
UNKIND = Cue(1, r"^but|안|않다|-면|별로|싫다|솔직히|실망\S*|이상 하다")
NOT_GOT = Cue(1, r"^got (?:tracking|문자|address|안|못|아직)")
PRIVATE = Cue(1, r"가격|이사|address|ROAD|\d{3}\S*")

_OTHER = r"(?:THING|NAME (?:거|gift)|my 거|다른 (?:거|gift))"
SEPARATE = Cue(1, r"^따로(?: 보내다 <will>)?$", when="won")
GOES_ALONE = Cue(1, r"따로(?: 포장 하다 -서)? (?:보내다|발송)|같이 (?:안|못) 보내다", when="shares")
LEFT_OUT = Cue(1, rf"{_OTHER} <any>(?:안 들다 있다|빠지다 -었|빠지다 있다|(?:안|못) 넣다)", when="won")
NOT_WITH_IT = Cue(1, rf"{_OTHER} 없다", when="shares")
CAME_ALONE = Cue(1, r"-만 (?:오다|받다|들다 -어 있다)|따로 오다 -었", when="shares")
TOGETHER = Cue(1, r"^같이$|(?:같이|상자) (?:넣다 -서 )?보내다 <will>", when="won")
NOT_SENT = Cue(
    1,
    rf"^(?:아직 |{_IT} )*(?:(?:안|못) 보내다 -었|보내다 -지 (?:않다|못 하다) -었|발송 (?:안|못) 하다 -었)",
    when="has_sent !asked",
)
NOT_COME = Cue(
    1,
    rf"^(?:아직 |my |{_IT} )*(?:(?:안|못) (?:오다|받다|도착 하다)|도착 안 하다"
    r"|(?:오다|받다|도착 하다) -지 (?:않다|못))",
    when="has_got !asked",
)
OF_ANOTHER = Cue(1, r"<who>(?: -님)? (?:-이|-은|-도)")
NOT_LEFT_OUT = Cue(1, r"빠지다 -ㄴ|아직")
NAMES_NO_GIFT = word_set("선물 택배 상자 세트 보냈어요 받았어요 감사합니다 은 는 이 가 을 를 도 만 의 로 랑")
