"""What people put around a message in Korean, as regular expressions over what they typed."""

import re

from partyhost.conversation.reading.english import wrappers as english
from partyhost.conversation.reading.english.talk import word_set

# A name comes before its greeting.
GREETINGS = (
    r"(?:\w{1,12} ?(?:님|씨|언니|누나|오빠|형|쌤)[ ,]+)?"
    r"(?:안녕하세[요용여]|안녕하십니까|안녕(?= *[,.!~\n])|ㅎㅇ)"
)
EVERYBODY = r"여러분|\w{1,12} ?(?:님|씨)(?= *[,.!~\n]|$)"
FORMAL = r"(?:\w{1,12} ){1,2}(?:올림|드림|배상)|수고하세요|수고하십시오|안녕히 계세요"
WARM = r"사랑해요?|사랑합니다|좋은 하루 (?:보내|되)세요"
THANKS = r"감사합니다|고맙습니다|감사드립니다"
KIN = word_set("엄마가 아빠가 할머니가 할아버지가 이모가 삼촌이")
ADDRESS_FOLLOWS = re.compile(rf"주소\w{{0,4}}\W*$|{english.ADDRESS_FOLLOWS.pattern}", re.IGNORECASE)
