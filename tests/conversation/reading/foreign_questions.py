"""Questions at a table whose players and gifts have Spanish and Korean names, some of them also words."""

import dataclasses

from django.utils import translation
from msgspec.structs import replace

from games.engine.stealing import StealingRound
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.incoming.game_replies import asked
from partyhost.conversation.prompt import Cast
from partyhost.conversation.reading import likely_option

from .questions import QUESTIONS as ENGLISH
from .questions import at_deck, dealt, outcome, posed

GIFTS = {
    "Ann": "Tetera de barro",
    "Cleo": "Caja de chocolates",
    "김민수": "홍삼 세트",
    "José": "Calcetines",
    "Rosa": "수면양말",
    "하나": "Vela con los renos",
    "할머니": "텀블러",
    "Tom": "Tres leches",
}


def _classic():
    """Gifts 1 to 7 are open, in the order of the guests after Ann, and 8 to 10 are wrapped."""
    gifts = GIFTS | {"Zed": "Yoyo", "Uma": "Kite"}
    holders = list(GIFTS)[1:]
    state = dealt("classic", gifts, {"pile": [f"from {name}" for name in (*holders, "Zed", "Ann", "Uma")]})
    holds = {name: str(number) for number, name in enumerate(holders, 1)}
    round_ = StealingRound((*holders, "Ann", "Zed", "Uma"), ("8", "9", "10"), 7, holds)
    question = posed("classic", replace(state, round=round_), gifts)
    options = sorted(question.prompt.options, key=lambda option: option.number or option.pile_number)
    return dataclasses.replace(question, prompt=replace(question.prompt, options=tuple(options)))


def _code_named():
    """As a guest was sent it, with gifts 4 and 5 under translated code names."""
    question = _classic()
    names = {4: "Pingüino", 5: "펭귄", 6: "Oso polar"}
    options = [
        replace(option, thing=names[option.number], gift_number=option.number, label="")
        if option.number in names
        else option
        for option in question.prompt.options
    ]
    return asked(GAMES["classic"], replace(question.prompt, options=tuple(options)), question.cast)


def offering(question, number, thing):
    """With one line, which is that of the unnamed gift with this number."""
    option = replace(question.prompt.options[0], number=number, gift_number=number, thing=thing, reply="")
    return dataclasses.replace(question, prompt=replace(question.prompt, options=(option,)))


def _throw():
    game = GAMES["rps"]
    state = dealt("rps", GIFTS)
    while not (ask := next((each for each in game.rules.asks(state) if each.kind == "throw"), None)):
        first = game.rules.asks(state)[0]
        state, _ = game.rules.apply(state, next((m for m in first.moves if m.action == "steal"), first.safe))
    cast = Cast({name: name for name in GIFTS}, {f"from {name}": gift for name, gift in GIFTS.items()})
    return asked(game, game.prompt(game.rules.view(state, ask.player), ask, cast), cast)


QUESTIONS = ENGLISH | {
    "steal": _classic(),
    "code": _code_named(),
    "trade": at_deck("AH", gifts=GIFTS, wrapped=(), locked=()),
    "roll": posed("dice", dealt("dice", GIFTS), GIFTS),
    "card": posed("cards", dealt("cards", GIFTS), GIFTS),
    "throw": _throw(),
}


def result(text, kind, language):
    """The sure move, or the likely one with a question mark, or "-" for neither."""
    question = QUESTIONS[kind]
    with translation.override(language):
        question = dataclasses.replace(question, language=language)
        sure = outcome(text, question)
        if sure not in ("ambiguous", "unreadable"):
            return sure
        option = likely_option(text, question)
    return f"{option.move.action} {option.move.target}".strip() + "?" if option else "-"
