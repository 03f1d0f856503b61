"""How notes and wishes are given in Korean. Matched as typed, beside the English."""

from partyhost.conversation.reading.korean.grammar import vocabulary
from partyhost.conversation.reading.korean.hosting import asking

_TO, _TELL, _ASK, _END = asking.TO, asking.TELL, asking.ASK, asking.END
_MY = r"(?:(?:제|내|저의|나의|우리)\s*)"
_MY_SANTA = rf"{_MY}?(?:시크릿\s*|비밀\s*)?산타(?:님|분)?"
# People say this of the one who gives to them, and of the one that they give to.
_MY_FRIEND = rf"{_MY}?마니[또토]님?"
_MY_PERSON = (
    rf"(?:{_MY}?상대(?:방|분)?|(?:(?:제|내)가\s*)?(?:뽑은|선물할|선물\s*줄)\s*(?:사람|분)|받는\s*(?:사람|분))"
)
_KIN = r"엄마|아빠|할머니|할아버지|이모|고모|삼촌|언니|오빠|누나|형"
# A question is passed on with its own ending: 좋아하는지, 뭐냐.
_WORDS = (
    r"""[\s,:]*(?:익명으로\s*|몰래\s*)?["'“‘]?(?P<words>(?s:.{1,500}?))"""
    rf"(?:{asking.REPORTING}\s*(?:{_TELL}|{_ASK})|(?<=인사)[를도]?\s*{_TELL}|\s*{_ASK})"
)


def _to(whom: str) -> str:
    return (
        rf"{whom}{_TO}(?:\s*(?:쪽지|{_TELL}|{_ASK})(?=\s*[:,.\n]\s*\S)|\s*(?:{_TELL}|{_ASK})(?=\s+(?!주|줘|줄)\S)"
        rf"|(?=\s*[:,\n])|{_WORDS}{_END})"
    )


TITLE = r"\s?(?:님|씨)|이(?=한테|에게|가|는)"

# Notes.
ASK = r"""질문|['‘"“]질문['’"”]"""
SANTA = r"""산타|['‘"“]산타['’"”]"""
GREETS_SANTA = (
    rf"(?:안녕하세요,?\s*|친애하는\s*|사랑하는\s*)?(?:시크릿\s*)?산타님께?"
    rf"(?!.*(?:누구|누군|{_TELL}{_END}))(?=[\s,:!~])"
)
TO_SANTA = rf"{_to(_MY_SANTA)}|{GREETS_SANTA}"
PERHAPS_TO_SANTA = rf"(?!.*{_ASK}{_END}){_to(_MY_FRIEND)}"
TO_THEIR_SANTA = _to(r"{whom}의?\s*산타님?")
TO_RECIPIENT = _to(rf"(?:{_MY_PERSON}|(?=.*{_ASK}{_END}){_MY_FRIEND})")
TO_NAMED = _to("{whom}") + r"|질문\W+{whom}(?=\s*[:,])"
TO_THEM = rf"(?:(?:그\s*(?:분|사람)|걔){_TO}|(?!.*(?:한테|에게|께\s|주최자))(?!다들|모두)){_WORDS}{_END}"
REPLY = r"답장|답변"
MENTIONS_THANKS = (
    r"(?:{whom}|산타|마니[또토]).*(?:고맙|고마|감사)|(?:고맙|고마|감사).*(?:{whom}|산타|마니[또토])"
)
AS_A_GUEST = rf"^\W*(?:{_MY_PERSON}|{_MY_FRIEND})"
UNSIGNED = r"산타|익명|몰래"
AS_SANTA = (
    r"(?:저는\s*|나는\s*)?(?:당신의|너의|네)\s*(?:시크릿\s*)?(?:산타|마니또)(?:예요|에요|입니다|야|인데)"
)
# 질문 is also just "a question", and 산타 may be what a sentence is about.
NO_NOTE = (
    r"(?:(?:하나|한\s*가지|좀|몇\s*개)\s*)?(?:있(?!는\s)|없|드[려릴립]|해도|할[게께까]"
    r"|받|많|이요|요\W*$|하나만?\W*$|좀\W*$)|주최자"
)
OF_SANTA = (
    r"할아버지|할머니|클로스|올림|드림|(?:있|없|믿|왔|온다|오[나면는시실]|안\s*[와오왔]|공개|정체|추첨|모자|복장|쪽지|게임)"
    r"|.*(?:누구|누군)|.*(?:언제|어떻게)\s*(?:공개|알\s*수)"
)
HE_OR_SHE = r"그\s*분|그\s*사람|걔|상대"
ABOUT_THEM = (
    r"(?!.*(?:(?<!\w)(?:제가|내가|저는|나는|저|나)\s|산타|봤|확인|추첨|받았|도착|와요|오나|주소|누구))"
    r"(?=.*(?:\?|뭐|무슨|몇|어떤)).*(?:{whom})"
)
WHETHER = r".*(?:[는은인]지|냐)$"
REPORTED = r".*(?:[는은인한할을]지|냐)\W*$"
SOMEBODY_ELSE = (
    r".*(?:파티|모임|예산|한도|추첨|마감|언제까지|몇\s*시|얼마|어떻게\s*(?:해|하|보내)|(?:한테|에게)\s)"
)
SIGNED = (
    rf"[.!?~,]\s*(?:{_KIN})[이가]?\W*$|(?<!산타)(?<!마니또)(?<!산타\s)(?<!마니또\s)(?:올림|드림)\W*$"
    rf"|(?<!\w)(?:나|저)는?\s*(?:{_KIN})(?:야|예요|인데|다)"
)
SIGNATURE = (
    r"(?:(?<=[.!?~])|[,\s])\s*[(~–—-]*\s*(?:from\.?\s*)?(?:(?:너의|네|당신의)\s*\w+\s+)?{whom}"
    r"\s*(?:올림|드림|씀|보냄|이?가|으?로부터)\W*$"
    r"|(?:(?<=[.!?~])|\n|\s[~–—-])[\s~–—-]*(?:from\.?\s*)?{whom}[^\w?]*$"
)
SIGN_OFF = rf"\W*(?:\w+\s*(?:올림|드림)|(?:{_KIN})[이가]?)\W*$|\W*(?:감사합니다|고맙습니다)"

