"""The people and presents on the attic game's cards. Names are short and unalike, so they can be typed."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.attic.cards import colour_of, number_of

_COLOURS = {
    "red": gettext_noop("red"),
    "orange": gettext_noop("orange"),
    "yellow": gettext_noop("yellow"),
    "green": gettext_noop("green"),
    "blue": gettext_noop("blue"),
    "purple": gettext_noop("purple"),
}
_PEOPLE = {
    "red": gettext_noop("Granny Dot"),
    "orange": gettext_noop("Uncle Bud"),
    "yellow": gettext_noop("Little Pip"),
    "green": gettext_noop("Farmer Fay"),
    "blue": gettext_noop("the Boss"),
    "purple": gettext_noop("Diva Lulu"),
}
_PRESENTS = {
    "red": (
        gettext_noop("Used teabag"),
        gettext_noop("Odd mitten"),
        gettext_noop("Prune jam"),
        gettext_noop("Bent spoon"),
        gettext_noop("Doily tower"),
        gettext_noop("Cat wig"),
        gettext_noop("Bingo pen"),
        gettext_noop("Turbo kettle"),
        gettext_noop("Disco shawl"),
        gettext_noop("Jet rocker"),
    ),
    "orange": (
        gettext_noop("Dead battery"),
        gettext_noop("Bald brush"),
        gettext_noop("Wet matches"),
        gettext_noop("Torn map"),
        gettext_noop("Clip-on tie"),
        gettext_noop("Singing trout"),
        gettext_noop("Pun manual"),
        gettext_noop("Grill cape"),
        gettext_noop("Hover mower"),
        gettext_noop("Gold recliner"),
    ),
    "yellow": (
        gettext_noop("Lone crayon"),
        gettext_noop("Flat ball"),
        gettext_noop("Sticky coin"),
        gettext_noop("Pet gravel"),
        gettext_noop("Sad kazoo"),
        gettext_noop("Slime vat"),
        gettext_noop("Burp piano"),
        gettext_noop("Dino suit"),
        gettext_noop("Fudge cannon"),
        gettext_noop("Real pony"),
    ),
    "green": (
        gettext_noop("Dry twig"),
        gettext_noop("Leaky hose"),
        gettext_noop("Moss sample"),
        gettext_noop("Angry fern"),
        gettext_noop("Worm hotel"),
        gettext_noop("Rude gnome"),
        gettext_noop("Snail saddle"),
        gettext_noop("Giant turnip"),
        gettext_noop("Robot bee"),
        gettext_noop("Money tree"),
    ),
    "blue": (
        gettext_noop("Faded memo"),
        gettext_noop("Spare staple"),
        gettext_noop("Cold coffee"),
        gettext_noop("Blank trophy"),
        gettext_noop("Desk gong"),
        gettext_noop("Jargon dice"),
        gettext_noop("Nap helmet"),
        gettext_noop("Mute button"),
        gettext_noop("Swivel throne"),
        gettext_noop("Tiny yacht"),
    ),
    "purple": (
        gettext_noop("Cracked comb"),
        gettext_noop("Stale mint"),
        gettext_noop("Foil tiara"),
        gettext_noop("Fake mole"),
        gettext_noop("Moth boa"),
        gettext_noop("Fog perfume"),
        gettext_noop("Loud sequins"),
        gettext_noop("Pocket choir"),
        gettext_noop("Applause box"),
        gettext_noop("Ice statue"),
    ),
}


def colour_name(colour: str) -> str:
    return _(_COLOURS[colour])


def person_name(colour: str) -> str:
    """Whom cards of this colour are for."""
    return _(_PEOPLE[colour])


def present_name(card: str) -> str:
    return _(_PRESENTS[colour_of(card)][number_of(card) - 1])


def full_name(card: str) -> str:
    """Such as "Cat wig (red 6)"."""
    return f"{present_name(card)} ({colour_name(colour_of(card))} {number_of(card)})"


def shopping_list(colours: tuple[str, ...]) -> list[str]:
    return [f"{person_name(colour)} ({colour_name(colour)})" for colour in colours]
