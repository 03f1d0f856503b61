"""The cues of a Secret Santa in Korean: whole clauses, without their spaces."""

from partyhost.conversation.reading.korean.hosting import asking
from partyhost.conversation.reading.talk.cues import Cues
from partyhost.conversation.reading.talk.typed_cues import Unspaced

_do, _DO = asking.do, asking.DO
_BEFORE = (
    r"(?:아|네|넵|응|근데|그런데|그럼|혹시|저기요?|그래서|이번에?|올해|저는?|나는?"
    r"|전|난|제가|내가|이미|벌써|방금|오늘|어제|드디어)*"
)
_MY = r"(?:제|내|저의|나의)"
_NAME = r"(?:NAME|HOST)(?:님|씨|이)?"
_FRIEND = r"마니[또토]"
_PERSON = rf"(?:{_MY}?(?:상대(?:방|분)?|{_FRIEND})|(?:뽑은|선물할|선물줄|받는|받을)(?:사람|분)|myperson)"
_THEY = rf"(?:{_PERSON}|{_NAME}|그분|그사람)"
_SANTA = rf"{_MY}?(?:시크릿|비밀)?산타님?"
_ASKS = (
    r"(?:요|니|나|나요|냐|지|지요|죠|까|까요|가요|습니까|어|어요|아|아요|대|대요|더라"
    r"|야|예요|에요|이야|이에요|인가요|입니까|임|세요)?"
)
_TELL_ME = (
    rf"(?:좀|다시|한번만?)*(?:{_do('알리, 보이, 말하, 보내, 확인하')}|확인|보기"
    rf"|볼수있{_ASKS}|알수있{_ASKS}|보고싶어요?|궁금\w*)"
)
_WHO = (
    rf"(?:누구(?:였|라고했)?{_ASKS}|(?:누군|누구[인였]는?)(?:지|가요?)"
    rf"(?:{_TELL_ME}|까먹\w+|잊\w+|기억\w+|모르\w+)?)"
)
_PAST = r"(?:어요?|어용|습니다|다|음|네요|지롱|답니다|슴다)"
_GIFT = (
    rf"(?:(?:{_THEY}(?:의|한테줄|에게줄|줄|거|꺼)?|둘다|두개다)?(?:선물[을은도]?)?"
    rf"(?:이미|벌써|다|방금|오늘|어제|둘다)?)"
)
_DRAW = rf"(?:추첨|뽑기|시크릿산타|{_FRIEND}|선물교환)"
_NOTES = rf"(?:{_SANTA})?(?:익명)?쪽지[를는]?"


def _said(weight: int, *patterns: str, when: str = "") -> Unspaced:
    return Unspaced(
        weight, *(rf"{_BEFORE}(?:{each})(?:[\u1100-\u11ff]|lol)*" for each in patterns), when=when
    )


def _holds(words: str) -> Unspaced:
    return Unspaced(1, rf".*(?:{words}).*")


