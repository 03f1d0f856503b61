"""How Korean writes dates and lists, and the patterns that find our own wording in it."""

import re

from partyhost.languages.style import Style, Voice

# What is written straight after a name: titles, particles and forms of "to be".
_ENDINGS = (
    "님|씨|형|누나|언니|오빠|쌤|선생|이|가|은|는|을|를|의|에|한테|께|와|과|랑|하고|도|만|야|아|네|나|로|으로"
    "|부터|까지|보다|처럼|요|예요|였|입니다|인데|라고|거|꺼|것"
)
_VERBS = "보내|보낸|보낼|입력|전송|답장|회신|답해|답하|문자|쳐|치세|적어|써"
_SEND = rf"\s*(?:(?:문자|답장|회신|답변)(?:[을를]|으?로)?\s*)?(?:{_VERBS})"
_QUOTED = rf"(?<=')[가-힣 ]{{1,12}}(?='(?:이?라고|[을를]|으?로)?{_SEND})"

# A name that ends in a title takes no 님. All of these but the last two end in a vowel.
_TITLED = re.compile(
    "(?P<name>(?:할머니|할아버지|어머니|아버지|엄마|아빠|언니|오빠|누나|아주머니|아줌마|씨|(?P<closed>삼촌|님))"
    "(?:</[a-z]+>)*)님(?P<particle>이에요|이었|이나|으로|이(?![가-힣])|[은을과]|(?!이))"
)
_AFTER_A_VOWEL = {
    "이": "가",
    "은": "는",
    "을": "를",
    "과": "와",
    "으로": "로",
    "이나": "나",
    "이에요": "예요",
    "이었": "였",
}


def _without_second_titles(text: str) -> str:
    """할머니가 for 할머니님이, and 어머님이 for 어머님님이."""

    def mended(found: re.Match[str]) -> str:
        particle = found["particle"]
        return found["name"] + (particle if found["closed"] else _AFTER_A_VOWEL.get(particle, ""))

    return _TITLED.sub(mended, text) if "님" in text else text


STYLE = Style(
    dates={
        "day": "M월 d일",
        "short day": "M월 d일",
        "weekday": "M월 d일 EEEE",
        "short weekday": "M월 d일(EEE)",
        "full day": "y년 M월 d일 EEEE",
        "month": "y년 M월",
        "moment": "M월 d일(EEE) {time}",
        "short moment": "M월 d일(EEE) {time}",
        "full moment": "y년 M월 d일 EEEE {time}",
    },
    place=lambda number: f"{number}위",
    # 와 and 과 depend on how a name ends, and 및 is for documents.
    conjunction=lambda joint, last: ", " if joint == " 및 " else joint,
    money={"KRW": "{amount}원"},
    proofread=_without_second_titles,
)

VOICE = Voice(
    ours=(
        r"답장|결과|님(?:의 말)? ?[:：]|(?:님|당신|네|니|내) ?차례|차례(?:예요|에요|입니다)"
        r"|선물을 (?:뺏|빼앗|훔쳐|가져)|게임(?:이|을|은)? ?(?:끝났|종료|일시 ?정지|시작)"
    ),
    to_leave="수신 ?거부|그만|(?:완전 ?)?삭제|나가기|불참",
    send_after=rf"""['"]?\s*(?:이?라고|[을를]|으?로|번(?:을|으로|이라고)?)?{_SEND}""",
    quoted_order=rf"{_QUOTED}|[가-힣]{{1,12}}?(?=이?라고{_SEND})",
    keyword_quotes=r"'(?=[가-힣][가-힣 ]{0,11}')|(?<=[가-힣])'",
    word_start="(?<=[가-힣])(?![가-힣])",
    word_end=f"(?<![가-힣])(?=[가-힣])|(?={_ENDINGS})",
    short_name="(?<=^[가-힣])[가-힣]{2}$",
    after_a_link=rf"(?<=[A-Za-z0-9])(?:{_ENDINGS})[가-힣]{{0,3}}$|(?<=/)(?:에서|예요|이에요|입니다|으?로|[을를])$",
)
