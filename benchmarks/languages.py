"""What the same games cost in each language, beside English."""

from benchmarks.harness.report import Findings, Options, Row
from benchmarks.segments import bills_of
from games.registry import RULES
from partyhost.languages import ENGLISH, LANGUAGES

PLAYERS = 8


async def measure(options: Options) -> Findings:
    names, seeds = (["classic"], 1) if options.quick else (list(RULES), 5)
    games = [(name, PLAYERS, "live", "mine", seed) for name in names for seed in range(seeds)]
    assumed = {(each.code, False): each.cost for each in LANGUAGES.values()}
    assumed |= {(each.code, True): cost for each in LANGUAGES.values() if (cost := each.cost_without_accents)}
    bills = bills_of([(*game, *wording) for wording in assumed for game in games])

    def for_each_question(wording: tuple[str, bool]) -> float:
        own = [bills[*game, *wording] for game in games]
        return sum(cost for cost, _floor, _least in own) / sum(floor for _cost, floor, _least in own)

    english = for_each_question((ENGLISH.code, False))
    rows = [
        Row(
            f"Segments in {LANGUAGES[code].name}" + ", without accents" * plain,
            f"{times:.2f} times English",
            f"English: {english:.2f} for each question or result",
            f"Within a tenth of the estimate's {cost}",
            abs(times / cost - 1) <= 0.1,
        )
        for (code, plain), cost in assumed.items()
        if code != ENGLISH.code
        for times in [for_each_question((code, plain)) / english]
    ]
    method = (
        f"{seeds} seeded games of each of {', '.join(names)} with {PLAYERS} players, as for `segments`. "
        "Guests and gifts have English names."
    )
    return Findings(rows, method)
