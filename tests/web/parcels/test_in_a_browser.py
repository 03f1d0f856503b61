import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, tap

GIFTS = {"Ann": "Teapot", "Ben": "Socks", "Cleo": "Puzzle", "Dev": "Candle"}
PARTY = {
    "name": "Yule",
    "game": "deck",
    "options": {"start": "pass", "pass_seats": 1},
    "place": "remote",
    "shuffle_seats": False,
    "guests": [
        {"name": name, "gift": {"name": gift}, "address": f"{name}’s house\n{'Long' * 15} Lane"}
        for name, gift in GIFTS.items()
    ],
}


def check(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)


def after_the_game(server, browser, party, width=360, theme="light"):
    """The host's page on the Parcels tab, a page for guests, and each guest's link."""
    site = server()
    look = {"viewport": {"width": width, "height": 740}, "color_scheme": theme, "reduced_motion": "reduce"}
    host, guest = browser.new_page(**look), browser.new_page(**look)
    for page in (host, guest):
        page.on("dialog", lambda dialog: dialog.accept())
    host.goto(re.search(r"http\S+/accounts/welcome/\S+", site.output())[0])
    host.get_by_label("Your name").fill("Hana")
    host.get_by_label("Email").fill("hana@example.com")
    host.get_by_label("Choose a password").fill("tinsel and teapots")
    tap(host, "Create my account")
    host.wait_for_url(lambda url: "welcome" not in url)
    (loaded,) = site.load(party)
    host.goto(f"{site.url}/parties/{loaded['id']}/")
    host.get_by_text("End the game early").click()
    tap(host, "Yes, end")
    tap(host, "Follow the parcels", "link")
    return host, guest, {listed["name"]: listed["url"] for listed in loaded["guests"]}


@pytest.mark.parametrize(("width", "theme"), [(360, "light"), (1280, "dark")])
def test_parcels_are_traded_sent_and_received_and_details_erased(server, browser, width, theme):
    host, guest, pages = after_the_game(server, browser, PARTY, width, theme)
    host.get_by_label("One guest").select_option(label="Ben: Puzzle")
    host.get_by_label("The other guest").select_option(label="Cleo: Candle")
    tap(host, "Record the trade")
    expect(host.get_by_text("Candle from Dev for Ben")).to_be_visible()
    check(host)

    guest.goto(pages["Cleo"])
    expect(guest.locator("#result")).to_contain_text("The one you brought")
    guest.goto(pages["Ben"])
    expect(guest.locator(".postal")).to_contain_text("Ann’s house")
    check(guest)
    guest.get_by_label("Tracking number").fill("1Z9")
    tap(guest, "I have sent it")
    expect(guest.get_by_text("Tracking: 1Z9")).to_be_visible()
    guest.goto(pages["Ann"])
    guest.get_by_label("Add a thank-you").fill("So warm")
    tap(guest, "I have it!")
    expect(guest.get_by_text("You said: “So warm”")).to_be_visible()
    check(guest)

    tap(guest, "Erase my details", "link")
    expect(guest.get_by_role("heading", name="Erase the details of Ann?")).to_be_visible()
    check(guest)
    tap(guest, "Erase my details for good")
    expect(guest.get_by_role("heading", name="Your details have been erased")).to_be_visible()
    tap(host.get_by_role("navigation", name="This party"), "Privacy", "link")
    expect(host.locator("#guest option")).to_have_text(["Choose", "Ben", "Cleo", "Dev"])
    check(host)


def test_a_guest_and_the_host_take_back_each_step_and_a_sent_parcel_keeps_its_address(server, browser):
    host, guest, pages = after_the_game(server, browser, PARTY)
    guest.goto(pages["Ben"])
    for step, undo in (("I have sent it", "Undo: not sent yet"), ("I have it!", "Undo: not here yet")):
        tap(guest, step)
        tap(guest, undo)
        expect(guest.get_by_role("button", name=undo)).to_have_count(0)
    expect(guest.get_by_text("Not sent yet", exact=True)).to_have_count(2)
    tap(guest, "I have sent it")
    expect(guest.get_by_text("On its way", exact=True)).to_be_visible()

    guest.goto(pages["Ann"])
    guest.get_by_text("Where to send what you win").click()
    guest.get_by_label("Your address").fill("9 New Road")
    tap(guest, "Save my address")
    expect(guest.get_by_text("It is marked as sent to another address")).to_contain_text("Ann’s house")
    check(guest)
    tap(guest, "I have it!")
    expect(guest.get_by_role("button", name="Undo: not here yet")).to_be_visible()
    check(guest)

    host.reload()
    card = host.get_by_role("listitem").filter(has_text="Ben to Ann")
    expect(card).to_contain_text("Ann’s house")
    check(host)
    tap(card, "Undo: not arrived yet")
    tap(card, "Undo: not sent yet")
    expect(card).to_contain_text("9 New Road")


