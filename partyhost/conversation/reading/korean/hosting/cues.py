"""How a host puts her commands in Korean: whole clauses, without their spaces."""

import re

from partyhost.conversation.reading.korean.hosting import asking, lengths
from partyhost.conversation.reading.talk.cues import Cues
from partyhost.conversation.reading.talk.typed_cues import Unspaced

_do, _DO = asking.do, asking.DO
_FIRST = (
    r"(?:자|그럼|그러면|이제|지금|일단|그냥|바로|우리|네|응|아|얼른|빨리"
    r"|어서|슬슬|제발|TABLE(?:[은는만도]|에서)?)*"
)
_GAME = r"(?:(?:이|이번)?(?:게임|파티|진행|thegame)[을를은는]?)"
_NAME = r"NAME(?:님|씨|이|언니|오빠|누나|형)?"
_NAMES = rf"{_NAME}(?:(?:이?랑|하고|[와과]|그리고)?{_NAME})*"
_WHOM = rf"{_NAMES}(?:[을를은는도만]|한테도?|에게도?|께)?"
_ALL = r"(?:다들|모두|전원|전부|전체|다|모든사람들?|사람들|(?:참가자|손님)들?)(?:[을를]|한테|에게|께)?(?:다)?"
_PEOPLE = r"(?:사람|분|애)들?"
_SILENT = (
    rf"(?:(?:아직)?(?:답|답장|응답|대답|답변)[이을]?(?:안한|없는|안준)|안온|안오는"
    rf"|나머지)(?:{_PEOPLE})?(?:[은는을를]|한테|에게|께)?"
)
_SHOW = rf"(?:[을를]|좀)?(?:{_do('보이, 알리, 보내, 말하, 확인하')}|{asking.PLEASE}|보기|확인|이?요)?"
_ASKS = (
    r"(?:요|니|나|나요|냐|지|죠|까|까요|가요|습니까|어|어요|아|아요|대|대요|야|예요|에요|이야|이에요|인가요)?"
)
_WHILE = r"(?:(?:잠깐|잠시|조금|좀|(?:\d+|[일이삼오십]+)분|하루)(?:만|간|동안|정도)?)"
_MOVE = r"(?:선택|차례|턴|수|행동|거|것|꺼|한거|한것)[을를]?"
_LAST = r"(?:방금|마지막|직전|이전|아까)"
_REMARK = rf"(?:{_NAME}[의가]?)?{_LAST}?(?:채팅|댓글|메시지|글|한말|말|쓴거)[을를]?"
_LENGTH = (
    rf"(?:약|딱|한)?(?:(?:\d[\d.]*|{'|'.join(lengths.AMOUNTS)})(?:{lengths.UNIT})반?"
    rf"|하루|이틀|사흘|나흘|닷새|열흘|보름)+"
)
_START = rf"{_GAME}?(?:시작|스타트|begin){_DO}"
_WITHOUT = (
    rf"(?:{_WHOM}|{_SILENT}|(?:그|이|저){_PEOPLE}[은는]?|걔네는?)?(?:빼고|제외하고|없이)"
    rf"|(?:온|있는|답한){_PEOPLE}(?:끼리|만)"
)
_SKIP = rf"(?:{_do('건너뛰, 넘기')}|(?:스킵|패스){_DO})"
_UNDO = rf"(?:{_do('되돌리')}|물러{asking.PLEASE}|무르기|취소{_DO})"
_DRAW = r"(?:추첨|뽑기|제비뽑기)"


def _whole(*patterns: str, weight: int = 12, when: str = "") -> Unspaced:
    return Unspaced(
        weight,
        *(
            f"{_FIRST}(?:{pattern})(?:(?<=[요줘자])(?:감사합니다|감사해요|고마워요?))?"
            for pattern in patterns
        ),
        when=when,
    )


def _ending(*patterns: str, when: str = "") -> Unspaced:
    """After a reason, or with a laugh, it is checked."""
    ways = (
        rf"(?:.{{1,25}}(?:니까|[어아해와라돼]서|는데|은데|같아요?|으니))?{_FIRST}(?:{each})(?:[ㄱ-ㅣ\u1100-\u11ff])*"
        for each in patterns
    )
    return Unspaced(8, *ways, when=when)


