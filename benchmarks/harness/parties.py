"""Party files with names and gifts of ordinary length, and a made-up phone for each guest."""

from typing import Any

Party = dict[str, Any]

NAMES = (  # noqa: SIM905
    "Ann Ben Cleo Dev Elsa Finn Gus Hana Ivo Jun Kofi Lena Milo Nora Omar Pia Quinn Rosa Sven Tara"
).split()
SURNAMES = ["", " Ito", " Roy", " Diaz", " Khan"]
INITIALS = ["", *(f" {letter}." for letter in "BCDFGHJKL")]
THINGS = ["teapot", "socks", "puzzle", "candle", "scarf", "kite", "mug", "lamp", "yoyo", "cactus"]
SHADES = ["Brass", "Wool", "Tiny", "Giant", "Oak", "Silk", "Retro", "Glass", "Tin", "Cozy"]
AREAS = [201, 203, 205, 206, 207, 208, 209, 210, 212, 213, 214, 215, 216, 217, 218, 219, 224, 225, 228, 229]


def phone(number: int) -> str:
    """The first 2,000 are numbers kept for fiction. The rest are in no area, and cannot be texted."""
    area, line = divmod(number, 100)
    return f"+1{AREAS[area]}55501{line:02}" if area < len(AREAS) else f"+1999{number:07}"


def make_parties(sizes: list[int], game: str = "deck", news: str = "mine") -> list[Party]:
    return [
        {
            "name": f"Party {n + 1}",
            "game": game,
            "price_limit": "25.00",
            "currency": "USD",
            "turn_seconds": 0,
            "sms_budget": 100_000,
            "guests": [_guest(seat, phone(sum(sizes[:n]) + seat), news) for seat in range(size)],
        }
        for n, size in enumerate(sizes)
    ]


def _guest(seat: int, number: str, news: str) -> dict[str, Any]:
    return {
        "name": NAMES[seat % 20] + INITIALS[seat // 100] + SURNAMES[seat // 20 % 5],
        "phone": number,
        "consented": True,
        "news": news,
        "gift": {"name": f"{SHADES[(seat + seat // 10) % 10]} {THINGS[seat % 10]}", "price": "18.00"},
    }
