"""Korean: its names, keywords and cost, and the words of a request for a language."""

from partyhost.languages.korean_style import STYLE, VOICE
from partyhost.languages.language import Asking, Language

KOREAN = Language(
    code="ko",
    name="한국어",
    asked_for_as=("Korean", "coreano", "한국어", "한국말", "한글"),
    style=STYLE,
    voice=VOICE,
    abbreviations=("kr", "kor"),
    extra_segments=1,
    cost=1.5,
    line_starts={"Reply": "답장:", "Result": "결과"},
    miswordings={
        r"""\{\}['"]?(?:[이가은는을를와과로랑나야]|으로|이랑|이나|이?라고|이에요|예요|였|이었)(?![가-힣])"""
        r"""|\{\}['"]?(?:이?였|이었)""": "has a particle that depends on how a placeholder ends",
        r"[을이은와과]\([를가는과와]\)|\([으이]\)": "offers a choice of particles. Word it so that one suits",
        "(?:STOP|START|HELP|OK|NO)[가-힣]": "joins a particle to a word to send. Put the word in quotes",
        "니다[.!]|니까[?]|십시오": "is not in the 해요 style",
    },
    known_endings={"side": "왼쪽", "moves": "선택"},
    # Its words run together, so these are their parts.
    asking=Asking(
        itself="언어",
        courtesies=(
            "요|이요|주세요|줘|주|부탁|드려요|드립니다|드릴게요|합니다|해요|좀|제발|안녕하세요|감사|"
            "고마워|죄송|한데|하지만|"
            "네|예|아니요?|저|나|우리|는|은|그냥|다시|이제|앞으로|혹시|만|으?로|바꿔|바꾸|변경|원해|"
            "원합니다|실래|시겠어|실 ?수|"
            "있나|있어|있을까|세요|십시오|시면|고 ?싶어|고 ?싶습니다|할게|할래|다오|라|계속"
        ),
        telling=(
            "(?<=§ )으?로(?= ?(?:좀|다시|그냥|계속)? ?(?:좀 ?)?(?:해|하|돼|되|된|받|돌))|"
            "보내|말해|말씀|써|문자|메시지|메세지|메일|"
            "번역|설정|안내|설명|답|"
            "가능|지원|버전|편해|편합니다|할 ?줄|할 ?수|하세요|하시나|되나|돼|됩니까|될까"
        ),
        fillers=(
            "해|하|한가|할까|나|면|받|을|를|이|가|도|더|수|전부|모두|게임|진행|아세요|알아|안|없나|없어|"
            "좋겠어|되|니까|습니까|돌려|돌아가|돌아갈래|자"
        ),
        refusals=(
            "§ ?(?:는|은|를|을|가|로)? ?(?:잘 )?(?:말고|대신에?|에서|못 ?(?:해|합니|하|읽)\\w*|몰라\\w*|"
            "모르\\w*|모릅니다|어려워\\w*|"
            "할 ?줄 (?:몰라|모르)\\w*)"
        ),
    ),
    keywords={
        # Answers to a question
        "OPEN": "열기",
        "STEAL": "뺏기",
        "SWAP": "바꾸기",
        "KEEP": "그대로",
        "DRAW": "뽑기",
        "ROLL": "굴리기",
        "LEFT": "왼쪽",
        "RIGHT": "오른쪽",
        "LOCK": "확정",
        "STAY": "계속",
        "ROCK": "바위",
        "PAPER": "보",
        "SCISSORS": "가위",
        "MORE": "더보기",
        # A guest's commands
        "IN": "참석|복귀",
        "OUT": "불참|나가기",
        "MAYBE": "미정",
        "IN PERSON": "현장",
        "FAR AWAY": "원격",
        "GIFT": "선물",
        "ADDRESS": "주소",
        "WEAR": "옷",
        "LOOK": "현황",
        "RULES": "규칙",
        "COMMANDS": "메뉴",
        "NEWS": "알림",
        "NEWS ALL": "알림 전체",
        "NEWS MINE": "알림 기본",
        "NEWS LEAST": "알림 최소",
        "UNDO": "되돌리기",
        "HOST": "주최자",
        "SAY": "채팅",
        "UNSAY": "채팅 취소",
        "ERASE": "삭제",
        "ERASE FOR GOOD": "완전 삭제",
        "SENT": "보냈어요",
        "GOT": "받았어요",
        "ORDER": "주문",
        "ORDERED": "주문했어요",
        "POST": "택배",
        "SEPARATE": "따로",
        "TOGETHER": "같이",
        "TRADE": "교환",
        "ACCEPT": "수락",
        "DECLINE": "거절",
        "WITHDRAW": "철회",
        # In a draw
        "MATCH": "상대",
        "SEEN": "봤어요",
        "WISH": "위시",
        "WISHES": "위시 목록",
        "UNWISH": "위시 삭제",
        "ASK": "질문",
        "SANTA": "산타",
        "NOTES OFF": "쪽지 끄기",
        "NOTES ON": "쪽지 켜기",
        "BOUGHT": "샀어요",
        "NOT BOUGHT": "안 샀어요",
        "VOLUNTEER": "맡을게요",
        # A host's commands
        "WHO": "명단",
        "INVITE": "초대",
        "REMIND": "재알림",
        "ADMIT": "승인",
        "DROP": "제외",
        "TELL": "공지",
        "ANSWER": "답변",
        "NEEDS": "할일",
        "BUDGET": "예산",
        "MUTE": "음소거",
        "UNMUTE": "음소거 해제",
        "HIDE": "숨기기",
        "UNHIDE": "숨김 해제",
        "TALK OFF": "채팅 끄기",
        "TALK ON": "채팅 켜기",
        "TIME": "시간",
        "TIME OFF": "시간 해제",
        "COUNTRIES": "나라별",
        "COUNTRIES OFF": "나라별 해제",
        "BEGIN": "시작",
        "PAUSE": "일시정지",
        "RESUME": "재개",
        "WAIT": "대기",
        "SKIP": "건너뛰기",
        "FINISH": "종료",
        "REMATCH": "한판더",
        "REVEAL": "공개",
    },
)
