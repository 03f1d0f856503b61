"""The guest's page on a phone: nothing typed is lost, and the guest can leave and come back."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, welcomed
from tests.web.playing import jpeg

PHOTO = {"name": "kite.jpg", "mimeType": "image/jpeg", "buffer": jpeg()}


@pytest.fixture
def site(server):
    return server()


def load(site, start=False, **settings):
    listed = [{"name": name, "household": "Lees"} for name in ("Ann", "Ben")] + [{"name": "Cleo"}]
    plan = {"name": "Yule", "game": "classic", "place": "remote", "guests": listed, "first_guest": "Ann"}
    (party,) = site.load(plan | {"shuffle_seats": False} | settings, start=start)
    return [guest["url"] for guest in party["guests"]]


def tap(page, name):
    page.get_by_role("button", name=name).click()


def unfold(page, *selectors):
    for selector in selectors:
        page.locator(selector).evaluate("node => node.closest('details').open = true")


def save_for_the_household(page):
    tap(page, "Save my address")
    page.get_by_label("Mine, and also for").check()
    tap(page, "Save my address")


def said(page):
    return page.locator(".notices")


def test_no_form_and_no_refresh_wipes_what_is_typed_in_another(site, visit):
    ann, ben = map(visit, load(site, price_limit=25, over_limit="refuse")[:2])
    unfold(ann, "#gift", "#address", "#preferences-form")
    name, price, address = map(ann.get_by_label, ("What is it?", "Price", "Your address"))
    name.fill("Kite")
    price.fill("30")
    ann.get_by_label("Photo", exact=True).set_input_files(PHOTO)
    address.fill("1 Elm St")
    ann.get_by_label("Every move").check()
    tap(ann, "Save preferences")
    expect(said(ann)).to_have_text("Your preferences are saved.")
    tap(ann, "Save my address")
    expect(said(ann)).to_have_text("Your address is saved.")
    expect(said(ann)).to_be_in_viewport()

    unfold(ben, "#address")
    expect(ben.get_by_label("Your address")).to_have_value("1 Elm St")
    ben.get_by_label("Your address").fill("2 Oak St")
    save_for_the_household(ben)
    expect(ann.locator("#address summary")).to_contain_text("2 Oak St")
    unfold(ann, "#address")
    address.fill("3 Ash St")

    tap(ann, "Save my gift")
    expect(ann.locator("#gift [data-errors]")).to_be_focused()
    expect(ann.locator("#gift .field-error")).to_have_text("$30 is over the limit of $25.")
    expect(ann.locator("#kept-photo img")).to_have_js_property("naturalWidth", 40)
    assert_accessible(ann)
    save_for_the_household(ann)
    expect(ann.locator("#address summary")).to_contain_text("3 Ash St")
    expect(name).to_have_value("Kite")
    unfold(ann, "#address")
    address.fill("4 Fir St")
    price.fill("20")
    tap(ann, "Save my gift")
    expect(said(ann)).to_contain_text("Your gift is saved.")
    expect(address).to_have_value("4 Fir St")

    ann.reload()
    unfold(ann, "#gift")
    expect(ann.locator("#gift .thumb")).to_have_js_property("naturalWidth", 40)
    assert (name.input_value(), price.input_value()) == ("Kite", "20")
    expect(ann.get_by_label("Every move")).to_be_checked()


def test_a_choice_from_a_list_outlasts_a_refusal_and_a_second_save(site, visit):
    ann = visit(load(site)[0])
    unfold(ann, "#gift")
    kind = ann.get_by_label("Where is it now?")
    kind.select_option("digital")
    ann.get_by_label("What is it?").fill("Ebook")
    ann.get_by_label("Price").fill("cheap")
    tap(ann, "Save my gift")
    expect(ann.locator("#gift .field-error")).to_contain_text("not a price")
    expect(kind).to_have_value("digital")
    ann.get_by_label("Price").fill("5")
    tap(ann, "Save my gift")
    expect(ann.locator("#gift summary")).to_contain_text("Ebook")
    unfold(ann, "#gift")
    kind.select_option("to_buy")
    ann.get_by_label("What is it?").fill("Book")
    tap(ann, "Save my gift")
    expect(ann.locator("#gift summary")).to_contain_text("Book")
    expect(kind).to_have_value("to_buy")


def test_an_address_saved_while_a_housemate_types_is_not_replaced_unseen(site, visit):
    ann, ben = map(visit, load(site)[:2])
    for page, address in (ann, "1 Elm St"), (ben, "2 Oak St"):
        unfold(page, "#address")
        page.get_by_label("Your address").fill(address)
    tap(ben, "Save my address")
    expect(ann.locator("#address summary")).to_contain_text("2 Oak St")
    tap(ann, "Save my address")
    expect(ann.locator("#address .field-error")).to_contain_text("Someone changed this to “2 Oak St”")
    save_for_the_household(ann)
    expect(ben.locator("#address summary")).to_contain_text("1 Elm St")


def test_too_large_a_photo_is_refused_beside_its_field(site, visit, tmp_path):
    url, huge = load(site)[0], tmp_path / "huge.jpg"
    ann = visit(url)
    unfold(ann, "#gift")
    ann.get_by_label("What is it?").fill("Kite")
    photo, refusal = ann.get_by_label("Photo", exact=True), ann.locator(".too-large")
    huge.write_bytes(bytes(26 * 2**20))
    photo.set_input_files(huge)
    expect(refusal).to_have_text("That file is too large: the limit is 25 MB. Choose a smaller one.")
    photo.set_input_files(PHOTO)
    expect(refusal).to_be_hidden()
    # This one passes, but not together with the rest of its form.
    huge.write_bytes(bytes(25 * 2**20))
    photo.set_input_files(huge)
    tap(ann, "Save my gift")
    expect(refusal).to_be_visible()
    tap(ann, "Save my gift")
    expect(ann.locator("#gift summary")).to_contain_text("Kite")

    plain = visit(url, java_script_enabled=False)
    plain.get_by_text("The gift you bring").click()
    plain.get_by_label("Photo", exact=True).set_input_files(huge)
    plain.get_by_label("Price").fill("12")
    tap(plain, "Save my gift")
    expect(plain.locator("h1")).to_have_text("That is too large")
    plain.go_back()
    expect(plain.get_by_label("Price")).to_have_value("12")


def test_a_guest_says_where_they_are_finds_the_call_leaves_and_comes_back(site, visit):
    urls = load(site, start=True, place="mixed", video_url="https://call.example/yule")
    ann, ben = map(visit, urls[:2])
    expect(ben.get_by_role("link", name="Join the call")).to_be_in_viewport()
    tap(ben, "In the room")
    expect(ben.locator("#where")).to_contain_text("We have you in the room.")
    for page in ben, ann:
        page.get_by_text("Have to go?").click()
        tap(page, "Leave the game")
        expect(page.get_by_role("button", name="I’m back")).to_be_in_viewport()
        if page is ben:
            assert_accessible(ben)
            tap(ben, "I’m back")
            expect(ben.locator("#away")).to_have_count(0)
    # Ann's turn is played for her, and Ben is asked for his.
    expect(ben.locator(".question h2")).to_have_text("Your turn!")


def test_a_form_sent_while_a_photo_uploads_is_sent_after_it(site, visit):
    cleo, uploads = visit(load(site)[2]), []
    cleo.route("**/gift/", lambda route: uploads.append(route))
    unfold(cleo, "#gift", "#address")
    cleo.get_by_label("What is it?").fill("Kite")
    cleo.get_by_label("Your address").fill("1 Elm St")
    tap(cleo, "Save my gift")
    tap(cleo, "Save my address")
    expect(cleo.locator("#gift-form")).to_have_attribute("aria-busy", "true")
    uploads[0].continue_()
    expect(cleo.locator("#address summary")).to_contain_text("1 Elm St")
    expect(cleo.locator("#gift summary")).to_contain_text("Kite")
    expect(cleo.locator("#unsaved")).to_be_hidden()


def test_a_tap_that_waited_for_another_form_is_sent_once(site, visit):
    cleo, uploads, posts = visit(load(site)[2]), [], []
    cleo.route("**/gift/", lambda route: uploads.append(route))
    cleo.on("request", lambda request: request.method == "POST" and posts.append(request.url.split("/")[-2]))
    unfold(cleo, "#gift")
    cleo.get_by_label("What is it?").fill("Kite")
    tap(cleo, "Save my gift")
    cleo.locator("#talk-react button").first.click()
    uploads[0].continue_()
    expect(cleo.locator("#talk-list li")).to_have_count(1)
    tap(cleo, "I’m in!")
    expect(cleo.locator("#rsvp-in")).to_be_visible()
    assert posts == ["gift", "react", "rsvp"]


def test_during_the_game_the_page_says_who_is_awaited_and_has_the_reactions_in_view(site, visit):
    ben = visit(load(site, start=True)[1])
    ben.set_viewport_size({"width": 360, "height": 640})
    expect(ben.locator("#news")).to_contain_text("Waiting for Ann")
    expect(ben.get_by_label("Your address")).to_be_visible()
    expect(ben.locator("#talk-react")).to_be_in_viewport(ratio=1)


def test_an_edit_to_a_gift_outlasts_the_start_and_is_shown_if_the_end_takes_its_form(site, visit):
    host = welcomed(site, visit("about:blank"))
    ann, ben = map(visit, load(site)[:2])
    unfold(ann, "#gift")
    ann.get_by_label("What is it?").fill("Kite")
    tap(ann, "Save my gift")
    expect(ann.locator("#gift summary")).to_contain_text("Kite")
    for page in ann, ben:
        unfold(page, "#gift")
    ann.get_by_label("Description").fill("Red")
    ben.get_by_label("What is it?").fill("Mug")

    host.goto(f"{site.url}/parties/1/")
    host.locator("form[action$='/start/']").evaluate("form => form.submit()")
    for page in ann, ben:
        expect(page.locator("#playing")).to_be_visible()
        expect(page.locator("#unsaved")).to_be_hidden()
        tap(page, "Save my gift")
        expect(said(page)).to_contain_text("Your gift is saved.")
    expect(ben.get_by_label("What is it?", exact=True)).to_have_value("Mug")
    ann.reload()
    unfold(ann, "#gift")
    expect(ann.get_by_label("Description")).to_have_value("Red")

    ann.get_by_label("Description").fill("Red <b>silk</b>")
    host.locator("form[action$='/end/'] button").dispatch_event("click")
    expect(ann.locator("#unsaved dd")).to_have_text("Red <b>silk</b>")
    tap(ann, "Dismiss")
    expect(ann.locator("#unsaved")).to_be_hidden()
