from datetime import timedelta

import pytest

from games.models import Move
from notifications.models import Outgoing
from notifications.outgoing import sending
from partyhost.conversation.models import Question
from partyhost.parties.models import Gift, Party


def actions():
    return list(Move.objects.values_list("action", flat=True))


@pytest.mark.parametrize(
    ("game", "options"),
    [("deck", {}), ("classic", {}), ("classic", {"open_first": True}), ("attic", {"attic_size": 3})],
)
def test_a_whole_game_is_played_from_the_hosts_screen(host, plan, game, options):
    party = plan(game=game, options=options, start=True)
    assert len(host.play_out(party).parts("#result-1 .seat")) == 4
    assert party.status == "finished"
    assert set(Move.objects.values_list("source", flat=True)) == {"host"}


def test_the_page_says_what_happened_and_whose_turn_it_is(host, plan):
    party = plan([{"name": name, "gift": f"{name}ware"} for name in ("Ann", "Ben", "Cy")], start=True)
    gift = party.gifts.get(number=2).name
    page = host.open(party).press("Open gift #2").press(f"Ann: {gift}")
    assert page.part(".latest .loud") == f"Ben steals {gift} from Ann!"
    assert page.part(".whose") == "Ann’s turn"
    assert page.parts(".seat .holds") == ["Nothing yet", gift, "Nothing yet"]


def test_a_double_click_or_a_stale_page_makes_no_second_move(host, plan):
    party = plan(start=True)
    page, stale = host.open(party), host.open(party)
    page.press("Open the next")
    assert not page.press("Open the next").parts(".error")
    assert "already been answered" in stale.press("Open the next").text
    assert actions() == ["open"]


@pytest.mark.parametrize("move", ["steal 999", "", "join gift-1", "open 9 9"])
def test_a_move_that_was_not_offered_is_refused(host, plan, move):
    page = host.open(plan(start=True)).press("Open the next", move=move)
    assert page.part("#flash .error") == "That is not one of the choices."
    assert actions() == []


def test_a_refresh_draws_only_a_newer_version(host, plan):
    party = plan(start=True)
    shown = {"X-Live-Version": host.get(party)["X-Live-Version"]}
    assert host.get(party, headers=shown).status_code == 204
    host.open(party).press("Open the next")
    assert "Ben’s turn" in host.get(party, headers=shown).text


def test_the_gift_opened_last_is_named_once(host, plan):
    party = plan(start=True)
    stale = host.open(party).press("Open gift #3").press("Open gift #1")
    assert stale.part("#unnamed label") == "Gift #1 (code name Penguin), which Ben holds: what is it?"
    assert "Type what the gift is" in stale.press("Name it", name=" ").text
    page = host.open(party).press("Name it", name="<b>Kite</b>")
    assert "Ben: <b>Kite</b>" in page.parts("form.moves button")
    assert "already named" in stale.press("Name it", name="Socks").text
    assert party.gifts.get(number=1).name == "<b>Kite</b>"


def test_a_gift_that_was_wrapped_again_cannot_be_named(host, plan):
    page = host.open(plan(start=True)).press("Open the next")
    page.press("Undo")
    assert "has not been opened" in page.press("Name it", name="Kite").text
    assert not Gift.objects.exclude(name="").exists()


def test_a_pause_stops_moves_until_the_game_is_resumed(host, plan):
    before = host.open(plan(start=True))
    paused = before.press("Pause")
    assert not paused.parts("form.moves")
    assert before.press("Open the next").part("#flash .error") == "The game is paused."
    paused.press("Resume").press("Open the next")
    assert actions() == ["open"]


def test_more_time_adds_one_turn_for_a_double_click(host, plan):
    party = plan(start=True, turn_seconds=90)
    sending.drain()
    deadline, page = Question.objects.get().deadline, host.open(party)
    assert page.soup.select_one(".clock")["data-deadline"] == deadline.isoformat()
    page.press("More time")
    page.press("More time")
    assert Question.objects.get().deadline == deadline + timedelta(seconds=90)