def _command(*patterns: str, when: str = "") -> tuple[Unspaced, Unspaced]:
    return _whole(*patterns, when=when), _ending(*patterns, when=when)


# Of two that score alike, the first wins. An everyday verb with nothing of the game beside it is checked.
CUES = {
    "commands": Cues(
        _whole(
            rf"(?:메뉴|명령어|도움말|사용법)(?:목록)?(?:{_SHOW}|[이가]?뭐(?:가)?(?:있|였)?{_ASKS})",
            rf"(?:뭐|뭘|무엇을|뭐라고|어떤걸)(?:보낼|할)수있{_ASKS}",
        )
    ),
    "needs": Cues(
        _whole(
            rf"(?:(?:내가|제가)?(?:할일|처리할(?:거|것|일))|(?:들어온|새|온)(?:질문|문의|요청|메시지))(?:목록)?"
            rf"(?:{_SHOW}|[이가은는]?(?:뭐)?(?:있|뭐){_ASKS})",
            rf"(?:질문|문의|요청)(?:들어온|온)(?:거|것|게)있{_ASKS}",
        ),
        _whole(rf"(?:질문|문의)있{_ASKS}", when="asked"),
    ),
    "who": Cues(
        _whole(
            rf"(?:(?:참석자?|참가자?|손님|초대)?명단|(?:참석|참가|응답)(?:현황|인원)|참석자){_SHOW}",
            rf"(?:참석자|참가자|오는사람)[은는가이]?(?:누구|몇명){_ASKS}|{_NAME}[은는도]?(?:와|온대|오나)요?",
            rf"(?:지금까지|아직)?(?:누가누가|누구누구|누가|누구|몇명이?나?)(?:아직)?(?:안|못)?"
            rf"(?:와|오|온|온다고했|(?:참석|참가|참여)(?:해|하|한|했)|(?:답|답장|응답|대답)을?(?:안)?했){_ASKS}",
            rf"(?:아직)?(?:답|답장|응답|대답)을?(?:안한|없는|한){_PEOPLE}[은는이]?(?:누구|있|몇명)?{_ASKS}",
            rf"(?:다들?|모두|{_NAME}[은는]?)(?:답|답장|응답)했{_ASKS}|누구를?기다리(?:고있|는중|는거){_ASKS}",
        ),
        _whole(rf"(?:진행)?(?:현황|상황)(?:{_SHOW}|어때요?)", when="!plays"),
        _whole(rf"누구(?:차례|턴){_ASKS}", when="!plays|tables"),
        _whole(
            rf"(?:누가|몇명이?나?|다들)(?:아직)?(?:선물을?)?(?:아직)?(?:안|못)?(?:보냈|받았|샀|봤|확인(?:안|못)?했){_ASKS}",
            when="finished|drawn",
        ),
    ),
    "invite": Cues(
        *_command(
            rf"(?:{_ALL}|{_WHOM})?(?:다시)?초대(?:장|문자|메시지)?[을를]?(?:다시|다)?"
            rf"(?:{_do('보내, 돌리')}|(?:발송|전송){_DO})",
            rf"(?:{_ALL}|{_WHOM})(?:다시)?초대{_DO}|초대{_NAMES}",
        ),
        _whole(rf"초대{_DO}|초대[가-힣]{{2,3}}(?<![어요다지네까워])", weight=8),
    ),
    "remind": Cues(
        *_command(
            rf"(?:{_ALL}|{_WHOM}|{_SILENT})?(?:다시|한번더)?(?:(?:재알림|리마인드|리마인더|독촉|재촉)(?:{_DO}|{_do('보내')})"
            rf"|알림을?(?:다시)?{_do('보내')})",
            rf"(?:재알림|리마인드){_NAMES}|(?:{_WHOM}|{_SILENT})(?:다시|한번더){_do('알리')}",
        )
    ),
    "resume": Cues(
        *_command(rf"{_GAME}?(?:다시)?재개{_DO}|일시정지를?(?:(?:해제|취소){_DO}|{_do('풀')})"),
        *_command(
            rf"{_GAME}(?:다시|계속|이어서)+(?:시작|진행)?{_DO}|(?:다시|계속|이어서)진행{_DO}|이어서{_do('하')}",
            r"(?:쉬는시간|휴식)끝",
            when="paused",
        ),
        _whole(rf"계속{_DO}|(?:다시)?{_START}|다시{_do('하')}|다(?:돌아)?왔어요?", weight=8, when="paused"),
    ),
    "begin": Cues(
        *_command(
            rf"{_GAME}?(?:{_WITHOUT})?(?:그냥|먼저|바로)?{_START}",
            rf"(?:시작|begin)(?:{_WITHOUT})",
            when="!paused",
        ),
        *_command(
            rf"(?:{_WITHOUT})?(?:{_DRAW}(?:시작|진행)?{_DO}|(?:이름|제비|마니또|산타)[을를]?{_do('뽑')}|추첨{_do('돌리')})",
            when="draw planning",
        ),
        _whole(rf"게임{_do('하')}|{_WHOM}빼고(?:요)?", weight=8, when="planning"),
    ),
    "pause": Cues(
        *_command(
            rf"{_WHILE}?{_GAME}?{_WHILE}?(?:일시정지|일시중지|일시중단){_DO}",
            rf"(?:{_GAME}?{_WHILE}{_GAME}?|(?:시계|타이머)를?)(?:{_do('멈추')}|(?:정지|중지|중단|스톱){_DO})",
            rf"{_WHILE}?쉬었다가?{_do('하')}|{_WHILE}쉬었다가?{_do('가')}"
            rf"|(?:쉬는|휴식)시간을?{_do('가지, 갖')}",
            rf"(?:{_GAME}{_WHILE}|(?:잠깐|잠시|\d+분)만?)(?:{_do('쉬')}|휴식{_DO})(?<!세요)",
        ),
        _whole(rf"{_do('멈추')}|쉬는시간|휴식|타임|{_WHILE}?쉬자", weight=8, when="playing"),
    ),
    "wait": Cues(
        *_command(
            rf"(?:대기|wait){_NAMES}|{_WHOM}{_WHILE}?더?(?:{_do('기다리')}|기다려주자|대기{_DO})",
            rf"(?:{_WHOM}|{_ALL})(?:시간을?{_WHILE}?더?|{_WHILE}더)(?:{asking.PLEASE}|주자|드려요?|드리세요)",
            rf"(?:{_WHOM})?(?:시간|차례)[을를]?{_WHILE}?더?(?:{_do('늘리')}|(?:연장|추가){_DO})",
            rf"{_NAME}[이가]?시간이?더필요\w+|{_WHOM}(?:아직)?건너뛰지(?:마|마요|마세요|말아{asking.PLEASE})",
        ),
        _whole(
            rf"{_WHILE}?더?{_do('기다리')}|시간을?{_WHILE}?더(?:{asking.PLEASE}|주자)",
            weight=8,
            when="!plays",
        ),
    ),
    "skip": Cues(
        *_command(
            rf"(?:이번엔|이번에는)?{_WHOM}(?:의?(?:차례|턴|순서)[은는을를]?)?(?:그냥)?{_SKIP}|(?:건너뛰기|스킵){_NAMES}",
            rf"(?:이번|이|내|제)(?:차례|턴)[은는을를]?{_SKIP}|{_do('건너뛰')}|스킵{_DO}",
            rf"{_NAME}(?:차례)?대신{_do('하, 고르, 뽑')}|{_NAME}(?:빼고|없이)(?:계속|진행)+{_DO}",
        ),
        _whole(
            rf"다음(?:사람|차례)(?:으?로)?(?:{_do('넘어가, 넘기')})?"
            rf"|{_do('넘어가, 넘기')}|{_NAME}.{{1,20}}{_SKIP}",
            weight=8,
            when="playing",
        ),
    ),
    "undo": Cues(
        *_command(
            rf"(?:{_NAME}[의가]?|내가?|제가?)?(?:{_LAST}{_MOVE}?|{_MOVE}){_UNDO}",
            rf"(?:{_WHOM}|한(?:수|턴|차례)만?)?{_do('되돌리')}|되돌리기{_NAMES}",
        ),
        _whole(rf"{_NAME}[이가]?다시(?:하게|고르게|뽑게){_do('하')}", weight=8),
        _whole(rf"{_GAME}다시{_do('열')}|종료를?취소{_DO}", when="finished"),
    ),
    "finish": Cues(
        *_command(
            rf"(?:여기서)?{_GAME}?(?:여기서|일찍|그만)?종료{_DO}",
            rf"{_GAME}(?:여기서|이제|일찍|그만)?(?:{_do('끝내, 마치')}|마무리{_DO})",
        ),
        _whole(
            rf"(?:여기서|그만)?(?:{_do('끝내, 마치')}|마무리{_DO})|(?:오늘은)?여기까지(?:만)?{_DO}|게임끝",
            weight=8,
            when="playing|paused",
        ),
        _whole(rf"공개(?:없이|하지말고|안하고)(?:{_do('끝내')}|종료{_DO})", when="drawn"),
    ),
    "rematch": Cues(
        _whole(rf"(?:한판더|리매치|재대결).*|.{{1,20}}(?:한판더|리매치){_DO}"),
        _whole(
            rf"(?:.{{1,20}}으?로|{_GAME})?(?:한번더|한게임더|다시한판|한판만더){_DO}|(?:.{{1,20}}으?로|{_GAME})(?:다시|또){_do('하')}",
            when="finished",
        ),
        _whole(rf"(?:다시|또){_do('하')}", weight=8, when="finished"),
    ),
    # It may mean PAUSE or FINISH, and 그만 alone is an opt-out.
    "stop": Cues(
        _whole(rf"{_GAME}(?:이제|좀)?(?:(?:그만|중지|중단|정지|취소|스톱){_DO}|{_do('멈추, 그만두')})")
    ),
    "talk off": Cues(
        *_command(rf"채팅(?:창|방|기능)?[을를]?(?:{_do('끄, 막, 닫')}|(?:금지|중지){_DO})|{_ALL}음소거{_DO}")
    ),
    "talk on": Cues(*_command(rf"채팅(?:창|방|기능)?[을를]?(?:다시)?(?:{_do('켜, 열')}|허용{_DO})")),
    "unmute": Cues(
        *_command(
            rf"(?:{_WHOM}|{_ALL})음소거를?(?:(?:해제|취소){_DO}|{_do('풀')})|음소거해제{_NAMES}",
            rf"{_WHOM}다시(?:말|채팅)(?:할수있게|하게){_do('하')}",
        )
    ),
    "mute": Cues(
        *_command(
            rf"{_WHOM}(?:(?:음소거|뮤트|채팅금지){_DO}|조용히{_do('시키')}|채팅을?{_do('막')})|음소거{_NAMES}"
        )
    ),
    "hide": Cues(
        *_command(
            rf"숨기기{_NAMES}|{_WHOM}{_do('숨기')}|{_REMARK}{_do('숨기, 가리')}",
            rf"(?=NAME|{_LAST}){_REMARK}(?:{_do('지우, 내리')}|삭제{_DO})",
        )
    ),
    "unhide": Cues(
        *_command(
            rf"숨김해제{_NAMES}|(?:{_WHOM}|{_REMARK})숨김을?해제{_DO}|{_REMARK}다시(?:{_do('보이')}|보이게{_do('하')})"
        )
    ),
    "time off": Cues(_whole(rf"시간제한[을은]?(?:없이|없음|해제{_DO}|{_do('없애, 풀')})", when="planning")),
    "time": Cues(
        _whole(
            rf"(?:시간[은을]?|time)(?:{_LENGTH}|\d+)(?:정도)?"
            rf"(?:으?로(?:{_do('하, 맞추')}|설정{_DO})?|이?요|이에요|입니다)?",
            rf"(?:시간이)?{_LENGTH}(?:정도)?(?:밖에(?:시간이?)?없|(?:만|시간)있)(?:어요?|습니다|는데요?)",
            rf"{_GAME}?{_LENGTH}(?:안에|내로|이내로|내에|에)(?:{_do('끝내, 맞추')}"
            rf"|끝나게{_do('하')}|끝(?:내|나)야\w+)",
            rf"{_GAME}(?:시간)?[이은]?얼마나걸(?:려|리|릴){_ASKS}",
            when="planning",
        ),
        _whole(rf"얼마나걸(?:려|리|릴){_ASKS}", when="planning"),
    ),
    "countries off": Cues(
        _whole(rf"(?:나라|국가)별(?:로|테이블)?(?:(?:해제|취소){_DO}|(?:나누|앉히|하)지마(?:요|세요)?)")
    ),
    "countries": Cues(
        *_command(
            rf"(?:테이블을?|자리를?|사람들을?)?(?:나라|국가)별로?(?:테이블을?|자리를?)?"
            rf"(?:{_do('나누, 앉히, 묶, 하, 짜')}|배정{_DO})?"
        )
    ),
    "admit": Cues(
        *_command(
            rf"{_WHOM}(?:(?:참가|참여)를?)?(?:(?:수락|허락|추가){_DO}"
            rf"|{_do('받, 들여보내, 넣, 끼우')}|(?:참가|참여){_do('시키')})",
            when="joining",
        ),
        *_command(rf"(?:{_DRAW}에)?{_WHOM}(?:{_DRAW}에)?(?:추가{_DO}|{_do('넣, 끼우')})", when="drawn"),
        *_command(rf"승인{_NAMES}|(?:{_WHOM})?(?:참가)?승인{_DO}"),
    ),
    "decline": Cues(
        *_command(rf"거절{_NAMES}|{_WHOM}(?:참가)?거절{_DO}"),
        _whole(rf"{_WHOM}(?:받|넣|승인하)지(?:마|마요|마세요|말아{asking.PLEASE})", when="joining"),
    ),
    "drop": Cues(
        *_command(
            rf"제외{_NAMES}|(?:{_DRAW}에서)?{_WHOM}(?:{_DRAW}에서)?(?:제외{_DO}|{_do('빼')})",
            rf"{_NAME}[이가은는]?(?:빠진대|빠지고싶대|빠졌어|못한대)요?",
            when="drawn",
        )
    ),
    "call off": Cues(
        _whole(
            rf"{_DRAW}[을를]?(?:취소{_DO}|다시{_do('하')})|(?:다시|재)추첨{_DO}|다시{_do('뽑')}", when="drawn"
        )
    ),
    "reveal": Cues(
        *_command(rf"(?:(?:산타|마니또|결과|정체)들?[을를]?)?(?:다|모두)?(?:공개|발표){_DO}", when="draw")
    ),
    "budget": Cues(_whole(rf"(?:문자)?예산[을은]?\d[\d,]*개?(?:으?로|까지)?(?:{_do('올리, 늘리, 하')})?")),
}

