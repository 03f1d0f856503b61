"""Questions in Korean whose answers we hold. One that asks "what" or "when" needs no question mark."""

from partyhost.conversation.reading.talk.cues import Cue, Cues

_TELL = (
    r"(?:(?:알리다|보내다|보여주다|말 하다|설명 하다|확인 하다|공유 하다)(?: <please>|$)|<please>|궁금|잊다"
    r"|잃다|please(?: -이다 -어)?$)"
)
_WHAT = rf"(?:뭐|어떻게 되다|{_TELL})"
_PARTY = r"(?:(?:파티|게임|이거|이번|오늘|gift 교환|크리스마스|줌|zoom) )*"
_SO = (
    r"(?: (?:하다|되다|있다|시작|-었|-ㄴ|-는|-ㄹ|-ㄹ게|거|-대|-까|-는지|-지|-부터|-에서|-면|-시|맞다"
    r"|-기로|-라고|-는데|알리다 <please>))*$"
)


def _cues(*cues: Cue) -> Cues:
    """One word says as much as several English ones, so an unknown one costs more."""
    return Cues(*cues, strange=2)


# About the party.
ABOUT = _cues(
    Cue(
        12,
        rf"^(?:but |실례\S* (?:-\S+ )*|이거 |이 번호 |너 )*누구(?: 번호| 문자)?{_SO}",
        r"(?:주최자|보내다 (?:-시 )?-ㄴ (?:사람|분)) 누구|누구 (?:보내다 (?:-시 )?-ㄴ|초대 하다|주최자)"
        r"|^누구 보내다 (?:-시 )?-었",
        rf"^(?:이거|이 문자) (?:다 )?뭐{_SO}|무슨 (?:파티|문자)"
        r"|(?:my|이) (?:번호|전화번호) <any>(?:어떻게|어디)",
        r"어디 -에서 보내다|^무슨 일(?: -시)?(?: -까)?$|^알다 -시$|왜 <any>문자|HOST 누구|무슨 HOST",
    ),
    Cue(
        11,
        rf"^(?:이거 |너 |혹시 )?HOST(?: -\S+)*$|스팸|사기|피싱|보이스피싱|봇|로봇|자동 문자|^사람{_SO}"
        r"|번호 바뀌다",
        when="asked",
    ),
    # The host's name may be spelt in Hangul.
    Cue(8, r"^[가-힣]{2,3} (?:맞다|-시)(?: -시)?(?: -까)?$", when="asked rsvp"),
)
WHEN = _cues(
    Cue(
        12,
        rf"^{_PARTY}(?:시작 |날짜 |시간 )*(?:언제|몇 시|며칠|몇 월 며칠|무슨 요일|몇 일)"
        rf"(?: 몇 시| 어디| -고| 모이다| 만나다)*{_SO}",
        rf"^{_PARTY}(?:시작 )?(?:날짜|시간|일정)(?: -랑 (?:날짜|시간|장소))? {_WHAT}",
        r"몇 시 -까지 (?:가다|들어가다|접속)|몇 시 (?:들어가다|접속|가다)",
        when="!finished|drawn",
    ),
    Cue(
        10,
        rf"^{_PARTY}(?:날짜|시간|(?:아침 |밤 |요일 |\d+ (?:시|일|월) ?)+|요일|오늘|내일){_SO}|시간대"
        r"|(?:한국|미국|동부|중부|서부) 시간",
        when="asked planning",
    ),
    Cue(8, r"언제|몇 시|날짜", when="planning asked"),
    Cue(-8, r"언제 -까지|마감|끝나다|차례|gift(?! 교환)|parcel"),
)
HOW_LONG = _cues(
    Cue(
        12,
        rf"^{_PARTY}(?:시간 )?(?:얼마|몇 (?:시간|분)) (?:오래 |동안 )?(?:걸리다|하다 -(?:까|는))",
        when="planning",
    ),
    Cue(12, rf"^{_PARTY}(?:얼마|몇 시간) (?:오래 )?(?:걸리다|하다)$", when="planning"),
)
CLOCK = _cues(
    Cue(
        14, r"시간 예산|예산 시간|차례 (?:당|-마다) <any>(?:시간|몇|얼마)|타이머 있다", when="asked !finished"
    ),
    Cue(
        14,
        r"시간 (?:얼마|몇 \S+) (?:남다|있다|주다)|몇 (?:분|초) (?:남다|안|있다)"
        r"|언제 -까지 (?:답장|고르다|선택|하다)",
        r"답장 (?:안|못) 하다 -면|시간 (?:지나\S*|넘다 -면)",
        when="playing",
    ),
)
WHERE = _cues(
    Cue(13, r"(?:줌|zoom|접속) (?:address|링크|link|아이디|번호|정보)", when="asked"),
    Cue(
        12,
        rf"^{_PARTY}(?:장소 |위치 )?어디(?: -에서)?"
        rf"(?: 가다| 모\S+| 만나\S*| 열\S+| 접속| 들어가다| -야)*{_SO}",
        rf"(?:(?:줌|zoom|접속|파티) )*(?:링크|link|장소|위치|줌 address) (?:없다|어디|있다|{_WHAT})"
        r"|^(?:줌 |zoom )?(?:링크|장소)$",
        r"(?:어떻게|어디(?: -\S+)?) (?:들어가다|접속|입장)|(?:접속|입장|참석) (?:어떻게|규칙)",
        r"파티 (?:장소|address)",
        when="!finished|drawn",
    ),
    Cue(11, r"어디 -에서|링크|장소|온라인|줌|zoom|현장|누구 집", when="asked !finished|drawn"),
    Cue(-8, r"gift(?! 교환)|문자|사다|주문|parcel"),
)
PAGE = _cues(Cue(14, rf"^(?:my )?페이지$|my (?:페이지|링크)(?: 링크| address)? (?:어디|{_WHAT})"))
LIMIT = _cues(
    Cue(
        12,
        r"얼마 -짜리|얼마 (?:-까지|이하|이내|이상|선|쓰다|사다|준비|예산)|몇 (?:불|달러)"
        r"|^(?:gift )?(?:가격 )?예산$|(?:인당|따로) (?:gift |가격 )*얼마",
        rf"^(?:gift |가격 |예산 )*얼마{_SO}|(?:가격 )*(?:예산|가격) (?:얼마|있다|어느|무슨|{_WHAT})",
    ),
    Cue(11, rf"예산|^(?:gift )?(?:MONEY|가격)(?: 이하| -까지| 이내)?{_SO}", when="asked"),
    Cue(8, "얼마", when="asked planning"),
    Cue(-3, r"넘다|배송비|포함|세금"),
    Cue(-9, r"시간|걸리다|차례|뺏다|횟수|(?:적다|입력|말 하다|하다 -대) <any>-었"),
)
COMING = _cues(
    Cue(
        12,
        r"^(?:파티 |이번 |다른 사람 )*(?:누구 )+(?:더 )?(?:오다|참석|가다|같이|초대|있다)|몇 명|누구 누구",
        rf"(?:사람|초대|참석) (?:명단|목록)|^명단 {_WHAT}|사람 (?:누구|몇|{_WHAT})"
        r"|(?:오다|참석 하다) -는 사람",
    ),
    Cue(11, r"(?:NAME|HOST|다) (?:오다|참석|가다)", when="asked planning"),
    Cue(18, r"누구 -랑 (?:같이 )?(?:하다|게임)|몇 명 <any>하다", when="playing"),
)
_SAID = r"(?:적다|적었\S+|입력|등록|저장|말|쓰다|접수|하다 -대|가져가다 -대)"
ENTERED = _cues(
    Cue(
        13,
        rf"my address (?:{_WHAT}|어디|맞다)|my 정보 (?:확인|{_WHAT})"
        rf"|address <any>(?:되다 있다|(?<!잘못 ){_SAID}.* -[었까])",
        when="asked|alone",
    ),
    Cue(
        13,
        rf"(?:뭐|무슨 gift|얼마)(?: -라고)? <any>{_SAID}(?: 하다| 되다| 놓다)? (?:-었|있다)"
        rf"|my gift (?:{_WHAT}|확인)"
        r"|gift 뭐 (?:하다 |되다 )?(?:-었|있다)",
        rf"{_SAID}(?: 하다| 되다)? -ㄴ (?:gift|address|내용|정보)(?: {_WHAT})?|뭐 -라고 하다 -었",
        when="planning",
    ),
    Cue(
        12,
        r"(?:gift|address|참석|답장|신청) <any>(?:(?:등록|저장|접수|입력) )?"
        r"(?:되다|받다 -시|들어가다|하다|보내다) (?:-었|있다)",
        when="asked planning",
    ),
)

