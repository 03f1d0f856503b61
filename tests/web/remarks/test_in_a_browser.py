"""Table talk arrives live, and disturbs nobody who is typing."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible


def test_a_remark_arrives_without_wiping_what_is_being_typed(server, visit):
    listed = [{"name": name} for name in ("Ann", "Ben", "Cleo")]
    plan = {"name": "Yule", "game": "classic", "guests": listed, "first_guest": "Ann", "shuffle_seats": False}
    (party,) = server().load(plan, start=True)
    ann, ben = (visit(guest["url"]) for guest in party["guests"][:2])
    anns, bens = (page.get_by_label("Say something to the table") for page in (ann, ben))
    bens.fill("half a thou")
    anns.fill("hands off my socks")
    anns.press("Enter")
    expect(ben.locator("#talk-list")).to_contain_text("Ann hands off my socks")
    expect(anns).to_have_value("")
    expect(anns).to_be_in_viewport()
    expect(bens).to_be_focused()

    ben.get_by_role("button", name="Laugh").click()
    expect(ann.locator("#talk-list")).to_contain_text("Ben 😂")
    expect(bens).to_have_value("half a thou")
    assert_accessible(ann)
    ann.get_by_role("button", name="Take back").click()
    expect(ben.locator("#talk-list")).not_to_contain_text("socks")
