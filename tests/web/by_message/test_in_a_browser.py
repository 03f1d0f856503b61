import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, welcomed


def test_a_number_is_proved_on_a_small_phone_without_twilio(server, visit):
    site = server()
    page = welcomed(site, visit("about:blank", {"width": 360, "height": 640}))
    (party,) = site.load({"name": "Yule", "game": "deck", "guests": [{"name": "Ann"}, {"name": "Ben"}]})
    page.goto(f"{site.url}/parties/{party['id']}/")
    page.get_by_role("link", name="Host by text or email").click()
    page.get_by_label("Your mobile number").fill("202 555 0188")
    page.keyboard.press("Enter")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open your practice phone").click()
    code = re.match(r"\d+", opened.value.get_by_text("is your partyhost code").inner_text())[0]
    page.get_by_label("The six-digit code").fill(code)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Ready", exact=True)).to_be_visible()
    expect(opened.value.get_by_text("You can run Yule")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert_accessible(page)
