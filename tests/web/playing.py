"""Parties to look at through the board, guests' pages and practice phones."""

from io import BytesIO
from unittest.mock import patch

from bs4 import BeautifulSoup
from PIL import Image

from games.registry import RULES
from partyhost.conversation.host import starting
from partyhost.conversation.models import Question
from partyhost.conversation.play import moves as play
from partyhost.parties import gifts, guests, planning
from partyhost.parties.locking import changing
from tests.support.stacking import on_top

NAMES = ("Ann", "Ben", "Cleo", "Dev")


def jpeg():
    picture = BytesIO()
    Image.new("RGB", (40, 40), "teal").save(picture, "JPEG")
    return picture.getvalue()


def plan(game="deck", names=NAMES, *, named=True, owner=None, **settings):
    """They sit as listed. Ann brings "Teapot 1", and in a passing game each holds the next one's gift."""
    options = {"start": "pass", "pass_seats": 1} if RULES[game].gifts_field == "holding" else {}
    values = {"name": "Yule", "game": game, "options": options, "shuffle_seats": False, **settings}
    party = planning.create_party(owner, **values)
    listed = guests.add_guests(party, [{"name": name} for name in names])
    planning.update_party(party, first_player="named", first_guest=listed[0])
    for number, guest in enumerate(listed if named else [], 1):
        link, description = f"https://shop.example/item-{number}", f"Described {number}"
        gifts.save_gift(
            gifts.gift_of(guest), name=f"Teapot {number}", description=description, link=link, photo=jpeg()
        )
    return party


def change(party, act, *args):
    with changing(party.pk) as locked:
        act(locked, *args)
    party.refresh_from_db()
    return party


def start(party, *cards):
    """Starts the game, with these cards on top of the deck."""
    rules = RULES[party.game]
    shuffle, top = rules.deal, on_top(cards)
    with patch.object(rules, "deal", lambda *arguments: shuffle(*arguments) | top):
        return change(party, starting.start_game)


def guest(party, name):
    return party.guests.get(name=name)


def asked(party):
    return Question.objects.open().filter(party=party).first()


def answer(party, action=None, target=None):
    """Answers the oldest open question with that move, or with the safe one."""
    question = asked(party)
    fitting = (m for m in question.ask.moves if m.action == action and target in (None, m.target))
    return change(party, play.answer, question.pk, next(fitting) if action else question.ask.safe, "page")


def play_out(party):
    while asked(party):
        answer(party)
    return party


def moves(party):
    return list(party.tables.first().match.moves.values_list("action", "source"))


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def texts(response, selector):
    return [" ".join(node.get_text(" ").split()) for node in soup(response).select(selector)]
