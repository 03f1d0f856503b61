import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, tap, welcomed
from tests.support.server import wait_until

PHONE = {"width": 360, "height": 740}


def party_of(game, **settings):
    listed = [{"name": name} for name in ("Ann", "Ben", "Cy")]
    return {
        "name": "Yule",
        "game": game,
        "guests": listed,
        "shuffle_seats": False,
        "first_guest": "Ann",
        **settings,
    }


@pytest.fixture
def site(server):
    return server()


@pytest.fixture
def page(site, browser):
    page, faults = browser.new_page(viewport=PHONE, reduced_motion="reduce"), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    yield welcomed(site, page)
    assert not faults


def check(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert_accessible(page)


def test_a_whole_game_from_the_hosts_phone_alone(site, page):
    home = f"{site.url}/parties/{site.load(party_of('classic', turn_seconds=600), start=False)[0]['id']}/"
    for path in "announce/", "seats/?placed=1", "seats/":
        page.goto(home + path)
        check(page)
    page.get_by_role("button", name="Move Cy up").press("Enter")
    expect(page.locator(".order strong")).to_have_text(["Ann", "Cy", "Ben"])
    expect(page.get_by_role("button", name="Move Cy up")).to_be_focused()
    page.goto(home)
    check(page)

    tap(page, "Start the game")
    expect(page.locator(".clock")).to_have_text(re.compile(r"\d+:\d\d"))
    page.get_by_role("button", name="Open gift #2").dblclick()
    expect(page.locator(".whose")).to_have_text("Cy’s turn")
    page.get_by_label("which Ann holds").fill("Brass teapot")
    tap(page, "Name it")
    expect(page.get_by_role("button", name="Ann: Brass teapot")).to_be_visible()
    check(page)
    tap(page, "Ann: Brass teapot")
    expect(page.locator(".latest .loud")).to_have_text("Cy steals Brass teapot from Ann!")
    expect(page.locator(".whose")).to_be_focused()
    tap(page, "Pause")
    expect(page.locator(".whose")).to_have_text("The game is paused")
    check(page)
    for link in "Add a latecomer", "Ben", "Messages", "Seats":
        tap(page, link, "link")
        check(page)
        page.goto(home)
    for button, then in [
        ("Resume the game", "Ann’s turn"),
        ("Open the next gift", "Ben’s turn"),
        ("Open the last gift", "Ann’s turn"),
        ("Keep", "That’s the game!"),
    ]:
        tap(page, button)
        expect(page.locator(".whose")).to_have_text(then)
    expect(page.locator(".seat", has_text="Brass teapot").locator(".name")).to_have_text("Cy")
    check(page)
    tap(page, "See the recap", "link")
    page.emulate_media(color_scheme="dark")
    check(page)


def test_the_page_follows_a_move_made_elsewhere_and_keeps_secret_cards_folded(site, page):
    home = f"{site.url}/parties/{site.load(party_of('attic'))[0]['id']}/"
    page.goto(home)
    page.emulate_media(color_scheme="dark")
    page.get_by_text("Choose from Ann’s secret cards").click()
    check(page)
    page.locator("[value^='bring ']").first.click()
    expect(page.locator(".whose")).to_have_text(["Ben’s turn", "Cy’s turn"])
    expect(page.locator("[value^='bring ']:visible")).to_have_count(0)

    question = page.locator("form.moves").first.evaluate("form => Object.fromEntries(new FormData(form))")
    page.request.post(home + "move/", form=question | {"move": "safe"})
    expect(page.locator(".whose")).to_have_text(["Cy’s turn"])


def test_each_cheat_sheet_prints_on_one_page(site, page):
    games = [party_of("deck"), party_of("classic"), party_of("attic", options={"prizes": True})]
    games += [party_of("cards"), party_of("rps")]
    for party in site.load([game | {"name": "Long name " * 7} for game in games], start=False):
        page.goto(f"{site.url}/parties/{party['id']}/cheat-sheet/")
        check(page)
        for paper in "A4", "Letter":
            pdf = page.pdf(format=paper, margin=dict.fromkeys(["top", "right", "bottom", "left"], "15mm"))
            assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1


def test_answering_one_guest_keeps_the_draft_for_another_and_a_refused_answer(site, page):
    (party,) = site.load(party_of("classic"))
    for name in ("Ann", "Ben"):
        site.run(
            "shell",
            "-c",
            "from partyhost.conversation.host.needs_you import pass_on;"
            f"g = Guest.objects.get(name={name!r}); pass_on(g.party, g, 'Parking?', may_spoil=False)",
        )
    page.goto(f"{site.url}/parties/{party['id']}/")
    check(page)
    page.get_by_label("Your answer to Ben").fill("Half an answer")
    page.get_by_label("Your answer to Ann").fill("Out front")
    tap(page, "Send")
    expect(page.get_by_text("Your answer is on its way to Ann.")).to_be_visible()
    expect(page.get_by_label("Your answer to Ben")).to_have_value("Half an answer")

    # A co-host gets there first.
    site.run(
        "shell", "-c", "from django.utils.timezone import now; HostMessage.objects.update(closed_at=now())"
    )
    page.locator("#needs-you").get_by_role("button", name="Send").click()
    expect(page.get_by_text("already been dealt with")).to_be_visible()
    expect(page.get_by_label("Your answer")).to_have_value("Half an answer")


def test_a_party_in_one_room_that_strays_from_the_plan(site, page, browser):
    names = ["Ann", "Bartholomew-Maximilian", "Wolfeschlegelstein", "Cy", "Dee", "Eve"]
    plan = party_of("classic", guests=[{"name": name} for name in names], turn_seconds=600)
    (party,) = site.load(plan | {"name": "The whole family's Christmas Eve party"}, start=False)
    home = f"{site.url}/parties/{party['id']}/"
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(home)
    start_top = page.locator("#start").bounding_box()["y"]
    site.run(
        "shell",
        "-c",
        "from partyhost.conversation.host.needs_you import pass_on;"
        "g = Guest.objects.get(name='Ann'); pass_on(g.party, g, 'Parking?', may_spoil=False)",
    )
    page.reload()
    page.get_by_label("Your answer to Ann").fill("Half an answer")
    assert page.evaluate("start.getBoundingClientRect().top + scrollY") == pytest.approx(start_top, abs=1)
    join = page.locator("#links [data-copy]").first.get_attribute("data-copy")

    # A wrong name is given back, and a newcomer joins on the same phone while the host seats people.
    phone = browser.new_page(viewport=PHONE, reduced_motion="reduce")
    phone.goto(join)
    tap(phone, "Dee")
    phone.get_by_text("Not you?").click()
    check(phone)
    tap(phone, "I am not Dee")
    tap(phone, "Ann")
    page.goto(home + "seats/?placed=0")
    tap(page, "Ann")
    phone.get_by_text("Not you?").click()
    tap(phone, "Add another person", "link")
    phone.get_by_label("Your name").fill("Zed")
    tap(phone, "Add me")
    expect(phone.locator("#same-phone a")).to_have_text(["Ann"])
    for name in names[1], names[2], "Zed":
        tap(page, name)
    expect(page.locator("#round")).to_contain_text(f"So far: Ann, {names[1]}, {names[2]}, Zed")

    page.goto(home)
    expect(page.get_by_label("Your answer to Ann")).to_have_value("Half an answer")
    page.get_by_text("Leave someone out").click()
    page.get_by_label("Eve", exact=True).check()
    check(page)
    tap(page, "Start the game")
    tap(page, "Dee", "link")
    check(page)
    tap(page, "Remove their seat")
    expect(page.locator(".seat .name")).to_have_text(["Ann", names[1], names[2], "Zed", "Cy"])
    tap(page, "Open the next gift")
    expect(page.locator(".whose")).to_contain_text(names[1])

    # The next gift is opened elsewhere while she types what the first one is.
    typing = page.get_by_label("which Ann holds")
    typing.press_sequentially("Brass te")
    question = page.locator("form.moves").evaluate("form => Object.fromEntries(new FormData(form))")
    page.request.post(home + "move/", form=question | {"move": "safe"})
    expect(page.locator(".whose")).to_contain_text(names[2])
    page.keyboard.type("apot")
    expect(typing).to_be_visible()
    expect(typing).to_have_value("Brass teapot")
    page.goto(home)
    expect(page.get_by_role("button", name="Open the next gift")).to_be_in_viewport(ratio=1)
    check(page)

    for size in PHONE, {"width": 1280, "height": 720}:
        phone.set_viewport_size(size)
        phone.goto(party["board_url"])
        lines = phone.locator(".seat .name", has_text=names[2]).evaluate(
            "name => { const all = new Range(); all.selectNodeContents(name);"
            " return [all.getClientRects().length, name.scrollWidth <= name.clientWidth] }"
        )
        assert lines == [1, True]

    page.get_by_text("Go back to before the start").click()
    tap(page, "Yes, go back")
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()
    expect(phone.get_by_text("Scan to join")).to_be_visible()


def test_a_long_recap_prints_with_its_moves(site, page):
    (party,) = site.load(party_of("classic", guests=[{"name": f"G{n}"} for n in range(45)], first_guest="G0"))
    page.goto(f"{site.url}/parties/{party['id']}/")
    page.get_by_text("End the game early").click()
    tap(page, "Yes, end it now")
    tap(page, "See the recap", "link")
    page.emulate_media(media="print")
    expect(page.locator(".story li").nth(45)).to_be_visible()
    expect(page.locator(".seat").last).to_have_css("break-inside", "avoid")


@pytest.mark.parametrize(
    ("label", "role"), [("Move Cy up", "button"), ("Seat people as they sit", "link"), ("Guests", "link")]
)
def test_who_goes_first_is_kept_when_the_host_goes_on_without_saving(site, page, label, role):
    seats = f"{site.url}/parties/{site.load(party_of('classic'), start=False)[0]['id']}/seats/"
    page.goto(seats)
    page.get_by_label("The guest that you choose").select_option(label="Ben")
    with page.expect_navigation():
        tap(page, label, role)
    page.goto(seats)
    expect(page.locator("[name=first_guest] :checked")).to_have_text("Ben")
    order = ["Ann", "Cy", "Ben"] if role == "button" else ["Ann", "Ben", "Cy"]
    expect(page.locator(".order strong")).to_have_text(order)


def test_a_refused_choice_on_the_seats_tab_is_shown_before_the_host_goes_on(site, page):
    page.goto(f"{site.url}/parties/{site.load(party_of('classic'), start=False)[0]['id']}/seats/")
    page.get_by_label("Who goes first").select_option("named")
    page.get_by_label("The guest that you choose").select_option(label="Nobody")
    tap(page, "Move Cy up")
    expect(page.locator("#how")).to_contain_text("Choose the guest who goes first.")


def test_the_host_sees_who_was_not_invited_and_tries_a_bad_address_again(server, smtp, browser):
    smtp.refusals["ann@example.com"] = "550 5.1.1 No such user"
    site = server(**smtp.environment())
    listed = [{"name": "Ann", "email": "ann@example.com"}, {"name": "Ben", "phone": "+12025550101"}]
    page = welcomed(site, browser.new_page(viewport=PHONE, reduced_motion="reduce"))
    page.goto(f"{site.url}/parties/{site.load(party_of('classic', guests=listed), start=False)[0]['id']}/")
    expect(page.locator("#missed")).to_contain_text("Ben: Texts are not set up.")
    check(page)
    tap(page, "Invite 1 guest")
    expect(page.locator("#flash")).to_contain_text("1 guest is being invited. Nothing was sent to Ben.")
    expect(page.get_by_role("button", name="Try again")).to_be_visible(timeout=30_000)
    check(page)

    smtp.refusals.clear()
    tap(page, "Try again")
    wait_until(lambda: smtp.messages, "the invitation")
    assert [mail["To"] for mail in smtp.messages] == ["ann@example.com"]


@pytest.mark.parametrize("game", ["deck", "classic", "attic"])
def test_the_move_button_is_on_a_small_phones_first_screen_whatever_is_above_it(site, page, game):
    listed = [
        {"name": f"Bartholomew-Maximilian {n}", "gift": {"name": f"A brass teapot, size {n}"}}
        for n in range(12)
    ]
    plan = party_of(game, guests=listed, first_guest=listed[0]["name"], turn_seconds=600, table_size=4)
    (party,) = site.load(plan | {"name": "The whole family's Christmas Eve party"}, start=False)
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{site.url}/parties/{party['id']}/")
    tap(page, "Start the game")
    button = page.locator(".moves :is(button, summary):visible").first

    def after(press):
        turn = page.locator("#" + page.locator(".turn").first.get_attribute("id"))
        press()
        turn.wait_for(state="detached")

    def move():
        page.locator(".moves button").first.dispatch_event("click")

    # Undo is the move whose notice comes with a turn. It is tried at each of the first few questions.
    for _ in range(3):
        after(move)
        after(lambda: tap(page, "Undo at table 1"))
        expect(page.locator("#flash .notice")).to_be_visible()
        page.evaluate("scrollTo(0, 0)")
        expect(button).to_be_in_viewport(ratio=1)
        after(move)


def test_a_tap_made_while_another_is_on_its_way_is_sent_after_it(site, page):
    page.goto(f"{site.url}/parties/{site.load(party_of('classic'))[0]['id']}/")
    held = []
    page.route(re.compile("/move/"), lambda route: held.append(route), times=1)
    tap(page, "Open gift #2")
    tap(page, "Pause")
    (route,) = held
    route.continue_()
    expect(page.locator(".whose")).to_have_text("The game is paused")
    expect(page.locator(".latest")).to_contain_text("Ann")
