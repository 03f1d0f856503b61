"""From the clues in a reply to the one option that all of them agree on."""

from collections.abc import Sequence

from games.engine.types import Move
from partyhost.conversation.prompt import Option, Prompt
from partyhost.conversation.reading.words import words_of_name

from .chatter import is_chatter
from .clues import Clue, Kind
from .grammar import Asked
from .outcomes import Ambiguous, Illegal, Reading, Understood, Unreadable

TARGETS = (Kind.NUMBER, Kind.PLAYER, Kind.THING)


def choose(clues: Sequence[Clue], asked: Asked) -> Reading:
    prompt, grammar = asked.prompt, asked.grammar
    kinds = {clue.kind for clue in clues}
    verbs = {clue.text for clue in clues if clue.kind is Kind.VERB}
    targets = [clue for clue in clues if clue.kind in TARGETS]
    if grammar.yes_action and Kind.YES in kinds:
        verbs.add(grammar.yes_action)
    if Kind.UNKNOWN in kinds or (Kind.PLAYER in kinds and not grammar.names_players):
        return Unreadable()
    if Kind.NEGATION in kinds:
        return Ambiguous()
    if is_chatter(clues):
        return Unreadable()
    if verbs.intersection(grammar.unclear):
        return Ambiguous(() if grammar.names_players else prompt.options)
    actions = _actions(verbs, grammar.listed_action)
    if len(actions) > 1:
        return Ambiguous(tuple(option for option in prompt.options if option.move.action in actions))
    action = actions.pop() if actions else ""
    if verbs == {"take"} and (wrapped := [o for o in prompt.options if _is_numbered_as(o, targets)]):
        # "Take 2" may open gift 2. Earlier releases also had a line 2, which was another gift's.
        return Ambiguous((*(o for o in prompt.options if o.number == targets[0].number), *wrapped))
    if targets:
        return _choose_target(action, targets, asked, has_verb=bool(verbs))
    return _choose_action(action, prompt) if action else Unreadable()


def _actions(verbs: set[str], listed_action: str) -> set[str]:
    actions = {"open" if verb == "wrapped" else verb for verb in verbs}
    if listed_action != "take" and "take" in actions:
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


def _choose_target(action: str, targets: Sequence[Clue], asked: Asked, *, has_verb: bool) -> Reading:
    prompt = asked.prompt
    numbers_only = all(clue.kind is Kind.NUMBER for clue in targets)
    if numbers_only and not action and all(option.number is None for option in prompt.options):
        # No line has a number, though a wrapped gift may.
        gifts = tuple(o for o in prompt.options if o.move.target == str(targets[0].number))
        return Ambiguous(gifts) if gifts else Unreadable()

    is_no_line = numbers_only and not any(o.number == targets[0].number for o in prompt.options)
    if is_no_line and not action and (wrapped := [o for o in prompt.options if _is_numbered_as(o, targets)]):
        return Ambiguous(tuple(wrapped))

    if numbers_only and _is_unclear_sticker(targets[0], action, asked):
        return Ambiguous()

    fits = [_fitting(clue, action, asked, alone=len(targets) == 1) for clue in targets]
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
        if not action and option.number is None and not asked.grammar.everyday_verbs:
            return Ambiguous((option,))
        return Understood(option.move, bare_number=numbers_only and not has_verb)
    if agreed:
        return Ambiguous(tuple(agreed.values()))
    if len(set(targets)) > 1 or (action and action not in (asked.grammar.listed_action, "open")):
        return Ambiguous(mentioned)
    return Illegal(_attempt(action, targets[0], people, asked))


def _fitting(clue: Clue, action: str, asked: Asked, *, alone: bool) -> list[Option]:
    prompt, grammar = asked.prompt, asked.grammar
    if clue.kind is Kind.THING:
        return list(clue.options)
    if clue.kind is Kind.PLAYER:
        # One's own gift can be opened. Otherwise a shared name means the other guest.
        players = clue.players if action == "open" else clue.players - {prompt.safe.player}
        return [option for option in prompt.options if option.player in players]
    if action == "open":
        gifts = [o for o in prompt.options if _is_numbered_as(o, [clue])]
        # "Open one" is gift 1 if that is still wrapped, and otherwise any.
        return gifts or [o for o in prompt.options if clue.text == "one" and o.move == prompt.safe]
    lines = [option for option in prompt.options if option.number == clue.number]
    if clue.text == "gift":
        return _called_by_number(clue.number, prompt) or lines
    if clue.text == "place":
        # Prizes keep their numbers, so the second one listed may not be number 2.
        return lines + [option for option in prompt.options[clue.number - 1 : clue.number] if option.number]
    if (
        alone
        and (clue.text == "the" or (action and grammar.verb_takes_value and clue.text in ("", "one")))
        and grammar.cards
    ):
        # "The 3" and "bring 3" could be the third line or a card worth 3.
        return lines + [
            o for o in prompt.options if o.card and grammar.cards.value(o.card) == str(clue.number)
        ]
    return lines


def _is_numbered_as(option: Option, targets: Sequence[Clue]) -> bool:
    return [clue.number for clue in targets] == [option.pile_number]


def _called_by_number(number: int, prompt: Prompt) -> list[Option]:
    """The options that get the gift with this sticker, or one whose bringer called it "gift 3"."""
    name = ("gift", str(number))
    return [o for o in prompt.options if o.gift_number == number or words_of_name(o.thing)[-2:] == name]


def _has_pile(prompt: Prompt) -> bool:
    return any(option.pile_number for option in prompt.options)


def _is_unclear_sticker(clue: Clue, action: str, asked: Asked) -> bool:
    """Where gifts have numbers of their own, "gift 3" need not be line 3. A prize's line is its number."""
    if clue.text != "gift" or action == "open" or asked.grammar.listed_action == "take":
        return False
    has_stickers = bool(asked.cast.gift_numbers) or _has_pile(asked.prompt)
    return has_stickers and not _called_by_number(clue.number, asked.prompt)


def _attempt(action: str, target: Clue, people: Sequence[frozenset[str]], asked: Asked) -> Move:
    """The move that was meant, so that the rules can say what is wrong with it."""
    prompt, action = asked.prompt, action or asked.grammar.listed_action
    is_a_line = any(
        option.move.target == str(option.number) and not option.player for option in prompt.options
    )
    if is_a_line or (action == "open" and _has_pile(prompt)):
        named = str(target.number) if target.kind is Kind.NUMBER else ""
    elif target.kind is Kind.NUMBER:
        named = prompt.out_of_reach.get(str(target.number), "")
    elif people:
        named = min(people[0]) if len(people[0]) == 1 else ""
    else:
        named = target.text if target.kind is Kind.THING and not asked.grammar.names_players else ""
    return Move(prompt.safe.player, action, named)