# About the game.
TURN = _cues(
    Cue(
        13,
        r"(?:누구|my|NAME|HOST|다음|무슨|하다 -ㄹ) 차례|오래 걸리다"
        r"|차례 (?:언제|누구|몇|얼마|멀\S+|아직|어떻게)|몇 번째"
        r"|다음 누구|누구 (?:기다리다|하다|고르다|다음)",
        r"^(?:아직 )?(?:멀다 -었|아직)$|^언제 하다|몇 명 남다"
        r"|^(?:게임 )?(?:시작 하다 -었|끊기다 -었|아직 하다|진행 중)|^차례|^몇 번$",
        when="asked playing",
    ),
    Cue(13, rf"차례 {_TELL}", when="playing"),
    Cue(12, r"차례 (?:언제|어떻게)|누구 (?:일찍|-부터)", when="planning"),
)
GIFT_NUMBER = _cues(
    Cue(
        16,
        rf"gift (?:번호 (?:몇|{_WHAT})|몇 번(?! 뺏다))|(?:몇 번|무슨 번호) (?:적다|쓰다)",
        when="!finished",
    )
)
LOOK = _cues(
    Cue(
        12,
        r"(?:\S+ )?<goods> (?:-\S+ )?누구",
        r"누구 <any>(?:가지다|가져가다|뺏다|열다|받다)|누구 -한테 (?:있다|가다)"
        r"|(?:NAME|HOST|다|사람) <any>(?:뭐|무슨 gift)",
        r"(?:뭐|무슨 gift|gift 뭐) <any>(?:남다|나오다|열\S+|있다)|gift <any>몇 개|^뭐 가지다",
        rf"(?:상황|현황|결과) (?:어때|{_WHAT})|(?:남다|나오다|열\S+) -ㄴ gift",
        when="!planning !drawn",
    ),
    Cue(12, r"^(?:지금 )?my (?:gift|거) 뭐|어떻게 되다 (?:-고|가다)", when="playing"),
    Cue(-4, r"my (?:gift|거)|THING", when="to_send"),
)
CARDS = _cues(Cue(16, rf"^(?:my )(?:카드|패)(?: {_WHAT}.*)?$|무슨 카드 (?:있다|가지다)", when="playing"))
STANDINGS = _cues(
    Cue(
        14,
        rf"누구 (?:이기다|1 등|일 등|우승)|1 등 누구|^(?:점수|순위)$|(?:점수|순위) (?:몇|{_WHAT})"
        r"|몇 (?:등|점)",
        when="!planning",
    )
)
RULES = _cues(
    Cue(
        12,
        rf"규칙 (?:모르다|설명|{_WHAT})|^{_PARTY}어떻게 (?:진행|하다 -는|플레이)|(?:게임|교환) 어떻게"
        r"|무슨 (?:게임|규칙)|^설명 <please>",
        r"몇 번 <any>뺏다|화이트 엘리펀트|처음 하다 보다",
    ),
    Cue(9, r"뺏다 <may>", when="asked !turn"),
    Cue(11, r"(?:뺏다|열다) -면 어떻게"),
)
NOW = _cues(
    Cue(
        13,
        r"^(?:지금 |다음 |여기 |더 )*(?:뭐|어떻게)(?: 더)? (?:하다|답장 하다|보내다 -면|입력 하다) "
        r"?(?:-면|-야|-까|-ㄹ -까|$).*",
        r"^뭐 -라고 (?:답장|보내다|하다 -(?:면|야))|무슨 (?:말|뜻|소리)|^(?:뭐|뭐 -까|뭐 -라고)$"
        r"|더 (?:필요|하다 -ㄹ)",
    ),
    Cue(
        12, r"^(?:다 )?(?:되다|끝나다) (?:-었|-ㄴ)|^끝$|^(?:yes|안녕)$|하다 -ㄹ (?:거|일) 있다", when="asked"
    ),
    Cue(
        14,
        r"어떻게 (?:하다|고르다|뺏다|열다)|^(?:지금 )?my 차례|선택지|(?:목록|보기) <any>(?:보내다|보여주다)"
        r"|뭐 (?:고르다|선택)",
        when="turn",
    ),
    Cue(12, r"^어떻게 사용 하다"),
    Cue(8, r"이해 (?:안|못)|헷갈리다"),
)

