"""What is glued to a stem. Its plain form starts with a hyphen, and is the same at every level of politeness.

-어 ends a statement, -까 a question, -ㄹ게 a promise, -자 a proposal and -대 hearsay. -었 is the past,
-시 honours somebody else, and -야 is "must". -고, -는데 and -서 join clauses, and -면 is "if".
"""

from collections.abc import Iterator

from partyhost.conversation.reading.english.talk import forms as listed
from partyhost.conversation.reading.korean import forms

POLITE = ("요", "용", "욤", "여", "염", "영", "유", "욥", "욧")


def _endings(table: str) -> dict[str, str]:
    """A final 요 may be left out or spelt playfully, and 0 stands for no ending."""
    endings: dict[str, str] = {}
    for typed, plain in listed(table).items():
        bare = typed.removesuffix("요").strip("0")
        endings |= dict.fromkeys([bare, *(bare + each for each in POLITE if typed.endswith("요"))], plain)
    return endings


_AFTER_PAST = _endings("""
    -어: 어요 엉 습니다 습니당 읍니다 슴다 다 당 음 슴 네요 넹 지요 죠 거든요 잖아요 답니다 더라 더라고요 군요
    -어: 구나
    -고: 고요 구요 | -는데: 는데요 는뎅 던데요 지만 으나 습니다만 | -서: 어서요 으니까요 으니 길래
    -까: 나요 니 냐 습니까 을까요 는가요 던가요 | -는지: 는지요 | -면: 으면 다면 | -야: 어야
    -대: 대요 다고요 다는데요 다네요 다던데요 다며 | -ㄹ: 을 | -ㄴ: 던
""")
_INTENDED = {
    f"겠{typed}": "-ㄹ게" if plain == "-어" else f"-ㄹ게 {plain}" for typed, plain in _AFTER_PAST.items()
}
# By the ending that `forms.conjugate` is given to make the stem's shape, and how much of it to take off.
_BY_SHAPE = {
    ("고", 1): _INTENDED
    | _endings("""
        -고: 고요 구요 | -어: 죠 쥬 지요 지롱 다 당 거든요 잖아요 더라 군요 | -지: 지 진 지는 지도 질
        -자: 자
        -기: 기 기가 기는 긴 기도 기엔 | -기로: 기로 | -게: 게 도록 | -길: 길 기를 | -는데: 지만 던데요
        -대: 대요 다고요 다는데요 다네요 | -ㄴ: 던
    """),
    ("네", 1): _endings("""
        -어: 네요 넹 는군요 | -까: 나요 니 냐 는가요 | -는지: 는지요 | -는데: 는데요 는뎅 | -는: 는
    """),
    ("으면", 1): _endings(
        "-면: 면요 | -ㄹ게: 려고요 려구요 려고해요 렵니다 련다 | -려면: 려면 | -러: 러 | -려다: 려다가"
    ),
    ("으세", 1): _endings("-시 -어: 세요 십시오 삼 | -서: 니까요 | -대: 래요 라고요"),
    ("어", 0): _endings("-어: 0요 라 | -서: 서요 | -어도: 도 | -야: 야 야만 | -야 -어: 야지요 야죠")
    | {f"야{typed}": "-야 -어" for typed in _INTENDED},
    ("었", 0): {typed: f"-었 {plain}" for typed, plain in _AFTER_PAST.items()},
    ("ㄹ", 0): _endings(
        "-ㄹ: 0 | -ㄹ게: 게요 께요 래요 겡 껭 라고요 란다 랍니다 | -ㄹ -까: 까요 | -ㄹ -는지: 지 지도 지는"
    ),
    ("ㅂ", 0): _endings("-어: 니다요 니당 니닷 | -는데: 니다만 | -까: 니까 | -자: 시다"),
    ("ㄴ", 0): _endings("""
        -ㄴ: 0 | -어: 다 당 | -대: 대요 다고요 다는데요 다네요 답니다 | -는데: 데요 | -까: 가요 | -는지: 지
        -면: 다면
    """),
    ("ㅁ", 0): _endings("-어: 0"),
}
LONGEST = max(len(typed) for endings in _BY_SHAPE.values() for typed in endings)

# Some follow only a consonant, and others only a vowel.
_PARTICLES = listed("""
    -은: 은 는 | -이: 이 가 께서 | -을: 을 를 | -로: 으로 로 | -랑: 이랑 랑 하고 과 와 | -도: 도 | -만: 만
    -의: 의
    -에: 에 엔 에다 | -에서: 에서 | -한테: 한테 에게 께 한테서 에게서 | -까지: 까지 | -부터: 부터
    -보다: 보다
    -마다: 마다 | -님: 님 씨 | -들: 들 | -쯤: 쯤 | -짜리: 짜리 어치 | -밖에: 밖에 | -라고: 이라고 라고
""")
_COPULAS = _endings("""
    -이다 -어: 이에요 이예요 입니다 입니당 이야 이다 임 이죠 이지요 이네요 이거든요 이랍니다 이당 다 당 야 죠
    -이다 -어: 네요 거든요
    -이다 -고: 이고요 이구요 고요 구요 | -이다 -는데: 인데요 이지만
    -이다 -서: 이라서요 라서요 이라 이어서 여서 이니까
    -이다 -까: 인가요 입니까 일까요 이냐 이니 냐 | -이다 -는지: 인지 | -이다 -면: 이면 이라면
    -이다 -대: 이래요 래요
    -이다 -대: 이라는데요 라는데요 | -이다 -시 -어: 이세요 세요 | -이다 -시 -까: 이신가요 신가요 이시죠
    -이다 -ㄴ: 인 | -이다 -ㄹ: 일
""") | {
    typed: "-이다 -어" for polite in POLITE for typed in (polite, f"이{polite}", f"예{polite}", f"에{polite}")
}
_COPULAS |= {
    past + typed: f"-이다 -었 {plain}" for past in ("이었", "였") for typed, plain in _AFTER_PAST.items()
}
AFTER_A_NOUN = _COPULAS | _PARTICLES | {"이에": "-이다 -어"}
PLAIN = frozenset(
    word
    for table in (AFTER_A_NOUN, *_BY_SHAPE.values())
    for plain in table.values()
    for word in plain.split()
)


def shapes(stem: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each shape that a verb's stem takes, with the endings that follow it: 가, 갔, 갈, 갑, 간, 감."""
    for (ending, extra), endings in _BY_SHAPE.items():
        shape = forms.conjugate(stem, [ending])[0]
        # 받는 is present, unlike 간 and 받은.
        is_present = ending == "ㄴ" and shape.endswith("는")
        yield shape[: len(shape) - extra], endings | {"": "-는"} if is_present else endings
    if forms.final_of(stem) not in ("", "ㄹ"):
        yield f"{stem}은", _BY_SHAPE["ㄴ", 0]


def may_follow(noun: str, glued: str) -> bool:
    """Whether the two agree, as 책을 and 차를 do. So 와인 and 마을 are whole words."""
    final = forms.final_of(noun)
    if glued[0] in "은을이과으" or glued == "임":
        return bool(final)
    if glued[0] in "는를가와랑라래야예고구죠네거냐였세신다당" or glued[0] in POLITE:
        return not final
    return final in ("", "ㄹ") if glued == "로" else True
