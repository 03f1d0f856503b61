"""How a host gives words for her guests in Korean. Most often the verb comes after them."""

import re

from partyhost.conversation.reading.korean.hosting import asking

_ALL, _QUOTED, _TELL, _END = asking.EVERYONE, asking.QUOTED, asking.TELL, asking.END
_START = r"\W*(?:(?:그리고|그럼|아|네)[\s,]+)*"
_GAP = r"(?!\w)[\s:,.-]*"
_TITLE = r"(?:\s?(?:님|씨)|\s(?:언니|오빠|누나|형))"
# These make the keyword the subject of a sentence.
_NO_SENTENCE = r"(?!\s+(?:좀|봤|못\s|안\s|감사|고마|고맙|언제|어떻게|왔|없|있\w*\W*$|기다|부탁|해\s?[줘주]))"

TELL_ALL = re.compile(
    rf"{_START}(?:(?:{_ALL}\s*(?:{_TELL}|(?:공지|문자|전달)(?=\s*:))|전체\s*(?:공지|문자|메시지)|공지\s*사항(?=\s*:)|공지\s*해\s*{asking.PLEASE}"
    rf"|{_ALL}(?=\s*:)){_GAP}(?=\S)"
    rf"|(?:{_ALL}|(?=(?:다들|모두)\s)(?=.*고\s*{_TELL})|(?=.*공지\s*(?:좀\s*)?해)){_QUOTED}(?:{_TELL}|공지\s*(?:좀\s*)?해\s*{asking.PLEASE}?){_END})"
)
MAY_TELL_ALL = re.compile(
    rf"{_START}(?:{_ALL}\s*(?!.*(?:초대|알림|리마인[드더]))(?=\S+\s+\S)|(?=.*고\s*{_ALL}))"
    rf"(?P<words>.+?)\s*(?:(?<=[다라자냐])고\s*{_ALL}\s*)?{_TELL}{_END}"
)
ASK = re.compile(rf"{_START}(?:(?P<all>{_ALL})\s*(?P<words>.+?)\s*{asking.ASK}{_END}|질문{_GAP})")
NAMES_THE_SANTAS = re.compile(
    rf"{_START}{_ALL}\s*(?:각자\s*)?(?:산타가?|마니또가?)\s*누구\w+\s*(?:{_TELL}|공개\w*(?:\s*주세요)?){_END}"
)
AND_TELL_ALL = re.compile(rf"{_ALL}.*{_TELL}")
TELL = re.compile(rf"\W*(?P<word>공지){_NO_SENTENCE}['’]?(?P<gap>[\s:,-]+|$)")
LET_KNOW = re.compile(
    rf"{_START}(?P<name>[^\n]{{1,30}}?){asking.TO}(?:\s*(?:{_TELL}|답장|답변|전달){_GAP}(?=\S)|{_QUOTED}{_TELL}{_END})"
)
ANSWER = re.compile(rf"\W*(?P<word>답변|답장){_NO_SENTENCE}['’]?(?P<gap>[\s:,-]+|$)")
AFTER_A_NAME = re.compile(
    rf"(?:{_TITLE}?(?:이?{asking.TO})?(?!\w)|[아야이](?!\w))?(?P<mark>\s*[:,-])?[\s:,-]*"
)
# Unlike TELL, its word is never for one guest.
ABOUT_THEM = re.compile(r"\S+")
NEW_GUEST = re.compile(
    r"\W*(?:초대[\s:]+|(?=.*(?:초대|추가)))(?P<name>[^\d@+(\n]{1,60}?)(?:\s?[님씨])?(?:[을를도])?"
    rf"(?:\s*(?:초대|추가)\s*(?:해\s*{asking.PLEASE}?)?)?[\s,:.]+(?:번호는?\s*)?"
    r"(?P<address>[!-~]+@[!-~]+[a-zA-Z]|[+(]*\d[\d ().-]{5,}\d)"
    rf"(?:으?로|번)?(?:\s*(?:초대|추가)\s*(?:해\s*{asking.PLEASE}?)?)?\W*$"
)
NAME_ENDING = re.compile(r"(?:님|씨|이)?(?:[이가은는을를의도만랑과와아야]|이랑|하고|한테|에게|께|거|꺼)?")
