"""The Korean of a move, apart from its verb."""

import re

from partyhost.conversation.reading.korean import forms
from partyhost.conversation.reading.moves.glossary import NEVER, Glossary, Sounds, each

from .numbers import NUMBERS
from .sounds import AFTER_A_NAME, sounds_like
from .verbs import CARDS, VERBS, verb


def _suffixes(*words: str) -> str:
    return ",".join(f"-{word}" for word in words)


_WORDS = {
    "": """
        저는, 전, 나는, 난, 제가, 내가, 저도, 나도, 그냥, 걍, 그럼, 그러면, 일단, 우선, 이제, 지금, 바로, 좀,
        역시, 당연히, 무조건, 이번엔, 이번에는, 이번에, 이번에도, 이번은, 이번 판은, 이번 차례에는, 다시, 또,
        계속, 음, 으음, 흠, 아, 어, 자, 얼른, 빨리, 제 선택은, 답은, 그래도, 게임, 너무, 진짜, 정말
    """,
    "ME": "저, 나",
    # Not "thanks", which may follow a chosen name: 민수 고마워요 thanks 민수.
    "cool": "감사합니다, 감사해요, 감사, 고맙습니다, 고마워요, 고마워, ㄱㅅ, ㄳ, 땡큐",
    "lol": "하하, 하하하, 호호, 히히, 헤헤",
    "LAUGH": "ㅋ, ㅎ, ㅠ, ㅜ, -ㅋ, -ㅎ, -ㅠ, -ㅜ",
    "SORRY": """
        미안, 미안해, 미안해요, 미안합니다, 미안하지만, 죄송, 죄송해요, 죄송합니다, 죄송하지만, ㅈㅅ, 쏘리
    """,
    "hi": "안녕, 안녕하세요",
    "great": "메리 크리스마스, 재밌네요, 재밌다, 대박, 와, 우와, 화이팅, 파이팅, 두근두근, 아싸, 얍",
    "yes": """
        네, 네네, 넵, 넹, 넴, 예, 옙, 응, 응응, 웅, ㅇ, ㅇㅇ, ㅇㅇㅇ, ㅇㅋ, ㅇㅋㅇㅋ, 오케이, 오키, 그래,
        그래요, 알겠어요, 알겠습니다, 알았어, 알았어요, 콜, 그럼요, 물론이죠, 오냐, 그려, 그러자, 알았다
    """,
    "GOOD": """
        좋아, 좋아요, 좋습니다, 좋겠어요, 좋겠어, 좋네요, 좋다, 마음에 들어요, 맘에 들어요, 마음에 든다,
        맘에 든다, 탐나요, 탐나네요
    """,
    "please": """
        주세요, 줘, 줘요, 주십시오, 부탁해, 부탁해요, 부탁합니다, 부탁드려요, 부탁드립니다, 제발, ㄱㄱ, 고고,
        다오, 줘라, 주라
    """,
    "i choose": verb("하, 고르, 택하, 정하, 가, 원하", "선택, 결정, 픽") + "해",
    "TAKE": verb("가져오, 가져가, 받"),
    "HAVE": verb("가지, 갖"),
    "MAY": "-도 돼, -도 돼요, -도 되나요, -도 될까요",
    "CALL": "-야, -아",
    "number": "번호",
    "HELD": each("제, 내, 저의, 나의, 원래, 지금, 제가 가진, 내가 가진, 갖고 있는, 가진", "거, 꺼, 것, 선물")
    + each("제, 내, 지금", "걸, 껄, 걸로, 껄로"),
    "my": "제, 내",
    "this": "이거, 이것, 이게, 이걸, 이걸로, 그거, 그걸로, 이 선물",
    "ANY": "아무거나, 다른, 다음, 하나 더",
    "gift": "선물",
    "code name": "별명",
    "TWO": "이",
    "OH": "오",
    "TEN": "열",
    "THISTIME": "이번",
    "TITLE": _suffixes(*forms.HONORIFICS, *forms.KIN_TITLES),
    "OWN": _suffixes(
        *forms.BELONGINGS, "걸", "껄", "게", "의", "이 가진", "가 가진", "짜리", "네 거", "네 꺼"
    ),
    "FROM": _suffixes("한테", "한테서", "에게", "에게서", "께", "랑", "이랑", "하고", "와", "과"),
    "AS": _suffixes("을", "를", "로", "으로", "에서", "쪽으로", "만", "씩"),
    "IS": _suffixes(*forms.COPULAS, "용", "욤"),
    "SUBJECT": _suffixes("가", "은", "는", "도", "께서"),
    "I": "-이",
    "NUMBER": "-번",
    "PLACE": "-번째, -째",
    "SEATS": "-칸, -자리",
    "not": "안, 못, 절대",
    "NOT": "싫어, 싫어요, 별로, 별로예요, 아니에요, 아닙니다, 안 돼, 안 돼요",
    "INSTEAD": "말고, 빼고, 대신, 아니고, 아니라",
    ", no ,": "아니, 아니요, 아니오, 아뇨, 아니야, 아니다, 아냐, 응 아니야, ㄴ, ㄴㄴ, ㄴㄴㄴ, 노, 노노",
    "not swap": verb("바꾸지 않, 교환하지 않"),
    "not steal": verb("뺏지 않, 빼앗지 않, 훔치지 않"),
    "perhaps ,": "열지 않고, 안 뺏고, 뺏지 않고, 안 바꾸고, 바꾸지 않고",
    "i am good": "됐어요, 됐습니다, 괜찮아요, 괜찮습니다",
    "i pass": verb("넘어가", "패스"),
    "or": "아니면, 또는, 혹은, -나, -이나",
    "perhaps": "아마, 아마도",
    ", wait ,": "잠깐, 잠깐만, 잠깐만요, 잠시, 잠시만, 잠시만요, 잠만, 기다려, 기다려요, 기다려 주세요",
    ", actually": "취소, 실수, 잘못 보냈어요,"
    + each("농담, 장난, 뻥", "_, 이에요, 이야, 입니다, 임, 이고, 이고요"),
    NEVER: """
        나중에, 이따, 이따가, 내일, 어제, 아까, 아직, 다음에, 만약, 혹시, 왜, 뭐, 뭘, 누구, 누가, 언제, 어디,
        어떻게, 어느, 몇, 너, 너가, 네가, 니가, 문, 창문, 분, -분, -시, -초, -명, -개, -살,
        -네, -네요, -구나, -군요, 사요, 구요
    """,
}
_VERB = r"(?:i \w+|open|steal|swap|keep|draw|roll|lock|stay|move|please|TAKE|HAVE)"
_CHOICE = r"(?:<thing>|OWN|HELD|gift|this|\d+(?:th)?|left|right|rock|paper|scissors)"
_SUIT = "(?:hearts|diamonds|spades|clubs)"
_COLOUR = "(?:red|orange|yellow|green|blue|purple)"
_RULES = (
    (r"^(<target>)(?: TITLE)? LAUGH", r"\1 lol"),
    (r"LAUGH(?: LAUGH)*", ""),
    (r"or|(?:yes|rock|paper|scissors) (?:OWN|FROM)|yes (?:AS|IS)|1 ONE (?:OWN|FROM|TITLE)", NEVER),
    # A sentence whose verb we do not know is about something else.
    (r"^(?!.*OWN).*<word> .*<word>$|^(?!.*OWN).+ (?:I|SUBJECT) <word>$", NEVER),
    (rf"^(?!.*(?:NAME|THING|NUMBER|number|OWN|{_SUIT})).+ <word>$", NEVER),
    (r"^SEND$", "perhaps i paper"),
    (r"(?<=\S )SEND", "i choose"),
    (r"^ME(?= \S)(?! AS| IS)", ""),
    (r"^(?:<name> (?:TITLE |CALL )?)?SORRY|SORRY$", "sorry"),
    # Numbers. One syllable is a number only by itself, or beside a keyword.
    (r"TWO(?= NUMBER| PLACE| SEATS)", "2"),
    (r"TWO (?:OWN|gift)", "this"),
    (r"^TEN(?: IS)?$", f"i open {NEVER}"),
    (r"^OH(?: IS)?$", "perhaps number 5"),
    (r"^OH", ""),
    (r"TWO", "2 SHORT"),
    (r"OH", "5 SHORT"),
    (r"TEN", "10 SHORT"),
    (rf"^((?:(?:open|steal|swap|{_SUIT}|{_COLOUR}) )?\d+) SHORT(?=(?: IS)?$)", r"\1"),
    (r"IS", "AS"),
    (r"^THISTIME(?= AS| i choose| OWN| i steal|$)", "perhaps number 2"),
    (r"THISTIME", "perhaps"),
    (r"gift (\d+) NUMBER|(\d+) NUMBER gift|gift number (\d+)|number (\d+) gift", r"gift \1\2\3\4"),
    (r"(\d+) NUMBER", r"number \1"),
    (r"(\d+) PLACE", r"\1th"),
    (r"1 TIMES(?= (?:i )?(?:open|draw|roll|steal|swap))", ""),
    (r"(\d+) TIMES", r"\1 times"),
    (r"(\d+) SEATS", r"\1 seats"),
    # "A new one", and not gift 1.
    (r"(wrapped|ANY)(?: OWN| gift)?(?: AS)?(?: 1 ONE)?", r"\1"),
    (r"1 ONE(?: AS)?(?= i (?:open|draw|roll|steal|swap))|ONE", ""),
    (r"ANY(?= (?:AS )?(?:i )?open)", ""),
    # Particles. Somebody who is the subject of a verb is not the guest.
    (r"(<name>)(?: I)?(?: TITLE)+", r"\1"),
    (r"(<name>) I(?= OWN| FROM| AS| gift| THING)", r"\1"),
    (r"(<name>) (?:I|SUBJECT)(?= GOOD| not| NOT)", r"\1"),
    (rf"({_CHOICE}) (?:I|SUBJECT)(?= GOOD| not| NOT)", r"\1"),
    (r"(<thing>|OWN|gift|\d+) SUBJECT(?= TAKE| HAVE| i steal)", r"\1"),
    (r"FROM(?= please| i choose)", "perhaps"),
    (r"(HELD|this) (?:I|SUBJECT)", r"\1"),
    (r"(?<=\S )(?:AS|FROM)(?: AS)?", ""),
    (r"(?<=\S )OWN(?: OWN)?", ""),
    (r"(?:my )?HELD(?: HELD)*", "HELD"),
    (rf"({_SUIT}) (<word>)", r"\2 \1"),
    (rf"({_COLOUR}) (highest|lowest)", r"\2 \1"),
    (r"^((?:yes |sorry )?)(?:(?:HELD|this|keep) )*HAVE$", r"\1i keep"),
    (r"^((?:yes |sorry )?)(?:HELD|this) i choose$", r"\1i keep"),
    (r"^(?:HELD|this|(?:i )?keep) GOOD$", "perhaps i keep"),
    (r"HAVE|TAKE", "i choose"),
    (r"HELD", "mine"),
    (r"^(?:yes )?(?:GOOD|yes i choose)(?= i \w+|$)", "yes"),
    (r"^([^,]*(?:NAME_|THING_|\d|wrapped|left|right)[^,]*) GOOD$", r"perhaps i want \1"),
    # What is denied comes after the denial, and a verb before its object.
    (r"^(.+) INSTEAD", r"not \1 later ,"),
    (r"^(.+) NOT$", r"not \1"),
    (r"^not <word>(?= \S)", "perhaps"),
    (r"^NOT$", "no"),
    (r"^not i (swap|steal)$|^(?:i )?(swap|trade|steal) not i choose$", r"not \1\2"),
    (r"^(.+) not (.+)", r"not \2 \1 later"),
    (rf"(?:^|(?<=, ))(?!not )(?:yes |sorry )?((?:(?!i )[^ ,]+ )+)({_VERB}(?: {_VERB})*)", r"\2 \1"),
    (r"^(.+) MAY$", r"can i perhaps \1"),
    (r"^(<name> .+)", r"with \1"),
)
_SENDING = {phrase.split()[0] for phrase in verb("보내").split(",") if phrase}
_DENIES = re.compile(r"않|없|싫|말[고자아래]|[지진]마|^[안못]")
# Questions, conditions, reports and what only others do.
_WONDERS = re.compile(
    r"(?:(?<!니)까|까요|나요|냐|니|는지|을지|가요|면|대|대요|네|네요|던데|더라|세요|잖아|잖아요)$"
)


def _by_spelling(typed: str) -> str:
    """보 낼게요 plays paper and 이 번 is number 2, but 보낼게요 is "I'll send" and 이번 "this time"."""
    return "TWO" if typed == "이" else "SEND" if typed in _SENDING else ""


def _unknown(word: str) -> str:
    return NEVER if forms.is_past(word) or _DENIES.search(word) or _WONDERS.search(word) else ""


GLOSSARY = Glossary(
    _WORDS | NUMBERS,
    CARDS | VERBS,
    _RULES,
    forms.syllables,
    _unknown,
    by_spelling=_by_spelling,
    readable=forms.readable,
    given_name=forms.given_name,
    script=r"[가-힣ㄱ-ㅣ\u1100-\u11ff]",
    sounds=Sounds("[가-힣]+", sounds_like, AFTER_A_NAME),
)
