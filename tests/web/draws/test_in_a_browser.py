from playwright.sync_api import expect

from tests.support.browser import assert_accessible, tap, welcomed

WIDTH = 360


def check(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert_accessible(page)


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


def test_a_family_from_the_invitation_to_the_reveal(server, visit):
    site, phone = server(), {"width": WIDTH, "height": 640}
    host = welcomed(site, visit(site.url, phone))
    homes = {"Ann": "Lees", "Ben": "Lees", "Pat": "Parks", "Tim": "Parks"}
    listed = [{"name": name, "household": home} for name, home in homes.items()]
    for number, guest in enumerate(listed[:3]):
        guest["phone"] = f"+1202555010{number}"
    (loaded,) = site.load(
        {"name": "Yule", "game": "santa", "price_limit": "25", "guests": listed}, start=False
    )
    host.goto(f"{site.url}/parties/{loaded['id']}/")
    tap(host, "Invite 4 guests")

    pages = {guest["name"]: visit(guest["url"], phone) for guest in loaded["guests"]}
    for name, page in pages.items():
        tap(page, "I’m in!")
        expect(page.get_by_role("heading", name="You’re in!")).to_be_visible()
        page.get_by_label("A wish", exact=True).first.fill(f"A kite for {name}")
        tap(page, "Add to the list")
        expect(page.locator("li", has_text=f"A kite for {name}").first).to_be_visible()
    host.reload()
    tap(host, "Draw names")
    expect(host.locator("#progress")).to_contain_text("0 of 4 have seen")

    drawn = site.export(loaded["id"])[0]["draw"]
    assert all(homes[giver] != homes[recipient] for giver, recipient in drawn.items())
    for name, page in pages.items():
        page.get_by_text("Whom you give to", exact=True).click()
        expect(page.locator(".drawn-name")).to_have_text(drawn[name])
        expect(page.locator(".secret")).to_contain_text(f"A kite for {drawn[name]}")
        tap(page, "I have seen it")
    tap(pages["Ann"], "I have bought it")
    expect(host.locator("#progress")).to_contain_text("4 of 4 have seen")
    expect(host.locator("#progress")).to_contain_text("1 of 4")
    check(host)

    board = visit(loaded["board_url"])
    tap(host, "Reveal the Santas", "link")
    tap(host, "Reveal the Santas")
    expect(host.locator("#matches tbody tr")).to_have_count(4)
    tap(board, "Skip the reveal")
    expect(board.locator(".chain")).to_have_css("opacity", "1")
    for giver, recipient in drawn.items():
        pages[recipient].get_by_text("Who was your Secret Santa?").click()
        expect(pages[recipient].locator("#unmasked .drawn-name")).to_have_text(giver)
