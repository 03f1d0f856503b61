"""Whole games and lost connections, with a real server and Chromium."""

import random
import re
from datetime import UTC, datetime, timedelta

import pytest
from django.conf import settings
from playwright.sync_api import expect

from games.registry import RULES
from tests.support.browser import assert_accessible, welcomed
from tests.support.server import wait_until

PHONE, TELEVISION = {"width": 360, "height": 740}, {"width": 1280, "height": 720}


def load(site, game, names=("Ann", "Ben", "Cleo"), start=True, **options):
    listed = [{"name": name, "gift": {"name": f"Teapot {n}"}} for n, name in enumerate(names)]
    (party,) = site.load({"name": "Yule", "game": game, "options": options, "guests": listed}, start=start)
    return party


def press(page, form, chance=None):
    """Presses one of the form's buttons, and waits for the form to be done with."""
    pressed = page.locator(f"#{page.locator(form).first.get_attribute('id')}")
    buttons = pressed.locator("button")
    buttons.nth(chance.randrange(buttons.count()) if chance else 0).click()
    pressed.wait_for(state="detached")


def whose_turn(pages, board):
    asked = (page for page in pages if page.locator(".question").count())
    return next(asked, None) or (board.locator(".all-done").count() and board)


@pytest.mark.parametrize(
    ("game", "options"), [(game, {"attic_size": 3} if game == "attic" else {}) for game in RULES]
)
def test_a_game_is_played_to_the_end_on_pages_with_a_board_watching(server, visit, game, options):
    site, chance = server(), random.Random(1)
    party = load(site, game, **options)
    board = visit(party["board_url"], TELEVISION)
    themes = zip(party["guests"], ("light", "dark", "light"), strict=True)
    pages = [visit(guest["url"], color_scheme=theme) for guest, theme in themes]
    checked = set()
    while (page := wait_until(lambda: whose_turn(pages, board))) is not board:
        kind = page.locator(".question > div").last.get_attribute("class")
        if kind not in checked:
            checked.add(kind)
            assert_accessible(page)
        press(page, ".question", chance)
        if "board" not in checked:
            checked.add("board")
            assert_accessible(board)

    (table,) = site.export(party["id"])[0]["tables"]
    for guest, page in zip(party["guests"], pages, strict=True):
        name = guest["name"]
        outcome = f"{table['scores'][name]} point" if game == "attic" else f"from {table['holds'][name]}"
        kept_own = game != "attic" and table["holds"][name] == name
        expect(page.locator("#result")).to_contain_text("The one you brought" if kept_own else outcome)
        expect(board.locator(f".seat:has(.name:text-is('{name}'))")).to_contain_text(outcome)
    assert_accessible(board)
    assert_accessible(pages[1])


def test_a_party_is_created_and_played_to_the_end_on_practice_phones(server, visit):
    site = server(PARTYHOST_DOUBLE_TEXT_SECONDS="0")
    welcome = wait_until(lambda: re.search(r"http\S+/welcome/\S+", site.output()))[0]
    page = visit(welcome, TELEVISION)
    page.get_by_label("Your name").fill("Rosa")
    page.get_by_label("Email").fill("rosa@example.com")
    page.get_by_label("Choose a password").fill("tinsel and twine")
    page.get_by_role("button", name="Create my account").click()
    page.goto(site.url + "/parties/new/")
    page.get_by_label("What is the party called?").fill("Yule")
    page.get_by_label("I'm playing too").uncheck()
    page.get_by_role("button", name="Next: add guests").click()
    for name in ("Ann", "Ben", "Cleo"):
        page.get_by_label("Name", exact=True).fill(name)
        with page.expect_navigation():
            page.get_by_role("button", name="Add guest", exact=True).click()
    page.get_by_role("link", name="Party", exact=True).click()
    page.get_by_role("button", name="Start the game").click()
    page.locator("#start").wait_for(state="detached")
    page.get_by_role("link", name="Phones", exact=True).click()

    answers, results = page.locator(".asked .answers"), page.locator(".bubble", has_text="Result")
    answers.wait_for()
    assert_accessible(page)
    press(page, ".asked .answers")
    while wait_until(lambda: (answers.count() and "asked") or (results.count() and "over")) == "asked":
        press(page, ".asked .answers")
    expect(results).to_have_count(3)
    assert site.export(1)[0]["status"] == "finished"


def test_the_board_says_that_it_is_cut_off_and_recovers_from_a_restart(server, visit):
    site = server()
    party = load(site, "classic")
    board = visit(party["board_url"], TELEVISION, reduced_motion="no-preference")
    pages = [visit(guest["url"]) for guest in party["guests"]]
    expect(board.locator("#board")).to_have_attribute("data-connection", "open")
    site.kill()
    expect(board.get_by_text("The connection is lost")).to_be_visible()
    site.start()
    expect(board.get_by_text("The connection is lost")).to_be_hidden()

    board.evaluate("""() => document.addEventListener("live:after", () => {
        window.travelled ||= !!document.querySelector(".seat [data-gift]")?.getAnimations().length })""")
    press(whose_turn(pages, board), ".question")
    expect(board.locator(".pile li")).to_have_count(2)
    assert board.evaluate("window.travelled")


