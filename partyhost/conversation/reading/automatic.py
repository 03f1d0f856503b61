"""Texts that a phone sent by itself. They often quote our question, so they must never be read as answers."""

import re
from collections.abc import Iterable

from .remarks import opens_with_say
from .santa.dictating import is_own_words, opens_with_keyword
from .words import LONGEST_TEXT, fold, split, texts_of, tightened, visible

# One that is cut short has no closing mark, and any straight quotes inside it are ours, around a remark.
_QUOTATION = re.compile(r"[“„«「『]([^”“»」』]*)$|[“„\"«「『‟”](.*)[”“\"»」』]", re.DOTALL)
_MOST_WORDS_AROUND = 9
_SHORTEST_ECHO = 4  # words; a guest may well put one of our options in quotes

_REACTION_WORDS = re.compile(
    r"^\W*(?:liked|loved|disliked|laughed at|emphasi[sz]ed|questioned|reacted|removed"
    r"|(?:no )?le gust[ao]|le encant[ao]|le dio risa|se rio|enfatizo|destaco"
    r"|(?:no )?le ha (?:gustado|encantado)|ha reaccionado|exclamo|dudo|reacciono|dejo de|se elimino"
    r"|gefallt|a reagi|(?:a )?aime|(?:a )?adore|a ajoute|a attribue"
    r"|curtiu|amou|gostou|adorou|reagiu|ha aggiunto|ha reagito)\b"
    r"|\b(?:hinzugefugt|reagiert|entfernt)\W*$|표시함|좋아함|강조함|공감[했함]|반응[했함]|^[^\w\s]+\W*(?:to|a|zu|from|de)\W*$"
)
_WITHOUT_QUOTATION = re.compile(
    r"^\W*(?:(?:liked|loved|disliked|laughed at|emphasi[sz]ed|questioned|reacted .{1,20} to"
    r"|removed .{1,25} from)"
    r" an? (?:image|photo|movie|video|attachment|sticker|message|audio message|link|contact|location)\W*$"
    r"|a ajoute (?:un|une|des) .{1,25} a |a attribue la mention|a reagi avec"
    r"|(?:(?:no )?le (?:gust|encant)[ao]|le dio risa|exclamo por|dudo sobre|reacciono con .{1,20} a)"
    r" una? (?:imagen|foto|video|archivo adjunto|sticker|mensaje)\W*$"
    r"|(?:이미지|사진|동영상)[을를에] .{0,12}(?:표시함|좋아함)\W*$)"
)
# A gift may well be an "Out of office" mug, and a person who is away may still answer us.
_OWN_WORDS = re.compile(
    r"\?|^\W*(?:gift|address|got|swap|steal|take|yes|no|sorry)\b(?!.*\b(?:driving|missed))"
    r"|\b(?:count (?:me|us)|but yes"
    r"|(?:pick|choose|play) for me|can'?t (?:make it|come)|(?:parcel|package|my gift|gift exchange))\b"
    r"|^\W*(?:si|claro|regalo|direccion|recibido|enviado|abrir|robar|perdon|네|예)\b(?!.*\bconduciendo con)"
    r"|\b(?:cuent\w+ conmigo|me apunto|pero si|por mi|no (?:puedo|podre|voy a poder) (?:ir|asistir)|paquete"
    r"|mi regalo|intercambio)\b|참석|불참|못 ?가|선물|택배|대신"
)
_AWAY = re.compile(
    r"\b(?:i'?m|i am) (?:currently )?driving"
    r"(?: with (?:focus|do not disturb)| right now| at the moment|\W*$|[.,!])"
    r"|^\W*driving\W+(?:can'?t|cannot|will|i'll)|do not disturb while driving|not receiving notifications"
    r"|i'll see your message when|\bauto(?:matic|mated)?[- ]?(?:reply|response|message)\b"
    r"|(?<!was )(?<!been )\bout of (?:the )?office\b|(?:number|mailbox|inbox) is not monitored"
    r"|\b(?:i'?m|i am|will be) (?:currently )?(?:away|on (?:annual )?leave|on vacation)"
    r".{0,60}\b(?:until|return|respond|reply|back)"
    r"|estoy (?:conduciendo|manejando)|no puedo escrib|je suis au volant|je conduis|ich fahre gerade|운전 ?중"
    r"|respuesta automatica|reponse automatique|automatische antwort|abwesenheitsnotiz|fuera de la oficina"
    r"|mensaje automatico|no estoy recibiendo notificaciones|자동 ?(?:응답|회신)|부재 ?중입니다"
    r"|message blocking is active|unable to (?:receive|send) (?:text )?message|is a landline",
    re.DOTALL,
)


def is_automatic(text: str, recently_sent: Iterable[str] = ()) -> bool:
    """Whether this is a reaction, a driving reply or an out-of-office text, in whatever language."""
    text = text[:LONGEST_TEXT]
    if re.search("\u200a[\u200b\u200c]|[\u200b\u200c]\u200a", text):
        # Google Messages marks a reaction with these invisible characters.
        return True
    shown = tightened(visible(text).strip())
    return _looks_automatic(shown, recently_sent) and not (
        opens_with_say(shown) or opens_with_keyword(shown) or is_own_words(shown)
    )


def _looks_automatic(shown: str, recently_sent: Iterable[str]) -> bool:
    folded = fold(shown)
    if _AWAY.search(folded) and not _OWN_WORDS.search(folded):
        return True
    if _WITHOUT_QUOTATION.search(folded):
        return True
    quotation = _QUOTATION.search(shown)
    if not quotation:
        return False
    quoted = quotation[1] or quotation[2] or ""
    before, after = shown[: quotation.start()], shown[quotation.end() :]
    around = f"{before} {after}".strip()
    # An answer above a quoted message is a reply, not a reaction.
    if "\n" in before or len(split(around)) > _MOST_WORDS_AROUND:
        return False
    is_sentence = re.search(r"\b(?:the|my|your)\s*$", before, re.IGNORECASE)  # Loved the “Tiny mug”
    if (_REACTION_WORDS.search(fold(around)) and not is_sentence) or re.search(r"\bReply\s+\S", quoted):
        return True
    return any(_echoes(quoted, sent, framed=bool(around)) for sent in recently_sent)


def _echoes(quoted: str, sent: str, *, framed: bool) -> bool:
    # Some languages put a second quotation after ours.
    echo, original = " ".join(texts_of(split(re.split("[」』]", quoted)[0]))), " ".join(texts_of(split(sent)))
    if framed and echo and echo == original:
        return True
    # Phones cut a long message short, but always quote it from the start.
    return len(echo.split()) >= _SHORTEST_ECHO and original.startswith(echo)
