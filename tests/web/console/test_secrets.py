from decimal import Decimal

import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from games import matches
from games.registry import RULES
from notifications.outgoing import sending
from partyhost.web.console.urls import of_a_party


@pytest.fixture
def players(host):
    gift = {"name": "Secret kite", "price": Decimal("77.31")}
    return [{"name": "Hana", "user": host.user}, {"name": "Ben", "gift": gift}, "Cy"]


def attic_of(party, name):
    return matches.view(party.tables.get().match, party.guests.get(name=name).key).attic


def test_a_host_who_plays_sees_a_price_only_after_asking(host, plan, players):
    party = plan(players, price_limit=25)
    page = host.open(party)
    assert "The price is outside the limit." in page.text
    assert "77.31" not in page.html
    assert "77.31" not in host.open(party, "party.json").html
    host.open(party, "messages/").press("Show spoilers")
    assert "$77.31 is over the limit" in host.open(party).text
    assert "77.31" in host.get(party, "party.json").text


@pytest.mark.parametrize("game", RULES)
def test_no_host_is_shown_a_wrapped_gifts_name(host, plan, players, game):
    # In a passing game, Hana opens Cy's gift first, and Ben's stays wrapped.
    options = {"start": "pass", "pass_seats": 2} if RULES[game].gifts_field == "holding" else {}
    options |= {"prizes": True} if game == "attic" else {}
    party = plan(["Hana", *players[1:]], game=game, options=options)
    assert "Secret kite" not in host.open(party).html
    host.open(party).press("Start the game")
    for path in "", "recap/", "results.csv", "seats/":
        assert "Secret kite" not in host.open(party, path).html
    assert "Secret kite" in host.open(party).press("Yes, end it now").text


def test_a_host_who_plays_sees_only_their_own_attic_and_can_still_play_for_others(host, plan, players):
    party = plan(players, game="attic", start=True)
    page = host.open(party)
    assert {button["value"] for button in page.soup.select("[value^='bring ']")} == {
        f"bring {card}" for card in attic_of(party, "Hana")
    }
    assert page.parts("#now summary")[0].startswith("Choose from Hana’s secret cards")
    page = page.press("Bring a spare").press("Bring a spare")
    assert page.parts(".whose") == ["Cy’s turn"]
    assert not page.soup.select("#now .attic-card, [value^='bring ']")
    assert f"bring {attic_of(party, 'Cy')[0]}" in page.press("Show spoilers").html


def test_who_brought_which_number_is_folded_away_and_kept_from_a_host_who_plays(host, plan, players):
    party = plan(players, start=True)
    page = host.open(party)
    assert page.parts("#stickers td") == ["The pile"] * len(players)
    page = page.press("Show spoilers")
    shown = dict(
        zip(page.parts("#stickers:not([open]) th + td"), page.parts("#stickers tbody th"), strict=True)
    )
    assert shown == {gift.bringer.name: f"#{gift.number}" for gift in party.gifts.all()}


def test_secret_cards_are_folded_away_from_the_room(host, plan):
    page = host.open(plan(game="attic", start=True))
    cards = page.soup.select("[value^='bring ']")
    assert len(cards) == 20
    assert not any(card.find_parent("details").has_attr("open") for card in cards)


def test_the_prizes_offered_do_not_show_which_is_the_players_own(host, plan):
    listed = [{"name": name, "gift": f"{name}ware"} for name in ("Ann", "Ben", "Cy")]
    page = host.open(plan(listed, game="attic", options={"prizes": True, "attic_size": 3}, start=True))
    while page.part(".latest .eyebrow") != "Prizes":
        page = page.press(page.part("form.moves [value=safe]"))
    assert sorted(page.parts("form.moves button > span:last-child")) == ["Annware", "Benware", "Cyware"]
    name = page.part(".whose").removesuffix("’s turn")
    own = next(label for label in page.parts("form.moves button") if label.endswith(f"{name}ware"))
    assert page.part(".moves .footnote").startswith("They may not take the one they brought.")
    assert "cannot take that prize" in page.press(own).text


def test_a_host_who_plays_reads_messages_only_after_asking(host, plan, players):
    party = plan(players, game="attic", start=True)
    sending.drain()
    page = host.open(party, "messages/")
    assert "To Ben" in page.text
    card = attic_of(party, "Ben")[0]
    assert f"({card})" not in page.html
    assert f"({card})" in page.press("Show spoilers").text


@pytest.mark.parametrize("route", of_a_party, ids=lambda route: route.name)
def test_another_host_or_a_stranger_gets_nothing(plan, client, route):
    party = plan(start=True)
    ids = {
        "guest_id": party.guests.first().pk,
        "table_id": party.tables.get().pk,
        "gift_id": party.gifts.first().pk,
    }
    url = reverse(
        route.name, kwargs={"party_id": party.pk} | {key: ids[key] for key in route.pattern.converters}
    )
    assert client.post(url).url.startswith("/accounts/login/")
    client.force_login(User.objects.create_user("other"))
    assert (client.get(url).status_code, client.post(url).status_code) == (404, 404)


def test_a_host_cannot_reach_into_another_party_through_their_own(host, plan, client):
    theirs, ours = plan(start=True), plan(start=True)
    theirs.owner = User.objects.create_user("other")
    theirs.save()
    guest, table = theirs.guests.first(), theirs.tables.get()
    client.force_login(host.user)
    data = {"question": theirs.questions.get().pk, "move": "safe", "last_move": 0}
    for path in "move/", "more-time/", f"players/{guest.pk}/leave/", f"tables/{table.pk}/undo/":
        assert 'class="notice error"' in client.post(f"/parties/{ours.pk}/{path}", data, follow=True).text
    assert host.get(ours, f"players/{guest.pk}/").status_code == 404
    assert (theirs.tables.get().match.move_count, theirs.guests.first().autoplay) == (0, "")


def test_opening_a_buttons_address_changes_nothing(host, plan):
    party = plan()
    assert host.get(party, "start/").status_code == 405
    assert not party.tables.exists()
