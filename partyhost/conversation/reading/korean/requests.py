"""What guests ask of us or of their host in Korean."""

import re

from partyhost.conversation.reading.english.talk import word_set
from partyhost.conversation.reading.talk.cues import Cue, Cues

STOP_WORDS = word_set("수신거부 수신거절 수신중단 수신중지 수신차단 구독취소 그만 그만해 그만해요 그만요")
MAY_BE_A_STOP = re.compile("수신|그만|문자|메시지|메세지|메일|연락|번호|보내지|구독|stop")
_MESSAGES = r"(?:(?:이런|이|그런|모든) )?(?:문자|메시지|메세지|이?메일|연락)(?:[은는을를도]|좀)?"
_ANY_MORE = r"(?:(?:이제|이젠|앞으로는?|다시는|더는?|더?이상|[저나]한테|저에게|제게|이 번호로) )*"
_DO_NOT = r"(?:보내|하)지 ?(?:마|마요|마세요|마라|마십시오|말아 ?(?:줘|줘요|주세요|주십시오|요))"
_ENOUGH = r"그만 ?(?:보내|보내요|보내세요|보내라|보내 ?(?:줘|줘요|주세요)|받을게요|받을래요|받고 싶\S+)"
_PLEASE = r"(?:요|합니다|할[게래]요|하겠습니다|해요|(?:처리 ?)?해 ?(?:줘요?|주세요)|부탁\S*|원\S+|신청\S*)"
STOP = Cues(
    Cue(
        16,
        rf"^{_ANY_MORE}{_MESSAGES} ?{_ANY_MORE}(?:{_DO_NOT}|{_ENOUGH}|그만 ?(?:하세요|해 ?주세요|해?요?))$",
        rf"^{_ANY_MORE}{_ENOUGH}$",
        rf"^(?=이제|앞으로|다시|더){_ANY_MORE}보내지 ?(?:마|마요|마세요|말아 ?주세요)$",
        rf"^{_ANY_MORE}{_MESSAGES} ?{_ANY_MORE}"
        r"(?:받고 싶지 않\S+|받기 싫\S+|안 ?받(?:을게요|을래요|겠습니다|고 싶\S+))$",
        rf"^(?:{_MESSAGES} ?)?(?:수신|구독)[을를]? ?(?:거부|거절|중단|중지|차단|취소|해지) ?{_PLEASE}?$",
        r"^(?:제|내|이) 번호[는를]? (?:\S+에서 )?(?:지워|삭제해|빼) ?(?:줘|줘요|주세요)$",
        r"^(?:번호[를가]? |문자를? )?잘못 ?보내셨\S+(?: 것 같\S+)?$|^잘못된 번호\S*$",
    ),
    Cue(-16, r"잘못\S*", when="has_number"),
    strange=0,
)
PHRASES = {"commands": {"": "도움말, 도움, 명령어"}}
