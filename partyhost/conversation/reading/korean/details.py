"""How people give a gift, a price and an address in Korean."""

from partyhost.conversation.reading.english.talk import forms

COLOUR_WORDS = forms("""
    red: 빨강 빨간색 빨간 빨강색 레드 | black: 검정 검은색 검정색 까만색 블랙 | both: 둘다 둘
    neither: 없음 없어요
""")
