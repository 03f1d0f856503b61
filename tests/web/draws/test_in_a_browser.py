from playwright.sync_api import expect

from tests.support.browser import assert_accessible, welcomed

WIDTH = 360


def check(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert_accessible(page)


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def test_a_draw_from_the_hosts_phone(server, visit):
    site = server()
    page = welcomed(site, visit(site.url, {"width": WIDTH, "height": 640}))
    page.goto(f"{site.url}/parties/new/")
    expect(page.get_by_text("Pace and clock")).to_be_visible()
    page.get_by_role("radio", name="Secret Santa").check()
    for words in ("Pace and clock", "How many will play?"):
        expect(page.get_by_text(words)).to_be_hidden()
    check(page)

    names = ["Ann", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou", "Zoë"]
    party = {"name": "Yule", "game": "santa", "options": {"never": [["Cy", "Dee"]]}}
    (loaded,) = site.load(party | {"guests": [{"name": name} for name in names]}, start=False)
    page.goto(f"{site.url}/parties/{loaded['id']}/exclusions/")
    page.get_by_label("Guest", exact=True).select_option(label="Ann")
    page.get_by_label("Find a name").fill("zoe")
    expect(page.locator("#ticks label:visible")).to_have_text(["Zoë"])
    page.get_by_role("checkbox", name="Zoë").check()
    tap(page, "Lift")
    expect(page.get_by_text("That exclusion is lifted")).to_be_visible()
    tap(page, "Exclude")
    expect(page.locator("#barred .grow")).to_have_text(["Ann and Zoë do not draw each other"])
    check(page)

    page.get_by_role("link", name="Party", exact=True).click()
    check(page)
    tap(page, "Draw names")
    expect(page.locator("#progress")).to_contain_text("0 of 13 have seen")
    check(page)
    tap(page, "Reveal the Santas", "link")
    tap(page, "Reveal the Santas")
    expect(page.locator("#matches tbody tr")).to_have_count(13)
