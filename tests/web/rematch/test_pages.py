"""A rematch from the host's page and the demo, and the links that carry on."""

import pytest
from django.contrib.auth.models import User
from playwright.sync_api import expect

from partyhost.conversation.host import controls
from partyhost.conversation.host.rematch.starting import start_rematch
from partyhost.parties import copies, privacy
from partyhost.parties.locking import changing
from partyhost.parties.models import Party
from partyhost.web.demo import prepare_demo
from tests.support.browser import assert_accessible
from tests.support.server import PATIENCE
from tests.web.console.screen import Host, Page
from tests.web.playing import change, guest, plan, play_out, start, texts


def again(party, game="attic"):
    return copies.rematch_of(change(party, start_rematch, game))


def test_a_cohost_starts_it_in_one_press_and_each_page_links_to_the_other(db):
    owner, cohost = (User.objects.create(username=name) for name in ("owner", "cohost"))
    party = play_out(start(plan(owner=owner)))
    party.cohosts.add(cohost)
    finished = Host(cohost).open(party)

    page = finished.press("White Elephant Card Game")
    finished.press("Deck of Cards again")

    rematch = Party.objects.exclude(pk=party.pk).get()
    assert (rematch.game, rematch.status, rematch.owner) == ("attic", "playing", owner)
    assert page.url == Host(cohost).open(party).follow("Go to Yule rematch").url == f"/parties/{rematch.pk}/"
    change(rematch, controls.end_early)
    assert Host(cohost).open(rematch).follow("The game before this one").url == f"/parties/{party.pk}/"


def test_a_game_is_not_reopened_until_its_rematch_is_deleted(db):
    owner = User.objects.create(username="owner")
    party = play_out(start(plan(owner=owner)))
    drawn_before = Host(owner).open(party)
    rematch = again(party)
    assert "This game has a rematch" in Host(owner).open(party).part("#reopen")
    for button in ("Undo last move", "Yes, go back"):
        drawn_before.press(button)
        assert Party.objects.get(pk=party.pk).status == "finished"

    with changing(rematch.pk) as locked:
        privacy.delete_party(locked)
    Host(owner).open(party).press("Undo last move")
    assert Party.objects.get(pk=party.pk).status == "playing"


def test_a_game_is_not_reopened_after_the_purge(db):
    owner = User.objects.create(username="owner")
    party = play_out(start(plan(owner=owner)))
    drawn_before = Host(owner).open(party)
    change(party, privacy.purge)
    assert "its addresses are erased" in Host(owner).open(party).part("#reopen")
    for button in ("Undo last move", "Yes, go back"):
        drawn_before.press(button)
        assert Party.objects.get(pk=party.pk).status == "finished"


def test_old_links_open_the_rematch_and_the_first_result_is_a_tap_away(client, db):
    party = play_out(start(plan()))
    ann, rematch = guest(party, "Ann"), again(party)

    page = Page(client, client.get(ann.path, follow=True))
    assert page.url == guest(rematch, "Ann").path
    assert "Your gift is" in page.follow("Your result from the last game").part("#result")
    assert client.get(f"/b/{party.board_token}/").url == f"/b/{rematch.board_token}/"

    change(rematch, controls.end_early)
    assert texts(client.get(guest(rematch, "Ann").path), "#standings [aria-current]") == ["1st Ann 0 points"]
    assert texts(client.get(ann.path), "#rematch a") == ["Go to Yule rematch"]


def test_a_page_with_parcels_to_follow_stays_and_has_a_button(client, db):
    party = play_out(start(plan(place="remote")))
    again(party)
    assert texts(client.get(guest(party, "Ann").path), "#rematch a") == ["Go to Yule rematch"]


@pytest.mark.parametrize("replaced", [0, 1])
def test_a_replaced_link_leads_neither_way(client, db, replaced):
    party = play_out(start(plan()))
    games = [party, again(party)]
    games[replaced].guests.filter(name="Ann").update(token="1" * 24)
    for game in games:
        response = client.get(guest(game, "Ann").path)
        assert (response.status_code, texts(response, "#rematch, #earlier")) == (200, [])


def test_the_demo_plays_again_with_its_gifts_and_bots_and_no_account(client, db):
    opened, party = prepare_demo(), Party.objects.get()
    change(party, controls.end_early)
    finished = Page(client, client.get(opened))

    page = finished.press("Deck of Cards again")

    rematch = copies.rematch_of(party)
    assert finished.press("White Elephant").url == page.url != opened
    assert (rematch.game, rematch.status, rematch.rehearsal) == ("deck", "playing", True)
    assert rematch.guests.filter(autoplay="bot").count() == 6
    assert guest(rematch, "Uncle Lou").gift.name == "Singing fish"


def test_an_open_page_and_board_go_on_to_the_rematch(server, visit):
    site = server()
    listed = [{"name": name} for name in ("Ann", "Ben", "Cleo")]
    (party,) = site.load({"name": "Yule", "game": "classic", "guests": listed}, start=True)
    pages = [visit(party["guests"][0]["url"]), visit(party["board_url"])]
    code = """
from partyhost.conversation.host import controls
from partyhost.conversation.host.rematch.starting import start_rematch
from partyhost.parties.locking import changing
with changing({}) as party:
    controls.end_early(party)
    start_rematch(party, "attic")
"""
    site.run("shell", "--command", code.format(party["id"]))

    for page in pages:
        expect(page.locator("main")).to_contain_text("Round 1 of 5", timeout=PATIENCE * 1000)
    assert_accessible(pages[0])
    pages[0].get_by_role("link", name="Your result from the last game").click()
    expect(pages[0].locator("#result")).to_be_visible(timeout=PATIENCE * 1000)
