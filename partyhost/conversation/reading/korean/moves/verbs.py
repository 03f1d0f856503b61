"""The Korean for the games' own words. Only an ending that intends or asks for something chooses."""

from partyhost.conversation.reading.korean import forms
from partyhost.conversation.reading.moves.glossary import each

_ENDINGS = (
    *forms.INTENDED,
    *forms.PRESENT,
    *(
        "기",
        "어 줘",
        "어 줘요",
        "어 주세요",
        "어 주십시오",
        "어야지",
        "어야겠다",
        "어야겠어요",
        "는 걸로",
        "을께용",
    ),
    *(
        "어 볼게",
        "어 볼게요",
        "어 볼께요",
        "어 볼래",
        "어 볼래요",
        "어 보겠습니다",
        "어 보자",
        "어 봅니다",
        "ㅂ시다",
    ),
    *("어 보고 싶어요", "ㄹ게용", "ㄹ게여", "ㄹ래용", "ㄹ래여", "도록 할게요", "도록 하겠습니다"),
    # As an elder writes to the young.
    *("어라", "어 줘라", "어 주라", "어 다오", "어 봐", "어 봐라", "ㄹ란다", "ㄹ랍니다", "으련다", "고 싶다"),
)
_OTHER_WORDS = ("남자", "까요", "내기", "싸요", "싸자", "두자")


def verb(stems: str, nouns: str = "") -> str:
    """`nouns` stand alone, or make a verb with 하다."""
    stems = ",".join(filter(None, [stems, *(f"{noun} 하" for noun in nouns.split(",") if noun)]))
    made = [form for form in forms.conjugate(stems, _ENDINGS) if form[1:] and form not in _OTHER_WORDS]
    return ",".join([*made, nouns, ""])


_STEAL = verb("뺏, 빼앗, 뺐, 훔치, 뺏어 오, 빼앗아 오, 훔쳐 오, 뺏어 가", "스틸")
_MOVE = verb("넘기, 돌리, 옮기, 가", "이동, 패스, 전달")

VERBS = {
    "i open": verb("열, 뜯, 까, 풀", "오픈, 개봉"),
    "wrapped": "새, 새로운, 새로, 포장된, 안 연, 안 열린, 안 뜯은, 안 열어 본, 미개봉",
    "i steal": _STEAL,
    "i challenge": verb("", "도전, 대결, 결투"),
    "i swap": verb("바꾸, 맞바꾸", "교환, 교체, 스왑, 체인지") + "바꿀깨요",
    "i keep": verb("두, 놔두, 냅두, 갖고 있, 가지고 있, 들고 있, 지키", "유지, 킵, 보관, 간직")
    + each("이대로", "_, 있을게요, 있을래요")
    + "그대로 있을게요, 그대로 있을래요",
    "i draw": verb("뽑, 뒤집", "드로우") + each("카드, 한 장", "주세요, 줘, 줘요"),
    "i roll": verb("굴리, 던지, 돌리", "롤"),
    "i lock": verb("잠그", "확정, 고정, 잠금, 락") + "확정 지을게요",
    "i stay": verb("남, 더 하, 계속 가", "계속, 계속 진행, 계속 참여, 스테이"),
    "left": "왼쪽, 왼편, 좌측, 왼, 좌",
    "right": "오른쪽, 오른편, 우측, 오른, 우",
    "rock": "바위, 주먹, 묵, 바위다, 주먹이다",
    "paper": "보, 보자기, 빠, 보자기다",
    "scissors": "가위, 찌, 가위다",
    "throwing": verb("내"),
    "i bring": verb("내, 싸, 내놓, 가져가, 쓰, 버리", "포장"),
    "i play": verb("내, 쓰", "사용"),
    "i move": _MOVE,
    "move": _MOVE,
    "everything": "모두, 다, 전부",
    "all": "모두, 다, 전부",
    "direction": "방향",
    "card": "카드",
    "a card": "한 장, 카드 한 장, 한 장 더, 다음 카드",
    "dice": "주사위",
    "prize": "상품, 경품",
    "ready": "준비됐어요, 준비됐어, 준비 완료, 고, 고고, ㄱㄱ, ㄱㄱㄱ, 가자, 갑시다, 갑니다, 가즈아",
}
CARDS = {
    "ace": "에이스",
    "king": "킹",
    "queen": "퀸",
    "jack": "잭",
    "joker": "조커",
    "hearts": "하트",
    "diamonds": "다이아, 다이아몬드",
    "spades": "스페이드",
    "clubs": "클로버, 클럽, 크로바",
    "middle": "가운데, 중간",
    "last": "마지막, 맨 아래, 맨 밑",
    "black": "검정, 검정색, 검은, 검은색, 까만, 까만색",
    "red": "빨강, 빨강색, 빨간, 빨간색, 레드",
    "orange": "주황, 주황색, 오렌지색",
    "yellow": "노랑, 노랑색, 노란, 노란색",
    "green": "초록, 초록색, 녹색",
    "blue": "파랑, 파랑색, 파란, 파란색, 블루",
    "purple": "보라, 보라색",
    "highest": each("제일, 가장, 젤", "높은, 큰"),
    "lowest": each("제일, 가장, 젤", "낮은, 작은"),
}
