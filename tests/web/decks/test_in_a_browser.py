"""A host writes a deck on her phone."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, welcomed


def test_a_deck_is_previewed_as_she_types_and_outlasts_her_leaving(server, visit):
    site = server()
    page = welcomed(site, visit(site.url))
    page.goto(f"{site.url}/parties/new/")
    page.get_by_label("What is the party called?").fill("Yule")
    page.get_by_role("radio", name="Party Cards").check()
    page.get_by_role("button", name="Choose or write the deck").click()
    page.get_by_text("Start from another", exact=False).first.click()
    page.get_by_role("button", name="Blank").click()
    expect(page.locator("textarea")).to_have_count(1)
    page.get_by_label("What it says").fill("Dance as if nobody at all is watching you 💃")
    page.get_by_label("What it does").select_option(label="Go again")
    expect(page.locator(".bubble")).to_contain_text('"Dance as if nobody at all is watching you 💃"')
    expect(page.locator(".sent")).to_contain_text("💃 makes this text dearer")
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    page.get_by_role("button", name="Add a card").click()
    expect(page.locator("#text-1")).to_be_focused()
    page.keyboard.type("W" * 160)
    expect(page.locator("#gist-1")).to_contain_text("W" * 160)
    page.reload()
    page.get_by_role("button", name="Bring them back").click()
    expect(page.locator("#text-1")).to_have_value("W" * 160)
    for menu in page.locator("[name=do-1]").all():
        menu.select_option("swap right")
    page.locator("#count-1").fill("9")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Saved.")).to_be_visible()

    page.get_by_role("link", name="Print the cards").click()
    page.emulate_media(media="print")
    expect(page.locator(".cut-outs li")).to_have_count(10)
    assert page.locator(".cut-outs div").evaluate_all(
        "all => all.every(c => c.scrollHeight <= c.clientHeight)"
    )
    assert b"/Count 2" in page.pdf(format="Letter")
