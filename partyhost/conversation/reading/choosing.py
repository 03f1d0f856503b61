"""From the clues in a reply to the one option that all of them agree on."""

from collections.abc import Sequence

from games.rules.engine import Move
from partyhost.conversation.prompt import Cast, Option, Prompt

from .cards import value_of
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
    if Kind.UNKNOWN in kinds or not (verbs or targets):
        return Unreadable()
    if Kind.PLAYER in kinds and prompt.kind not in ("swap", "must_swap", "open"):
        return Unreadable()
    if Kind.NEGATION in kinds:
        return Ambiguous()
    if prompt.kind == "lock" and "keep" in verbs:
        # It could mean "keep this gift for good" or "keep playing".
        return Ambiguous(prompt.options)
    actions = _actions(verbs, prompt)
    if len(actions) > 1:
        return Ambiguous(tuple(option for option in prompt.options if option.move.action in actions))
    action = actions.pop() if actions else ""
    if prompt.kind == "open" and action == "swap":
        return Ambiguous()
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

    fits = [_fitting(clue, action, prompt, cast, alone=len(targets) == 1) for clue in targets]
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
        # Opening and keeping are only ever done by their own word.
        if not action and option.move.action in ("open", "keep"):
            return Ambiguous((option,))
        return Understood(option.move, bare_number=numbers_only and not has_verb)
    if agreed:
        return Ambiguous(tuple(agreed.values()))
    if len(set(targets)) > 1 or action in _UNTARGETED:
        return Ambiguous(mentioned)
    return Illegal(_attempt(action, targets[0], people, prompt))


def _fitting(clue: Clue, action: str, prompt: Prompt, cast: Cast, *, alone: bool) -> list[Option]:
    if clue.kind is Kind.THING:
        return list(clue.options)
    if clue.kind is Kind.PLAYER:
        players = clue.players - {prompt.safe.player} or clue.players
        if action == "open":
            players = clue.players  # one's own gift can be opened
        by_name = [o for o in prompt.options if o.move.action in ("swap", "steal", "open")]
        return [
            option for option in by_name if option.move.target in players and not _is_numbered(option, cast)
        ]
    if action == "open":
        return [o for o in prompt.options if _is_numbered(o, cast) and o.move.target == str(clue.number)]
    lines = [option for option in prompt.options if option.number == clue.number]
    if clue.text == "gift" and prompt.kind != "take":
        return _by_sticker(clue.number, prompt, cast) or lines
    if alone and (clue.text == "the" or (action == "bring" and not clue.text)):
        # "The 3" and "bring 3" could be the third line or a card worth 3.
        return lines + [option for option in prompt.options if value_of(option) == str(clue.number)]
    return lines


def _is_numbered(option: Option, cast: Cast) -> bool:
    """True for a wrapped gift in the pile, and false for one that lies before the player who brought it."""
    return option.move.action == "open" and option.move.target.isdecimal() and not _is_player(option, cast)


def _is_player(option: Option, cast: Cast) -> bool:
    # Players' keys may be digits too, so the option's own reply settles it.
    return option.move.target in cast.players and option.reply.split()[1:] not in ([], [option.move.target])


def _by_sticker(number: int, prompt: Prompt, cast: Cast) -> list[Option]:
    """Every option that "gift 3" could mean, where gifts have numbers of their own as well as lines."""
    called = [o for o in prompt.options if o.thing.casefold().replace("#", "") == f"gift {number}"]
    if called or not (cast.gift_numbers or prompt.kind == "open"):
        return called
    return list(prompt.options)


def _attempt(action: str, target: Clue, people: Sequence[frozenset[str]], prompt: Prompt) -> Move:
    action = action or _LISTED_ACTION.get(prompt.kind, prompt.kind)
    if people:
        named = min(people[0]) if len(people[0]) == 1 else ""
    elif target.kind is Kind.NUMBER:
        named = str(target.number) if action in ("open", "pick", "pass", "take") else ""
    else:
        named = target.text
    return Move(prompt.safe.player, action, named)
