"""Korean numbers, native and Sino-Korean, as a glossary lists them."""

from partyhost.conversation.reading.moves.glossary import each

_SINO = "_ 일 이 삼 사 오 육 칠 팔 구"
_NATIVE = "_ 하나 둘 셋 넷 다섯 여섯 일곱 여덟 아홉"
_COUNTING = "_ 한 두 세 네 다섯 여섯 일곱 여덟 아홉"  # before a counter
_NATIVE_TENS = "_ 열 스물 서른 마흔 쉰 예순 일흔 여든 아흔"
# Alone, these are also "this", "oh" and the stem of "open". 네 is left to be "yes".
_ALSO_WORDS = ("이", "오", "열")


def _numbers() -> dict[str, str]:
    listed = {"0": "영", "100": "백", "number 100": "백 번", "1th": "첫, 첫 번째, 첫째, 처음, 맨 위"}
    for number in range(1, 100):
        tens, unit = divmod(number, 10)
        sino_tens = "십" if tens == 1 else _SINO.split()[tens] + "십" if tens else ""
        sino, native, counting = (
            (start + units.split()[unit]).replace("_", "")
            for start, units in (
                (sino_tens, _SINO),
                (_NATIVE_TENS.split()[tens], _NATIVE),
                (_NATIVE_TENS.split()[tens], _COUNTING),
            )
        )
        counting = "스무" if number == 20 else counting
        mixed = sino_tens + _NATIVE.split()[unit].strip("_")
        plain = {native, *(word for word in (sino, counting, mixed) if word[1:])} - {*_ALSO_WORDS}
        listed["1 ONE" if number == 1 else str(number)] = ",".join(sorted(plain))
        short = {word for word in (sino, counting) if not word[1:]} - {*_ALSO_WORDS, *plain, "네"}
        listed[f"{number} SHORT"] = ",".join(sorted(short))
        # 삼 번 is number 3, but 세 번 is three times.
        listed[f"number {number}"] = "" if number == 2 else f"{sino} 번"
        listed[f"{number} TIMES"] = f"{counting} 번"
        listed[f"{number} SEATS"] = each(f"{counting}, {sino}", "칸") + each(counting, "자리")
        places = each(f"{counting}, {sino}", "번째, 번쨰") + each(f"{counting}, {native}", "째, 째 번")
        listed[f"{number}th"] = places + listed.get(f"{number}th", "")
    return listed


NUMBERS = _numbers()
