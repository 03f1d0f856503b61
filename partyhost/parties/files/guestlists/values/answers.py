"""Whether someone is coming, as a cell, a heading or a note beside their name says it."""

import re
from dataclasses import replace

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists.entries import Entry
from partyhost.parties.files.guestlists.values.contacts import holds_contact, is_blank
from partyhost.parties.files.guestlists.values.given_names import names_a_person
from partyhost.parties.files.guestlists.vocabulary import FROM_AFAR, IN_PERSON, fold, mentions, phrases
from partyhost.parties.parsing.text import quote, tidy

IN, MAYBE, OUT = "in", "maybe", "out"
GONE = "gone"  # Not invited at all: a closed account, a bot, a refund, a row that is struck out.
PENDING = "unknown"

RINGS_AND_CROSSES = dict.fromkeys("oㅇ○◯〇⭕", IN) | dict.fromkeys("x\xd7✕❌", OUT) | {"△": MAYBE}

_YES = phrases(
    "yes y yep yeah yup sure absolutely definitely true 1 x ja oui sí sim claro verdadero "
    "네 예 넵 응 ㅇ ㅇㅇ はい"
)
_NO = phrases("no n nope nah false 0 nein non não nee falso 아니요 아니오 아뇨 いいえ")
_NOT = phrases(
    "not no cannot cant wont unable never dont isnt arent nicht kein keine pas ne nope nein non 못 안"
)
_COME = phrases(
    "coming come attending attend going go make_it be_there join joining participate participating play "
    "playing taking_part take_part in available this_year this_time interested kommt komme kommen dabei "
    "teilnehmen vient viens viennent venir viene vienen voy asistir asiste asistirá asistiré puedo puede "
    "vamos 가요 갑니다 감 갈게요 와요 옴 가능"
)
_CUES = {
    PENDING: phrases(
        "no_response no_reply no_answer no_rsvp not_yet not_responded not_replied not_answered not_heard "
        "havent_heard havent_replied hasnt_replied yet_to awaiting pending waiting_on unanswered invited "
        "waiting_to_hear waiting_for still_waiting to_hear_back to_hear_from keine_antwort "
        "pendiente sin_respuesta sin_confirmar por_confirmar no_ha_respondido "
        "no_ha_confirmado 미응답 무응답 미확인"
    ),
    MAYBE: phrases(
        "maybe maybes perhaps tentative tentatively unsure not_sure undecided possibly probably might "
        "dont_know tbc vielleicht peut_être quizás quizá tal_vez a_lo_mejor puede_ser no_sé no_sabe "
        "미정 아마 아마도 글쎄요 보류 모름 모르겠어요"
    ),
    GONE: phrases(
        "deactivated disabled deleted suspended inactive archived terminated resigned former left removed "
        "withdrawn withdrew transferred unenrolled bot bots refunded rejected waitlist waitlisted "
        "waiting_list wait_list deceased died passed_away moved_away not_invited uninvited not_approved "
        "do_not_invite dont_invite do_not_send do_not_contact ausgetreten warteliste resource"
    ),
    OUT: phrases(
        "declined decline declines regrets regret regretfully apologies cancelled canceled absent out away "
        "unavailable skip skipping pass nos noes absage absagen abgesagt absente absents excusé 欠席 "
        "cancelado cancelada canceló ausente 불참 불참합니다 불참해요 미참석 불가 불가능 "
        "못감 안감 못가요 안가요 취소"
    ),
    IN: phrases(
        "confirmed accepted accept accepts checked_in zusage zusagen zugesagt présent présente confirmado "
        "confirmada confirmados confirmadas confirmó 참석 참석합니다 참석해요 참석함 참가 참여 확정 出席"
    ),
}
_EAGER = phrases("cant_wait cannot_wait why_not")
# These hold a no, and mean yes.
_WOULD_NOT_MISS = re.compile(
    r"\b(?:not|never|wont|wouldnt|cant)(?: (?:going|want) to| gonna| ever| be)? miss(?:ing)?\b"
)
_NO_TROUBLE = re.compile(r"^(?:no|not a) (?:problem|prob|worries|doubt)\b ?")
_SEE_YOU = re.compile(r"\bsee (?:you|ya|u)(?: all)? (?:there|then)\b")
# What else a note may hold and still be nothing but an answer.
_SMALL = phrases(
    "i im we are am is be will ill would have has had to it of the a but so and they he she who those people "
    "guests said says sorry sadly unfortunately can able longer more any anymore replied responded rsvp "
    "rsvpd rsvped with for now town sick ill country company group team school account user me us count "
    "dropped pulled opted backed sitting this one on from ich wir leider kann je peux"
)
_KNOWN = _SMALL | {word for cue in _NOT.union(_COME, _YES, _NO, *_CUES.values()) for word in cue.split()}
PLACE_WORDS = _KNOWN.union(["via", "by", "over"], *(cue.split() for cue in IN_PERSON | FROM_AFAR))
_SIGNS = {"❌✗✘✖🚫👎⛔": " declined ", "✅✓✔👍☑": " confirmed ", "❓🤔": " maybe "}
_MAY_NOT_COME = re.compile(
    r"\b(?:not|cant|cannot|wont|unable|isnt|arent)(?: \w+){0,2}? "
    r"(?:come|coming|attend\w*|make it|be there|join\w*|play\w*|go|going)\b"
    r"|\b(?:declined|cancell?ed|(?<!far )away|out of town|dropped out)\b"
)
_POLL_WORDS = re.compile(r"^option:|\bvotes?\b", re.IGNORECASE)
_STRUCK = re.compile(r"(~~?)(\S.*?)\1(.*)")
_NOTE = re.compile(r"\s*(?:[(\[]|\s[-–—=]+>? ?|[:,–—] ?|(?=[" + "".join(_SIGNS) + "]))")


