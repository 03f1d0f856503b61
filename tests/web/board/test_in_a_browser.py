"""The board's show, sounds and layout in Chromium. The page's clock is wound on, not waited for."""

from datetime import timedelta
from pathlib import Path

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from partyhost.conversation.host import controls
from partyhost.conversation.models import Question, Remark
from partyhost.conversation.play.tables import LoadedTable
from tests.support.browser import assert_accessible
from tests.web.board.watching import ONE_LONG_WORD, PHONE, SMALL, assert_readable, catch_up, kinds, shown
from tests.web.playing import answer, change, guest, plan, start

pytestmark = pytest.mark.django_db(transaction=True)

CROWD = [
    "María de los Ángeles Fernández-Villaverde y Montenegro",
    ONE_LONG_WORD,
    "Christopher Montgomery",
    *(f"Guest {n}" for n in range(37)),
]


def undo(party):
    table = LoadedTable.all(party)[0]
    return change(party, controls.undo, table.pk, controls.latest_move_id(table))


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_an_opening_and_a_steal_tell_the_same_with_or_without_motion(watch, motion):
    party = start(plan("classic"))
    page = watch(party, reduced_motion=motion)
    opening = shown(page, answer(party))
    gift = page.locator(".seat .holds").first.inner_text()
    assert [(state["words"], state["photo"], state["holds"]) for state in (opening[0], opening[-1])] == [
        (["Ann unwraps…", "Over to you, Ben"], 0, 0),
        (["Ann unwraps…", gift, "Over to you, Ben"], 1, 1),
    ]
    steal = shown(page, answer(party, "steal"))
    assert steal[0]["words"] == ["Stolen!", "Ann", gift, "Ben", "Over to you, Ann"]
    assert any(state["moves"] for state in opening + steal) == (motion != "reduce")


def test_a_moves_moments_queue_and_nothing_is_played_twice(watch):
    party = start(plan(place="remote"), "5D", "QH")
    page = watch(party, PHONE)
    assert kinds(shown(page, answer(party))) == ["draw", "pass", "open"]
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    page.reload()
    assert shown(page, party) == []
    assert kinds(shown(page, answer(party))) == ["draw"]
    assert shown(page, undo(party)) == []

    page.context.set_offline(True)
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    answer(party)
    page.context.set_offline(False)
    assert shown(page, party) == []
    assert kinds(shown(page, answer(party, "swap")))[0] == "swap"


def test_a_burst_of_moves_is_caught_up_with(watch):
    party = start(plan("classic", CROWD[3:15], named=False))
    page = watch(party)
    for _turn in range(8):
        answer(party)
    assert shown(page, party, seconds=8)[-1]["words"] == [
        "Guest 7 unwraps…",
        page.locator(".seat .holds").nth(7).inner_text(),
        "Over to you, Guest 8",
    ]


def test_sound_is_off_until_asked_for_and_then_remembered(watch):
    party = start(plan("classic"))
    page = watch(party)
    switch = page.get_by_role("switch", name="Sound")
    expect(switch).not_to_be_checked()
    shown(page, answer(party))
    assert page.evaluate("notes") == 0

    switch.press("Space")
    page.wait_for_function("() => notes > 0")
    page.reload()
    expect(switch).to_be_checked()
    page.locator("h1").click()
    expect(switch).to_have_text("Sound", use_inner_text=True)
    shown(page, answer(party, "steal"))
    assert page.evaluate("notes") > 0

    switch.click()
    page.reload()
    expect(switch).not_to_be_checked()


def test_forty_can_be_read_from_a_sofa_and_their_finale_builds_within_a_minute(watch):
    party = start(plan("classic", CROWD, turn_seconds=600))
    page = watch(answer(answer(answer(party), "steal")))
    assert_readable(page)
    assert page.locator(".seat .name").all_text_contents() == CROWD

    finale = shown(page, change(party, controls.end_early), seconds=50)
    assert kinds(finale) == ["drumroll", "roll", "bringer", "curtain"]
    # The last five get the spotlight, behind which the seats are hidden.
    assert list(dict.fromkeys(state["bringers"] for state in finale))[:36] == list(range(36))
    assert page.locator(".seat.veiled").count() == 0
    assert_readable(page)
    assert_accessible(page)

    page.get_by_role("button", name="Replay the reveal").click()
    expect(page.locator(".seat.veiled")).to_have_count(40)
    page.get_by_role("button", name="Skip the reveal").click()
    assert page.locator(".seat.veiled").count() == 0


