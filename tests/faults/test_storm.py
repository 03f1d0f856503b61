"""Parties of all three games are played to the end while every part fails in turn.

FAULT_SEED chooses the faults and their order. Each of FAULT_ROUNDS adds six parties and one of each blow.
"""

import json
import os
import random
import re
import threading
import time
from collections import Counter
from contextlib import closing
from functools import partial

import phonenumbers

from notifications import segments
from tests.faults.network import WEBHOOK_FATES, Network
from tests.running.texting import answers
from tests.support.server import PATIENCE, wait_until

SEED, ROUNDS = int(os.environ.get("FAULT_SEED", 1)), int(os.environ.get("FAULT_ROUNDS", 1))
GIFTS = {"Ann": "Teapot", "Ben": "Scarf", "Cleo": "Kite", "Dev": "Puzzle", "Elsa": "Lamp", "Finn": "Mug"}
PLAYERS = {"deck": 6, "classic": 6, "attic": 4}
# A round's parties take at least 88 replies, so each of its eight blows lands on games in play.
REPLIES_PER_BLOW = 10
SECONDS_DOWN = 2


def make_parties():
    numbers = (f"+1{area}55501{line:02}" for area in range(201, 990) for line in range(99))
    phones = (n for n in numbers if phonenumbers.is_valid_number_for_region(phonenumbers.parse(n), "US"))
    return [
        {
            "name": f"Party {number}",
            "game": game,
            "turn_seconds": 0,
            "guests": [
                {"name": name, "phone": next(phones), "consented": True, "gift": {"name": GIFTS[name]}}
                for name in list(GIFTS)[: PLAYERS[game]]
            ],
        }
        for number, game in enumerate([*PLAYERS] * 2 * ROUNDS)
    ]


def kill_and_start(process):
    process.kill()
    process.start()


def stop_and_start(service):
    service.stop()
    time.sleep(SECONDS_DOWN)
    service.start()


def take_twilio_down(network):
    network.down = True
    time.sleep(SECONDS_DOWN)
    network.down = False


def kill_in_mid_send(network, workers):
    """The workers die when Twilio has taken a text and has not yet said so."""
    killed = threading.Event()

    def kill():
        for worker in workers:
            worker.kill()
        killed.set()

    network.before_next_answer.append(kill)
    network.allow(1)
    assert killed.wait(PATIENCE)
    for worker in workers:
        worker.start()


def results(network):
    lines = [(text.to, line) for text in network.sent for line in re.findall(r"^Result\b.*", text.body, re.M)]
    assert len(lines) == len(dict(lines)), "A guest was told their result twice."
    return dict(lines)


def wait_for_replies(network, count):
    wait_until(lambda: len(network.replies) >= count, f"reply {count}")


def play_on(network, guests):
    """A long run may take as long as it needs, so long as it does not stall."""
    network.allow(10**6)
    while len(results(network)) < guests:
        so_far = len(network.log)
        wait_until(lambda so_far=so_far: len(network.log) > so_far or len(results(network)) == guests, "play")


def test_every_reply_counts_once_and_every_text_goes_once_whatever_fails(installation):
    parties, site = make_parties(), installation.site
    with closing(Network(SEED)) as network:
        installation.text_through(network)
        network.webs = [site.start(), installation.second_web()]
        workers = [installation.worker(), installation.worker()]
        blows = [
            *(partial(kill_and_start, process) for process in network.webs + workers),
            partial(kill_in_mid_send, network, workers),
            partial(stop_and_start, installation.redis),
            partial(stop_and_start, installation.postgres),
            partial(take_twilio_down, network),
        ] * ROUNDS
        random.Random(SEED).shuffle(blows)
        ids = [party["id"] for party in site.load(parties)]

        for struck, blow in enumerate(blows):
            network.allow(REPLIES_PER_BLOW)
            wait_for_replies(network, struck * REPLIES_PER_BLOW + REPLIES_PER_BLOW // 3)
            blow()
        play_on(network, sum(len(party["guests"]) for party in parties))
        wait_until(network.is_quiet, "the last webhooks")
        wait_until(lambda: site.get("/healthz").json()["oldest_unsent_seconds"] is None, "an empty outbox")

    shown = site.run("shell", "--no-imports", "-c", "from tests.faults.stored import show; show()")
    stored = json.loads(shown.stdout)
    print(f"{len(network.replies)} replies, {len(network.sent)} texts, {dict(network.mishaps)}")
    assert set(+network.mishaps) == {*WEBHOOK_FATES, "silence"}
    assert stored["replays"] == [True] * len(parties)
    check_results(parties, site.export(*ids), results(network))
    check_replies(network, stored)
    check_texts(network, stored)
    assert [process.process.poll() for process in network.webs + workers] == [None] * 4
    assert "deadlock" not in (installation.postgres.folder / "log").read_text()


def check_results(parties, outcomes, told):
    for party, outcome in zip(parties, outcomes, strict=True):
        assert outcome["status"] == "finished"
        [table] = outcome["tables"]
        phones = {guest["name"]: guest["phone"] for guest in party["guests"]}
        if party["game"] == "attic":
            finals = {name: f"{score} point" for name, score in table["scores"].items()}
        else:
            assert sorted(table["holds"].values()) == sorted(phones)
            finals = {name: GIFTS[giver] for name, giver in table["holds"].items()}
        for name, phone in phones.items():
            assert re.search(rf"\b{finals[name]}", told[phone])


def check_replies(network, stored):
    """Each guest's moves are what their replies meant, in order, with none added and none left out."""
    assert network.acknowledged
    assert stored["incoming"] == {reply.sid: "handled" for reply in network.replies}
    for phone, play in stored["guests"].items():
        typed = [reply.body for reply in network.replies if reply.sender == phone]
        asked = [body for body in network.bodies(phone) if answers(body)]
        assert len(typed) == len(asked) == len(play["moves"]), network.bodies(phone)
        for reply, offered, move in zip(typed, play["offered"], play["moves"], strict=True):
            assert move in offered[reply]


def check_texts(network, stored):
    # A text has a callback address of its own, the same on every attempt.
    assert set(Counter(text.callback for text in network.sent).values()) == {1}
    assert set(stored["outgoing"]) == {text.sid for text in network.sent}
    assert set(stored["outgoing"].values()) == {"sent", "delivered"}
    assert stored["segments"] == sum(segments.count(text.body) for text in network.sent)
