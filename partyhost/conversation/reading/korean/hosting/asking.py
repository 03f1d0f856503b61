"""How one asks in Korean for something to be done or passed on. Draws and table talk use these too."""

from partyhost.conversation.reading.korean import forms
from partyhost.conversation.reading.korean.grammar.vocabulary import AFTER_GOODS

PLEASE = (
    r"(?:줘요?|줘라|주세요|주라|주셈|줄래요?|주실래요|주시겠어요|주십시오|주실\s*수\s*있\w+|줄\s*수\s*있\w+)"
)
_ENDINGS = (
    "자",
    "죠",
    "ㅂ시다",
    "으세요",
    "ㄹ게",
    "ㄹ게요",
    "ㄹ께요",
    "ㄹ래",
    "ㄹ래요",
    "ㄹ까요",
    "겠습니다",
    "기",
)


def do(stems: str) -> str:
    """Each of these comma-separated verbs as an order, a request or a proposal, with no spaces."""
    plain, others = ("|".join(forms.conjugate(stems, endings)) for endings in (["어"], _ENDINGS))
    return rf"(?:좀)?(?:(?:{plain})(?:요|라|봐|버려|(?:좀)?{PLEASE})?|{others})"


# After a noun of action, such as 시작, which is an order by itself too.
DO = rf"(?:[을를]?(?:{do('하, 시키')}|합니다|(?:좀)?부탁(?:해요?|드려요|합니다|드립니다))|좀|이?요)?"

# The rest are matched as typed.
TO = r"\s*(?:한테|에게|께)[도는]?"
EVERYONE = (
    rf"(?:(?:다들|모두들?|전원|전체|모든\s*(?:사람|분)들?|(?:다른\s*)?(?:사람|분)들|(?:참가자|참석자|손님)분?들?|애들|친구들)"
    rf"(?:\s*(?:모두|전원))?{TO}|(?:테이블|채팅방?|전체)에(?![\w]))"
)
_ASKED = rf"(?:\s*(?:좀\s*)?{PLEASE}|\s*드려\s*{PLEASE}?|요|라)?"
TELL = (
    rf"(?:좀\s*|꼭\s*)?(?:(?:(?<=고)|(?<=고\s))해(?=\s*[줘주])|전해|전달해|말해|말씀해|얘기해"
    rf"|알려|보내|공지해|답해|답장해|답변해|문자해){_ASKED}"
)
ASK = rf"(?:좀\s*)?(?:물어|여쭤)\s*봐{_ASKED}"
# 라고 follows a noun that ends in a vowel, but the 라 belongs to a verb: 최고 + 라고, and 빨리 하라 + 고.
_ENDS_A_VERB = (
    "가기꾸끄끼나내누니대더되두뛰뜨라르리매미배보비빼사서세쉬시싸쓰오우으이자주지짜차추치켜키타파펴피하히"
)
_OPEN = forms.OPEN_SYLLABLES
_ENDS_A_NOUN = "".join(each for each in _OPEN if each not in _ENDS_A_VERB)
# 이라고 follows a consonant, unless the 이 belongs to a verb or a gift: 양말 + 이라고, and 고양이 + 라고.
_ADDED_I = rf"(?:{AFTER_GOODS}(?<![{_OPEN}])이|(?<![{_OPEN}붙먹줄높])이(?!{AFTER_GOODS}))"
# What reports the words before it, and is no part of them.
REPORTING = (
    r"""(?:["'”’]\s*(?:이?라고|하고)?"""
    r"|(?=이?라고)"  # Saves looking behind for every gift at each letter.
    rf"(?:{_ADDED_I}|{AFTER_GOODS}|(?<=[{_ENDS_A_NOUN}!?.~\s\da-zA-Z])|(?<=\d[시분]|[머언]니))라고"
    r"|(?<=[다라자냐])[고구])"
)
QUOTED = rf"""[\s,:]*["'“‘]?(?P<words>(?s:.{{1,500}}?)){REPORTING}\s*"""
END = r"[\s.!?~^ㅎㅋ]*$"
