"""A host on a phone, from the link that the server prints to a party with guests."""

import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.pages import PASSWORD

LIST = "Name,Phone,Household\nAnn Lee,030 901820,Lees\nTim,,Lees\nCleo,4.91713E+12,"


def check(page, schemes=("dark", "light")):
    for scheme in schemes:
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360, page.url


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def test_a_host_sets_up_and_imports_guests_on_accessible_pages(server, browser, smtp):
    site = server(DEFAULT_FROM_EMAIL="", EMAIL_URL="")
    page = browser.new_page(viewport={"width": 360, "height": 740}, timezone_id="Europe/Berlin")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    complaints = []
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(str(error)))

    def visit(*paths):
        for path in paths:
            page.goto(site.url + path)
            check(page, ["light"])

    visit("/accounts/login/", "/accounts/forgotten/", "/privacy/", "/sms-terms/")
    visit(re.search(r"/accounts/welcome/\w+/", site.output())[0])
    page.get_by_label("Your name").fill("Maria")
    page.get_by_label("Email").fill("maria@example.com")
    page.get_by_label("Choose a password").fill(PASSWORD)
    press(page, "Create my account")

    press(page, "Plan a party", "link")
    page.get_by_label("What is the party called?").fill("Weihnachten")
    page.get_by_role("radio", name="Yankee Swap").check()
    page.get_by_label("When?").fill("2099-12-24T19:00")
    page.get_by_label("Price limit").fill("zwanzig")
    page.get_by_label("I'm playing too").check()
    press(page, "Next: add guests")
    expect(page.get_by_role("alert")).to_be_focused()
    expect(page.get_by_role("spinbutton", name="Steals before a gift is frozen")).to_be_visible()
    expect(page.get_by_label("Cards in each attic")).to_be_hidden()
    check(page)
    page.get_by_label("Price limit").fill("20,50 €")
    page.get_by_role("button", name="Next: add guests").dblclick()
    expect(page.locator(".hero")).to_contain_text(re.compile(r"7:00\sPM GMT\+1.*up to €20.50", re.S))

    press(page, "Paste or upload a list", "link")
    check(page)
    from_a_mac = {"name": "list.csv", "mimeType": "text/csv", "buffer": "José Núñez\nZoë".encode("mac-roman")}
    page.get_by_label("Or choose a file").set_input_files(from_a_mac)
    press(page, "Preview")
    page.get_by_label("The file's encoding").select_option("Western European (Mac)")
    press(page, "Read it again")
    expect(page.locator(".preview summary")).to_have_text(["José Núñez", "Zoë"])
    check(page)
    page.goto(f"{site.url}/parties/1/guests/import/")
    page.get_by_label("Paste your guests").fill(LIST)
    press(page, "Preview")
    expect(page.get_by_text("its last digits are lost")).to_be_visible()
    check(page)
    page.get_by_role("textbox", name="Mobile number").fill("0171 3920012")
    press(page, "Add these guests")
    expect(page.get_by_role("heading", name="4 guests")).to_be_visible()
    check(page)

    press(page, "Edit Cleo", "link")
    check(page)
    press(page, "Copy")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith(f"{site.url}/g/")
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "Remove from the party")
    [party] = site.export(1)
    assert [guest.get("phone") for guest in party["guests"] if guest["name"] == "Cleo"] == ["+491713920012"]

    ours = [
        "guests/households/",
        "guests/households/1/",
        "gifts/",
        "gifts/new/",
        "settings/",
        "settings/cohosts/",
    ]
    visit(*(f"/parties/1/{path}" for path in ours), "/accounts/", "/setup/hosts/", "/")
    expect(page.locator(".party-card")).to_have_count(1)

    press(page, "Set up sending", "link")
    page.get_by_text("Sending email").click()
    page.locator("[name=sending-host]").fill("127.0.0.1")
    page.locator("[name=sending-port]").fill(str(smtp.port))
    page.get_by_label("Security").select_option("None")
    page.get_by_label("Send from").fill("party@example.com")
    press(page, "Save")
    page.get_by_label("Your mobile number or email").fill("maria@example.com")
    press(page, "Send a test message")
    expect(page.locator("#probe-state")).to_contain_text("Sent", timeout=30_000)
    expect(page.locator("#findings")).to_contain_text("127.0.0.1 takes mail from", timeout=30_000)
    check(page)
    assert [mail["Subject"] for mail in smtp.messages] == ["A test from partyhost"]
    assert complaints == []
