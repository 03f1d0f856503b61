"""The grammar of Korean talk. Cues see words in the plain forms that `grammar/` gives them."""

import re

from partyhost.conversation.reading.english import talk as english
from partyhost.conversation.reading.english.talk import forms, word_set

from .grammar import endings, places, vocabulary

# A run of syllables or of bare letters. An address may follow its lead with no space.
WORD = "(?:집?주소|우편번호)[는가]|[가-힣]+|[ㄱ-ㅎ]+|[ㅏ-ㅣ]+"
STREET_ADDRESS = places.ADDRESS
# 오냐 is an elder's yes, but after these words it asks "coming?".
SPELLINGS = forms("""
    no: 응_아니야 응_아니 응_아냐 응_안_해 응_안_가 응_안해 응_안가 응아니야 네_아니요 네_아니에요 ㅇㅇ_아니야
    yes: 오냐 그려 | 언제 오다 -까: 언제_오냐 언제쯤_오냐 | 누구 오다 -까: 누가_오냐 누구_오냐
    몇 명 오다 -까: 몇_명_오냐 몇명_오냐 | 안 오다 -까: 안_오냐 | 오늘 오다 -까: 오늘_오냐
    내일 오다 -까: 내일_오냐 | 다 오다 -까: 다_오냐 다들_오냐
    너 거: 네_거 네_꺼 | 다시: 한_번만_더 한_번_더 한번만_더 한번_더 한_번만
""")

DOLLARS = f"{english.DOLLARS}|달러|딸라|불"
MONEY_WORDS = f"{DOLLARS}|{english.MONEY_WORDS}|유로|원"
_DIGIT = "[일이삼사오육칠팔구]"
OWN_MONEY = (
    rf"(?:\$?\d[\d,.]{{0,12}}(?: ?[만천백](?: ?\d{{1,4}})?){{0,3}}"
    rf"|(?<![가-힣])(?:(?:{_DIGIT}?[십백천만] ?){{1,5}}{_DIGIT}?|{_DIGIT}(?= ?달러)))"
    r" ?(?:원|불|달러|딸라|유로)(?![가-힣]"
    r"(?<![이입짜정쯤어에으인임요예였주대까은는도만가로야밖넘안선줬들했면]))"
)

_PARTICLES = word_set("-은 -이 -을 -로 -도 -만 -의 -에 -님 -들 -쯤 -짜리 -이다 -어")
FILLERS = _PARTICLES | word_set("""
    i me we 아 정말 그냥 꼭 아쉽게 사실 이제 이미 혹시 다시 조금 빨리 정도 참고 안녕
""")
ENDINGS_OF_TALK = word_set(
    "-어 -까 -ㄹ게 -자 -대 -는데 -서 -면 -야 -는지 -었 -이다 -고 -어도 -려면 -기로 -지"
)
TALK = ENDINGS_OF_TALK | word_set("""
    -을 -로 -에서 -한테 -까지 -부터 -라고 -길 -러 뭐 무슨 누구 어디 언제 얼마 어떻게 왜 몇 며칠 어때 안 못
    아직 나중 내일
    어제 오늘 지금 방금 이미 이제 정말 그냥 꼭 당연 이거 여기 너 글쎄 듯 말고 아니면 혹시 절대 전혀 때문
    아무것 아무거나 잠깐
    그래 안녕 잘 빨리 같이 따로 다시 아쉽게 사실 대신 요즘 자꾸 항상 맨날 괜히 가끔 아예 다음주 그날 아
""")
_PLAIN = (*vocabulary.CRIES.values(), *vocabulary.WORDS.values(), *vocabulary.VERBS.values())
COMMON = endings.PLAIN | {word for plain in _PLAIN for word in plain.split() if not word.isascii()}
NEGATIONS = word_set("안 못 않다 말다 아니다")

OWN_SPELLING = re.compile("[가-힣ᄀ-ᇿ]")
OWN_GRAMMAR = re.compile("(?:[아어해세예에네나게까래고지죠가와돼내데줘봐사]요|니다|니까)$")
BORROWED = word_set("네 예 응 아니요 감사합니다 안녕하세요")