def test_a_guest_joins_and_types_undisturbed_while_many_tabs_stay_live(server, browser, visit):
    site = server()
    party = load(site, "deck", start=False)
    tabs = browser.new_context()
    boards = [tabs.new_page() for _tab in range(8)]
    for board in boards:
        board.goto(party["board_url"])
    assert_accessible(boards[0])
    join = site.url + boards[0].locator(".invite a").get_attribute("href")

    ann = visit(join)
    assert_accessible(ann)
    ann.get_by_role("button", name="Ann").click()
    ann.get_by_text("The gift you bring").click()
    ann.get_by_label("Description").fill("Half a thou")
    assert_accessible(ann)
    version = ann.locator("#guest").get_attribute("data-version")
    visit(join).get_by_role("button", name="Ben").click()

    expect(ann.locator("#guest")).not_to_have_attribute("data-version", version)
    ann.keyboard.type("ght")
    expect(ann.get_by_label("Description")).to_have_value("Half a thought")
    for board in boards:
        expect(board.locator("#here li")).to_have_text(["Ann", "Ben"])


def test_a_watching_guest_follows_without_fetching_and_catches_up_after_a_restart(server, visit):
    site = server()
    listed = [{"name": name, "gift": {"name": "Teapot"}} for name in ("Ann", "Ben", "Cleo", "Dev", "Elsa")]
    listed[4]["language"] = "es"
    seating = {"shuffle_seats": False, "first_guest": "Ann", "place": "remote"}
    (party,) = site.load({"name": "Yule", "game": "classic", "guests": listed, **seating})
    ann, ben, cleo, elsa = (visit(party["guests"][seat]["url"]) for seat in (0, 1, 2, 4))
    fetches = []
    elsa.on("request", lambda request: request.url.endswith("/now/") and fetches.append(request))
    expect(elsa.locator("#guest")).to_have_attribute("data-connection", "open")
    press(ann, ".question")
    expect(elsa.locator("#news")).to_contain_text("Esperando a Ben")
    expect(elsa.locator(".seat.moving .name")).to_have_text("Ben")
    assert fetches == []

    site.kill()
    expect(elsa.locator("#guest")).to_have_attribute("data-connection", "lost")
    elsa.context.set_offline(True)
    site.start()
    press(ben, ".question")
    elsa.context.set_offline(False)
    expect(elsa.locator(".seat.moving .name")).to_have_text("Cleo")
    press(cleo, ".question")
    expect(elsa.locator("#news")).to_contain_text("Esperando a Dev")
    expect(elsa.locator(".seat", has_text="Teapot")).to_have_count(3)


def test_a_page_plays_without_scripts_and_another_follows_without_a_stream(server, visit):
    site = server()
    party = load(site, "classic")
    board = visit("about:blank", TELEVISION)
    board.route("**/live/*/*", lambda route: route.abort())
    board.goto(party["board_url"])
    pages = [visit(guest["url"], java_script_enabled=False) for guest in party["guests"]]
    mover = whose_turn(pages, board)
    mover.locator(".question button").first.click()
    expect(mover.locator("#held")).to_contain_text("Teapot")
    expect(board.locator(".pile li")).to_have_count(2)


def test_a_second_click_spares_the_next_question_and_a_wrong_watch_does_not_skew_its_clock(server, visit):
    site, listed = server(), [{"name": "Ann"}, {"name": "Ben"}]
    settings = {"name": "Yule", "game": "classic", "options": {"open_first": True}, "turn_seconds": 1800}
    (party,) = site.load(settings | {"guests": listed})
    pages = [visit(guest["url"]) for guest in party["guests"]]
    first = next(page for page in pages if page.locator(".question").count())
    (second,) = set(pages) - {first}
    second.clock.set_system_time(datetime.now(UTC) + timedelta(hours=5))
    press(first, ".question")

    expect(second.locator(".question .clock")).to_have_text(re.compile(r"^2\d:\d\d$"))
    keep = second.get_by_role("button", name="Keep my gift")
    keep.hover()
    second.evaluate("addEventListener('submit', () => (window.sent = (window.sent ?? 0) + 1))")
    for count in (2, 1):
        second.mouse.down(click_count=count)
        second.mouse.up(click_count=count)
        assert second.evaluate("window.sent") == (None if count == 2 else 1)
    expect(keep).to_be_hidden()


def test_a_time_stays_in_the_readers_zone_through_a_live_update(server, browser):
    site = server()
    page = welcomed(site, browser.new_page(timezone_id="Asia/Tokyo", locale="en-US"))
    listed = [{"name": "Ann"}, {"name": "Ben"}]
    when = {"starts_at": "2040-12-19T19:00", "timezone": "America/Chicago"}
    (party,) = site.load({"name": "Yule", "game": "deck", "guests": listed, **when}, start=False)
    page.goto(f"{site.url}/parties/{party['id']}/")
    expect(page.locator("time").first).to_contain_text("Dec 20")
    live = page.locator("[data-version]").first
    guest = browser.new_page()
    # The second changes nothing that the host is shown, so no element comes or goes.
    for words in ("Tea", "Coffee"):
        version = live.get_attribute("data-version")
        guest.goto(party["guests"][0]["url"])
        form = guest.locator("form", has=guest.locator("[name=description]"))
        form.evaluate("form => form.closest('details').open = true")
        guest.get_by_label("Description").fill(words)
        form.get_by_role("button", name="Save").click()
        expect(live).not_to_have_attribute("data-version", version)
        assert "Dec 20" in page.locator("time").first.inner_text()


def test_a_time_is_in_the_pages_language_whatever_the_browsers(server, browser):
    site, listed = server(), [{"name": "Ann"}, {"name": "Ben"}]
    page = welcomed(site, browser.new_page(timezone_id="Asia/Tokyo", locale="en-US"))
    when = {"starts_at": "2040-12-19T19:00", "timezone": "America/Chicago"}
    (party,) = site.load({"name": "Yule", "game": "deck", "guests": listed, **when}, start=False)
    page.context.add_cookies([{"name": settings.LANGUAGE_COOKIE_NAME, "value": "ko", "url": site.url}])
    page.goto(f"{site.url}/parties/{party['id']}/")
    expect(page.locator("time").first).to_contain_text("12월 20일")
