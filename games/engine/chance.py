"""Shuffles that follow from a match's secret seed."""

import secrets
from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

Item = TypeVar("Item")


def new_seed() -> str:
    """The one source of chance. Call it through its module, so that tests can fix it."""
    return secrets.token_hex(16)


def one_of(items: Iterable[Item], seed: str, purpose: str) -> Item:
    return shuffled(items, seed, purpose)[0]


def shuffled(items: Iterable[Item], seed: str, purpose: str) -> list[Item]:
    # Sorted by hash because random.shuffle may change between Pythons, and old matches must replay.
    places = enumerate(items)
    ranked = sorted(places, key=lambda place: sha256(f"{seed}/{purpose}/{place[0]}".encode()).digest())
    return [item for _, item in ranked]
