"""Seeded games from the deal to the result, as every guest's phone saw them."""

import re
from collections import defaultdict
from datetime import timedelta
from itertools import pairwise

import pytest

from benchmarks.harness import whole_games
from games import matches
from games.registry import RULES
from notifications import segments
from partyhost.parties.hours import next_waking

MOST_TIMES_THE_FLOOR = 2.5


@pytest.fixture
def play(db, twilio, monkeypatch):
    monkeypatch.setenv("PARTYHOST_URL", "https://party.example.com")
    monkeypatch.setenv("PARTYHOST_DOUBLE_TEXT_SECONDS", "0")
    return lambda game, players, pace: whole_games.play(game, players, pace, "mine", seed=0)


def phones_of(played):
    phones = defaultdict(list)
    for text in played.texts:
        phones[text.guest].append(text)
    return phones


def check_nobody_wonders(played, players):
    phones = phones_of(played)
    order = [seat.player for seat in matches.view(played.party.tables.get().match, None).seats]
    assert len(phones) == players
    for guest, texts in phones.items():
        place, bodies = order.index(guest.key) + 1, [text.body for text in texts]
        assert (f"player {place} of {players}" in bodies[0], texts[0].replies) == (True, 0)
        assert sum("NEWS ALL" in body for body in bodies) == 1
        assert sum(f"/b/{played.party.board_token}/" in body for body in bodies) == 1
        assert all(map(segments.is_gsm, bodies))
        if played.party.pace == "live" and place > 1:
            warning = next(n for n, body in enumerate(bodies) if re.search(r"You're next|next after", body))
            assert warning < next(n for n, body in enumerate(bodies) if "Your turn" in body)


@pytest.mark.parametrize(
    ("game", "players"), [*((game, 12) for game in RULES), ("deck", 40), ("classic", 40), ("cards", 40)]
)
def test_in_a_live_game_everyone_knows_their_place_within_the_budget(play, game, players):
    played = play(game, players, "live")
    check_nobody_wonders(played, players)
    assert played.cost <= MOST_TIMES_THE_FLOOR * played.floor


@pytest.mark.parametrize("game", ["deck", "classic"])
def test_in_a_slow_game_nobody_goes_a_day_without_news(play, game):
    played = play(game, 14, "slow")
    check_nobody_wonders(played, 14)
    assert played.party.finished_at - played.party.started_at > timedelta(days=3)
    digests = [text for text in played.texts if text.body.startswith(played.party.name)]
    for guest, texts in phones_of(played).items():
        # The benchmark's clock moves a millisecond with each reply.
        assert max(b.at - a.at for a, b in pairwise(texts)) <= timedelta(days=1, seconds=1)
        assert all(next_waking(guest, text.at) == text.at for text in digests if text.guest == guest)
        days = [text.at.astimezone(guest.zone).date() for text in digests if text.guest == guest]
        assert len(set(days)) == len(days) > 0
    plain = [text.body for text in digests if "Reply" not in text.body]
    assert set(map(segments.count, plain)) == {1}
    assert MOST_TIMES_THE_FLOOR * played.floor < played.least <= played.cost
    # A segment a day for each guest is more than the budget has room for, so it holds for the rest.
    rest = played.cost - sum(segments.count(text.body) for text in digests)
    assert rest <= MOST_TIMES_THE_FLOOR * played.floor
