"""The everyday words of Korean talk."""

import re

from partyhost.conversation.reading.english.talk import forms, word_set

SPELLINGS = forms("""
    yes: 네 넵 넹 네네 예 응 웅 ㅇㅇ ㅇ 그래 그래요 맞아 맞아요 맞습니다
    ok: ㅇㅋ 오케이 좋아 좋아요 좋습니다
    no: 아니 아니요 아니오 아뇨 아니야 아니에요 아닙니다 ㄴㄴ
    thanks: 감사합니다 감사해요 고마워 고마워요 고맙습니다 ㄱㅅ
    sorry: 죄송합니다 죄송해요 미안 미안해 미안해요 ㅈㅅ
    please: 제발 좀
""")
LAUGHTER = "[ᄏᄒ]+"
DOLLARS = "dollars?|bucks?|달러|불"
MONEY_WORDS = f"{DOLLARS}|usd|euros?|유로|원"

OWN_SPELLING = re.compile("[가-힣ᄀ-ᇿ]")
OWN_GRAMMAR = re.compile("(?:[아어해세예에네나게까래고지죠가와돼내데줘봐사]요|니다|니까)$")
BORROWED = word_set("네 예 응 아니요 감사합니다 안녕하세요")
