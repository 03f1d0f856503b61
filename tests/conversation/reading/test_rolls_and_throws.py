import pytest

from games.engine.types import Move
from games.registry import RULES
from partyhost.conversation.reading import Understood, understand

from .questions import dealt, posed, wordings

GIFTS = {"Ben": "Scissors", "Cleo": "Pet rock", "Rocky": "Paper lantern", "Ann": "Dice", "Dev": "Mug"}


def after(key, *moves):
    gifts = GIFTS if moves else dict(sorted(GIFTS.items()))
    state = dealt(key, gifts, {"pile": [f"from {name}" for name in gifts]} if moves else {})
    for move in moves:
        state, _ = RULES[key].apply(state, Move(*move.split()))
    return posed(key, state, gifts)


OPENINGS = ("Ben open 1", "Cleo open 2", "Rocky open 3")
QUESTIONS = {
    "roll": lambda: after("dice"),
    "open": lambda: after("rps", *OPENINGS),
    "throw": lambda: after("rps", *OPENINGS, "Ann steal Ben"),
}
READ_AS = {
    ("roll", "draw"): """
        ROLL | Roll! | rol | rolll | role | roll it | roll em | roll 'em | Roll the dice | roll the die please
        🎲 | 🎲🎲 | I'll roll | let's roll | ok roll | yes | go | roll for me | Roll again | throw the dice
        toss them | roll please, love Grandma | rolling | roll dice | can I roll? | r
        let it roll | roll away
        Roll. Fingers crossed | here goes, roll | shake and roll | roll one more time
    """,
    (
        "roll",
        "",
    ): "don't roll yet | I rolled a 4 | 6 | how do I roll? | sausage roll | what does a 5 do | draw",
    (
        "open",
        "steal Ben",
    ): "challenge Ben | duel Ben | I challenge Ben | steal the scissors | fight Ben for it",
    ("open", "steal Cleo"): "the pet rock | steal pet rock | I'll duel Cleo | challenge Cleo to a duel",
    ("open", "steal Rocky"): "Rocky | paper lantern | steal the lantern | duel with Rocky",
    ("open", ""): "rock paper scissors",
    ("throw", "rock"): """
        ROCK | Rock! | rock please | I throw rock | I choose rock | rok | rocks | r | stone | ✊ | ✊🏽 | 🪨
        rock again | I'll go with rock | Rock. Good luck Ben! | going with rock this time | I pick the rock
        my throw is rock | I'll do rock | let's go rock | rock it is | I'll throw rock | rock for me
    """,
    (
        "throw",
        "paper",
    ): "paper | PAPER!! | papper | papre | p | ✋ | 📄 | Paper, please. Love Mom | I say paper",
    ("throw", "scissors"): """
        scissors | scissor | sissors | scisors | siccors | sciccors | s | ✂️ | ✌️ | I'll take scissors
    """,
    ("throw", ""): """
        rock paper scissors | rock or paper? | not rock | you rock | Rocky | does rock beat paper? | 1 | yes
        I bet Ben throws rock | rock, no paper | Ben always picks scissors | ✊✋ | what beats rock
    """,
}


@pytest.mark.parametrize(("question", "move"), READ_AS)
def test_a_roll_a_challenge_and_a_throw_as_people_write_them(question, move):
    asked = QUESTIONS[question]()

    def read(text):
        reading = understand(text, asked)
        return (
            f"{reading.move.action} {reading.move.target}".strip() if isinstance(reading, Understood) else ""
        )

    texts = wordings(READ_AS[question, move])
    assert {text: read(text) for text in texts if read(text) != move} == {}
