"""Where a Korean keyword is one, and where it is an ordinary word."""

# With a particle, or in a question, it is part of a sentence.
_NO_PARTICLE = r"(?![은는이가을를도만로]\s|[으에이]?[로요서]\b)"
_NO_QUESTION = r"(?![^\n]*[?？](?:\s|$))(?![^\n]*(?:얼마|언제|어디|어떻게|누구|뭐|무슨|몇))"
_NO_SENTENCE = r"(?![^\n]*[가-힣](?:요|니다|어|게|야|지|래|음|함)[^\w\n]*(?:\n|$))"

VALUES = {
    "GIFT": rf"(?=\s){_NO_QUESTION}{_NO_SENTENCE}(?!\s*(?:아직|나중|안 |못 ))",
    "ADDRESS": rf"{_NO_PARTICLE}{_NO_QUESTION}(?=.*\d)",
    "WEAR": r"\s*(?:빨|검|까만|레드|블랙|둘 ?다|없)",
    "SENT": r"(?=[\s.,!]+\S)(?![^\n]*[?？])|(?=\d)",
    "GOT": r"(?=[\s.,!~]+\S)(?![^\n]*[?？])",
    "HOST": r"(?=\s)(?!\s*(?:누구|가 누구|이름))",
}
