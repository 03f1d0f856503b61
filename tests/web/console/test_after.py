import csv
import io

import pytest

from partyhost.parties.files.partyfile import read_party_file
from partyhost.parties.models import Party
from tests.web.playing import answer, asked, play_out


def rows(response):
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))


@pytest.fixture
def finished(host, plan):
    """Gift #1 is stolen twice, by Ben and then by Cy."""
    party = plan([{"name": name, "gift": f"{name}ware"} for name in ("Ann", "Ben", "Cy")], start=True)
    page = host.open(party).press("Open gift #1").press("Ann:").press("Open gift #2").press("Ben:")
    page.press("Open the last").press("Keep")
    return party


def test_results_say_who_got_what_from_whom(host, finished):
    shown = host.open(finished).parts("#result-1 .about")
    gifts = finished.gifts.order_by("winner__seat")
    assert [line.replace(" ", "") for line in shown] == [f"{g.winner}{g.name}from{g.bringer}" for g in gifts]


def test_the_recap_has_highlights_the_moves_and_a_text_to_share(host, finished):
    gift, page = finished.gifts.get(number=1), host.open(finished, "recap/")
    assert page.parts(".highlights li")[0] == f"Most stolen gift{gift.name}2 times"
    assert f"Cy steals {gift.name} from Ben! (The host played for Cy)" in page.parts(".story li")
    text = page.soup.select_one("[data-copy]")["data-copy"]
    assert "Boldest thief: Ben and Cy (Once)" in text
    assert f"Cy: {gift.name}, from {gift.bringer}" in text.splitlines()


def test_the_spreadsheet_keeps_names_as_text(host, plan):
    names = ["=1+1", "+Zoë", "-Ann", '@"Ben", Jr']
    party = plan([{"name": name, "gift": "=SUM(A1)"} for name in names], name='Noël "24"', start=True)
    host.open(party).press("Yes, end")
    response = host.get(party, "results.csv")
    assert response.content.startswith(b'\xef\xbb\xbf"Table","Player","Gift","From"\r\n')
    assert response["Content-Disposition"] == "attachment; filename*=utf-8''no%C3%ABl-24-results.csv"
    assert [row[:3] for row in rows(response)[1:]] == [["1", f"'{name}", "'=SUM(A1)"] for name in names]
    assert {row[3] for row in rows(response)[1:]} == {f"'{name}" for name in names}


def test_a_game_for_points_lists_scores_from_the_top(host, plan):
    party = plan(game="attic", options={"attic_size": 3}, start=True)
    host.play_out(party)
    header, *body = rows(host.get(party, "results.csv"))
    scores = [int(row[2]) for row in body]
    assert header == ["Table", "Player", "Score", "Winner"]
    assert scores == sorted(scores, reverse=True)
    assert [row[3] for row in body] == ["yes" if score == scores[0] else "" for score in scores]
    assert body[0][1] in host.open(party, "recap/").parts(".highlights strong")[0]


def test_the_party_file_can_be_loaded(host, finished):
    ((_path, entry),) = read_party_file(host.get(finished, "party.json").content)
    assert [guest.gift.name for guest in entry.guests] == ["Annware", "Benware", "Cyware"]


def test_a_double_click_makes_one_copy_for_next_year(host, finished):
    page = host.open(finished)
    page.press("Copy for next year")
    copy = Party.objects.exclude(pk=finished.pk).get()
    assert page.press("Copy for next year").url == f"/parties/{copy.pk}/"
    assert (Party.objects.count(), copy.status, copy.guests.count(), copy.gifts.count()) == (
        2,
        "planning",
        3,
        0,
    )


def test_a_cohost_who_may_not_make_parties_cannot_copy_one(host, finished):
    page = host.open(finished)
    host.user.user_permissions.clear()
    assert "cannot make new parties" in page.press("Copy for next year").text
    assert Party.objects.count() == 1


def test_the_cheat_sheet_follows_the_partys_options(host, plan):
    assert (
        "after 5 steals (its sixth owner" in host.open(plan(options={"steal_limit": 5}), "cheat-sheet/").text
    )
    assert "frozen" not in host.open(plan(options={"steal_limit": 0}), "cheat-sheet/").text


def test_the_first_players_last_swap_is_no_steal(host, plan):
    party = plan(game="classic", start=True)
    while asked(party).ask.safe.action == "open":
        answer(party, "open")
    answer(party, "swap")
    assert "thief" not in host.open(play_out(party), "recap/").text
