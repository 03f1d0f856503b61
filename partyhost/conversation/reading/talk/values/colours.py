"""Which of red and black a guest says that they are wearing."""

from partyhost.conversation.reading.english import details
from partyhost.conversation.reading.languages import OTHERS
from partyhost.conversation.reading.words import split_reply, texts_of


def colours(rest: str) -> str:
    """From the words after WEAR: "red", "black", "red black", "neither", or "" when they are unclear."""
    english = {word: plain for each in OTHERS for word, plain in each[details.COLOUR_WORDS].items()}
    texts = [english.get(word, word) for word in texts_of(split_reply(rest))]
    said = set(texts)
    worn = [colour for colour in ("red", "black") if colour in said or "both" in said]
    if said & {"no", "not", "nor", "or", "neither", "maybe"}:
        if said >= {"both", "not"} and texts[0] == "both" and texts[-1] == "not" and not rest.isascii():
            return "neither"  # Some languages put the "not" last.
        denies_both = (
            len(worn) == 2 and texts[0] in ("neither", "no", "not") and not said & {"but", "just", "only"}
        )
        return (
            "neither"
            if (denies_both and said & {"or", "nor"}) or (not worn and said & details.NEITHER)
            else ""
        )
    return " ".join(worn) or ("neither" if said & (details.NEITHER | details.COLOURS) else "")
