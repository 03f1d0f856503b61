"""What a guest can say at any time, outside a question."""

import re
from collections.abc import Sequence

from msgspec import Struct

from . import vocabulary as english
from .automatic import is_automatic
from .words import LONGEST_TEXT, Pause, Phrase, Word, phrases, split_reply, texts_of, without_footer


class Command(Struct, frozen=True):
    word: str
    rest: str = ""

    @property
    def is_about_the_table(self) -> bool:
        """In the middle of a turn, "gift 3" is not the price of the guest's own gift."""
        return self.word == "gift" and bool(
            re.match(r"#?\s*\d+\W*$|(number|from)\b", self.rest, re.IGNORECASE)
        )


# These carry the guest's own words, which are kept as typed.
_WITH_TEXT = re.compile(
    r"""
    [\s"“'‘*\u200b-\u200f\ufeff]*
    (?: (?:my\s+)? (?P<gift>gift) (?:\s+is\b)?
      | (?:my\s+)? (?P<address>address) (?:\s+is\b)?
      | (?:(?:i|we)\s+(?=\w+\s+it\b))? (?P<sent>sent|mailed|posted|shipped) (?!\s+from\s+my\b) (?:\s+it\b)?
      | (?:(?:i|we)\s+(?=got\s+it\b))? (?P<got>got) (?!\s+(?:to|an?|any|no)\b) (?:\s+it\b)?
      | (?P<arrived>(?:it\s+)?(?:has\s+)?arrived)
      | (?P<erase>erase)
    )
    (?![\w'’]) ["”*]? (?P<gap>[\s:,.!?=]*) (?:[-–—]\s+)?
    """,
    re.IGNORECASE | re.VERBOSE,
)
_QUESTION = re.compile(r"\?(\s|$)")
_NOT_YET = re.compile(r"(nothing|not|none|never|yet|tomorrow|later|soon)\b", re.IGNORECASE)
_ONLY_OUR_MESSAGE = re.compile(
    r"(the|your|this|that)\s+(message|text|e-?mail|address|reminder)\b", re.IGNORECASE
)
# A number, several parts, or a script that has no need of either.
_ADDRESS_LIKE = re.compile(r"[\d,\n\u0370-\u1fff\u2e80-\ud7ff]")
_WORDINGS = {
    Command("in"): """
        in, i'm in, i am in, we're in, we are in, count me in, count us in, i'm coming, i am coming,
        coming, we're coming, we are coming, i'll be there, i will be there, we'll be there,
        we will be there, i'll come, we'll come, i can come, we can come, i can make it, we can make it,
        sign me up, sign us up, i'll play, i want to play, i'd love to, we'd love to, i would love to,
        wouldn't miss it, join, deal me in
    """,
    Command("out"): """
        out, i'm out, i am out, we're out, we are out, count me out, count us out, can't come, cannot come,
        can't make it, cannot make it, can't go, can't attend, not coming, i'm not coming, i am not coming,
        we're not coming, we are not coming, won't be there, won't make it, won't be coming, not going,
        won't be able to come, won't be able to make it, unable to attend, not this year, not this time,
        i'm not playing, i'm not in
    """,
    Command("look"): """
        look, status, board, what do i have, what have i got, who has what, whose turn, whose turn is it,
        who's turn is it, is it my turn, where are we, what's happening, what's going on
    """,
    Command("rules"): """
        rules, rule, the rules, what are the rules, how do i play, how do you play, how do we play,
        how to play, how does this work, how does it work, instructions
    """,
    Command("more"): "more, show more, more options, see more, the rest, show the rest",
    Command("commands"): "commands, command, menu, help, help me, i need help, info, options, what can i say",
    Command("news"): "news",
    Command("news", "all"): "news all, all news, news everything, news every move, news on",
    Command("news", "mine"): "news mine, my news, news me, news normal, news default",
    Command("news", "least"): "news least, least news, less news, news less, news off, news none, no news",
}
_COMMANDS = {phrase: command for command, listed in _WORDINGS.items() for phrase in phrases(listed)}
_COMMANDS |= {
    (who, *said): Command("out") for who in ("i", "we") for said, c in _COMMANDS.items() if c.word == "out"
}
_NO = phrases("no, n, nope, nah, no way")
_PADDING = (
    english.PLEASANTRIES
    | english.POLITENESS
    | phrases("sorry, so sorry, oh, unfortunately, sadly, this year, this time, after all, too")
)
_MEANINGS = (
    dict.fromkeys(_PADDING, Command("thanks"))
    | dict.fromkeys(english.YES, Command("yes"))
    | dict.fromkeys(_NO, Command("no"))
    | _COMMANDS
)
_PHRASES = frozenset(_MEANINGS)
_WEAR = phrases(
    "wear, wearing, i'm wearing, i am wearing, i wear, i'll wear, i'll be wearing, i will be wearing"
)
_NEITHER = {"neither", "none", "nothing"}
_OTHER_COLOURS = {"blue", "green", "white", "grey", "gray", "yellow", "brown", "pink", "purple", "orange"}
_THUMBS_UP = "👍👌✅✔🆗"
_THUMBS_DOWN = "👎❌"
_DECISIONS = {"in", "out", "yes", "no"}
_SECOND_THOUGHTS = {"if", "unless", "maybe", "may", "might", "actually", "jk", "kidding", "mean", "or", "in"}
_DENIALS = {"no", "not", "cant", "cannot", "wont", "out"}
_LONGEST_OPENING = 16


