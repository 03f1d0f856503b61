from pathlib import Path

import pytest
from playwright.sync_api import expect

from partyhost.conversation.santa import drawing
from partyhost.parties.santa import wishes
from tests.support.browser import assert_accessible
from tests.web.board import watching
from tests.web.playing import change, guest
from tests.web.santa.draws import draw, match_of, plan, redraw

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_guests_page_keeps_its_secret_and_what_is_typed(live_server, visit):
    party = plan()
    page = visit(live_server.url + guest(party, "Ann").path, watching.PHONE)
    page.get_by_label("A wish", exact=True).fill("Half a thou")
    draw(party)
    lid, name = page.get_by_text("Whom you give to", exact=True), page.locator(".drawn-name")
    expect(lid).to_be_visible()
    expect(name).to_be_hidden()
    lid.click()
    page.get_by_label("An unsigned note").fill("Love, Ann")
    page.get_by_role("button", name="I have seen it").click()
    page.locator(".secret").get_by_role("button", name="Send the note").click()
    expect(page.get_by_role("button", name="Send it anyway")).to_be_visible()
    change(party, lambda locked: wishes.add(guest(locked, "Ben"), ["Socks shop.example/socks"]))
    expect(page.get_by_role("link", name="shop.example")).to_be_visible()
    expect(page.get_by_label("An unsigned note")).to_have_value("Love, Ann")
    expect(page.get_by_label("A wish", exact=True)).to_have_value("Half a thou")
    assert match_of(party, "Ann").seen_at
    assert page.evaluate("document.documentElement.scrollWidth") == watching.PHONE["width"]
    assert_accessible(page)

    page.get_by_label("An unsigned note").fill("What size?")
    redraw(party, ["Ann", "Cleo", "Dev", "Elsa"], leaving=["Ben"])
    expect(page.get_by_text("Your match has changed")).to_be_visible()
    expect(name).to_be_hidden()
    expect(page.get_by_label("An unsigned note")).to_have_value("")
    expect(page.locator("#unsaved")).to_contain_text("What size?")


def test_the_reveal_plays_live_and_can_be_replayed_and_skipped(live_server, visit):
    party = draw(plan(["Ann", "Ben", "Cleo"]))
    page = visit("about:blank", watching.SMALL)
    page.clock.install()
    page.add_init_script(path=Path(watching.__file__).with_name("watch.js"))
    page.goto(f"{live_server.url}/b/{party.board_token}/")
    watching.catch_up(page, party)
    assert_accessible(page)

    watching.catch_up(page, change(party, drawing.reveal))
    expect(page.locator(".chain")).to_have_css("opacity", "0")
    told = [state["words"] for state in watching.shown(page, party, 28) if state["kind"] == "santa"]
    assert told == [
        words
        for name, santa in (("Ann", "Cleo"), ("Cleo", "Ben"), ("Ben", "Ann"))
        for words in ([f"{name}’s Secret Santa was…"], [f"{name}’s Secret Santa was…", f"{santa}!"])
    ]
    page.get_by_role("button", name="Replay the reveal").click()
    expect(page.locator(".chain")).to_have_css("opacity", "0")
    # A screen that is switched on a moment late still gets the show.
    page.reload()
    page.get_by_role("button", name="Skip the reveal").click()
    expect(page.locator(".chain")).to_have_css("opacity", "1")
    assert_accessible(page)
