"""Seeded messages for the readers: prose in each language, and odd shapes that are slow to read."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Sample(NamedTuple):
    sentences: Sequence[str]
    openings: Sequence[str]  # keywords and phrases that send a message down a path of its own
    letters: str


SAMPLES = {
    "en": Sample(
        (
            "Hi Mina,\nYes, we will be there!",
            "I'm bringing a waffle iron, it was $22.",
            "My address is 3 Elm St, Apt 4, Dover DE 19901.",
            "What time does it start, and is there a limit?",
            "Sorry, the dog has eaten my phone charger again",
            "Tim can't come",
            "I think I'll swap with Cleo, no wait, keep.",
            "I would love a new scarf, so ask Ben what size he is.",
            "Please stop the clock and remind Ben and Cleo.",
            "Thanks so much. Love, Grandma",
        ),
        ("GIFT", "ADDRESS", "SENT", "SAY", "WISH", "ASK", "TELL", "swap with Cleo", "invite", "stop texting"),
        "abcdefghijklmnopqrstuvwxyz",
    ),
    "es": Sample(
        (
            "Hola Mina,\nSí, ahí estaremos!",
            "Voy a llevar una wafflera, me costó $22.",
            "Mi dirección es Calle Olmo 12, 3º B, 28001 Madrid.",
            "¿A qué hora empieza, y hay un límite?",
            "Perdón, el perro se comió otra vez mi cargador",
            "Tim no puede ir",
            "Creo que cambio con Cleo, no espera, me lo quedo.",
            "Me gustaría una bufanda, y pregúntale a Ben qué talla usa.",
            "Por favor para el reloj y recuérdales a Ben y Cleo.",
            "Muchas gracias. Besos, la abuela",
        ),
        (
            *("REGALO", "DIRECCIÓN", "ENVIADO", "DECIR", "DESEO", "PREGUNTAR", "ANUNCIAR"),
            *("cambio con Cleo", "invita a", "no me manden"),
        ),
        "abcdefghijlmnopqrstuvyzáéíóñ",
    ),
    "ko": Sample(
        (
            "Mina님 안녕하세요.\n네, 꼭 갈게요!",
            "와플 기계 가져갈게요, 22달러였어요.",
            "주소는 서울시 마포구 월드컵로 12, 301호예요.",
            "몇 시에 시작하고 예산은 얼마예요?",
            "죄송해요, 강아지가 또 충전기를 물어뜯었어요",
            "Tim은 못 가요",
            "Cleo랑 바꿀게요, 아니 그냥 그대로 둘게요.",
            "목도리 받고 싶어요, 그리고 Ben한테 사이즈 물어봐 주세요.",
            "시계 멈추고 Ben이랑 Cleo한테 다시 알려 주세요.",
            "정말 감사합니다. 할머니가",
        ),
        ("선물", "주소", "보냈어요", "채팅", "위시", "질문", "공지", "Cleo 거 뺏을게요", "초대", "문자 그만"),
        "가나다라마바사아자차카타파하고는도를에요이은서시로동호",
    ),
}
_MARKS = ("!", "! ", "? ", ". ", ", ", "-", "- ", "(", "*", '"', "😂", "😂 ", "ㅋ")


def _words(sample: Sample) -> list[str]:
    return [word.strip(",.!?¿") for word in " ".join(sample.sentences).split()]


def _made_up_words(sample: Sample, chance: random.Random) -> list[str]:
    return ["".join(chance.choices(sample.letters, k=chance.randint(2, 8))) + " " for _ in range(300)]


# Each gives the pieces that a message of its shape is drawn from.
SHAPES: dict[str, Callable[[Sample, random.Random], Sequence[str]]] = {
    "prose": lambda sample, chance: [f"{sentence} " for sentence in sample.sentences],
    "paragraphs": lambda sample, chance: [f"{sentence}\n\n" for sentence in sample.sentences],
    "no punctuation": lambda sample, chance: [f"{word} " for word in _words(sample)],
    "no spaces": lambda sample, chance: _words(sample),
    "short lines": lambda sample, chance: [f"{word}\n" for word in _words(sample)],
    "a list": lambda sample, chance: [f"{word}, " for word in _words(sample)],
    "one word repeated": lambda sample, chance: [chance.choice(_words(sample)) + " "],
    "made-up words": _made_up_words,
    "keywords": lambda sample, chance: [word + gap for word in sample.openings for gap in (" ", ". ", "\n")],
    "one mark repeated": lambda sample, chance: [chance.choice(_MARKS)],
    "numbers": lambda sample, chance: [f"{chance.randrange(999)}{gap}" for gap in (" ", ",", "-", "", "\n")],
    "links": lambda sample, chance: [f"https://shop.example/item/{n}?ref=list " for n in range(50)],
}


def message(language: str, shape: str, length: int, chance: random.Random) -> str:
    """Half of them open with a keyword, and the rest with an ordinary word."""
    sample = SAMPLES[language]
    opening = chance.choice(sample.openings if chance.random() < 0.5 else _words(sample))
    pieces = SHAPES[shape](sample, chance)
    # A number near the end keeps any two apart, since the reader remembers the last few.
    ending = f" {chance.randrange(1000)} {chance.choice(_words(sample))}"
    return f"{opening} {''.join(chance.choices(pieces, k=length))}"[: length - len(ending)] + ending
