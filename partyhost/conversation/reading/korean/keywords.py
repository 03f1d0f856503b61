"""Where a Korean keyword is one, and where it is an ordinary word."""

import re

from partyhost.conversation.reading.english import keywords as english
from partyhost.conversation.reading.english.talk import word_set

# With a particle, or in a question, it is part of a sentence.
_NO_PARTICLE = r"(?![은는을를]|[이가도만로]\s|[으에이]?[로요서]\b)"
_NO_QUESTION = r"(?![^\n]*[?？](?:\s|$))(?![^\n]*(?:얼마|언제|어디|어떻게|누구|뭐|무슨|몇))"
_NO_SENTENCE = r"(?![^\n]*[가-힣](?:(?<!담)요|니다|게|야|래|음)[^\w\n]*(?:\n|$))"
_NOT_YET = (
    "아직|나중|안 |못 |고민|추천|미정|비밀|모름|몰라|준비|포장|도착|변경|수정|확인|취소|가격|예산|한도|번호"
    "|교환|발송|배송"
)

VALUES = {
    "GIFT": (
        rf"(?=\s){_NO_QUESTION}{_NO_SENTENCE}(?!\s*"
        rf"(?:{_NOT_YET}|(?:카드|세트|상자|바구니)\b|잘 |벌써 |이미 |샀"
        rf"|사놨|사뒀|구매|받|보냈|보내|왔|고마|감사))"
    ),
    "ADDRESS": rf"{_NO_PARTICLE}{_NO_QUESTION}(?!\s*(?:{_NOT_YET}|바[뀌꿔꿀꼈]|알려|보내))(?=(?s:.*)\d)",
    "WEAR": (
        r"(?:은|색깔은?| 색깔?은?)?\s*(?:빨[강간]|검[정은]|까만|레드|블랙|둘 ?다|없음|파[랑란]|흰|회색|red"
        r"|black)"
        r"(?![^\n]*[?？])"
    ),
    "SENT": r"(?=[\s.,!]*(?:[a-z]+ ){0,2}[a-z]{0,4}\d{3}|[\s.,!]*(?:1z|http))(?![^\n]*[?？])",
    "GOT": r"(?=[\s.,!~]+\S)(?![^\n]*(?:[?？]|송장|문자|메일|주소|번호|링크|근데|그런데|라고|나요|까요))",
    "SAY": (
        r"(?=\s)(?!\s*(?:좀 |다시 )?(?:꺼|켜|끄|막아|닫아|열어|금지|그만"
        r"|취소|삭제|지워)\w* ?(?:[줘주]\w*)?\W*$"
        r"|\s*(?:어떻게|어디서))"
    ),
    "HOST": r"(?=\s)(?!\s*(?:누구|가 누구|이름))",
    "TRADE": (
        r"(?=\s)(?!\s*(?:취소|철회|수락|거절|안 |할|하[고지기겠자]|해|제안|요청|어떻게|가능|돼|되|좋|싫))"
    ),
    "SEPARATE": r"(?=\s)(?![^\n]*(?:[요어게래다야지]|[?？])\W*$)",
    "ORDERED": r"(?=[\s.,!]*(?:\w*\d{3}|http))",
}
AFTER_GIFT = word_set("세트 상자 카드 바구니")
UNDECIDED = re.compile(
    rf"^(?:아직|나중에?|비밀|미정|모름|몰라|없음|고민 ?중?|생각 ?중)(?![가-힣])|{english.UNDECIDED.pattern}",
    re.I,
)
# Runs of marks are bounded, or a search would go over a long one again from each of its characters.
TALK_RESUMES = re.compile(
    r"[\s,.!~]{1,20}+(?:감사합니다|감사해요|고마워요?|고맙습니다|잘 ?부탁|그리고 (?:제 )?(?:주소|선물)"
    r"|주소는?[ :]|선물은 )|\s*[ㅋㅎㅠㅜ^]{2,}"
    rf"|\s*~{{1,20}}+(?:\s|$)|{english.TALK_RESUMES.pattern}",
    re.IGNORECASE,
)
SECOND_THOUGHTS = re.compile(
    rf"말고|아니라|대신|농담|[뻥난]이[고에야]|{english.SECOND_THOUGHTS.pattern}", re.IGNORECASE
)