def read_answer(text: str) -> str:
    """The answer to "Are you coming?", in any words. Empty if it cannot be told."""
    words = _words(text)
    words = _NO_TROUBLE.sub("", words) or ("yes" if words else "")
    first = words.partition(" ")[0]
    if mentions(words, _EAGER) or first in _YES:
        return IN
    if _WOULD_NOT_MISS.search(words):
        return OUT if _MAY_NOT_COME.search(_WOULD_NOT_MISS.sub("", words)) else IN
    # "Not in person, but on video" is a yes, and "can't do video" is not.
    last = _words(re.split(r"[,;.(]| - |\bbut\b", text[:200].strip(" .!)"))[-1])
    if mentions(last, FROM_AFAR) and not mentions(last, _NOT | _CUES[MAYBE]):
        return IN
    for answer in (PENDING, MAYBE):
        if mentions(words, _CUES[answer]):
            return answer
    if first in _NO or (mentions(words, _NOT) and mentions(words, _COME | _CUES[IN])):
        return OUT
    found = next((answer for answer, cues in _CUES.items() if mentions(words, cues)), "")
    if found or mentions(words, _NOT | {"sorry"}):
        return found or OUT
    return IN if mentions(words, _COME) or _SEE_YOU.search(words) else ""


def read_remark(text: str, *, bare: bool = False) -> str:
    """The answer in free text, which counts only if it says nothing else: "can't eat nuts" is no answer.

    A yes or no on its own counts only if `bare`.
    """
    words = _words(text)
    if not words or not set(words.split()) <= _KNOWN:
        return ""
    if mentions(words, _COME.union(*_CUES.values())):
        return read_answer(text)
    if bare and words.split()[-1] in ("sick", "ill"):
        return OUT
    return read_answer(words.split()[-1]) if bare and words.split()[-1] in ("yes", "no") else ""


def heed(entry: Entry, note: str) -> Entry:
    """Applies what a note says about coming. "Can't come, surgery" is a no; "can't come before 8" a doubt."""
    if not note:
        return entry
    if entry.in_room is None:
        entry = replace(entry, in_room=read_place(note) if is_place(note) else None)
    if entry.answer:
        return entry
    clauses = re.split(r"[,;.!:()]| [-–—] ", note[:300])
    said = {read_remark(clause, bare=not place) for place, clause in enumerate(clauses)} - {"", PENDING}
    said |= {OUT} if _words(clauses[0]) in ("cant", "cannot", "i cant") else set()
    if len(said) == 1:
        return answered(entry, said.pop(), note)
    return doubted(entry, note) if said or _MAY_NOT_COME.search(_words(note)) else entry


def doubted(entry: Entry, said: str) -> Entry:
    """The entry, with a warning that `said` may or may not mean that they are coming."""
    message = _('We cannot tell from "%(text)s" whether they are coming.') % {"text": quote(said)}
    return replace(entry, doubts=[*entry.doubts, message])


