"""From the clues in a reply to the one option that all of them agree on."""

import re
from collections.abc import Sequence

from games.engine.types import Move
from partyhost.conversation.prompt import Cast, Option, Prompt

from .cards import value_of
from .chatter import is_chatter
from .clues import Clue, Kind
from .outcomes import Ambiguous, Illegal, Reading, Understood, Unreadable

TARGETS = (Kind.NUMBER, Kind.PLAYER, Kind.THING)
_UNTARGETED = {"draw", "keep", "lock", "stay", "left", "right"}
_LISTED_ACTION = {"swap": "swap", "must_swap": "swap", "open": "steal", "seats": "pass"}


def choose(clues: Sequence[Clue], prompt: Prompt, cast: Cast) -> Reading:
    kinds = {clue.kind for clue in clues}
    verbs = {clue.text for clue in clues if clue.kind is Kind.VERB}
    targets = [clue for clue in clues if clue.kind in TARGETS]
    if prompt.kind == "draw" and Kind.YES in kinds:
        verbs.add("draw")
    if Kind.UNKNOWN in kinds or (Kind.PLAYER in kinds and prompt.kind not in ("swap", "must_swap", "open")):
        return Unreadable()
    if Kind.NEGATION in kinds:
        return Ambiguous()
    if is_chatter(clues):
        return Unreadable()
    if prompt.kind == "lock" and "keep" in verbs:
        # It could mean "keep this gift for good" or "keep playing".
        return Ambiguous(prompt.options)
    actions = _actions(verbs, prompt)
    if len(actions) > 1:
        return Ambiguous(tuple(option for option in prompt.options if option.move.action in actions))
    action = actions.pop() if actions else ""
    if prompt.kind == "open" and action == "swap":
        return Ambiguous()
    if verbs == {"take"} and (wrapped := [o for o in prompt.options if _is_numbered_as(o, targets)]):
        # "Take 2" could steal from line 2 or open gift 2.
        return Ambiguous((*(o for o in prompt.options if o.number == targets[0].number), *wrapped))
    if targets:
        return _choose_target(action, targets, prompt, cast, has_verb=bool(verbs))
    return _choose_action(action, prompt) if action else Unreadable()


def _actions(verbs: set[str], prompt: Prompt) -> set[str]:
    actions = {"open" if verb == "wrapped" else verb for verb in verbs}
    if prompt.kind != "take" and "take" in actions:
        actions.remove("take")
        if "keep" in actions:
            actions.add("swap")
    return actions


def _choose_action(action: str, prompt: Prompt) -> Reading:
    offered = tuple(option for option in prompt.options if option.move.action == action)
    if not offered:
        return Illegal(Move(prompt.safe.player, action))
    if action == "open" and any(option.move == prompt.safe for option in offered):
        return Understood(prompt.safe)
    return Understood(offered[0].move) if len(offered) == 1 else Ambiguous(offered)


def _choose_target(
    action: str, targets: Sequence[Clue], prompt: Prompt, cast: Cast, *, has_verb: bool
) -> Reading:
    numbers_only = all(clue.kind is Kind.NUMBER for clue in targets)
    if numbers_only and not action and all(option.number is None for option in prompt.options):
        # No line has a number, though a wrapped gift may.
        gifts = tuple(o for o in prompt.options if o.move.target == str(targets[0].number))
        return Ambiguous(gifts) if gifts else Unreadable()

    if numbers_only and _is_unclear_sticker(targets[0], action, prompt, cast):
        return Ambiguous()

    fits = [_fitting(clue, action, prompt, alone=len(targets) == 1) for clue in targets]
    allowed = [option for option in prompt.options if action in ("", option.move.action)]
    if action == "swap":
        # In "swap my teapot for the socks", the teapot is not a choice.
        fits = [fit for fit in fits if [option.move.action for option in fit] != ["keep"]] or fits
    agreed = {option.move: option for option in allowed if all(option in fit for fit in fits)}
    mentioned = tuple(option for option in prompt.options if any(option in fit for fit in fits))
    people = [clue.players - {prompt.safe.player} or clue.players for clue in targets if clue.players]

    if len(agreed) == 1:
        (option,) = agreed.values()
        # With two Bens, "Ben" is unclear even when only one of them is on offer.
        if len(people) == len(targets) and len(frozenset.intersection(*people)) > 1:
            return Ambiguous((option,))
        # Opening, keeping and locking are only ever done by their own word.
        if not action and option.move.action in ("open", "keep", "lock", "stay"):
            return Ambiguous((option,))
        return Understood(option.move, bare_number=numbers_only and not has_verb)
    if agreed:
        return Ambiguous(tuple(agreed.values()))
    if len(set(targets)) > 1 or action in _UNTARGETED:
        return Ambiguous(mentioned)
    return Illegal(_attempt(action, targets[0], people, prompt))