# About parcels.
SENDING = _cues(
    Cue(
        13,
        r"(?:어디|누구 -한테|언제 -까지|언제|어떻게|뭐|무슨 address) "
        r"<any>(?:보내다|발송)(?! (?:-시 )?-었| -ㄴ| 주다 -시| 되다)",
        rf"(?<!my )address (?:어디|{_WHAT})|^(?:NAME |보내다 -ㄹ |받다 -는 (?:사람|분) )address"
        r"|받다 -는 (?:사람|분)|마감",
        r"my (?:gift|거) 누구 (?:받다|가져가다|가지다|-한테)|누구 my (?:gift|거)",
        when="to_send|has_sent",
    ),
    Cue(11, r"(?<!my )address|우편번호|언제 -까지", when="asked to_send"),
    Cue(
        12,
        r"(?:보내다|발송 하다|가져가다) (?:-야|-는 거|-까)"
        r"|(?:어디|누구 -한테|어떻게|언제) (?:보내다|전달|발송)|address 왜|왜 address",
        when="asked !finished",
    ),
)
PARCEL = _cues(
    Cue(
        14,
        r"(?:gift|parcel|거|THING) (?:지금 )?어디(?! 보내다)|언제 (?:오다|도착|받다)"
        r"|어디 (?:오다|-까지 오다)",
        rf"tracking (?:번호 )?(?:있다|어디|{_WHAT})|발송 (?:조회|상황|상태|현황|어떻게 되다)|뭐 받다"
        r"|받다 -ㄹ gift"
        r"|누구 (?:i -한테 )?보내다 (?:주다|-었|-는|-ㄴ)",
        when="finished",
    ),
    Cue(
        13,
        r"tracking|조회|gift 아직|소식|택배사|도착|오다|발송 (?:되다|하다 -었|중)|보내다 (?:-시 )?-었",
        when="asked on_its_way",
    ),
    Cue(12, r"(?:gift|거|parcel) <any>(?:발송 되다|보내다 (?:-시 )?-었|오다)", when="asked finished"),
    Cue(-9, r"-야|필요"),
)
