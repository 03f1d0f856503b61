"""One message from its parts, in the shape that people and programs can both answer."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from msgspec import Struct

from notifications.segments import count
from partyhost.conversation.prompt import Prompt
from partyhost.conversation.wording.text import defuse, one_line, sentences

FEWEST_LINES = 3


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
    lines = [f"{option.number}) {one_line(option.label)}" for option in numbered[start:]]
    whole = "\n".join([*head, *lines, prompt.reply_line])
    if segments is None or len(lines) <= FEWEST_LINES:
        return Composed(whole)

    reply_line = _("{reply_line} (MORE for others)").format(reply_line=prompt.reply_line)

    def page(shown: int) -> str:
        return "\n".join([*head, *lines[:shown], reply_line])

    # When even the shortest page runs over, its last segment is paid for and may as well be filled.
    allowed, shown = max(segments, count(page(FEWEST_LINES))), FEWEST_LINES
    if count(whole) <= allowed:
        return Composed(whole)
    while count(page(shown + 1)) <= allowed:
        shown += 1
    return Composed(page(shown), start + shown)


def _result_line(name: str, text: str) -> str:
    line = _("Result for {name}: {text}") if name else _("Result: {text}")
    return one_line(line.format(name=name, text=text))