def _fitting(clue: Clue, action: str, prompt: Prompt, *, alone: bool) -> list[Option]:
    if clue.kind is Kind.THING:
        return list(clue.options)
    if clue.kind is Kind.PLAYER:
        # One's own gift can be opened. Otherwise a shared name means the other guest.
        players = clue.players if action == "open" else clue.players - {prompt.safe.player}
        by_name = [o for o in prompt.options if o.move.action in ("swap", "steal", "open")]
        return [option for option in by_name if option.move.target in players and not _is_in_pile(option)]
    if action == "open":
        gifts = [o for o in prompt.options if _is_numbered_as(o, [clue])]
        # "Open one" is gift 1 if that is still wrapped, and otherwise any.
        return gifts or [o for o in prompt.options if clue.text == "one" and o.move == prompt.safe]
    lines = [option for option in prompt.options if option.number == clue.number]
    if clue.text == "gift" and prompt.kind != "take":
        return _called_by_number(clue.number, prompt) or lines
    if clue.text == "place":
        # Prizes keep their numbers, so the second one listed may not be number 2.
        return lines + [option for option in prompt.options[clue.number - 1 : clue.number] if option.number]
    if alone and (clue.text == "the" or (action == "bring" and clue.text in ("", "one"))):
        # "The 3" and "bring 3" could be the third line or a card worth 3.
        return lines + [option for option in prompt.options if value_of(option) == str(clue.number)]
    return lines


def _is_in_pile(option: Option) -> bool:
    """Whether a wrapped gift goes by a number. Players' keys may be digits too, so its reply settles it."""
    target = option.move.target
    return option.move.action == "open" and target.isdecimal() and option.reply.split()[-1] == target


def _is_numbered_as(option: Option, targets: Sequence[Clue]) -> bool:
    return _is_in_pile(option) and [str(clue.number) for clue in targets] == [option.move.target]


def _called_by_number(number: int, prompt: Prompt) -> list[Option]:
    """The options whose line shows a gift as "gift #3"."""
    shown = re.compile(rf"\bgift #?{number}$", re.IGNORECASE)
    return [option for option in prompt.options if option.number and shown.search(option.label)]


def _is_unclear_sticker(clue: Clue, action: str, prompt: Prompt, cast: Cast) -> bool:
    """Where gifts have numbers of their own, "gift 3" need not be line 3."""
    if clue.text != "gift" or action == "open" or prompt.kind == "take":
        return False
    has_stickers = bool(cast.gift_numbers) or any(map(_is_in_pile, prompt.options))
    return has_stickers and not _called_by_number(clue.number, prompt)


def _attempt(action: str, target: Clue, people: Sequence[frozenset[str]], prompt: Prompt) -> Move:
    action = action or _LISTED_ACTION.get(prompt.kind, prompt.kind)
    by_number = action in ("pick", "pass", "take") or (
        action == "open" and any(map(_is_in_pile, prompt.options))
    )
    if by_number:
        named = str(target.number) if target.kind is Kind.NUMBER else ""
    elif people:
        named = min(people[0]) if len(people[0]) == 1 else ""
    else:
        named = target.text if action == "bring" and target.kind is Kind.THING else ""
    return Move(prompt.safe.player, action, named)
