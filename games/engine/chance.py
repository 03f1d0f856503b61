"""Shuffles that follow from a match's secret seed."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

Item = TypeVar("Item")


def shuffled(items: Iterable[Item], seed: str, purpose: str) -> list[Item]:
    # Sorted by hash because random.shuffle may change between Pythons, and old matches must replay.
    places = enumerate(items)
    ranked = sorted(places, key=lambda place: sha256(f"{seed}/{purpose}/{place[0]}".encode()).digest())
    return [item for _, item in ranked]