def unplaced(entry: Entry, cell: str) -> Entry:
    """The entry, with a warning if a cell that should say where they will be says nothing that we know."""
    if is_blank(cell) or read_answer(cell):
        return entry
    message = _('We cannot tell from "%(text)s" whether they will be in the room.') % {"text": quote(cell)}
    return replace(entry, doubts=[*entry.doubts, message])


def read_place(text: str, title: str = "") -> bool | None:
    """Whether they will be in the room. A yes or no answers `title`, such as "In person?" or "Remote?"."""
    for clause in re.split(r"[,;.(]| - |\bbut\b", text[:200]):
        words = _words(clause)
        is_here, is_afar = mentions(words, IN_PERSON), mentions(words, FROM_AFAR)
        if is_here != is_afar:
            return is_here != mentions(words, _NOT - {"no"})
    asked = read_place(title) if title else None
    answer = read_answer(text)
    return None if asked is None or answer not in (IN, OUT) else asked == (answer == IN)


def is_place(text: str) -> bool:
    """Whether it says where someone will be and nothing else, unlike "video games"."""
    return read_place(text) is not None and set(re.sub(r"\d", "", _words(text)).split()) <= PLACE_WORDS


def is_yes(text: str) -> bool:
    return read_answer(text) == IN


def read_heading(text: str) -> str:
    """The answer of everyone under a heading such as "Not coming:" or "Maybe (3)"."""
    if holds_contact(text) or _is_one_guests_answer(text):
        return ""
    plain = re.sub(r"\d+", "", text)
    is_marked = plain != text or text.isupper() or bool(re.search(r"[:#*=-]", text))
    plain = _POLL_WORDS.sub("", plain)
    words = _words(plain)
    # Unmarked, Skip and Will Pass are somebody's names.
    is_plain = mentions(words, _NOT | _CUES[PENDING]) if " " in words else len(words) > 4 or words == "out"
    return read_remark(plain, bare=True) if is_marked or is_plain else ""


def _is_one_guests_answer(text: str) -> bool:
    """Such as "Will - no", whose words could all be a heading's, were it not for the name and the dash."""
    found = re.match(r"[\W\d]*([^\W\d]+)(.*)", text[:200])
    if not (found and (mark := _NOTE.match(found[2]))):
        return False
    return names_a_person(found[1]) and any(map(str.isalpha, found[2][mark.end() :]))


def take_note(text: str) -> tuple[str, str]:
    """Splits "Bob (can't come)" into the rest and the note. The note is "" unless it is an answer."""
    text = tidy(text)
    for mark in _NOTE.finditer(text[:200]):
        rest, note = text[: mark.start()], text[mark.end() :].strip(" )]")
        if rest and read_remark(note, bare=True):
            return rest, note
    if (sign := text[:1]) and sign in "".join(_SIGNS) and text[1:].strip("\ufe0f "):
        return text[1:].strip("\ufe0f "), sign
    if unsure := re.fullmatch(r"([^\W\d].*?\w) ?(\(?\?+\)?)", text[:200]):
        return unsure[1], "maybe"
    words = text.split()
    # In capitals after a name that is not, since No is a surname too.
    if words[1:] and words[-1] in ("YES", "NO", "MAYBE") and not "".join(words[:-1]).isupper():
        return " ".join(words[:-1]), words[-1]
    for cut in range(1, min(len(words) - 1, 8)):
        note = " ".join(words[cut:])
        if ")" in note and "(" not in note:
            break  # Such as "Ann & Bob (Bob can't come)", which is not about both.
        if mentions(_words(words[cut]), _NOT | {"is", "has"}) and read_remark(note):
            return " ".join(words[:cut]), note
    return text, ""


def unstrike(text: str) -> tuple[str, bool]:
    """The plain text, and whether it was struck out: between tildes, or with a stroke over each letter."""
    if struck := _STRUCK.fullmatch(text.strip()[:1000]):
        return struck[2] + struck[3], True
    return text.replace("\u0336", ""), "\u0336" in text


def answered(entry: Entry, answer: str, said: str) -> Entry:
    """The entry with that answer. `said` is quoted to the host as the reason for leaving someone out."""
    if not answer:
        return entry
    reason = _('The list says "%(text)s".') % {"text": quote(said)} if answer in (OUT, GONE) else ""
    return replace(entry, answer="" if answer == PENDING else answer, reason=reason)


def _words(text: str) -> str:
    text = re.sub("['’]", "", text[:200])
    for signs, word in _SIGNS.items():
        text = re.sub(f"[{signs}]", word, text)
    return fold(text)
