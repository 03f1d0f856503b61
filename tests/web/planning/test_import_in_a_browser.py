"""A host on a phone imports an untidy list, wanders off and back, and prints everyone's links."""

import re

from playwright.sync_api import expect

from tests.support.pages import PASSWORD
from tests.web.planning.test_in_a_browser import check, press

LIST = """Name,Badge,Cell,RSVP,Household,Address
Ann & Bob Lee,2025550141,202-555-0101,Yes,Lees,1 Elm St
Cleo,2025550142,2.02556E+09,Maybe,,
Dev Shah,2025550143,202-555-0104,Can't come,,
Tim Lee,2025550144,,,Lees,2 Oak Rd
"""


def test_mends_survive_going_back_and_the_links_print(server, browser):
    site = server()
    page = browser.new_page(viewport={"width": 360, "height": 740}, timezone_id="America/New_York")
    complaints = []
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.goto(site.url + re.search(r"/accounts/welcome/\w+/", site.output())[0])
    page.get_by_label("Your name").fill("Maria")
    page.get_by_label("Email").fill("maria@example.com")
    page.get_by_label("Choose a password").fill(PASSWORD)
    press(page, "Create my account")
    press(page, "Plan a party", "link")
    page.get_by_label("What is the party called?").fill("Smith Christmas")
    press(page, "Next: add guests")
    press(page, "Paste or upload a list", "link")
    page.get_by_label("Paste your guests").fill("Sipho, Zanele\nAyo, Femi")
    press(page, "Preview")
    page.get_by_role("combobox", name="Lines like").select_option("Several guests")
    check(page)
    press(page, "Read them this way")
    expect(page.get_by_text("We read 4 rows.")).to_be_visible()
    page.reload()
    expect(page.get_by_text("We read 4 rows.")).to_be_visible()
    press(page, "Cancel", "link")
    press(page, "Paste or upload a list", "link")
    page.get_by_label("Paste your guests").fill(LIST)
    press(page, "Preview")

    phone, dev = page.locator("li:has([value=Cleo]) [type=tel]"), page.get_by_label("Add row 4, Dev Shah")
    phone.fill("202 555 0103")
    dev.check()

    def expect_the_mends():
        expect(page.get_by_text("Your earlier changes to these rows are back.")).to_be_visible()
        expect(phone).to_have_value("202 555 0103")
        expect(dev).to_be_checked()

    page.go_back()
    expect(page.get_by_label("Paste your guests")).to_have_value(LIST)
    page.go_forward()
    expect_the_mends()
    press(page, "Gifts", "link")
    page.wait_for_url("**/gifts/")
    page.go_back()
    expect_the_mends()
    page.go_back()
    page.get_by_label("Paste your guests").fill(LIST + "Eva,2025550145,,,,")
    press(page, "Preview")
    expect_the_mends()

    page.get_by_text("Is a column read wrongly?").click()
    expect(page.get_by_role("combobox", name="Badge").locator(":checked")).to_have_text("Automatic: Not used")
    check(page)
    page.get_by_label("agreed to get texts").check()
    # The first choice changes every row.
    for choice in ("Birthday", "Automatic: Not used"):
        page.get_by_role("combobox", name="Badge").select_option(choice)
        press(page, "Use these columns")
        expect_the_mends()
        expect(page.get_by_label("agreed to get texts")).to_be_checked()
    press(page, "Add these guests")
    expect(page.get_by_text("Nothing is saved yet")).to_be_visible()
    page.get_by_label("Which address is right?").select_option("They live apart from that household")
    press(page, "Add these guests")
    expect(page.get_by_text("Added 6 guests.")).to_be_visible()
    expect(page.locator("li", has_text="Cleo")).to_contain_text("(202) 555-0103")

    press(page, "Everyone's links", "link")
    expect(page.get_by_role("img", name="QR code for")).to_have_count(6)
    check(page)
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 720, "height": 740})
    expect(page.get_by_role("button", name="Print the cards")).to_be_hidden()
    page.goto(page.locator(".link-cards li", has_text="Dev Shah").locator(".address").inner_text())
    expect(page.locator("main")).to_contain_text("Dev")
    assert complaints == []
