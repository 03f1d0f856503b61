"""No page makes more queries for a larger party.

Every route in the URL configuration is opened at each stage of two parties. The larger has more guests at
each table, more tables, and more of all that guests bring with them: homes, parcels, trades and messages.
"""

import re
from collections import Counter
from itertools import pairwise

import pytest
from django.db import connection
from django.db.models import Count, Q
from django.test import Client
from django.urls import resolve, reverse

from games.registry import DRAWS
from partyhost.conversation.after import deliveries, parcel_steps, trades
from partyhost.conversation.host import controls, invitations, needs_you, removal, starting
from partyhost.conversation.models import Question
from partyhost.conversation.play import moves
from partyhost.conversation.remarks import speaking
from partyhost.conversation.santa import drawing, notes, stand_ins, telling
from partyhost.parties import guests, shipping
from partyhost.parties.models import Party
from partyhost.parties.santa import exclusions, pairings
from partyhost.web.practice.views import rehearsal_path
from tests.support.pages import make_host
from tests.web.test_every_route import RULE_OF, routes

SMALL, LARGE = (2, 6), (3, 9)  # tables, and seats at each
ADDRESSES = ["Elm St, Dover DE 19901, USA", "Gum St, Hobart TAS 7000, Australia"]
# Pages that show something else when their address has a query.
QUERIES = {
    "party_seats": ["?placed=1"],
    "party_messages": ["?guest={guest_id}"],
    "party_erase_guest": ["?guest={guest_id}"],
    "draw_change": ["?leave={guest_id}"],
}
VARYING_PARTS = re.compile(r'SELECT .*? FROM|\((%s(, )?)+\)(, )?|"s\d+_x\d+"|(LIMIT|OFFSET) \d+')


