import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible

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


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


@pytest.mark.parametrize(("width", "theme"), [(360, "light"), (1280, "dark")])
def test_parcels_are_traded_sent_and_received_and_details_erased(server, browser, width, theme):
    site = server()
    look = {"viewport": {"width": width, "height": 740}, "color_scheme": theme, "reduced_motion": "reduce"}
    host, guest = browser.new_page(**look), browser.new_page(**look)
    host.on("dialog", lambda dialog: dialog.accept())
    host.goto(re.search(r"http\S+/accounts/welcome/\S+", site.output())[0])
    host.get_by_label("Your name").fill("Hana")
    host.get_by_label("Email").fill("hana@example.com")
    host.get_by_label("Choose a password").fill("tinsel and teapots")
    tap(host, "Create my account")
    host.wait_for_url(lambda url: "welcome" not in url)
    (party,) = site.load(PARTY)
    pages = {listed["name"]: listed["url"] for listed in party["guests"]}

    host.goto(f"{site.url}/parties/{party['id']}/")
    host.get_by_text("End the game early").click()
    tap(host, "Yes, end")
    tap(host, "Follow the parcels", "link")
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
