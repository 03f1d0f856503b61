"""How long it takes to read one message, apart from the database."""

import json
import random
import time

from benchmarks.harness.installation import printed_by
from benchmarks.harness.report import Findings, Options, Row, ms, percentile

SENTENCES = {
    "en": [
        "Hi Mina,\nYes, we will be there!",
        "I'm bringing a waffle iron, it was $22.",
        "My address is 3 Elm St, Apt 4, Dover DE 19901.",
        "What time does it start, and is there a limit?",
        "Sorry, the dog has eaten my phone charger again",
        "Tim can't come",
        "Thanks so much. Love, Grandma",
    ],
    "es": [
        "Hola Mina,\nSí, ahí estaremos!",
        "Voy a llevar una wafflera, me costó $22.",
        "Mi dirección es Calle Olmo 12, 3º B, 28001 Madrid.",
        "¿A qué hora empieza, y hay un límite?",
        "Perdón, el perro se comió otra vez mi cargador",
        "Tim no puede ir",
        "Muchas gracias. Besos, la abuela",
    ],
    "ko": [
        "Mina님 안녕하세요.\n네, 꼭 갈게요!",
        "와플 기계 가져갈게요, 22달러였어요.",
        "주소는 서울시 마포구 월드컵로 12, 301호예요.",
        "몇 시에 시작하고 예산은 얼마예요?",
        "죄송해요, 강아지가 또 충전기를 물어뜯었어요",
        "Tim은 못 가요",
        "정말 감사합니다. 할머니가",
    ],
}
LONGEST = 1600


async def measure(options: Options) -> Findings:
    count = 20 if options.quick else 500
    code = f"import benchmarks.reading as reading; print(reading.timings({count}))"
    found = json.loads(printed_by(code, timeout=600))
    rows = [
        Row(f"Reading {what}", f"p50 {ms(percentile(seconds, 50))}, p99 {ms(percentile(seconds, 99))}")
        for what, seconds in found.items()
    ]
    return Findings(
        rows, f"{count} seeded messages of each language and size, from a guest who has just been invited."
    )


def timings(count: int) -> str:
    """Runs inside the installation, where Django is set up."""
    from django.utils import translation

    from partyhost.conversation.incoming import commands
    from partyhost.conversation.reading import Situation, Standing, keyword_of, unwrap

    situation = Situation(
        {"1": Standing("Ann Lee", frozenset(["planning", "rsvp", "gift", "address"]))}, "Mina"
    )
    chance = random.Random(1)

    def seconds(code: str, sentences: int) -> float:
        text = " ".join(chance.choices(SENTENCES[code], k=sentences))[:LONGEST]
        began = time.perf_counter()
        keyword_of(text)
        commands.read(unwrap(text, "Ann Lee", ["Mina"]), situation)
        return time.perf_counter() - began

    sizes = {
        "one or two sentences": (1, 2),
        "six sentences": (6, 6),
        f"{LONGEST:,} characters": (150, 150),
    }
    found = {}
    for code in SENTENCES:
        with translation.override(code):
            for _ in range(20):
                seconds(code, 3)  # The first messages compile the patterns.
            for what, size in sizes.items():
                times = [seconds(code, chance.randint(*size)) for _ in range(count)]
                found[f"{what} ({code})"] = times
    return json.dumps(found)