def read_command(text: str) -> Command | None:
    """The command that the text gives, if it gives exactly one."""
    text = text[:LONGEST_TEXT]
    if is_automatic(text):
        return None
    if found := _WITH_TEXT.match(text):
        word = next(name for name, said in found.groupdict().items() if said)
        return _with_text(word, found["gap"], without_footer(text[found.end() :]).strip())
    words = split_reply(text)
    if not words or texts_of(words) == ("not",):
        return _read_signs(text)
    command = _read_words(texts_of(words)) or _read_opening(words)
    # "Out?" only wonders.
    return None if command and command.word in _DECISIONS and _opening(words)[-1].asked else command


def _with_text(word: str, gap: str, rest: str) -> Command | None:
    """These are stored or passed on, so talk that only starts like one is not taken for it."""
    rest = re.split(r"\n\s*\n", rest)[0].strip()  # What follows a blank line is a signature.
    first_line = rest.partition("\n")[0]
    wonders = "?" in gap or bool(_QUESTION.search(first_line))
    if word == "gift":
        return Command(word, "" if wonders else rest)
    if word == "address":
        return Command(word, rest if _ADDRESS_LIKE.search(rest) and not wonders else "")
    if word == "erase":
        return Command(word, rest)
    if "?" in gap or _NOT_YET.match(rest):
        return None
    if word == "sent":
        is_tracking = "\n" not in gap and re.search(r"\d{3}|https?://", first_line)
        return None if wonders else Command(word, first_line if is_tracking else "")
    if _ONLY_OUR_MESSAGE.match(rest):
        return Command("thanks")
    return Command("got", "" if re.search(r"\n\s*\n", gap) else rest)


def _opening(words: Sequence[Word]) -> Sequence[Word]:
    return words[: next((n for n, word in enumerate(words) if n and word.pause), len(words))]


def _read_opening(words: Sequence[Word]) -> Command | None:
    """A command with a remark after it, such as "Can't come, I have the flu", unless that takes it back."""
    for end in reversed(
        [place for place, word in enumerate(words[:_LONGEST_OPENING]) if place and word.pause]
    ):
        command = _read_words(texts_of(words[:end]))
        if command is None or command.word == "thanks":
            continue
        remark = set(texts_of(words[end:]))
        if command.word in ("yes", "no") and words[end].pause != Pause.LINE:
            return None
        if remark & _SECOND_THOUGHTS or (command.word != "out" and remark & _DENIALS):
            return None
        return command
    return None


def _read_signs(text: str) -> Command | None:
    up, down = (any(sign in text for sign in signs) for signs in (_THUMBS_UP, _THUMBS_DOWN))
    if up != down:
        return Command("yes" if up else "no")
    if re.fullmatch(r"[\s!]*[?？❓][\s!?？❓]*", text):
        return Command("commands")
    return Command("thanks") if not up and any(sign in text for sign in "❤♥🙏😊😀😂🎉🎄🎁🥰😍") else None


def _read_words(texts: Phrase) -> Command | None:
    if size := english.longest(_WEAR, texts):
        return Command("wear", _colours(texts[size:]))
    said = set()
    rest = texts
    while rest:
        size = english.longest(_PHRASES, rest)
        if not size:
            return Command("news") if texts[0] == "news" else None
        said.add(_MEANINGS[rest[:size]])
        rest = rest[size:]
    if len(said) > 1:
        said.discard(Command("thanks"))
    # "Yes, I'm in" and "no, can't come" each say one thing.
    if Command("out") in said:
        said.discard(Command("no"))
    elif len(said) > 1 and Command("no") not in said:
        said.discard(Command("yes"))
    return said.pop() if len(said) == 1 else None


def _colours(texts: Phrase) -> str:
    said = set(texts)
    worn = [colour for colour in ("red", "black") if colour in said or "both" in said]
    if said & {"no", "not", "nor", "or", "neither", "maybe"}:
        denies_both = (
            len(worn) == 2 and texts[0] in ("neither", "no", "not") and not said & {"but", "just", "only"}
        )
        return "neither" if (denies_both and said & {"or", "nor"}) or (not worn and said & _NEITHER) else ""
    return " ".join(worn) or ("neither" if said & (_NEITHER | _OTHER_COLOURS) else "")