IN = Cues(
    _said(16, rf"도?{_DRAW}에?(?:{_do('넣, 끼우')}|(?:참가|참여){_do('하')})"),
    _said(9, r"도?(?:지금이라도|다시)?(?:참가|참여)하고싶\w+", when="finished !won"),
    _said(
        15,
        rf"(?:지금|아직)(?:이라)?도?(?:참가|참여)(?:할수있|가능[해한하]|해도[돼되]){_ASKS}",
        when="finished !won",
    ),
)
OUT = Cues(
    _said(16, rf"{_DRAW}에서(?:저는?|나는?)?(?:{_do('빼')}|빠질[게래]요?)|[는엔]?(?:빠질게요|패스할게요)"),
    _said(9, rf"(?:{_DRAW}(?:에서|[은는])?)?(?:빠지고싶\w+|빠져야\w+|(?:참가|참여)(?:못|안)[하할해]\w*)"),
)
ABSENT = _holds(r"못[가갈갑]|참석[은이]?(?:못|어려|힘들)")
STILL_GIVES = _holds(r"(?:그래도|선물은|추첨은|교환은).{0,8}(?:보낼|보내|할게|할래|하고싶|참여|참가|준비)")
SWAP = Cues(
    _said(
        16,
        rf"(?:{_PERSON}[을를]?(?:좀)?|다른(?:사람|분|상대)(?:으?로|이?랑))(?:바[꾸꿀꿔]|변경|교체)\w*",
        rf"다시뽑(?:을수|아도|고싶|으면)\w+|{_NAME}말고다른\w+",
        when="finished",
    )
)
WHEN = Cues(
    _said(
        16,
        r"(?:선물[은을]?)?언제(?:까지)?(?:선물[은을]?)?(?:보내|사|준비|열어|여|개봉|뜯|줘|주|교환)\w*",
        rf"(?:마감|기한|마감일|개봉일)[이은]?언제(?:까지)?{_ASKS}",
    )
)
WHEN_DRAWN = Cues(
    _said(17, rf"(?:추첨|뽑기|이름|{_PERSON})[은는이가]?언제\w*|언제(?:추첨|뽑)\w*", when="planning")
)
WHEN_REVEALED = Cues(
    _said(
        18,
        rf"(?:{_SANTA}|{_MY}?{_FRIEND})[은는가]?(?:누[구군]\w*?지는?)?언제(?:공개|알|밝)\w+",
        rf"(?:{_SANTA}|정체|결과)?공개[는가]?언제\w*|언제공개\w+",
    )
)
LIMIT = Cues(_said(9, r"(?:예산|한도|금액)[을를]?(?:좀|조금)?(?:넘[어겨]도|초과해도)\w+"))
RULES = Cues(_said(16, rf"(?:시크릿산타|{_FRIEND})[가는]?(?:뭐{_ASKS}|뭔가요|어떻게하는\w+)"))
PARCEL = Cues(_said(14, rf"아직아무것도(?:안왔|못받았){_PAST}", when="to_get"))
NEVER_CAME = Cues(
    _said(18, rf"{_MY}?선물[이을]?(?:결국|끝내|끝까지)(?:안왔|못받았|오지않았){_PAST}", when="to_get")
)
SEEN = Cues(
    _said(
        14,
        rf"(?:(?:{_PERSON}|문자|메시지|이름)[을를]?)?(?:잘)?(?:봤{_PAST}|확인(?:했{_PAST}|완료|함|이?요)?)",
        r"알겠(?:어요?|습니다)|비밀(?:로할게요?|지킬게요?)",
        when="!asked",
    )
)
MATCH = Cues(
    _said(
        16,
        rf"{_PERSON}[이가은는를]?(?:{_WHO}|(?:이름)?{_TELL_ME}|까먹\w+|잊어버\w+)|{_MY}상대[는가]?요?",
        r"누구(?:를|한테|에게|께|거|꺼)?(?:선물[을은]?)?(?:뽑았|뽑은거|걸렸|(?:줘|사|사줘|해|준비해|보내)야\w*|(?:주|사|하|사주|준비하)(?:면[돼되]|는거))\w*",
        rf"누구(?:한테|에게)선물\w*|누굴뽑\w+|누구의?(?:산타|{_FRIEND}){_ASKS}|추첨결과(?:{_TELL_ME}|[는가]?뭐{_ASKS})?",
    ),
    _said(18, rf"{_THEY}[이가은는]?{_MY}?선물[을은]?(?:잘)?받았{_ASKS}", when="finished asked"),
)
WHO_HAS_ME = Cues(
    _said(
        17,
        rf"{_SANTA}[가는이은]?{_WHO}|누가{_SANTA}(?:였)?{_ASKS}",
        r"누가(?:저|나|제이름|내이름|날|절)(?:[를을]|한테|에게)?(?:뽑|선물)\w*",
        rf"(?:저를|나를|날|절)뽑은(?:사람|분)[이은]?{_WHO}|{_NAME}[은는이가]?누구를?뽑\w+",
    ),
    _said(17, rf"{_NAME}[이가]?{_SANTA}(?:맞)?{_ASKS}|{_SANTA}가?{_NAME}(?:맞)?{_ASKS}", when="asked"),
)
WISHES = Cues(
    _said(
        16,
        rf"(?:{_THEY}의?|{_MY})?(?:위시(?:리스트|목록)?|(?:소원|선물|희망)(?:목록|리스트))[을를은는이가에]?(?:{_TELL_ME}|(?:뭐가?)?(?:있|뭐){_ASKS}|요)?",
        rf"{_THEY}[이가은는]?(?:뭐|뭘|무엇을|무슨선물을?|어떤선물을?)(?:갖고싶|받고싶|가지고싶|원)\w+",
        rf"{_THEY}[이가]?(?:원하는|갖고싶은|받고싶은)(?:게|거|건|선물[이은]?)\w*|{_MY}목록{_TELL_ME}",
        rf"(?:{_THEY}(?:한테|에게|께)?(?:선물)?|선물로?)(?:뭐|뭘)(?:사|살|줘|주|줄|선물)\w*",
    )
)
BOUGHT = Cues(
    _said(
        16,
        rf"(?=.*(?:선물|요|니다)){_GIFT}(?:(?:샀|사놨|사뒀|구[매입]했){_PAST}|구[매입]완료)",
        rf"(?=.*선물){_GIFT}(?:준비(?:했|됐|끝났|다했){_PAST}|준비(?:완료|끝))",
        when="!asked",
    ),
    _said(9, rf"{_GIFT}(?:샀|포장했|준비했){_PAST}|선물로.+샀{_PAST}|구매완료", when="!asked finished"),
)
NOT_BOUGHT = Cues(
    _said(
        17,
        rf"(?=.*(?:선물|요|니다))(?:사실)?(?:아직)?{_GIFT}(?:아직)?(?:[안못]샀|(?:구매|준비)[안못]했|사지(?:않았|못했)){_PAST}",
        r"아직[안못]샀어",
        when="!asked",
    )
)
NOTES_OFF = Cues(
    _said(16, rf"{_NOTES}(?:{_do('끄, 막')}|차단{_DO})|{_SANTA}를?차단{_DO}", when="!asked"),
    _said(9, rf"(?:이제)?{_NOTES}(?:이제|더이상)?(?:그만|안받|받기싫|받고싶지않|보내지마)\w*"),
)
NOTES_ON = Cues(_said(16, rf"{_NOTES}(?:다시)?(?:{_do('켜')}|받을[게래]요?|허용{_DO}|차단해제{_DO})"))
VOLUNTEER = Cues(
    _said(16, r"맡(?:을[게께]요|겠습니다)", when="!asked"),
    _said(
        9, r"맡을[게래]요?|대신(?:할|보낼|줄|준비할|맡을)[게래]요?|[자지]원(?:할게요|합니다)", when="!asked"
    ),
)
COMPLAINT = _holds(r"불쾌|무례|소름|기분나[빠쁘]|불편해|신고|괴롭|부적절|(?:HOST|주최자)님?(?:한테|에게|께)")
NEGATION = _holds(r"(?<![불편미])안(?!녕)|못|않|없|아니|어렵|어려|힘들|곤란|no")
BOTH = _holds(r"둘다|두개다|두명다")
_ACKNOWLEDGES = (
    r"[네넵넹예응웅오아와]|오케이|오키|ok|yes|lol|좋(?:아요|습니다|네요)|정말|너무|잘|감사(?:합니다|해요|드려요)?"
    r"|고마워요?|고맙습니다|받았(?:어요?|습니다)|NAME|님|씨|이?네요|이?군요|[ㄱ-ㅣ\u1100-\u11ff]"
)
DIGRESSES = Unspaced(1, rf"(?!(?:{_ACKNOWLEDGES})+$).+")
