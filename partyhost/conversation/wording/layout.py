"""One message from its parts, in the shape that people and programs can both answer."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from msgspec import Struct

from notifications import segments as sms
from partyhost.conversation.prompt import Option, Prompt
from partyhost.conversation.wording.sizes import allowance
from partyhost.conversation.wording.text import defuse, one_line, sentences

FEWEST_LINES = 3  # a list is not cut shorter than this, unless its prompt wants fewer
FEWEST_IN_A_ROW = 3  # with this many wrapped gifts to choose from, only the first gets a line or a button


class Composed(Struct, frozen=True):
    text: str
    next_start: int | None = None  # where MORE goes on, when the list was cut


def compose(
    story: str,
    prompt: Prompt | None = None,
    *,
    results: Sequence[tuple[str, str]] = (),
    segments: int | None = 2,
    start: int = 0,
    is_repeat: bool = False,
    drops_accents: bool = False,
) -> Composed:
    """`results` are (name or "", text). The list is shown from `start`, and cut to fit `segments`."""
    story, intro = story.strip(), prompt.intro if prompt else ""
    if results:
        parts = [defuse(story), *(_result_line(*result) for result in results), defuse(intro)]
    else:
        parts = [defuse(f"{story}\n{intro}".strip() if "\n" in story else sentences(story, intro))]
    head = [part for part in parts if part]
    if prompt is None:
        return Composed("\n".join(head))

    numbered = [option for option in prompt.options if option.number is not None]
    start = start if 0 <= start < len(numbered) else 0
    listed = numbered[start:]

    def page(shown: int, *, naming: bool = False) -> str:
        lines = [f"{option.number}) {one_line(option.label)}" for option in listed[:shown]]
        if not listed[shown:]:
            return "\n".join([*head, *lines, prompt.reply_line])
        reply_line = _("{reply_line} (or MORE)").format(reply_line=prompt.reply_line)
        return "\n".join([*head, *lines, _left_out(listed[shown:], naming), reply_line])

    def count(text: str) -> int:
        return sms.count(text, drops_accents)

    shown = _worth_listing(numbered, start)
    # A hand that shrank when it was shown again would look as if cards had been lost.
    if segments is not None and shown > FEWEST_LINES and not (is_repeat and prompt.is_hand):
        # When even the shortest page runs over, its last segment is paid for and may as well be filled.
        fewest, shortest = FEWEST_LINES, page(FEWEST_LINES)
        allowed = max(allowance(shortest, segments, drops_accents), count(shortest))
        if prompt.wanted is not None and not start:
            wanted = max(prompt.wanted, 1)
            fewest, allowed = min(fewest, wanted), min(allowed, count(page(wanted)))
        if count(page(shown)) > allowed:
            shown = next(lines for lines in range(fewest, shown) if count(page(lines + 1)) > allowed)
    texts = [page(shown, naming=True), page(shown)]
    return Composed(
        texts[0] if segments is None else min(texts, key=count), start + shown if listed[shown:] else None
    )


def worth_showing(prompt: Prompt, start: int = 0) -> list[Option]:
    """The options that get a button: an uncut list's lines, the words, and one for a pile to unwrap."""
    numbered = [option for option in prompt.options if option.number is not None]
    start = start if 0 <= start < len(numbered) else 0
    words = [option for option in prompt.options if option.number is None]
    pile = [option for option in words if option.move.action == "open"]
    if len(pile) >= FEWEST_IN_A_ROW:
        kept = next((option for option in pile if option.move == prompt.safe), pile[0])
        words = [option for option in words if option is kept or option.move.action != "open"]
    return [*numbered[start : start + _worth_listing(numbered, start)], *words]


def _worth_listing(numbered: Sequence[Option], start: int) -> int:
    """How many lines from `start`. Wrapped gifts are all alike, so one stands for a row of them."""
    wrapped = [place for place, option in enumerate(numbered) if option.wrapped_with]
    is_a_row = len(wrapped) >= FEWEST_IN_A_ROW and wrapped[0] >= start
    return (wrapped[0] + 1 if is_a_row else len(numbered)) - start


def _left_out(options: Sequence[Option], naming: bool) -> str:
    """The line that ends a cut list. With `naming`, it says who holds the wrapped gifts."""
    holders = [one_line(option.wrapped_with) for option in options]
    if not all(holders):
        return _("and {count} more").format(count=len(options))
    if naming:
        return _("Also wrapped (send a name): {names}").format(names=", ".join(holders))
    return _("and {count} more, all wrapped").format(count=len(options))


def _result_line(name: str, text: str) -> str:
    line = _("Result for {name}: {text}") if name else _("Result: {text}")
    return one_line(line.format(name=name, text=text))