_WH = "뭐|무슨|누구|어디|언제|얼마|어떻게|왜|몇|며칠|어때"
# A question often has no mark. "뭐 살지 모르겠어요" is none.
QUESTION = re.compile(
    rf"(?!.*-는지 (?:\S+ ){{0,2}}(?:모르다|고민|생각|못|안))(?:.* )?(?:{_WH}|-까|궁금) "
    rf"|{english.QUESTION.pattern}"
)
_HELPING = "주다|드리다|보다|놓다|있다|싶다|하다|말다|않다"
# 사 갈게요 and 보내고 왔어요 are one deed each.
_CARRIED = (
    "(?:사다|만들다|하다|되다|보내다|맡기다|깨지다|가져가다) -(?:어|고) (?:가다|오다)$|사다 -서 가다$"
    "|택배사 (?:-에 )?가다 -서 보내다$"
)
_AFTER_YES = (
    r"\S+다|참석|불참|같이|꼭|정말|당연|이번|그날|오늘|어제|방금|잘|아직|못|안|그렇게|i|we|my|ROAD|\d{3,}"
    r"|SHARER"
)
ENDS_A_CLAUSE = re.compile(
    rf"^(?!(?:.* )?(?:{_CARRIED})|좋다 -어 (?!(?:{_AFTER_YES}|thanks|gift|address)$))(?:.* )?"
    rf"(?:(?:-어|(?<!주다 )(?<!가지다 )(?<!들다 )-고) (?!-|(?:{_HELPING}|lol|아)$)"
    r"|(?:-까|-ㄹ게|-자|-는데|-서) (?!-|(?:하다|lol|아)$)(?!(?<=-서 )thanks))\S+$"
    r"|-대 (?!-|하다|뜨다|나오다|되다|전하다|말|알리다)\S+$|(?:때문|때문 -에) [^-]\S*$"
    # 네 is also "your" and "four", so it stands alone only before what could not be yours.
    rf"|^(?:yes )*yes (?:{_AFTER_YES})$"
    r"|^(?:yes |ok )*(?:ok|no|그래|안녕) (?!(?:lol|아)$)(?:[^-a-z]\S*|i|we|my)$"
    r"|(?:-어|-ㄹ게|-까)(?: lol| 아)+ (?!(?:lol|아|no|아니다)$)[^-]\S*$"
    r"|(?:ROAD|POSTCODE) (?:여기|문|집|경비실|and)$"
    r"|(?:^|\s)(?:참석|불참|yes|ok|MONEY) (?:gift|address)$"
    r"|(?:^|\s)(?!(?:-\S+|no|정말|초대|gift|THING|NAME|HOST) )\S+ (?:thanks|sorry)$"
    r"|(?:^|\s)(?:thanks|sorry) [^-a-z]\S*$|(?:^|\s)(?!lol )\S+ 농담$"
    rf"|{english.ENDS_A_CLAUSE.pattern}"
)

NEEDS_MORE = re.compile(rf"(?:-한테|-님|-서|-도|정말|초대|THING)$|{english.NEEDS_MORE.pattern}")
GOES_ON_ASKING = re.compile(r"(?:i|we|it|he|she) [a-z]")

ALL_OF_US = word_set("둘")
LABEL_WORDS = word_set("-은 -이다 -어 -님 -의 거")
BEFORE_A_SUBJECT = word_set("가족 my")
AFTER_A_NAME = word_set("-은 -이 -도 -님 -의")
THE_OTHER_ONE = frozenset({"my 가족", "we 가족"})
INTRODUCTION = re.compile(rf"^(?:i (?:-은 )?)?SHARER -이다|{english.INTRODUCTION.pattern}")
TOGETHER = re.compile(rf"SHARER -랑 (?:i|SHARER)\b|\bi -랑 SHARER|{english.TOGETHER.pattern}")

_WILL = (
    "-ㄹ게(?: 하다| 생각 하다| 생각 중)?|-ㄹ (?:거|예정|생각|계획)(?! 같다| 없다)|-기로 하다(?: -었)?"
    "|-게 하다 -ㄹ게|-ㄹ게 하다 -고 있다"
)
CLASSES = {
    "will": _WILL,
    "end": "(?: -고| -는데| -서)?$",
    "seems": "(?:-ㄹ|-ㄴ|-는) (?:거 같다|듯(?: 하다| 싶다)?)",
    "please": (
        "(?:주다|부탁(?: 하다| 드리다)?)(?: -시)?"
        "(?: -ㄹ게| -ㄹ 수 있다(?: -ㄹ)?| -ㄹ| -면 (?:되다|좋다 -ㄹ게))?(?: -까)?"
    ),
    "may": "-어도 (?:되다|괜찮다)|-면 안 되다|-ㄹ 수 (?:있다|없다)",
    "any": r"(?:\S+ ){0,4}?",
    "who": "NAME|HOST|가족|그분|너|주최자",
    "goods": rf"\S*(?:{'|'.join(sorted(vocabulary.GOODS))})",
}
