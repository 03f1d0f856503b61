import pytest

from partyhost.conversation.reading import Understood, likely_option, understand

from .questions import QUESTIONS, cases

LIKELY = {
    ("classic", "steal Cleo Park"): """
        cleo lol | sorry Cleo, those chocolates are mine | ooh I need those chocolates in my life
        Roy's. No hang on, Cleo's | I'd rather have whatever Cleo opened | I shall proceed with option 1
    """,
    ("classic", "open 4"): "I'll take my chances with the pile | not stealing from anybody",
    ("swap", "swap José"): "go on then, I fancy what José has",
    ("swap", "keep "): "no | nope | no thank you | nah, I'm good | I'll pass | no swap | I'm happy with mine",
    ("swap", ""): "not José | no idea | pass the salt | no wait | I'm good at this | don't keep",
    ("classic", ""): """
        Hi Cleo,⏎I'll steal | nice chocolates Cleo | give me 2 minutes | who has the chocolates?
        I don't want Cleo's | tell Cleo hi | got to open the door | Cleo or Roy | I want the telescope
        don't steal my teapot
    """,
}


@pytest.mark.parametrize(("question", "move", "text"), cases(LIKELY))
def test_a_likely_move_is_found_but_is_never_sure(question, move, text):
    option = likely_option(text, QUESTIONS[question])

    assert (f"{option.move.action} {option.move.target}" if option else "") == move
    assert not isinstance(understand(text, QUESTIONS[question]), Understood)


@pytest.mark.parametrize(("times", "is_found"), [(5, True), (70, False)])
def test_a_clause_is_read_only_up_to_a_length(times, is_found):
    text = "I " + "really " * times + "want what Cleo opened"
    assert bool(likely_option(text, QUESTIONS["classic"])) == is_found