def test_undo_takes_back_only_the_move_that_the_host_saw(host, plan):
    party = plan(start=True)
    stale = host.open(party).press("Open the next")
    page = stale.press("Open the next")
    assert "Nothing was undone" in stale.press("Undo").text
    page.press("Undo")
    assert page.press("Undo").part(".whose") == "Ben’s turn"
    assert actions() == ["open"]


def test_latecomers_are_seated_new_or_from_the_list(host, plan):
    party = plan(["Ann", "Ben", {"name": "Cy", "rsvp": "out"}], start=True)
    page = host.open(party).follow("Add a latecomer")
    page.press("Seat Cy")
    page.press("Deal them in", name="Dee")
    after = page.press("Deal them in", name="Dee").press("Open the next")
    assert after.parts(".seat .name") == ["Ann", "Ben", "Cy", "Dee"]


@pytest.mark.parametrize(("too_late", "phone"), [(True, ""), (False, "12")])
def test_a_refused_latecomer_is_not_added_and_the_form_is_kept(host, plan, too_late, phone):
    party = plan(start=True)
    page = host.open(party, "latecomer/")
    if too_late:
        host.play_out(party)
    page = page.press("Deal them in", name="Eve", phone=phone)
    assert page.parts(".notice.error")
    assert page.soup.select_one("[name=name]")["value"] == "Eve"
    assert party.guests.count() == 4


def test_someone_who_asks_to_join_during_the_game_is_approved_and_seated_at_once(host, plan):
    party = plan(["Ann", "Ben", {"name": "Eve", "approved": False}], start=True)
    assert "About to sit down: Eve" in host.open(party).press("Approve and seat Eve").text


def test_someone_leaves_and_comes_back(host, plan):
    page = host.open(plan(start=True)).follow("Ann").press("Let them leave")
    assert "Ann Has left" in page.part("#people")
    assert Question.objects.get().deadline
    page.follow("Ann").press("Let them play again")
    assert list(Question.objects.values_list("automatic", "deadline", "guest__autoplay")) == [
        (False, None, "")
    ]


def test_what_someone_wears_is_a_recorded_move(host, plan):
    page = host.open(plan(game="deck", start=True)).follow("Ben")
    page.press("Red and black")
    assert "so it was kept" in page.press("Neither").text
    assert list(Move.objects.values_list("action", "target")) == [("wear", "red black")]


def test_the_open_question_is_sent_again(host, plan, twilio, texters):
    party = plan(texters, start=True)
    sending.drain()
    host.open(party).follow("Ann").press("Resend")
    message = Outgoing.objects.get(state="waiting")
    assert (message.contact.address, message.body.splitlines()[-1]) == (texters[0]["phone"], "Reply OPEN")


def test_ending_early_must_be_confirmed_and_can_be_undone(host, plan):
    page = host.open(plan(start=True))
    assert "not confirmed" in page.press("Yes, end it now", confirmed="").text
    ended = page.press("Yes, end it now")
    assert Gift.objects.exclude(winner=None).count() == 4
    assert ended.press("Undo").part(".whose") == "Ann’s turn"
    assert Party.objects.get().status == "playing"


def test_the_host_stays_at_the_table_they_chose(host, plan):
    party = plan(table_size=2, start=True)
    page = host.open(party).follow("Table 2").press("Open the next")
    assert page.part("#table-list [aria-current] strong") == "Table 2"
    assert sorted(page.parts(".seat .name")) == ["Cy", "Dee"]
    assert [table.match.move_count for table in party.tables.all()] == [0, 1]
    table = party.tables.get(number=2)
    page.follow("Add a latecomer").press("Deal them in", name="Eve", at=table.pk)
    assert party.guests.get(name="Eve").table == table