def test_housemates_are_asked_about_addresses_and_one_is_erased_here_and_in_a_copy(server, browser):
    lees = {"household": "Lees", "address": "1 Lee Road"}
    listed = [guest | (lees if guest["name"] in ("Ann", "Cleo") else {}) for guest in PARTY["guests"]]
    host, guest, pages = after_the_game(server, browser, PARTY | {"guests": listed})
    home = host.url.removesuffix("parcels/")
    guest.goto(pages["Cleo"])
    guest.get_by_text("Where to send what you win").click()
    guest.get_by_label("Your address").fill("9 New Road")
    tap(guest, "Save my address")
    guest.get_by_label("Mine alone").check()
    check(guest)
    tap(guest, "Save my address")
    expect(guest.locator("#address summary")).to_contain_text("9 New Road")

    host.goto(home + "guests/")
    tap(host, "Edit Cleo", "link")
    host.get_by_label("Household", exact=True).fill("Lees")
    tap(host, "Save guest")
    host.get_by_label("1 Lee Road (Lees)").check()
    check(host)
    tap(host, "Save guest")
    expect(host.get_by_text("Saved Cleo.")).to_be_visible()

    host.goto(home)
    tap(host, re.compile("next year", re.I))
    expect(host.get_by_text("Here is your new party")).to_be_visible()
    copy = host.url
    host.goto(home + "privacy/")
    host.get_by_label("Guest", exact=True).select_option(label="Ann")
    tap(host, "See what would be erased")
    expect(host.get_by_text("The same details in a copy of this party, Yule.")).to_be_visible()
    expect(host.get_by_text("address of the household Lees, for Cleo.")).to_be_visible()
    check(host)
    tap(host, "Erase their details for good")
    expect(host.get_by_text("Their details have been erased.")).to_be_visible()
    host.goto(home + "parcels/")
    expect(host.get_by_role("heading", name="For you to settle")).to_be_visible()
    check(host)
    host.goto(copy + "privacy/")
    expect(host.locator("#guest option")).to_have_text(["Choose", "Ben", "Cleo", "Dev"])
    guest.goto(pages["Ben"])
    expect(guest.get_by_text("nowhere to send it")).to_be_visible()
    expect(guest.get_by_text("1 Lee Road")).to_have_count(0)
    check(guest)

    host.goto(home + "parcels/")
    settle = host.get_by_role("button", name="It has been handed over")
    for left in reversed(range(settle.count())):
        settle.first.click()
        expect(settle).to_have_count(left)
    expect(host.get_by_role("heading", name="For you to settle")).to_have_count(0)
    guest.reload()
    expect(guest.get_by_text("They have it.")).to_be_visible()


def test_marking_one_parcel_keeps_anothers_number_and_ends_the_offer_to_reopen(server, browser):
    host, _guest, _links = after_the_game(server, browser, PARTY)
    boxes = host.get_by_label("Tracking number")
    boxes.nth(0).fill("1Z first")
    boxes.nth(1).fill("1Z second")
    tap(host, "Mark as sent")
    expect(host.get_by_role("button", name="Mark as sent")).to_have_count(3)
    assert {box.input_value() for box in boxes.all()} == {"1Z first", "1Z second", ""}
    boxes.nth(0).fill("1Z corrected")
    tap(host, "Mark as sent")
    expect(host.get_by_role("button", name="Mark as sent")).to_have_count(2)
    expect(boxes.nth(0)).to_have_value("1Z corrected")

    host.goto(host.url.removesuffix("parcels/"))
    host.get_by_text("Ended by mistake?").click()
    expect(host.get_by_role("button", name="Undo last move")).to_be_disabled()
    expect(host.get_by_text("undo it under Parcels").first).to_be_visible()


def test_in_one_room_a_guest_is_asked_only_for_thanks(server, browser):
    site = server()
    (party,) = site.load(PARTY | {"place": "room"})
    end = "from partyhost.conversation.host.controls import end_early as e\n"
    end += f"from partyhost.parties.locking import changing\nwith changing({party['id']}) as p: e(p)"
    site.run("shell", "--no-imports", "-c", end)
    page, seen = browser.new_page(), ""
    for guest in party["guests"]:
        page.goto(guest["url"])
        seen += page.locator("main").inner_text()
    assert "Send my thanks" in seen
    assert not re.search("I have it!|hand it over|Has it come", seen)


def test_a_gift_leaves_a_shared_parcel_and_goes_back(server, browser):
    listed = [guest | {"household": ["Lees", "Kims"][n % 2]} for n, guest in enumerate(PARTY["guests"])]
    for guest in listed[2:]:
        del guest["address"]
    host, guest, pages = after_the_game(server, browser, PARTY | {"guests": listed})
    guest.goto(pages["Dev"])
    guest.get_by_text("Not going in one parcel?").first.click()
    tap(guest, "Send Candle separately")
    tap(guest, "Put it back in with Socks")
    expect(guest.get_by_text("Pack it with the gift from Ben")).to_be_visible()
    tap(guest, "I have sent it")
    guest.get_by_text("Was a gift not inside?").click()
    check(guest)
    host.reload()
    host.get_by_text("Was a gift not inside?").click()
    check(host)
    tap(host, "Socks was not inside")
    expect(host.get_by_role("button", name="It went with Candle after all")).to_be_visible()


def test_word_that_an_offer_was_made_goes_once_it_is_answered(server, browser):
    host, guest, pages = after_the_game(server, browser, PARTY)
    guest.goto(pages["Ann"])
    guest.get_by_label("Whose would you rather have?").select_option(index=1)
    tap(guest, "Offer the trade")
    expect(guest.get_by_text("We have asked Ben")).to_be_visible()
    host.goto(pages["Ben"])
    tap(host, "Keep mine")
    expect(guest.locator("#trade")).to_contain_text("Ben turned down")
    expect(guest.locator(".notices")).not_to_contain_text("We have asked Ben")