@pytest.mark.parametrize("game", ["deck", "attic"])
def test_four_tables_can_be_read_from_a_sofa(watch, game):
    names = [name for name in CROWD if "Christopher" not in name]
    assert_readable(watch(answer(start(plan(game, [*names, "Ann"], table_size=10, turn_seconds=600)))))


@pytest.mark.parametrize("count", [8, 16])
def test_paused_tables_still_say_whose_turn_it_is(watch, count):
    party = start(plan("classic", CROWD[3 : 3 + count], table_size=4, turn_seconds=600))
    assert_readable(page := watch(change(party, controls.pause)))
    expect(page.locator(".paused")).to_be_visible()
    expect(page.locator(".mover .dropped")).to_have_count(0)


@pytest.mark.parametrize("tables", [2, 3, 5])
def test_small_tables_side_by_side_say_whose_turn_it_is_and_what_was_opened(watch, tables):
    names = [f"Grandma {letter}" for letter in "ABCDEFGHIJKLMNO"[: tables * 3]]
    party = answer(start(plan("classic", names, table_size=3, turn_seconds=900)))
    Question.objects.update(deadline=timezone.now() + timedelta(minutes=15))
    assert_readable(page := watch(party))
    expect(page.locator(".clock:visible")).to_have_count(tables)
    expect(page.locator(":is(.mover, .stage h2) .dropped")).to_have_count(0)


def test_a_new_remark_pops_up_as_text_and_goes_when_it_is_hidden(watch):
    def say(party, name, text):
        speaker = guest(party, name)
        Remark.objects.create(party=party, guest=speaker, table=speaker.table, text=text)

    party = change(start(plan("classic")), say, "Ann", "Said before")
    page = watch(party)
    page.evaluate("""() => document.addEventListener("live:after", () => {
        window.heckles = [...document.querySelectorAll(".heckle span")].map((e) => e.textContent) })""")
    catch_up(page, change(party, say, "Ben", "<i>Mine!</i>"))
    assert page.evaluate("heckles") == ["<i>Mine!</i>"]
    catch_up(page, change(party, lambda locked: locked.guests.filter(name="Ben").update(muted=True)))
    assert page.evaluate("heckles") == []
    expect(page.locator(".remark")).to_have_text(["Ann Said before"])


@pytest.mark.parametrize(("viewport", "table_size"), [(SMALL, 6), (SMALL, 3), (PHONE, 6)])
def test_joint_winners_can_be_read_during_and_after_the_reveal(watch, viewport, table_size):
    party = start(plan("attic", CROWD[3:9], named=False, table_size=table_size))
    page = watch(party, viewport, reduced_motion="reduce")
    catch_up(page, change(party, controls.end_early))
    contrast = Path(__file__).with_name("contrast.js").read_text()
    for _second in range(20):
        page.clock.run_for(1000)
        ratios = page.locator(".seat.winner .name").evaluate_all(contrast)
        assert (len(ratios), min(ratios) >= 4.5) == (6, True)
    assert page.locator(".spotlight .moment").count() == 0


@pytest.mark.parametrize("names", [CROWD[3:11], CROWD])
def test_a_long_remark_leaves_the_news_to_be_read(watch, names):
    def say(party, name):
        speaker = guest(party, name)
        Remark.objects.create(party=party, guest=speaker, table=speaker.table, text="I want it! " * 9)

    party = answer(start(plan("classic", names)))
    page = watch(party)
    page.evaluate("""() => document.addEventListener("live:after", () => {
        const { offsetLeft: x, offsetTop: y, offsetWidth: w, offsetHeight: h } =
            document.querySelector(".heckle:last-child");
        const words = new Range();
        words.selectNodeContents(document.querySelector(".stage h2"));
        window.hidden = [...words.getClientRects()].some(
            (line) => line.left < x + w && x < line.right && line.top < y + h && y < line.bottom) })""")
    for name in names[3:8]:
        catch_up(page, change(party, say, name))
        assert page.evaluate("hidden") is False, name