# Wishes.
_LIST = r"(?:위시\s*(?:리스트|목록)?|(?:소원|선물|희망)\s*(?:목록|리스트)|목록|리스트)"
_PLEASE = rf"\s*(?:좀\s*)?(?:{asking.PLEASE}|요)?\W*"
_ADD = rf"(?:(?:추가|등록)\s*(?:해|할게|할래|부탁\w*)?|넣어|올려|적어|담아){_PLEASE}"
_REMOVE = rf"(?:(?:삭제|제거|취소)\s*(?:해|할게|할래)?|빼|지워){_PLEASE}"
_THING = r"(?P<rest>.{1,200}?)(?:(?<=\w\w)[을를]|(?<=\w\w)도(?<!포도))?\s*(?:좀\s+)?"
WISH = r"""위시\s?(?:리스트|목록)(?:\s?추가)?|위시\s?추가|위시|['‘"“]위시['’"”]"""
UNWISH = r"""['‘"“]?위시\s?(?:삭제|취소|빼기)(?:['’"”]|(?P<words>\d.*))?"""
NO_WISH = r"목록|리스트|삭제|어떻게|뭐|없|있|아직"
ASKS_FOR_LIST = r"(?:좀\s*|다시\s*)?(?:보여|알려|보기|볼래|볼\s*수|확인)"
MY = rf"{_MY}?"
THEIRS = r"{whom}의?\s*"
SOMEBODYS = r"{whom}\s*(?:거|꺼|것)?\W*$"
ADD_TO_LIST = (
    rf"{{whose}}{_LIST}에(?:다가?)?\s+{_THING}{_ADD}",
    rf"(?!(?:저|나)[도를]?\s){_THING}(?<=\s){{whose}}{_LIST}에(?:다가?)?\s*{_ADD}",
    r"위시(?!\s|리스트|목록|삭제|취소|추가|[에를는가랑도])(?P<rest>\w[^?]*)",
    rf"{{whose}}(?:{_LIST}|(?:받고|갖고)\s*싶은\s*(?:선물|것|거))\s*:\s*(?P<rest>.+)",
)
TAKE_OFF_LIST = (
    rf"{{whose}}{_LIST}에서\s+(?!(?:저|나)[는를]?\s){_THING}{_REMOVE}",
    rf"(?!(?:저|나)[는를]?\s){_THING}(?<=\s){{whose}}{_LIST}에서\s*{_REMOVE}",
    rf"{{whose}}위시\s*(?P<rest>\d[\d\s,번]*?)[을를]?\s*{_REMOVE}",
)
NUMBERS = r"(?:[#\s,.]|번|이?랑|하고|[와과]|\d{1,4}(?!\d))+"
EVERYTHING = r"전부|전체|모두|다"
REMOVE_NUMBERS = rf"(?P<rest>\d{{1,2}}(?:(?:[\s,번]|이?랑)+\d{{1,2}})*)\s*번[을은]?\s*{_REMOVE}"
CLEAR_LIST = rf"{_MY}?{_LIST}[을를]?\s*(?:(?:다|전부|전체|모두)\s*{_REMOVE}|(?:비워|초기화\s*해?){_PLEASE})"
NO_LONGER = r"필요\s*없|이미\s*있|빼\s*[줘주]|지워|안\s*(?:갖고|받고)\s*싶"
ONE_MORE = r"(?:아[\s,]+)?(?:그리고|또|추가로)"
WISHER = r"(?:저|나)[는도]?|전|난|"
ANY_WISHER = r"저는|나는|"
# One also likes Saturdays, so this is a wish only after "I" and the name of a thing.
_LIKES = (
    rf"(?(wisher){vocabulary.AFTER_GOODS}[이가을를]?\s*(?:(?:제일|더|정말|진짜)\s*)?"
    r"좋(?:아요?|아해요?|습니다|아합니다|겠어요?)|(?!))"
)
WOULD_LIKE = (
    r"(?:(?:아|그리고|음)[\s,]+)*(?>(?P<wisher>(?:{who})[은는이가]?\s+)?)(?:선물로는?\s*)?(?!.*(?:쪽지|문자|다른\s*(?:사람|상대)|뭐|위로|연락|사랑|관심))"
    r"(?P<rest>[^?]{1,200}?)(?:(?<=\w\w)[을를]|(?<=\w\w)(?<!고양)(?<!목걸)(?<!귀걸)(?<!걸)이(?=\s*[갖가]))?\s*(?:선물로\s*)?"
    r"(?:(?:받|갖|가지)고\s*싶(?:어요?|습니다|다|네요|은데요?|대요?|어\s*해요)|받으면\s*좋겠\w+|원해요|원합니다"
    rf"|{_LIKES})[^\w?]*[ㅎㅋ]*"
)

LEAVING = r"빠[지질져]|빼\s*[줘주]|참[가여]|불참|나갈|추첨"
BECAUSE = r"(?<=[어아해라져겨파빠])서\s|니까\s|때문에"
AND = r"그리고|근데"