def guest_list(size, game, area):
    """In threes: a parent, their child with no phone, and someone who lives alone and names no gift."""
    (tables, seats), listed = size, []
    for n in range(tables * seats):
        guest = {"name": f"Guest {n}"} | ({"wishes": ["Tea"]} if game in DRAWS else {"table": n // seats + 1})
        if n % 3 != 1:
            guest["phone"], guest["consented"] = f"+1{area + n // 100}55501{n % 100:02}", True
            guest["address"] = f"{n} {ADDRESSES[n // 3 % 2]}"
        if n % 3 != 2:
            guest["household"], guest["gift"] = (
                f"Home {n // 3}",
                None if game in DRAWS else {"name": f"Gift {n}"},
            )
        listed.append(guest)
    return listed


class Tour:
    """One party, and what each of its pages asked of the database at each stage."""

    def __init__(self, room, size, game, area=202, *, rehearsal=False, **settings):
        self.room, self.party = room, room.load(guest_list(size, game, area), game, **settings)
        self.seen, self.buttons = {}, set()
        user, self.host, self.phone = make_host(f"Host{area}", operator=True), Client(), Client()
        self.host.force_login(user, "django.contrib.auth.backends.ModelBackend")
        Party.objects.filter(pk=self.party.pk).update(owner=user, rehearsal=rehearsal)
        self.guest = room.guest("Guest 0")

    def change(self, *acts):
        for act in acts:
            self.room.host(act, send=False)

    def look(self, stage, *, whole_site=False):
        """Routes that belong to no party, such as the admin's lists, are opened only for the `whole_site`."""
        for name, url, client in self.pages(whole_site):
            if name not in self.buttons:
                status, self.seen[stage, name] = asked_by(client, url)
                assert status < 500
                if status == 405:
                    self.buttons.add(name)

    def pages(self, whole_site):
        ids = {
            "party_id": self.party.pk,
            "guest_id": self.guest.pk,
            "household_id": self.guest.household_id,
            "game": self.party.game,
            "key": resolve(rehearsal_path(self.party)).kwargs["key"],
        }
        tokens = {
            "guest link": self.guest.token,
            "board link": self.party.board_token,
            "secret link": self.party.join_token,
        }
        for name, arguments in routes():
            if name.startswith("admin:") and not name.endswith("_changelist"):
                continue
            if whole_site or {"party_id", "token"} & {*arguments}:
                values = ids | {"token": tokens.get(RULE_OF.get(name), 0)}
                url = reverse(name, kwargs={argument: values.get(argument, 0) for argument in arguments})
                client = self.phone if "token" in arguments else self.host
                for query in ["", *QUERIES.get(name, [])]:
                    yield name + query, url + query.format(**ids), client


def asked_by(client, url):
    """The page's status, and its SQL statements."""
    statements = []

    def note(execute, sql, *arguments):
        statements.append(sql)
        return execute(sql, *arguments)

    with connection.execute_wrapper(note):
        response = client.get(url)
    # Or the next page would show this one's refusal.
    client.cookies.pop("messages", None)
    return response.status_code, statements


def assert_alike(small, large):
    report = []
    for page, statements in small.seen.items():
        if len(statements) != len(large.seen[page]):
            few, many = (Counter(VARYING_PARTS.sub("", sql) for sql in t.seen[page]) for t in (small, large))
            report += [
                f"{page}:",
                *(f"  {few[sql]}, then {many[sql]}: {sql}" for sql in few | many if few[sql] != many[sql]),
            ]
    if report:
        pytest.fail("\n".join(report))


def parents(party):
    return list(guests.of(party).filter(approved=True).order_by("pk"))[::3]


def talk(party):
    for guest in parents(party):
        needs_you.pass_on(party, guest, "Where do we park?", may_spoil=False)
        if not party.is_draw:
            speaking.say(party, guest, "Hello")


def ask_to_join(party):
    guests.add_guests(party, [{"name": f"Friend of {g}", "approved": False} for g in parents(party)])


def lose_a_guest_at_each_table(party):
    for table in party.tables.all():
        guest = table.guests.order_by("pk").last()
        if removal.prize_standing(party, guest):
            removal.set_prize_aside(party, guest, aside=True)
        else:
            removal.remove_seat(party, guest)


def move_and_ask_to_undo(party):
    """Where there are duels, the steal leaves one under way at each table."""
    for table in party.tables.all():
        for _move in range(2):
            question = Question.objects.open().filter(table=table).first()
            move = next((move for move in question.ask.moves if move.action == "steal"), question.ask.safe)
            moves.answer(party, question.pk, move, "page")
        needs_you.pass_on(party, question.guest, "Undo", may_spoil=False, asks_undo=True)


def trade_at_each_table(party):
    """Whatever the game gave them, two homes end up with each other's gifts, and one guest with their own."""
    for table in party.tables.all():
        seated = list(table.guests.order_by("pk"))
        for bringer, winner in [(0, 3), (1, 4), (2, 2), (3, 0), (4, 1)]:
            pair = table.gifts.filter(Q(bringer=seated[bringer]) | Q(winner=seated[winner]))
            if len(pair) == 2:
                trades.record(party, {gift.pk: gift.winner_id for gift in pair})


def follow_parcels(party):
    """Each shared parcel loses a gift, and every adult but the first posts theirs."""
    for parcel in party.parcels.annotate(count=Count("gifts")).filter(count__gt=1):
        deliveries.take_out(party, [shipping.won_gifts(party).filter(parcel=parcel).latest("bringer_id")])
    for parcel in party.parcels.filter(gifts__bringer__in=party.guests.exclude(phone="").order_by("pk")[1:]):
        parcel_steps.mark_sent(party, parcel, "1Z999")


def exclude_some_matches(party):
    for giver, recipient in pairwise(parents(party)):
        exclusions.forbid(party, giver, [recipient])


def follow_the_draw(party):
    for pairing in pairings.given_by(party, parents(party)):
        telling.set_bought(pairing, True)
        notes.write(pairing, "Any allergies?", from_santa=True)
    for guest in parents(party)[1:]:
        stand_ins.ask(party, guest)


def play(tour, *, briefly=False):
    """Games differ in few pages before they start, and in none that belongs to no party."""
    tour.change(invitations.invite_everyone, talk, ask_to_join)
    if not briefly:
        tour.look("planning")
    tour.change(starting.start_game, lose_a_guest_at_each_table, move_and_ask_to_undo)
    tour.look("playing")
    tour.change(controls.end_early, trade_at_each_table, follow_parcels)
    tour.look("finished", whole_site=not briefly)
    return tour


def draw(tour):
    tour.change(invitations.invite_everyone, talk, ask_to_join, exclude_some_matches)
    tour.look("planning")
    tour.room.draw(*(guest.name for guest in tour.party.guests.filter(approved=True)), send=False)
    tour.change(follow_the_draw, follow_parcels)
    tour.look("drawn")
    tour.change(drawing.reveal)
    tour.look("revealed", whole_site=True)
    return tour


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("deck", {"place": "remote"}),
        ("rps", {"place": "room", "rehearsal": True}),
        ("attic", {"place": "mixed", "options": {"prizes": True}}),
    ],
    ids=["deck", "rps", "attic"],
)
def test_no_page_of_a_game_grows(room, game, settings):
    small = play(Tour(room, SMALL, game, **settings), briefly=game != "deck")
    large = play(Tour(room, LARGE, game, 303, **settings), briefly=game != "deck")
    assert_alike(small, large)


def test_no_page_of_a_draw_grows(room):
    small = draw(Tour(room, SMALL, "santa", place="remote"))
    large = draw(Tour(room, LARGE, "santa", 303, place="remote"))
    assert_alike(small, large)