MYSELF = Unspaced(1, rf"{_FIRST}(?:내|제)(?!외).*")
EVERYONE = Unspaced(1, r".*(?:다들|모두|전원|모든).*")
WITHOUT = Unspaced(1, r".*(?:빼고|제외하고|없이|끼리|(?:사람|(?<!\d)분)들?만).*")
ABSENT = Unspaced(1, r".*NAME.{0,4}(?:빼고|제외하고|없이|[안못](?:와|온|오|해|한)).*")
SECOND_THOUGHTS = Unspaced(
    1, r".*(?:[\u110f\u1112]|lol|농담|장난|아직|나중에|이따|내일|[되오하으]면).*|아니[야다요]?|아냐|취소"
)
TABLE = re.compile(r"(?:테이블|table) ?(\d+)번?[은는만도]?|(\d+)번? ?테이블(?:[은는만도]|에서)?")
REFERS_BACK = Unspaced(1, r"(?!.*NAME).*(?:건너뛰|넘겨|넘기|스킵|기다|시간|되돌).*")
INTERJECTION = Unspaced(1, r"기다려(?:봐)?")
ONLY_NAMES = Unspaced(1, _NAMES)
NAMES_FIRST = Unspaced(1, f"(?:{_NAMES})")
STRANGER = re.compile(
    r"초대 (?!고마|고맙|감사|받|보내|해|돌려|발송|전송|좀|부탁|다시|문자|하[자죠세기])(?P<name>\w+?)[님씨]?"
)
